#include "server/tell/line_mode.h"

#include <stdio.h>
#include <string.h>

#include "core/rank.h"
#include "proto/sentences.h"
#include "server/session/output.h"

enum { NOTE_SIZE = 160, NOTES = 4, LEADERS = 5, LINE_SIZE = 10 * BOARD_SIZE_MAX };

static const char *board_hint(const struct seat *seat)
{
    const struct race *race = &seat->room->race;

    if (seat->racer.state == RACER_WON)
        return "You made it!";
    if (seat->racer.state == RACER_RESIGNED)
        return "You have resigned. Wait for the end.";
    if (seat->racer.state == RACER_RACING)
        return "Type w a s d or arrows, then Enter.";
    if (race_life_left(race, &seat->racer))
        return "No move left. Type RETRY for a new board.";
    return "No move and no life left. Wait for the end.";
}

static uint32_t leading_score(const struct race *race, const struct racer *leader)
{
    return rules_are_for_score(&race->rules) ? leader->best.score : leader->game.score;
}

static void write_notes(const struct seat *seat, char notes[NOTES][NOTE_SIZE])
{
    struct race *race = &seat->room->race;
    const struct racer *racer = &seat->racer, *leader = rank_leader(race);
    size_t rank = rank_of(race, racer);
    uint32_t ahead = rank > 1 ? rank_at(race, rank - 1)->best.score : 0;
    uint32_t gap = ahead - MIN(ahead, racer->best.score);

    if (rules_are_for_score(&race->rules))
        snprintf(notes[0], NOTE_SIZE, "Score %u. The best wins at %s.", racer->game.score,
                 text_clock(rules_time_limit_ms(&race->rules)).text);
    else
        snprintf(notes[0], NOTE_SIZE, "Score %u. First to %u wins.", racer->game.score,
                 race->rules.target);
    if (gap)
        snprintf(notes[1], NOTE_SIZE, "Rank %zu of %zu, %u behind the next", rank, rank_count(race),
                 gap);
    else
        snprintf(notes[1], NOTE_SIZE, "Rank %zu of %zu", rank, rank_count(race));
    if (leader)
        snprintf(notes[2], NOTE_SIZE, "Leader: %s with %u%s",
                 leader == racer ? "you" : leader->name, leading_score(race, leader),
                 race_is_close(race, leader) ? ", and close!" : "");
    else
        snprintf(notes[2], NOTE_SIZE,
                 rank_at(race, 1)->best.score ? "Nobody leads" : "Nobody has scored yet");
    snprintf(notes[3], NOTE_SIZE, "%s", board_hint(seat));
}

/* The notes stand beside the rules, so that a line of tiles holds no other number. */
static void draw_board(struct session *session)
{
    const struct board *board = &session->seat->racer.game.board;
    int width = session->seat->room->race.rules.target > 8192 ? 6 : 4;
    char notes[NOTES][NOTE_SIZE], rule[LINE_SIZE] = "", line[LINE_SIZE];

    write_notes(session->seat, notes);
    for (int i = 0; i <= board->size * (width + 3); i++)
        rule[i] = i % (width + 3) ? '-' : '+';

    for (int row = 0; row <= board->size; row++) {
        output_comment(session, "%s%s%s", rule, row < NOTES ? "  " : "",
                       row < NOTES ? notes[row] : "");
        if (row == board->size)
            break;
        /* A precision of 0 prints a free cell as blanks. */
        for (int column = 0, at = 0; column < board->size; column++)
            at += snprintf(line + at, sizeof line - (size_t)at, "| %*.0u ", width,
                           tile_value(board->cells[row * board->size + column]));
        output_comment(session, "%s|", line);
    }
}

static void prompt_lobby(struct session *session)
{
    const struct seat *seat = session->seat;
    const struct room *room = seat->room;
    uint32_t players = room->count[COUNT_PLAYERS], ready = room->count[COUNT_READY];
    struct sentence which =
        sentence_match_race(scorebook_next_match_race(&room->evening.book), room->rules.best_of);
    bool keyed = room->hub->config.host_key;
    const char *next = keyed ? "The host starts the race." : "It starts when all are ready.";

    if (host_acting(room) == seat && players)
        next = "As the host, type START to begin now.";
    else if (!keyed && seat->ready && 2 * ready > players)
        next = "Type START to begin without the rest.";
    if (room->fixed_seed)
        output_comment(session,
                       "This server has a fixed seed, so its tiles can be known beforehand.");
    if (seat->racer.handicap_s)
        output_comment(session, "You have a handicap, and start %u s after the others.",
                       seat->racer.handicap_s);
    output_comment(session, "%s: %s. %u of %u ready. %s%s", *which.text ? which.text : "Next race",
                   sentence_goal(&room->rules).text, ready, players,
                   !seat->player ? "Type JOIN yourname to play. "
                   : seat->ready ? ""
                                 : "Type READY to race. ",
                   next);
}

void line_mode_before_message(struct session *session)
{
    if (!session->needs_board)
        return;
    if (session->seat)
        draw_board(session);
    session->needs_board = session->needs_prompt = false;
}

void line_mode_after_message(struct session *session, const struct payload *message)
{
    if (session_typed(session) && strncmp(message->text, "BOARD ", strlen("BOARD ")) == 0)
        session->needs_board = true;
}

void line_mode_prompt_again(struct session *session)
{
    if (session_typed(session))
        session->needs_prompt = true;
}

void line_mode_prompt(struct session *session)
{
    if (!session->needs_board && !session->needs_prompt)
        return;

    const struct seat *seat = session->seat;
    struct room *room = seat->room;
    if (session->needs_board || seat_sees_board(seat)) {
        draw_board(session);
    } else if (room_paused(room) && room->countdown_ms == NEVER) {
        output_comment(session, "The race is paused. %s",
                       host_acting(room) == seat ? "Type PAUSE no to go on."
                                                 : "Wait for the host.");
    } else if (room_paused(room)) {
        output_comment(session, "The race is about to go on.");
    } else if (seat_wait_ms(seat)) {
        output_comment(session, "You have a handicap. Your board comes in %s.",
                       text_clock(seat_wait_ms(seat) + 999).text);
    } else if (room->phase == PHASE_LOBBY) {
        prompt_lobby(session);
    } else if (room->phase == PHASE_COUNTDOWN) {
        output_comment(session, "The race is about to start.%s",
                       seat->player ? " To move, type w a s d or arrows, then Enter." : "");
    } else if (seat->waits) {
        output_comment(session, "This race admits no latecomers. You are in the next.");
    } else if (rank_leader(&room->race)) {
        const struct racer *leader = rank_leader(&room->race);
        output_comment(session, "%s leads with %u.", leader->name,
                       leading_score(&room->race, leader));
    } else {
        output_comment(session, "The race is on, and nobody leads.");
    }
    session->needs_board = session->needs_prompt = false;
}

static void tell_bad_links(struct session *session)
{
    enum { LOOKED_AT_MAX = 200 }; /* a crowd's host has CONNECTIONS for the rest */
    const struct room *room = session->seat->room;
    char line[LEADERS * (NAME_BYTES_MAX + 2) + 1] = "";
    size_t len = 0, count = 0, looked_at = 0;

    LIST_EACH (link, &room->readers) {
        const struct session *reader = OWNER(link, struct session, place);
        if (++looked_at > LOOKED_AT_MAX)
            break;
        if (reader->lagging && ++count <= LEADERS)
            len += (size_t)snprintf(line + len, sizeof line - len, "%s%s", len ? ", " : "",
                                    reader->seat->racer.name);
    }
    if (count)
        output_comment(session, "Bad link: %s%s. Type CONNECTIONS for the figures.", line,
                       count > LEADERS ? " and more" : "");
}

static void tell_claim(struct session *session)
{
    LIST_EACH (link, &session->seat->room->claims) {
        const struct seat *seat = OWNER(link, struct claim, among_claims)->seat;
        const char *name = claim_pending(seat);
        struct payload give;

        if (!name)
            continue;
        payload_start(&give, "GIVE");
        payload_text(&give, "name", name);
        payload_number(&give, "to", seat->racer.id);
        output_comment(session, "Is %s the %s who is away? If so%s, type %s; if not, DENY %u",
                       seat->racer.name, name,
                       seat_has_board(seat) ? ", and their new board may go" : "", give.text,
                       seat->racer.id);
        return;
    }
}

void line_mode_for_host(struct session *session)
{
    if (!session_typed(session) || host_role_of(session->seat) == ROLE_GUEST)
        return;
    tell_bad_links(session);
    tell_claim(session);
}

void line_mode_evening(struct session *session)
{
    const struct scorebook *book = &session->seat->room->evening.book;
    const struct account *champion = scorebook_champion(book);
    enum scope scope = room_table_on_show(session->seat->room);
    char line[LEADERS * (NAME_BYTES_MAX + 16)] = "";
    size_t len = 0;

    if (!session_typed(session))
        return;
    if (champion)
        output_comment(session, "*** %s ***",
                       sentence_champion(champion->name, champion->has.in[SCOPE_MATCH].points,
                                         champion->has.in[SCOPE_MATCH].wins)
                           .text);
    for (size_t rank = 1; rank <= MIN(scorebook_size(book), LEADERS); rank++) {
        const struct account *account = scorebook_at_rank(book, scope, rank);
        const struct totals *totals = &account->has.in[scope];
        len +=
            (size_t)snprintf(line + len, sizeof line - len, "%s%s %u", len ? ", " : "",
                             account->name, scope == SCOPE_MATCH ? totals->points : totals->wins);
    }
    if (len && (book->races > 1 || scope == SCOPE_MATCH))
        output_comment(session, "%s: %s. Type TALLY for the whole table.",
                       scope == SCOPE_MATCH ? "Points in the match" : "Wins this evening", line);
}

void line_mode_winner(struct session *session)
{
    const struct race *race = &session->seat->room->race;
    struct winner winner = winner_of(race->winner, 0);

    if (session_typed(session))
        output_comment(session, "%s The others play on until %s.",
                       sentence_result(&winner, END_TARGET).text,
                       text_clock(race_deadline_ms(race)).text);
}

void line_mode_result(struct session *session, const struct result *result)
{
    if (!session_typed(session))
        return;

    const struct racer *self = &session->seat->racer;
    struct room *room = session->seat->room;
    struct winner winner = result_winner(result);

    output_comment(session, "%s", sentence_result(&winner, result->reason).text);
    /* Once the next race is on, the seat's figures are that one's. */
    if (winner.id == self->id)
        output_comment(session, "That is you. Well played!");
    else if (self->state != RACER_WAITING && room->phase != PHASE_RACING &&
             result->reason != END_CANCELLED)
        output_comment(session, "Your rank is %zu of %zu, with %u.", rank_place(&room->race, self),
                       (size_t)room->race.boards, self->best.score);
    if (!result->crowns && result->match_race && result->match_race <= result->rules.best_of)
        output_comment(session, "That was race %u of %u.", result->match_race,
                       result->rules.best_of);
    line_mode_evening(session);
}

void line_mode_last_result(struct session *session)
{
    const struct room *room = session->seat->room;

    if (!session_typed(session) || room->phase != PHASE_LOBBY || !room->evening.result)
        return;
    output_comment(session, "The last race, of which RESULT has the places:");
    line_mode_result(session, room->evening.result);
}

void line_mode_name_taken(struct session *session)
{
    const struct seat *seat = session->seat;

    if (!session_typed(session))
        return;
    output_comment(session, "That name is taken, so you are %s.", seat->racer.name);
    if (claim_pending(seat))
        output_comment(session, "The host is asked whether you are the %s who is away.",
                       claim_pending(seat));
}
