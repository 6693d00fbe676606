#include "tests/sim/diary.h"

static char fault[200];

void diary_fini(struct diary *diary)
{
    for (size_t i = 0; i < DIARY_RACES; i++)
        buffer_fini(&diary->pages[i].keys);
}

static void read_notice(struct diary *diary, const char *notice)
{
    uint32_t count = strtoul(notice, NULL, 10);
    struct diary_page *ended = &diary->pages[diary->ended_race];

    if (strstr(notice, "may not have counted")) {
        ended->told_unsure = count;
    } else if (count && strstr(notice, "did not count: the race ended meanwhile")) {
        ended->told_lost += count;
        ended->told_unsure = 0;
    } else if (strstr(notice, "did not count")) {
        diary->pages[diary->race].told_lost += count;
    }
}

const char *diary_look(struct diary *diary, struct view *view)
{
    const struct game *game = &view->game;

    if (view->phase != PHASE_RACING || view->race != diary->race)
        diary->ended_race = diary->race;

    uint32_t race_before = diary->race, told_before = diary->pages[race_before].told_lost;
    read_notice(diary, view->notice);
    view->notice[0] = '\0';
    if (view->result.own_id && view->result.race < DIARY_RACES)
        diary->pages[view->result.race].saw_result = true;
    if (view->phase != PHASE_RACING || view->state == RACER_WAITING)
        return NULL;
    if (view->race >= DIARY_RACES)
        return "too many races to follow";
    diary->race = view->race;

    struct diary_page *page = &diary->pages[view->race];
    if (game->life > page->life) {
        page->life = game->life;
        page->moves = 0;
    }
    /* It keeps only so much to send again, and a kill may have lost more. */
    if (page->lines_lost && game->life == page->life &&
        game->moves + page->told_lost - told_before == page->moves && view->race == race_before)
        page->moves = game->moves;
    if (game->life < page->life || game->moves < page->moves)
        return page->gave_up ? NULL : "a move is taken back though its race is still on";
    page->shown += game->moves - page->moves;
    page->moves = game->moves;
    return NULL;
}

const char *diary_check_racer(const struct diary_page *page, const struct racer *racer)
{
    if (racer->state == RACER_RESIGNED && !page->gave_up)
        return "a player is resigned from a race that they did not give up";
    if (racer->game.life && racer->game.life - 1 + racer->game.moves > page->keys.len)
        return "a key has reached a race that it was not pressed in";
    return NULL;
}

/* The key behind a line of a record, if that is this seat's move or retry; else 0. */
static int key_of_line(const char *text, uint32_t id)
{
    struct payload payload = payload_of((struct span){ text, strcspn(text, "\n") });
    struct message line;

    if (!message_parse(&line, &payload) || message_number(&line, "id") != id)
        return 0;
    if (message_is(&line, "MOVE"))
        return *message_text(&line, "dir");
    return message_is(&line, "RETRY") ? '!' : 0;
}

const char *diary_check_record(const struct diary_page *page, const char *record, uint32_t id)
{
    uint32_t counted = 0;
    size_t next = 0;

    for (const char *text = record; text && *text; text = strchr(text, '\n') + 1) {
        int key = key_of_line(text, id);

        if (!key)
            continue;
        while (next < page->keys.len && page->keys.bytes[next] != key)
            next++;
        if (next++ == page->keys.len)
            return "the record has a key that was not pressed in its race";
        counted += key != '!';
    }

    /* Without draws ahead, a move can count although its answer was never seen. */
    uint32_t lost = page->shown - MIN(counted, page->shown);
    /* Only its own final row, in the same life, can tell it what a kill has lost. */
    uint32_t unknowable = page->saw_result && !page->retry_lost ? 0 : page->lines_lost;
    if (lost >= page->told_lost && lost <= page->told_lost + page->told_unsure + unknowable)
        return NULL;
    return text_format(fault, sizeof fault,
                       "%u of the %u moves that seat %u showed did not count, and it said so of %u "
                       "and was unsure of %u",
                       lost, page->shown, id, page->told_lost, page->told_unsure);
}
