#include "server/tell/describe.h"

#include "proto/settings.h"

void describe_room(struct payload *out, const struct room *room)
{
    const struct seat *host = host_acting(room), *absent = room->host.holder;
    struct commit commit = seed_commit(&room->seed);
    int preset = settings_preset(room_rules(room));

    payload_start(out, "ROOM");
    payload_word(out, "name", room->name);
    payload_word(out, "phase", phase_words[room->phase]);
    payload_number(out, "race", room->race_number);
    payload_number(out, "host", host ? host->racer.id : 0);
    payload_hex(out, "commit", commit.bytes, sizeof commit.bytes);
    settings_describe(room_rules(room), out);
    payload_mark(out, "fixed_seed", room->fixed_seed);
    payload_word(out, "preset", preset < 0 ? "custom" : preset_words[preset]);
    if (room_rules(room)->best_of > 1)
        payload_number(out, "match_race", scorebook_next_match_race(&room->evening.book));
    if (room_paused(room)) {
        payload_mark(out, "paused", true);
        payload_number(out, "ms", room_clock_ms(room));
    }
    payload_number(out, "grace_ms", room->hub->config.grace_ms);
    payload_mark(out, "keyed", room->hub->config.host_key);
    if (host)
        payload_text(out, "host_name", host->racer.name);
    if (host && host_is_awaited(room))
        payload_number(out, "standin_for", absent ? absent->racer.id : 0);
}

void describe_board(struct payload *out, const struct seat *seat)
{
    const struct racer *racer = &seat->racer;

    payload_start(out, "BOARD");
    payload_number(out, "life", racer->game.life);
    payload_number(out, "moves", racer->game.moves);
    payload_number(out, "score", racer->game.score);
    payload_word(out, "state", state_words[racer->state]);
    payload_board(out, "cells", &racer->game.board);
    if (racer->state == RACER_STUCK && race_life_left(&seat->room->race, racer)) {
        uint64_t now = room_now(seat->room), deadline = seat_play_deadline(seat);
        payload_number(out, "retry_ms", deadline > now ? deadline - now : 0);
    }
}

void describe_totals(struct payload *out, const struct room *room, const struct racer *racer,
                     bool match)
{
    struct tally has = evening_tally(&room->evening, racer->person);
    bool new_match = room->phase == PHASE_RACING && room->evening.book.match.over;

    payload_number(out, "wins", has.in[SCOPE_EVENING].wins);
    if (match)
        payload_number(out, "points", new_match ? 0 : has.in[SCOPE_MATCH].points);
}

void describe_record(struct payload *out, const struct result *result)
{
    if (*result->record)
        payload_text(out, "record", result->record);
    if (*result->record_error)
        payload_text(out, "record_error", result->record_error);
}

bool describe_may_show_cells(const struct rules *rules, const struct seat *reader)
{
    return rules->boards == BOARDS_ALL || (rules->boards == BOARDS_WATCHERS && !reader->player);
}

static bool best_life_is_earlier(const struct racer *racer)
{
    return racer_winning_board(racer) != &racer->game.board;
}

void describe_best_life(struct payload *out, const struct racer *racer)
{
    if (!best_life_is_earlier(racer))
        return;
    payload_number(out, "best_life", racer->best.life);
    payload_number(out, "best_tile", racer->best.tile);
    payload_number(out, "best_moves", racer->best.moves);
}

void describe_best_board(struct payload *out, const struct racer *racer)
{
    if (best_life_is_earlier(racer))
        payload_board(out, "best_cells", racer_winning_board(racer));
}
