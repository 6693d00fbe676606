#include "server/tell/snapshot.h"

#include <string.h>

#include "core/rank.h"
#include "server/state/lag.h"
#include "server/tell/describe.h"

static enum racer_state state_of(const struct seat *seat, bool final)
{
    return final || seat_has_board(seat) ? seat->racer.state : RACER_WAITING;
}

static void describe_figures(struct payload *out, const struct seat *seat, size_t rank, bool final)
{
    const struct racer *racer = &seat->racer;
    const struct rules *rules = final ? &seat->room->race.rules : room_rules(seat->room);

    describe_row(out, racer, rank, state_of(seat, final));
    describe_totals(out, seat->room, racer, rules->best_of > 1);
    if (final)
        payload_number(out, "place", rank_place(&seat->room->race, racer));
    payload_mark(out, "ready", seat->ready);
    payload_mark(out, "away", !seat->session && !racer->left);
    payload_mark(out, "bot", racer->bot);
    payload_mark(out, "next", seat->waits && seat->room->phase == PHASE_RACING);
    if (claim_pending(seat))
        payload_text(out, "claims", claim_pending(seat));
    payload_mark(out, "lag", !final && lag_is_marked(seat));
    payload_mark(out, "close",
                 !final && seat_has_board(seat) && race_is_close(&seat->room->race, racer));
    if (final)
        describe_best_life(out, racer);
}

static void describe_boards(struct payload *out, const struct seat *seat, bool final)
{
    /* While the race is paused nobody may study a board, and none before its player's start. */
    if (final ? seat->racer.state != RACER_WAITING : seat_sees_board(seat))
        payload_board(out, "cells", &seat->racer.game.board);
    if (final)
        describe_best_board(out, &seat->racer);
}

void snapshot_describe_row(struct payload *out, const struct seat *seat, size_t rank, bool boards,
                           bool final)
{
    describe_figures(out, seat, rank, final);
    if (boards)
        describe_boards(out, seat, final);
}

static bool take(struct snapshot *snapshot, struct room *room, struct snapshot_wish wish)
{
    size_t count = MIN(rank_count(&room->race), wish.rows);
    struct payload text;

    snapshot->version = snapshot->rows.len = 0;
    for (size_t rank = 1; rank <= count; rank++) {
        const struct seat *seat = OWNER(rank_at(&room->race, rank), struct seat, racer);
        struct snapshot_row row = { .id = seat->racer.id };

        describe_figures(&text, seat, rank, wish.final);
        row.len_without_boards = (uint16_t)text.len;
        if (wish.boards)
            describe_boards(&text, seat, wish.final);
        row.len = (uint16_t)text.len;
        if (!buffer_append(&snapshot->rows, &row, sizeof row) ||
            !buffer_append(&snapshot->rows, text.text, text.len))
            return false;
    }

    const struct racer *leader = room->phase == PHASE_RACING ? rank_leader(&room->race) : NULL;
    snapshot->leader = leader ? leader->id : 0;
    snapshot->room = room->serial;
    snapshot->version = room->standings.version;
    snapshot->taken_ms = hub_now(room->hub);
    snapshot->depth = wish.rows;
    snapshot->boards = wish.boards;
    return true;
}

static bool is_fresh(const struct snapshot *snapshot, const struct room *room,
                     struct snapshot_wish wish)
{
    if (snapshot->room != room->serial || snapshot->version < room->standings.shaped)
        return false;
    return snapshot->version == room->standings.version ||
           (snapshot->version > wish.seen && hub_now(room->hub) < snapshot->taken_ms + wish.age_ms);
}

const struct snapshot *snapshot_get(struct room *room, struct snapshot_wish wish)
{
    struct snapshot *snapshot = &room->hub->snapshots[room->serial % SNAPSHOTS];

    if (is_fresh(snapshot, room, wish)) {
        if (snapshot->depth >= wish.rows && snapshot->boards >= wish.boards)
            return snapshot;
        /* The next one serves both kinds of reader, or they would take turns to replace it. */
        wish.rows = MAX(wish.rows, snapshot->depth);
        wish.boards |= snapshot->boards;
    }
    return take(snapshot, room, wish) ? snapshot : NULL;
}

const char *snapshot_next_row(struct span *rows, struct snapshot_row *row)
{
    const char *text = rows->bytes + sizeof *row;

    memcpy(row, rows->bytes, sizeof *row);
    span_skip(rows, sizeof *row + row->len);
    return text;
}
