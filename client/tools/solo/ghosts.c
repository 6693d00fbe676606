#include "client/tools/solo/ghosts.h"

#include <string.h>

#include "core/rank.h"

#define MARK "ghost "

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

static bool is_taken(const struct ghosts *ghosts, const char *name, const char *player)
{
    struct key key = name_key(name);

    for (size_t i = 0; i < ghosts->count; i++)
        if (key_equal(name_key(ghosts->each[i].racer.name), key))
            return true;
    return key_equal(name_key(player), key);
}

static void add_ghost(struct ghosts *ghosts, const struct racer *racer, const char *player)
{
    struct ghost ghost = { racer->id };
    char base[NAME_BYTES_MAX + 1];

    name_ghost(base, racer->name);
    memcpy(ghost.racer.name, base, sizeof base);
    for (uint32_t number = 2; is_taken(ghosts, ghost.racer.name, player); number++)
        name_numbered(ghost.racer.name, base, number);
    ghosts->each[ghosts->count++] = ghost;
}

void ghosts_choose(struct ghosts *ghosts, struct recording *recording, const char *player)
{
    struct race *race = &recording->reader.race;

    ghosts->recording = recording;
    for (size_t rank = 1; rank <= rank_count(race); rank++) {
        const struct racer *racer = rank_at(race, rank);
        if (racer->removed || !racer_has_moved(racer))
            continue;
        if (ghosts->count == GHOSTS_MAX)
            ghosts->left_out++;
        else
            add_ghost(ghosts, racer, player);
    }
}

static struct racer *racer_of(struct ghosts *ghosts, uint32_t id)
{
    for (size_t i = 0; i < ghosts->count; i++)
        if (ghosts->each[i].id == id)
            return &ghosts->each[i].racer;
    return NULL;
}

/* All have their boards from the start. One who left only gives up, and so keeps a place. */
bool ghosts_next(struct ghosts *ghosts, uint64_t clock_ms, struct event *event)
{
    for (; ghosts->next < recording_length(ghosts->recording); ghosts->next++) {
        const struct recorded_line *line = recording_line(ghosts->recording, ghosts->next);
        enum event_kind kind = (enum event_kind)line->kind;

        *event =
            (struct event){ kind == EVENT_LEAVE ? EVENT_RESIGN : kind, racer_of(ghosts, line->id),
                            (enum direction)line->direction, line->ms };
        if (!event->racer || kind == EVENT_ENTER)
            continue;
        if (line->ms > clock_ms)
            return false;
        ghosts->next++;
        return true;
    }
    event->ms = NEVER;
    return false;
}
