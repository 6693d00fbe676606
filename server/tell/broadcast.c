#include "server/tell/broadcast.h"

#include "proto/settings.h"
#include "server/tell/line_mode.h"

void describe_room(struct payload *out, const struct room *room)
{
    const struct seat *host = room_host(room);

    payload_start(out, "ROOM");
    payload_word(out, "name", room->name);
    payload_word(out, "phase", phase_words[room->phase]);
    payload_number(out, "race", room->race_number);
    payload_number(out, "host", host ? host->racer.id : 0);
    payload_hex(out, "commit", room->commit.bytes, sizeof room->commit.bytes);
    settings_describe(&room->rules, out);
    payload_mark(out, "fixed_seed", room->fixed_seed);
}

void describe_board(struct payload *out, const struct racer *racer)
{
    payload_start(out, "BOARD");
    payload_number(out, "life", racer->game.life);
    payload_number(out, "moves", racer->game.moves);
    payload_number(out, "score", racer->game.score);
    payload_word(out, "state", state_words[racer->state]);
    payload_board(out, "cells", &racer->game.board);
}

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
        output_send(session, &message);
    } else if (room->phase == PHASE_RACING) {
        payload_start(&message, "GO");
        payload_number(&message, "race", room->race_number);
        payload_number(&message, "ms", room_clock_ms(room));
        output_send(session, &message);
    }
    if (seat_has_board(seat)) {
        describe_board(&message, &seat->racer);
        output_send(session, &message);
        narrate_owe_board(session);
    }
}

void announce_arrival(struct session *session)
{
    struct payload message;

    describe_room(&message, session->seat->room);
    output_send(session, &message);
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
    session->owes_prompt = true;
    session_finish(session);
}

static void describe_room_for_all(struct payload *out, struct room *room)
{
    describe_room(out, room);
    room->described_ms = hub_now(room->hub);
    room->broadcasts++;
    alarm_set(&room->hub->alarms, &room->new_host, NEVER);
}

void announce_room(struct room *room)
{
    struct payload message;

    describe_room_for_all(&message, room);
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        output_send(session, &message);
        conclude(session);
    }
}

void announce_phase(struct room *room)
{
    room->broadcasts++;
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        tell_phase(session);
        conclude(session);
    }
}

void announce_result(struct room *room, const struct result *result)
{
    const struct race *race = &room->race;
    struct payload winner, end, lobby;

    if (race->winner)
        describe_winner(&winner, race->winner, result->race, result->ms);
    payload_start(&end, "END");
    payload_number(&end, "race", result->race);
    payload_word(&end, "reason", reason_words[result->reason]);
    payload_number(&end, "ms", result->ms);
    payload_hex(&end, "seed", race->seed.bytes, sizeof race->seed.bytes);
    if (result->record)
        payload_text(&end, "record", result->record);
    describe_room_for_all(&lobby, room);

    standings_reshape(room);
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        if (race->winner)
            output_send(session, &winner);
        output_send(session, &end);
        standings_send_final(session, result->ms);
        output_send(session, &lobby);
        if (session_typed(session))
            narrate_result(session, result);
        conclude(session);
    }
    standings_reshape(room);
}
