#include "server/tell/broadcast.h"

#include <sodium.h>
#include <string.h>

#include "server/session/output.h"
#include "server/tell/dealer.h"
#include "server/tell/describe.h"
#include "server/tell/line_mode.h"
#include "server/tell/standings.h"
#include "server/tell/tell.h"

static void tell_board(struct session *session)
{
    struct seat *seat = session->seat;
    struct payload board;

    seat->awaits_board = seat_has_board(seat) && !seat_sees_board(seat);
    if (!seat_sees_board(seat))
        return;
    describe_board(&board, seat);
    tell(session, &board);
    dealer_deal_window(session);
}

static void tell_go(struct session *session)
{
    const struct seat *seat = session->seat;
    const struct room *room = seat->room;
    struct payload go;

    payload_start(&go, "GO");
    payload_number(&go, "race", room->race_number);
    payload_number(&go, "ms", room_clock_ms(room));
    payload_mark(&go, "paused", room_paused(room));
    if (seat_wait_ms(seat))
        payload_number(&go, "wait_ms", seat_wait_ms(seat));
    if (room->race.winner)
        payload_number(&go, "ends_ms", race_deadline_ms(&room->race));
    tell(session, &go);
}

/* COUNTDOWN, or GO and the reader's BOARD, or in the lobby nothing. */
static void tell_phase(struct session *session, bool arriving)
{
    const struct room *room = session->seat->room;
    uint64_t now = hub_now(room->hub);
    struct payload countdown;

    /* Someone who arrives as a pause is ending hears of both the race and the countdown. */
    if (room->phase == PHASE_RACING && (arriving || room->countdown_ms == NEVER)) {
        tell_go(session);
        tell_board(session);
    }
    if (room->countdown_ms != NEVER) {
        payload_start(&countdown, "COUNTDOWN");
        payload_number(&countdown, "ms", room->countdown_ms > now ? room->countdown_ms - now : 0);
        tell(session, &countdown);
    }
}

void broadcast_welcome(struct session *session, const char *tag, const char *wanted)
{
    const struct seat *seat = session->seat;
    char hex[2 * TOKEN_BYTES + 1], token[ROOM_NAME_MAX + 1 + sizeof hex];
    bool renamed = wanted && strcmp(wanted, seat->racer.name) != 0;
    struct payload message;

    sodium_bin2hex(hex, sizeof hex, seat->token.bytes, TOKEN_BYTES);
    snprintf(token, sizeof token, "%s.%s", seat->room->name, hex);
    payload_start(&message, "WELCOME");
    payload_number(&message, "id", seat->racer.id);
    payload_text(&message, "name", seat->racer.name);
    payload_word(&message, "room", seat->room->name);
    payload_word(&message, "role", seat->player ? "player" : "watcher");
    payload_number(&message, "revision", PROTOCOL_REVISION);
    payload_word(&message, "token", token);
    if (renamed)
        payload_text(&message, "wanted", wanted);
    if (tag)
        payload_text(&message, "tag", tag);
    tell(session, &message);
    if (session_typed(session))
        output_comment(session, "If you are cut off, connect again and type: RESUME %s", token);
    if (renamed)
        line_mode_name_taken(session);

    describe_room(&message, session->seat->room);
    tell(session, &message);
    tell_phase(session, true);
    standings_send(session, NULL);
    line_mode_last_result(session);
}

/* Every broadcast ends each reader's news with this. */
static void conclude(struct session *session)
{
    if (session->awaits_go) {
        /* The move that it holds is tried again, and waits once more if it still must. */
        session->awaits_go = false;
        session_schedule(session);
    }
    line_mode_prompt_again(session);
    tell_done(session);
}

void broadcast_new_seat(struct session *session)
{
    broadcast_welcome(session, NULL, NULL);
    conclude(session);
}

static void describe_room_for_all(struct payload *out, struct room *room)
{
    describe_room(out, room);
    room->described_ms = hub_now(room->hub);
    room->broadcasts++;
    room->outdated = false;
    room->rules_untold = false;
}

static void tell_all(struct room *room, const struct payload *message)
{
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        tell(session, message);
        conclude(session);
    }
}

void broadcast_room(struct room *room)
{
    struct payload message;

    describe_room_for_all(&message, room);
    tell_all(room, &message);
}

void broadcast_countdown_stopped(struct room *room, const struct seat *stopper)
{
    struct payload message;

    describe_room_for_all(&message, room);
    if (stopper)
        payload_text(&message, "stopped_by", stopper->racer.name);
    tell_all(room, &message);
}

void broadcast_phase(struct room *room)
{
    room->broadcasts++;
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        tell_phase(session, false);
        conclude(session);
    }
}

void broadcast_late_start(struct session *session)
{
    tell_board(session);
    conclude(session);
}

static void describe_win(struct payload *out, const struct race *race, uint32_t number, uint64_t ms)
{
    struct winner winner = winner_of(race->winner, ms);

    payload_start(out, "WINNER");
    payload_number(out, "race", number);
    winner_describe(out, &winner, "ms");
}

void broadcast_winner(struct room *room)
{
    struct payload message;

    describe_win(&message, &room->race, room->race_number, room_clock_ms(room));
    payload_number(&message, "ends_ms", race_deadline_ms(&room->race));
    room->broadcasts++;
    room->winner_told = true;
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        tell(session, &message);
        line_mode_winner(session);
        conclude(session);
    }
}

/* Writes CHAMPION, and logs it; false if there is none. */
static bool announce_champion(struct payload *out, struct room *room)
{
    const struct scorebook *book = &room->evening.book;
    const struct account *champion = scorebook_champion(book);

    if (!champion)
        return false;

    const struct seat *seat = seat_with_name(room, champion->by_person.key);
    payload_start(out, "CHAMPION");
    payload_text(out, "name", champion->name);
    payload_number(out, "points", champion->has.in[SCOPE_MATCH].points);
    payload_number(out, "wins", champion->has.in[SCOPE_MATCH].wins);
    payload_number(out, "races", book->match.races);
    if (seat)
        payload_number(out, "id", seat->racer.id);
    log_write(&room->hub->log, "champion", "%s: %s is the champion", room->name, champion->name);
    return true;
}

void broadcast_champion(struct room *room)
{
    struct payload message;

    if (!announce_champion(&message, room))
        return;
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        tell(session, &message);
        line_mode_evening(session);
        conclude(session);
    }
}

void broadcast_amendment(struct room *room, const struct payload *message)
{
    room->broadcasts++;
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        if (session->wants_amendments) {
            tell(session, message);
            tell_done(session);
        }
    }
}

void broadcast_result(struct room *room, const struct result *result)
{
    const struct race *race = &room->race;
    bool tells_winner = race->winner && !room->winner_told;
    struct payload winner, end, lobby, champion;

    if (tells_winner)
        describe_win(&winner, race, result->race, result->ms);
    bool crowns = result->crowns && announce_champion(&champion, room);
    room->winner_told = false;
    payload_start(&end, "END");
    payload_number(&end, "race", result->race);
    payload_word(&end, "reason", reason_words[result->reason]);
    payload_number(&end, "ms", result->ms);
    payload_hex(&end, "seed", race->seed.bytes, sizeof race->seed.bytes);
    describe_record(&end, result);
    describe_room_for_all(&lobby, room);

    /* The final rows show each racer's state, unlike those before and after them. */
    room_changed(room);
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        if (tells_winner)
            tell(session, &winner);
        tell(session, &end);
        standings_send_final(session, result->ms);
        tell(session, &lobby);
        if (crowns)
            tell(session, &champion);
        line_mode_result(session, result);
        conclude(session);
    }
    room_changed(room);
}
