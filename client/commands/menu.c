/* Choosing among the servers on the LAN, and race2048 with no subcommand. */
#include "client/commands/commands.h"

#include <string.h>

#include "client/keys/keys.h"
#include "client/paint/layout.h"
#include "client/system/fail.h"
#include "client/system/finder.h"
#include "client/system/preferences.h"
#include "client/system/terminal.h"

struct menu {
    struct scene scene;
    struct options *options;
    bool servers_only;
    bool steered; /* until then the cursor stays on the first line, whatever comes to be there */
    enum pick pick;
    uint8_t server[8]; /* the id of the one that the cursor is on, as the list may shift under it */
    char room[ROOM_NAME_MAX + 1];
    struct name_prompt name_prompt;
    const char *advice; /* on the last key */
};

static struct listing listing_at(const struct menu *menu, size_t line)
{
    return finder_listing(line, !menu->options->room_given);
}

static size_t listing_count(const struct menu *menu)
{
    return finder_listing_count(!menu->options->room_given);
}

static size_t line_count(const struct menu *menu)
{
    return listing_count(menu) + (menu->servers_only ? 0 : 2);
}

static size_t cursor_of(const struct menu *menu)
{
    struct listing listing;

    if (menu->steered && menu->pick != PICK_SERVER)
        return listing_count(menu) + (menu->pick == PICK_SOLO);
    for (size_t i = 0; menu->steered && (listing = listing_at(menu, i)).server; i++)
        if (memcmp(listing.server->advert.id, menu->server, sizeof menu->server) == 0 &&
            strcmp(listing.room.name, menu->room) == 0)
            return i;
    return 0;
}

static void put_cursor(struct menu *menu, size_t line)
{
    struct listing listing = listing_at(menu, line);

    menu->steered = true;
    menu->pick = listing.server ? PICK_SERVER : line == listing_count(menu) ? PICK_HOST : PICK_SOLO;
    if (listing.server) {
        memcpy(menu->server, listing.server->advert.id, sizeof menu->server);
        memcpy(menu->room, listing.room.name, sizeof menu->room);
        menu->options->address = listing.server->address;
    }
}

static void on_interrupt(struct scene *scene, uint64_t now_ms)
{
    (void)now_ms;
    OWNER(scene, struct menu, scene)->pick = PICK_NOTHING;
    terminal_finish();
}

static void on_press(struct scene *scene, int key, uint64_t now_ms)
{
    struct menu *menu = OWNER(scene, struct menu, scene);
    size_t count = line_count(menu), cursor = cursor_of(menu);
    int direction = key_direction(key);

    menu->advice = menu->name_prompt.open ? NULL : key_advice(key);
    if (menu->name_prompt.open) {
        if (name_prompt_type(&menu->name_prompt, key, menu->options->name))
            prefer_name(menu->options->name);
    } else if (key_folded(key) == 'q') {
        on_interrupt(scene, now_ms);
    } else if (key_folded(key) == 'n') {
        menu->name_prompt = (struct name_prompt){ .open = true };
    } else if (count && key == PRESS_ENTER) {
        put_cursor(menu, cursor);
        terminal_finish();
    } else if (count && (direction == DIR_UP || direction == DIR_DOWN)) {
        put_cursor(menu, (cursor + (direction == DIR_DOWN ? 1 : count - 1)) % count);
    }
}

static void paint_choice(struct box line, bool chosen, const char *text,
                         const struct listing *listing)
{
    struct style style = chosen ? ink.banner : ink.plain, note = chosen ? ink.banner : ink.faint;

    paint_fill(line, style, " ");
    if (listing) {
        if (line.w >= 50)
            paint_right(&line, note, " %s ", listing->figures);
        else if (listing->server->advert.locked)
            paint_right(&line, note, "locked ");
        if (strcmp(listing->room.name, DEFAULT_ROOM) == 0)
            paint_right(&line, note, " %s ", address_format(&listing->server->address).text);
        else
            paint_right(&line, note, " room %s ", listing->room.name);
    }
    paint(&line, style, " %s %s", chosen ? glyph("▸", ">") : " ", text);
}

static uint64_t on_draw(struct scene *scene, struct box window, uint64_t now_ms)
{
    const struct menu *menu = OWNER(scene, struct menu, scene);
    struct layout layout =
        layout_paint(window, "same tiles, first to 2048 wins", menu->options->name);
    struct box area = middle_of(layout.body, MIN(layout.body.w - 2, 76), layout.body.h);
    size_t cursor = cursor_of(menu), count = listing_count(menu);

    (void)now_ms;
    take_top(&area, 1);
    paint_line(&area, ink.accent, "Races on this network");
    if (!count && finder_has_looked())
        paint_wrapped(&area, ink.faint, "None so far: " NOTHING_FOUND, own_command());
    else if (!count)
        paint_line(&area, ink.faint, "Looking...");

    int room = MAX(area.h - 3, 1);
    size_t first = (size_t)MAX(0, (int)MIN(cursor + 1, count) - room);
    for (size_t i = first; i < MIN(count, first + (size_t)room); i++) {
        struct listing listing = listing_at(menu, i);
        paint_choice(take_top(&area, 1), i == cursor, listing.server->advert.title, &listing);
    }
    take_top(&area, 1);
    if (!menu->servers_only) {
        paint_choice(take_top(&area, 1), cursor == count, "Host a race", NULL);
        paint_choice(take_top(&area, 1), cursor == count + 1, "Play alone", NULL);
    }
    if (menu->advice)
        layout_banner(layout.news, ink.banner, menu->advice);
    layout_hint(&layout.keys, "Enter", "go");
    layout_hint(&layout.keys, "N", "name");
    layout_hint(&layout.keys, "Q", "quit");
    layout_hint(&layout.keys, glyph("↑↓", "Up Down"), "choose");
    layout_name_prompt(layout.body, &menu->name_prompt);
    return NEVER;
}

enum pick menu_run(struct options *options, bool servers_only)
{
    struct menu menu = { { on_press, on_draw, on_interrupt },
                         options,
                         .servers_only = servers_only };

    terminal_open("race2048 --help lists what else it can do");
    finder_start(terminal_touch);
    terminal_run(&menu.scene);
    finder_stop();
    if (menu.pick == PICK_SERVER && !options->room_given)
        memcpy(options->room, menu.room, sizeof options->room);
    if (menu.pick == PICK_NOTHING)
        terminal_close();
    return menu.pick;
}

int cmd_start(struct options *options)
{
    subcommand *const next[] = { cmd_join, cmd_host, options->tools->play_alone };
    enum pick pick = menu_run(options, false);

    return pick == PICK_NOTHING ? 0 : next[pick](options);
}
