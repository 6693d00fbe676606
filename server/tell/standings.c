#include "server/tell/standings.h"

#include <string.h>

#include "core/rank.h"
#include "server/session/output.h"
#include "server/state/lag.h"
#include "server/tell/describe.h"
#include "server/tell/line_mode.h"

enum { INTERVAL_MIN_MS = 20 };

/* In a snapshot, this comes before each row's payload. */
struct row_head {
    uint32_t id, len;
};

/* A feed's load is its rows and ten more for the write. The server carries 200 of load a
 * millisecond: ten standings a second for 1,000 readers of ten rows, or one for 10,000. */
static uint32_t load_of(const struct feed *feed)
{
    return feed->off ? 0 : feed->rows + 10U;
}

/* The least time between two standings that the server can afford at present. */
static uint32_t stretch_ms(const struct hub *hub)
{
    return MAX(hub->feed_load / 200, INTERVAL_MIN_MS);
}

static void describe_seat(struct payload *out, const struct racer *racer, size_t rank, bool cells,
                          bool final)
{
    const struct seat *seat = OWNER(racer, struct seat, racer);
    const struct rules *rules = final ? &seat->room->race.rules : room_rules(seat->room);
    enum racer_state state = final || seat_has_board(seat) ? racer->state : RACER_WAITING;

    describe_row(out, racer, rank, state);
    /* While the race is paused nobody may study a board, and none before its player's start. */
    if (cells && (final ? state != RACER_WAITING : seat_sees_board(seat)))
        payload_board(out, "cells", &racer->game.board);
    if (rules->best_of > 1)
        payload_number(out, "points", racer->match_points);
    payload_mark(out, "ready", seat->ready);
    payload_mark(out, "away", !seat->session && !racer->left);
    payload_mark(out, "bot", racer->bot);
    payload_mark(out, "lag", !final && lag_is_marked(seat));
    if (final)
        describe_best_life(out, racer, cells);
}

static bool take_snapshot(struct room *room, bool cells, uint32_t depth, bool final)
{
    struct snapshot *snapshot = &room->standings.snapshots[cells];
    size_t count = MIN(rank_count(&room->race), depth);
    struct payload row;

    snapshot->version = snapshot->rows.len = 0;
    for (size_t rank = 1; rank <= count; rank++) {
        const struct racer *racer = rank_at(&room->race, rank);
        describe_seat(&row, racer, rank, cells, final);
        struct row_head head = { racer->id, (uint32_t)row.len };
        if (!buffer_append(&snapshot->rows, &head, sizeof head) ||
            !buffer_append(&snapshot->rows, row.text, row.len))
            return false;
    }
    snapshot->version = room->standings.version;
    snapshot->taken_ms = hub_now(room->hub);
    snapshot->depth = depth;
    return true;
}

/* A snapshot for this reader that is at most `age_ms` behind; NULL if memory ran out. */
static const struct snapshot *snapshot_for(struct session *session, uint32_t age_ms, bool final)
{
    struct room *room = session->seat->room;
    bool cells = describe_may_show_cells(&room->race.rules, session->seat);
    const struct snapshot *snapshot = &room->standings.snapshots[cells];
    bool fresh = snapshot->version == room->standings.version ||
                 (snapshot->version > session->feed.seen &&
                  hub_now(room->hub) < snapshot->taken_ms + age_ms);

    if (fresh && snapshot->depth >= session->feed.rows)
        return snapshot;
    return take_snapshot(room, cells, session->feed.rows, final) ? snapshot : NULL;
}

static const char *next_row(const char *at, struct row_head *head)
{
    memcpy(head, at, sizeof *head);
    return at + sizeof *head + head->len;
}

static void keep_pace(struct session *session)
{
    struct feed *feed = &session->feed;
    uint32_t interval_ms = MAX(feed->every_ms, stretch_ms(hub_of(session)));

    list_remove(&feed->sleeping);
    alarm_set(&hub_of(session)->alarms, &feed->due,
              feed->off ? NEVER : feed->sent_ms + interval_ms);
}

/* `ms` is the race clock. */
static void send_rows(struct session *session, uint32_t age_ms, uint64_t ms, bool final,
                      const char *tag)
{
    const struct seat *seat = session->seat;
    const struct room *room = seat->room;
    const struct snapshot *snapshot = snapshot_for(session, age_ms, final);
    size_t players = tree_count(&room->race.ranking), rows = MIN(players, session->feed.rows);
    bool own_row = seat->player;
    struct payload message;
    struct row_head head;

    if (!snapshot) {
        session_abort(session, "out of memory");
        return;
    }
    const char *at = snapshot->rows.bytes;
    for (size_t i = 0; i < rows && own_row; i++) {
        at = next_row(at, &head);
        own_row = head.id != seat->racer.id;
    }
    payload_start(&message, "SCORES");
    payload_number(&message, "players", players);
    payload_number(&message, "ready", room->count[COUNT_READY]);
    payload_number(&message, "watchers", room->count[COUNT_WATCHERS]);
    payload_number(&message, "ms", ms);
    payload_number(&message, "rows", rows + own_row);
    payload_number(&message, "present", room->count[COUNT_PLAYERS]);
    payload_number(&message, "people", room->count[COUNT_PEOPLE]);
    payload_mark(&message, "final", final);
    if (tag)
        payload_text(&message, "tag", tag);
    output_message(session, message.text, message.len);

    at = snapshot->rows.bytes;
    for (size_t i = 0; i < rows; i++) {
        at = next_row(at, &head);
        output_message(session, at - head.len, head.len);
    }
    if (own_row) {
        /* It may have climbed since the snapshot, which must not show two of one rank. */
        size_t rank = rank_when_settled(&room->race, &seat->racer);
        describe_seat(&message, &seat->racer, MAX(rank, rows + 1), true, final);
        output_message(session, message.text, message.len);
    }
    session->feed.seen = snapshot->version;
    session->feed.sent_ms = hub_now(room->hub);
    line_mode_bad_links(session);
    line_mode_prompt_again(session);
    keep_pace(session);
}

void standings_send(struct session *session, const char *tag)
{
    send_rows(session, 0, room_clock_ms(session->seat->room), false, tag);
}

void standings_send_final(struct session *session, uint64_t ms)
{
    send_rows(session, 0, ms, true, NULL);
}

/* Standings that ride on an answer save a write, so they may go a quarter early. */
void standings_offer(struct session *session)
{
    const struct room *room = session->seat->room;
    const struct feed *feed = &session->feed;
    uint32_t stretch = stretch_ms(room->hub);

    if (!feed->off && feed->seen != room->standings.version && session->backlog <= BACKLOG_PAUSE &&
        hub_now(room->hub) >= feed->sent_ms + MAX(feed->every_ms, stretch - stretch / 4))
        send_rows(session, MAX(stretch / 4, INTERVAL_MIN_MS), room_clock_ms(room), false, NULL);
}

static void on_due(struct alarm *alarm)
{
    struct session *session = OWNER(alarm, struct session, feed.due);
    struct standings *standings = &session->seat->room->standings;
    struct hub *hub = hub_of(session);

    if (session->feed.seen == standings->version) {
        list_append(&standings->sleepers, &session->feed.sleeping);
        return;
    }
    standings_offer(session);
    line_mode_prompt(session);
    output_flush(&hub->sessions);
    /* Still not sent: the reader is behind, or the server has grown busier. */
    if (!alarm_is_set(alarm))
        alarm_set(&hub->alarms, alarm, hub_now(hub) + MAX(stretch_ms(hub) / 4, 100));
}

static void on_rouse(struct alarm *alarm)
{
    struct standings *standings = OWNER(alarm, struct standings, rouse);

    LIST_EACH (link, &standings->sleepers)
        keep_pace(OWNER(link, struct session, feed.sleeping));
}

void standings_subscribe(struct session *session)
{
    session->feed.due.ring = on_due;
    hub_of(session)->feed_load += load_of(&session->feed);
    keep_pace(session);
}

void standings_unsubscribe(struct session *session)
{
    hub_of(session)->feed_load -= load_of(&session->feed);
    list_remove(&session->feed.sleeping);
    alarm_set(&hub_of(session)->alarms, &session->feed.due, NEVER);
}

void standings_init(struct standings *standings)
{
    standings->rouse.ring = on_rouse;
}
