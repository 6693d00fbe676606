#include "server/tell/broadcast.h"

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
        describe_board(&message, &seat->racer);
        tell(session, &message);
    }
}

void broadcast_catch_up(struct session *session)
{
    struct payload message;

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
}

void broadcast_room(struct room *room)
{
    struct payload message;

    describe_room_for_all(&message, room);
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        tell(session, &message);
        conclude(session);
    }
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
    if (result->record)
        payload_text(&end, "record", result->record);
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
        line_mode_result(session, result->reason, result->ms);
        conclude(session);
    }
    room_reshape(room);
}
