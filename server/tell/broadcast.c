#include "server/tell/broadcast.h"

#include <sodium.h>
#include <string.h>

#include "server/session/output.h"
#include "server/tell/dealer.h"
#include "server/tell/describe.h"
#include "server/tell/line_mode.h"
#include "server/tell/standings.h"
#include "server/tell/tell.h"

/* COUNTDOWN, or GO and the reader's BOARD, or in the lobby nothing. */
static void tell_phase(struct session *session)
{
    const struct seat *seat = session->seat;
    const struct room *room = seat->room;
    uint64_t now = hub_now(room->hub);
    struct payload message;

    if (room->phase == PHASE_COUNTDOWN) {
        payload_start(&message, "COUNTDOWN");
        payload_number(&message, "ms", room->go_ms > now ? room->go_ms - now : 0);
        tell(session, &message);
    } else if (room->phase == PHASE_RACING) {
        payload_start(&message, "GO");
        payload_number(&message, "race", room->race_number);
        payload_number(&message, "ms", room_clock_ms(room));
        tell(session, &message);
    }
    if (seat_has_board(seat)) {
        describe_board(&message, seat);
        tell(session, &message);
        dealer_deal_window(session);
    }
}

void broadcast_welcome(struct session *session, const char *tag, const char *wanted)
{
    const struct seat *seat = session->seat;
    char hex[2 * TOKEN_BYTES + 1], token[ROOM_NAME_MAX + 1 + sizeof hex];
    struct payload message;

    sodium_bin2hex(hex, sizeof hex, seat->token.bytes, TOKEN_BYTES);
    snprintf(token, sizeof token, "%s.%s", seat->room->name, hex);
    payload_start(&message, "WELCOME");
    payload_number(&message, "id", seat->racer.id);
    payload_text(&message, "name", seat->racer.name);
    payload_word(&message, "room", seat->room->name);
    payload_word(&message, "role", seat->player ? "player" : "watcher");
    payload_word(&message, "token", token);
    if (wanted && strcmp(wanted, seat->racer.name) != 0)
        payload_text(&message, "wanted", wanted);
    if (tag)
        payload_text(&message, "tag", tag);
    tell(session, &message);
    if (session_typed(session))
        output_comment(session, "If you are cut off, connect again and type: RESUME %s", token);

    describe_room(&message, session->seat->room);
    tell(session, &message);
    tell_phase(session);
    standings_send(session, NULL);
}

/* Every broadcast ends each reader's news with this. */
static void conclude(struct session *session)
{
    if (session->awaits_go && session->seat->room->phase != PHASE_COUNTDOWN) {
        session->awaits_go = false;
        session_schedule(session);
    }
    line_mode_prompt_again(session);
    tell_done(session);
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
        tell_phase(session);
        conclude(session);
    }
}

void broadcast_result(struct room *room, const struct result *result)
{
    const struct race *race = &room->race;
    struct payload winner, end, lobby;

    if (race->winner) {
        payload_start(&winner, "WINNER");
        payload_number(&winner, "race", result->race);
        describe_winner(&winner, race->winner);
        payload_number(&winner, "ms", result->ms);
    }
    payload_start(&end, "END");
    payload_number(&end, "race", result->race);
    payload_word(&end, "reason", reason_words[result->reason]);
    payload_number(&end, "ms", result->ms);
    payload_hex(&end, "seed", race->seed.bytes, sizeof race->seed.bytes);
    describe_record(&end, result);
    describe_room_for_all(&lobby, room);

    /* The final rows show each racer's state, unlike those before and after them. */
    room_reshape(room);
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        if (race->winner)
            tell(session, &winner);
        tell(session, &end);
        standings_send_final(session, result->ms);
        tell(session, &lobby);
        line_mode_result(session, result);
        conclude(session);
    }
    room_reshape(room);
}
