#include "client/model/view.h"

#include <string.h>

bool tag_is_order(const char *tag)
{
    return strcmp(tag, TAG_OTHER) == 0 || strcmp(tag, TAG_RESIGN) == 0 ||
           strcmp(tag, TAG_NAME) == 0;
}

void view_note_leader(struct view *view)
{
    uint32_t id = view->table.lead.id;

    if (view->phase != PHASE_RACING || !id || id == view->leader)
        return;
    view->lead_changed_ms = view->leader ? view->heard_ms : 0;
    view->leader = id;
}

void view_notify(struct view *view, const char *text, uint64_t now_ms)
{
    text_copy(view->notice, sizeof view->notice, text);
    view->notice_ms = now_ms;
}

void view_fini(struct view *view)
{
    buffer_fini(&view->amendments);
    audit_fini(&view->audit);
    prediction_fini(&view->prediction);
}

struct room_text view_mention_room(const struct view *view, const char *before)
{
    struct room_text mention = { "" };

    if (*view->room && strcmp(view->room, DEFAULT_ROOM) != 0)
        text_format(mention.text, sizeof mention.text, "%s%s", before, view->room);
    return mention;
}

const struct tally_table *view_table(const struct view *view)
{
    return &view->tables[view->on_show];
}

bool view_is_host(const struct view *view)
{
    return view->id && view->host == view->id;
}

/* An older server does not say. It is offered what it might take, and says so if it does not. */
static bool might(const struct view *view, const char *verb)
{
    static const char *const unknown[] = { "NAME", "DENY", NULL };
    static const char *const for_players[] = { "READY", "RESIGN", NULL };
    static const char *const also_for_players[] = { "START", "STOP", NULL };
    static const char *const always_known[] = { "START", "STOP", "SET", "KICK", NULL };

    if (text_choice(verb, for_players) >= 0)
        return view->is_player;
    if (text_choice(verb, also_for_players) >= 0 && view->is_player && !view_in_play(view))
        return true;
    if (text_choice(verb, unknown) >= 0)
        return false;
    return view_is_host(view) && (view->has_matches || text_choice(verb, always_known) >= 0);
}

bool view_may(const struct view *view, const char *verb)
{
    size_t len = strlen(verb);

    if (!view->told_rights)
        return might(view, verb);
    for (const char *at = view->rights; (at = strstr(at, verb)); at += len)
        if ((at == view->rights || at[-1] == ',') && (!at[len] || at[len] == ','))
            return true;
    return false;
}

bool view_in_play(const struct view *view)
{
    bool life_left = !view->rules.lives || view->game.life < view->rules.lives;

    return view->phase == PHASE_RACING &&
           (view->state == RACER_RACING || (view->state == RACER_STUCK && life_left));
}

bool view_can_move(const struct view *view)
{
    return view_in_play(view) && !view->board_withheld;
}

bool view_has_stake(const struct view *view)
{
    /* Someone who comes back during a pause has a board, but is not told of it yet. */
    bool board_to_come = view->state == RACER_WAITING &&
                         (view->phase == PHASE_COUNTDOWN || view->own_start_ms || view->paused);
    const struct row *own = table_find(&view->table, view->id);

    return view->is_player && !(own && own->waits) && (view_in_play(view) || board_to_come);
}

uint64_t view_clock_ms(const struct view *view, uint64_t now_ms)
{
    return view->paused ? view->paused_at_ms : now_ms - view->go_ms;
}

uint64_t view_left_ms(const struct view *view, uint64_t now_ms)
{
    uint64_t limit_ms = view->ends_ms ? view->ends_ms : rules_time_limit_ms(&view->rules);

    if (view->phase != PHASE_RACING || limit_ms == NEVER)
        return NEVER;
    return limit_ms - MIN(view_clock_ms(view, now_ms), limit_ms);
}

bool view_in_last_seconds(const struct view *view, uint64_t now_ms)
{
    enum { LAST_MS = 10000 };

    return view_left_ms(view, now_ms) <= LAST_MS;
}
