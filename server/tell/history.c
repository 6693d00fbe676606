#include "server/tell/history.h"

#include "core/rank.h"
#include "proto/csv.h"
#include "server/tell/describe.h"
#include "server/tell/line_mode.h"
#include "server/tell/tell.h"

enum { ENTRIES_MAX = 100, CSV_LINES_MAX = 100 };

static void tell_head(struct session *session, struct payload *head, size_t rows, const char *tag)
{
    payload_number(head, "rows", rows);
    if (tag)
        payload_text(head, "tag", tag);
    tell(session, head);
}

static void describe_champion(struct payload *out, const struct evening *evening)
{
    const struct account *champion = scorebook_champion(&evening->book);

    if (!champion)
        return;
    payload_text(out, "champion", champion->name);
    payload_number(out, "champion_points", champion->has.in[SCOPE_MATCH].points);
    payload_number(out, "champion_wins", champion->has.in[SCOPE_MATCH].wins);
    payload_number(out, "champion_races", evening->book.match.races);
    payload_mark(out, "champion_earlier", !evening->result->crowns);
}

static void describe_result(struct payload *out, const struct evening *evening)
{
    const struct result *result = evening->result;
    struct winner winner = result_winner(result);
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
    if (winner.id)
        winner_describe(out, &winner, "won_ms");
    if (result->match_race) {
        payload_number(out, "best_of", result->rules.best_of);
        payload_number(out, "match_race", result->match_race);
    }
    describe_champion(out, evening);
    describe_record(out, result);
}

/* Seats come and go, so a reader's own place is the one with their name. */
static bool is_own(const struct racer *racer, const struct seat *seat)
{
    return seat->player && key_equal(racer->person, seat->racer.person);
}

/* As rank_place gave it while the race was at hand. */
static size_t place_of(struct room *room, const struct racer *racer, size_t rank)
{
    const struct result *result = room->evening.result;
    size_t first = result->has_winner ? 2 : 1, place = rank;

    if (racer->state == RACER_WAITING || rank > result->place_count)
        return rank_place(&room->race, racer);
    while (place > first && rank_are_level(racer, &result->places[place - 2]))
        place--;
    for (size_t above = 0; racer_gave_up(racer) && above < rank; above++)
        place -= result->places[above].state == RACER_WAITING;
    return place;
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
    describe_totals(&place, seat->room, racer, result->match_race);
    payload_number(&place, "place", place_of(seat->room, racer, rank));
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

    describe_result(&head, &session->seat->room->evening);
    tell_head(session, &head, rows + own_below, tag);
    for (size_t rank = 1; rank <= rows; rank++)
        tell_place(session, &result->places[rank - 1], rank);
    if (own_below)
        tell_place(session, own, own_rank);
    line_mode_result(session, result);
    return rows;
}

static void tell_entry(struct session *session, enum scope scope, const struct account *account)
{
    const struct room *room = session->seat->room;
    const struct scorebook *book = &room->evening.book;
    const struct seat *seat = seat_with_name(room, account->by_person.key);
    const struct tally *has = &account->has;
    struct payload entry;

    payload_start(&entry, "ENTRY");
    payload_number(&entry, "rank", scorebook_rank(book, scope, account));
    payload_number(&entry, "place", scorebook_place(book, scope, account));
    payload_text(&entry, "name", account->name);
    payload_number(&entry, "races", has->in[SCOPE_EVENING].races);
    payload_number(&entry, "wins", has->in[SCOPE_EVENING].wins);
    payload_number(&entry, "points", has->in[SCOPE_EVENING].points);
    payload_number(&entry, "best", has->best);
    if (has->best_ms) {
        payload_number(&entry, "best_ms", has->best_ms);
        payload_number(&entry, "best_target", has->best_target);
    }
    if (has->titles)
        payload_number(&entry, "titles", has->titles);
    if (scope == SCOPE_MATCH || room_rules(room)->best_of > 1) {
        payload_number(&entry, "match_races", has->in[SCOPE_MATCH].races);
        payload_number(&entry, "match_points", has->in[SCOPE_MATCH].points);
        payload_number(&entry, "match_wins", has->in[SCOPE_MATCH].wins);
    }
    if (seat)
        payload_number(&entry, "id", seat->racer.id);
    tell(session, &entry);
}

size_t history_tell_tally(struct session *session, enum scope scope, const char *tag)
{
    const struct evening *evening = &session->seat->room->evening;
    const struct scorebook *book = &evening->book;
    const struct person *own = seat_person(session->seat);
    size_t rows = MIN(scorebook_size(book), ENTRIES_MAX);
    bool own_below = own && scorebook_rank(book, scope, &own->account) > rows;
    struct payload head;

    payload_start(&head, "TALLY");
    payload_word(&head, "table", scope_words[scope]);
    payload_number(&head, "races", book->races);
    payload_number(&head, "people", scorebook_size(book));
    if (*evening->id)
        payload_text(&head, "evening", evening->id);
    if (book->target)
        payload_number(&head, "target", book->target);
    tell_head(session, &head, rows + own_below, tag);
    for (size_t rank = 1; rank <= rows; rank++)
        tell_entry(session, scope, scorebook_at_rank(book, scope, rank));
    if (own_below)
        tell_entry(session, scope, &own->account);
    return rows;
}

static void tell_line(struct session *session, const char *text)
{
    struct payload line;

    payload_start(&line, "LINE");
    payload_text(&line, "text", text);
    tell(session, &line);
}

size_t history_tell_csv(struct session *session, size_t from, const char *tag)
{
    const struct room *room = session->seat->room;
    const struct scorebook *book = &room->evening.book;
    size_t people = scorebook_size(book), first = MIN(from, people);
    size_t next = MIN(first + CSV_LINES_MAX, people);
    char edition[ID_SIZE + 2 * DIGITS_MAX];
    struct payload head;

    payload_start(&head, "CSV");
    payload_number(&head, "next", next);
    payload_number(&head, "people", people);
    payload_text(&head, "edition",
                 text_format(edition, sizeof edition, "%s.%u.%u", room->evening.id, book->races,
                             room->evening.amendments));
    tell_head(session, &head, next - first + !from, tag);
    if (!from)
        tell_line(session, CSV_TABLE_HEADING);
    for (size_t rank = first + 1; rank <= next; rank++) {
        const struct account *account = scorebook_at_rank(book, SCOPE_EVENING, rank);
        tell_line(session, csv_table_line(book, account, room->fixed_seed, false).text);
    }
    return next - first;
}
