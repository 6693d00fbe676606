#include "server/tell/describe.h"

#include "proto/settings.h"

void describe_room(struct payload *out, const struct room *room)
{
    const struct seat *host = seat_of_host(room);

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
