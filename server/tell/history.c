#include "server/tell/history.h"

#include <string.h>

#include "core/rank.h"
#include "server/tell/describe.h"
#include "server/tell/line_mode.h"
#include "server/tell/tell.h"

enum { ENTRIES_MAX = 100 };

static void tell_head(struct session *session, struct payload *head, size_t rows, const char *tag)
{
    payload_number(head, "rows", rows);
    if (tag)
        payload_text(head, "tag", tag);
    tell(session, head);
}

static void describe_result(struct payload *out, const struct result *result)
{
    struct commit commit = seed_commit(&result->seed);

    payload_number(out, "race", result->race);
    payload_word(out, "reason", reason_words[result->reason]);
    payload_number(out, "ms", result->ms);
    payload_number(out, "players", result->players);
    payload_hex(out, "seed", result->seed.bytes, sizeof result->seed.bytes);
    payload_hex(out, "commit", commit.bytes, sizeof commit.bytes);
    payload_number(out, "size", result->rules.size);
    payload_number(out, "target", result->rules.target);
    payload_number(out, "lives", result->rules.lives);
    payload_number(out, "time_limit", result->rules.time_limit_s);
    payload_mark(out, "fixed_seed", result->fixed_seed);
    if (result->has_winner) {
        describe_winner(out, &result->places[0]);
        payload_number(out, "won_ms", racer_winning_ms(&result->places[0], result->ms));
    }
    if (result->match_race) {
        payload_number(out, "best_of", result->rules.best_of);
        payload_number(out, "match_race", result->match_race);
    }
    if (*result->champion) {
        payload_text(out, "champion", result->champion);
        payload_number(out, "champion_points", result->champion_points);
        payload_number(out, "champion_wins", result->champion_wins);
    }
    describe_record(out, result);
}

/* Seats come and go, so a reader's own place is the one with their name. */
static bool is_own(const struct racer *racer, const struct seat *seat)
{
    return seat->player && strcmp(racer->name, seat->racer.name) == 0;
}

static void tell_place(struct session *session, const struct racer *racer, size_t rank)
{
    const struct seat *seat = session->seat;
    const struct result *result = seat->room->evening.result;
    bool cells = describe_may_show_cells(&result->rules, seat) || is_own(racer, seat);
    struct payload place;

    payload_start(&place, "PLACE");
    describe_racer(&place, racer, rank, racer->state);
    if (cells && racer->state != RACER_WAITING)
        payload_board(&place, "cells", &racer->game.board);
    if (result->match_race)
        payload_number(&place, "points", racer->match_points);
    payload_mark(&place, "bot", racer->bot);
    describe_best_life(&place, racer);
    if (cells)
        describe_best_board(&place, racer);
    tell(session, &place);
}

/* The reader's own racer in the result, and its rank; NULL if there is none to be had. */
static const struct racer *find_own_place(const struct seat *seat, size_t *rank)
{
    struct room *room = seat->room;
    const struct result *result = room->evening.result;

    for (*rank = 1; *rank <= result->place_count; ++*rank)
        if (is_own(&result->places[*rank - 1], seat))
            return &result->places[*rank - 1];
    /* Below the places that are kept, the seat itself has the figures until the next race. */
    if (room->phase == PHASE_RACING || seat->racer.state == RACER_WAITING)
        return NULL;
    *rank = MAX(*rank, rank_of(&room->race, &seat->racer));
    return &seat->racer;
}

size_t history_tell_result(struct session *session, const char *tag)
{
    const struct result *result = session->seat->room->evening.result;
    struct payload head;
    size_t own_rank;

    payload_start(&head, "RESULT");
    if (!result) {
        payload_number(&head, "race", 0);
        tell_head(session, &head, 0, tag);
        return 0;
    }
    size_t rows = MIN(result->place_count, session->feed.rows);
    const struct racer *own = find_own_place(session->seat, &own_rank);
    bool own_below = own && own_rank > rows;

    describe_result(&head, result);
    tell_head(session, &head, rows + own_below, tag);
    for (size_t rank = 1; rank <= rows; rank++)
        tell_place(session, &result->places[rank - 1], rank);
    if (own_below)
        tell_place(session, own, own_rank);
    line_mode_result(session, result);
    return rows;
}

static void tell_entry(struct session *session, const struct person *person, size_t rank)
{
    const struct room *room = session->seat->room;
    const struct seat *seat = seat_with_name(room, person->by_name.key);
    struct payload entry;

    payload_start(&entry, "ENTRY");
    payload_number(&entry, "rank", rank);
    payload_text(&entry, "name", person->name);
    payload_number(&entry, "races", person->races);
    payload_number(&entry, "wins", person->wins);
    payload_number(&entry, "points", person->points);
    payload_number(&entry, "best", person->best);
    if (person->best_ms)
        payload_number(&entry, "best_ms", person->best_ms);
    if (room->evening.by_match) {
        payload_number(&entry, "match_points", person->match_points);
        payload_number(&entry, "match_wins", person->match_wins);
    }
    if (seat)
        payload_number(&entry, "id", seat->racer.id);
    tell(session, &entry);
}

size_t history_tell_tally(struct session *session, const char *tag)
{
    const struct evening *evening = &session->seat->room->evening;
    const struct person *own = seat_person(session->seat);
    size_t people = tree_count(&evening->table), rows = MIN(people, ENTRIES_MAX), own_rank = 0;
    struct payload head;

    if (own && node_in_tree(&own->by_rank))
        own_rank = 1 + tree_position(&evening->table, &own->by_rank);
    payload_start(&head, "TALLY");
    payload_number(&head, "races", evening->races);
    payload_number(&head, "people", people);
    tell_head(session, &head, rows + (own_rank > rows), tag);
    for (size_t rank = 1; rank <= rows; rank++)
        tell_entry(session, evening_person_at_rank(evening, rank), rank);
    if (own_rank > rows)
        tell_entry(session, own, own_rank);
    return rows;
}
