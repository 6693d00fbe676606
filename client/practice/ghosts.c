#include "client/practice/ghosts.h"

#include <string.h>

#include "core/rank.h"
#include "proto/words.h"

#define MARK "ghost "

enum { FEED_MS = 60000 }; /* a ghost has no use for standings */

/* The mark is part of the name, so that it shows wherever the name does, in records too. It comes
 * first, where a name that is cut short keeps it. */
static void name_ghost(char name[NAME_BYTES_MAX + 1], const char *player)
{
    const char *mark = strncmp(player, MARK, strlen(MARK)) == 0 ? "" : MARK;
    char marked[NAME_BYTES_MAX + sizeof MARK];

    text_format(marked, sizeof marked, "%s%s", mark, player);
    while (name_parse(marked, name))
        marked[text_fit(marked, strlen(marked) - 1)] = '\0';
}

void ghosts_choose(struct ghosts *ghosts, struct recording *recording)
{
    struct race *race = &recording->reader.race;

    for (size_t rank = 1; rank <= rank_count(race); rank++) {
        const struct racer *racer = rank_at(race, rank);
        if (racer->removed || (!racer->game.moves && racer->game.life <= 1))
            continue;
        if (ghosts->count == GHOSTS_MAX) {
            ghosts->left_out++;
            continue;
        }

        struct ghost *ghost = &ghosts->each[ghosts->count++];
        ghost->recording = recording;
        ghost->id = racer->id;
        name_ghost(ghost->name, racer->name);
    }
}

/* One who left only gives up, as the seat is needed for the next try. */
static void act_out(struct client *client, const struct recorded_line *line)
{
    if (line->kind == EVENT_MOVE)
        client_command(client, TAG_QUIET, "MOVE %s", direction_words[line->direction]);
    else if (line->kind == EVENT_RETRY)
        client_command(client, TAG_QUIET, "RETRY");
    else if (line->kind != EVENT_ENTER)
        client_command(client, TAG_QUIET, "RESIGN");
}

static uint64_t on_news(struct link *link, uint64_t now_ms)
{
    struct ghost *ghost = OWNER(link, struct ghost, link);
    const struct view *view = &link->client.view;

    if (link->client.state != CLIENT_SEATED || view->phase != PHASE_RACING)
        return NEVER;
    if (ghost->race != view->race) {
        ghost->race = view->race;
        ghost->next = 0;
    }
    for (; ghost->next < recording_length(ghost->recording); ghost->next++) {
        const struct recorded_line *line = recording_line(ghost->recording, ghost->next);
        if (line->id != ghost->id)
            continue;
        if (line->ms > view_clock_ms(view, now_ms))
            return view->go_ms + line->ms;
        act_out(&link->client, line);
    }
    return NEVER;
}

void ghosts_join(struct ghosts *ghosts, const struct addrinfo *server,
                 const struct client_config *config)
{
    for (struct ghost *ghost = ghosts->each; ghost < ghosts->each + ghosts->count; ghost++) {
        ghost->link.on_news = on_news;
        link_start(&ghost->link, server,
                   &(struct client_config){ .name = ghost->name,
                                            .room = config->room,
                                            .password = config->password,
                                            .bot = true,
                                            .feed_ms = FEED_MS,
                                            .feed_rows = 1 });
    }
}

const char *ghosts_trouble(const struct ghosts *ghosts)
{
    for (size_t i = 0; i < ghosts->count; i++)
        if (*ghosts->each[i].link.client.trouble)
            return ghosts->each[i].link.client.trouble;
    return NULL;
}

bool ghosts_are_done(const struct ghosts *ghosts, uint32_t race)
{
    for (const struct ghost *ghost = ghosts->each; ghost < ghosts->each + ghosts->count; ghost++)
        if (ghost->race != race || ghost->next < recording_length(ghost->recording) ||
            ghost->link.client.unanswered)
            return false;
    return true;
}

void ghosts_fini(struct ghosts *ghosts)
{
    for (size_t i = 0; i < ghosts->count; i++)
        client_fini(&ghosts->each[i].link.client);
}
