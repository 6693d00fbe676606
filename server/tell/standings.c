#include "server/tell/standings.h"

#include "core/rank.h"
#include "server/session/output.h"
#include "server/tell/describe.h"
#include "server/tell/line_mode.h"
#include "server/tell/pace.h"
#include "server/tell/snapshot.h"

enum { STALE_MIN_MS = 20, TRY_AGAIN_MIN_MS = 100 };

static bool is_among(struct span rows, size_t count, uint32_t id)
{
    struct snapshot_row row;

    for (size_t i = 0; i < count; i++) {
        snapshot_next_row(&rows, &row);
        if (row.id == id)
            return true;
    }
    return false;
}

static void describe_heading(struct payload *out, const struct room *room, uint64_t ms, size_t rows)
{
    payload_start(out, "SCORES");
    payload_number(out, "players", tree_count(&room->race.ranking));
    payload_number(out, "ready", room->count[COUNT_READY]);
    payload_number(out, "watchers", room->count[COUNT_WATCHERS]);
    payload_number(out, "ms", ms);
    payload_number(out, "rows", rows);
    payload_number(out, "present", room->count[COUNT_PLAYERS]);
    payload_number(out, "people", room->count[COUNT_PEOPLE]);
}

/* In a crowd, or behind those who have started again, its row may not be among those sent. */
static void describe_leader(struct payload *out, const struct seat *leader, bool boards)
{
    const struct racer *racer = &leader->racer;

    payload_text(out, "lead_name", racer->name);
    payload_number(out, "lead_score", racer->game.score);
    payload_number(out, "lead_tile", board_top_tile(&racer->game.board));
    payload_mark(out, "lead_close", race_is_close(&leader->room->race, racer));
    if (boards && seat_sees_board(leader))
        payload_board(out, "lead_cells", &racer->game.board);
}

/* By the ranking as it was last settled, which costs nothing. */
static void describe_rival_ahead(struct payload *out, const struct race *race, size_t rank)
{
    const struct racer *ahead =
        rank > 1 ? OWNER(tree_at(&race->ranking, rank - 2), struct racer, rank) : NULL;

    if (!ahead)
        return;
    payload_text(out, "ahead_name", ahead->name);
    payload_number(out, "ahead_best", ahead->best.score);
}

/* `ms` is the race clock, and `age_ms` how far behind it the rows may be. */
static void send_rows(struct session *session, uint32_t age_ms, uint64_t ms, bool final,
                      const char *tag)
{
    const struct seat *seat = session->seat;
    struct room *room = seat->room;
    struct feed *feed = &session->feed;
    size_t boards = describe_may_show_cells(&room->race.rules, seat) ? feed->boards : 0;
    const struct snapshot *snapshot = snapshot_get(
        room, (struct snapshot_wish){ feed->rows, boards > 0, final, feed->seen, age_ms });

    if (!snapshot) {
        session_abort(session, "out of memory");
        return;
    }

    struct span rows = { snapshot->rows.bytes, snapshot->rows.len };
    size_t count = MIN(tree_count(&room->race.ranking), feed->rows);
    bool own_row = seat->player && !is_among(rows, count, seat->racer.id);
    const struct seat *leader = final ? NULL : seat_with_id(room, snapshot->leader);
    struct payload message;

    describe_heading(&message, room, ms, count + own_row);
    payload_mark(&message, "final", final);
    if (leader)
        payload_number(&message, "lead", leader->racer.id);
    if (leader && leader != seat && !is_among(rows, count, leader->racer.id))
        describe_leader(&message, leader, boards > 0);
    if (tag)
        payload_text(&message, "tag", tag);
    output_message(session, message.text, message.len);
    for (size_t i = 0; i < count; i++) {
        struct snapshot_row row;
        const char *text = snapshot_next_row(&rows, &row);
        output_message(session, text, i < boards ? row.len : row.len_without_boards);
    }
    if (own_row) {
        /* It may have climbed since the snapshot, which must not show two of one rank. */
        size_t rank = rank_when_settled(&room->race, &seat->racer);
        snapshot_describe_row(&message, seat, MAX(rank, count + 1), count < feed->boards, final);
        if (room->phase == PHASE_RACING && !final)
            describe_rival_ahead(&message, &room->race, rank);
        output_message(session, message.text, message.len);
    }
    feed->seen = snapshot->version;
    feed->sent_ms = hub_now(room->hub);
    line_mode_for_host(session);
    line_mode_prompt_again(session);
    pace_wake(session);
}

void standings_send(struct session *session, const char *tag)
{
    send_rows(session, 0, room_clock_ms(session->seat->room), false, tag);
}

void standings_send_final(struct session *session, uint64_t ms)
{
    send_rows(session, 0, ms, true, NULL);
}

void standings_offer(struct session *session)
{
    const struct room *room = session->seat->room;
    const struct feed *feed = &session->feed;

    if (!feed->off && feed->seen != room->standings.version && session->backlog <= BACKLOG_PAUSE &&
        pace_allows(session))
        send_rows(session, MAX(pace_interval_ms(room) / 4, STALE_MIN_MS), room_clock_ms(room),
                  false, NULL);
}

void standings_fall_due(struct session *session)
{
    struct room *room = session->seat->room;

    if (session->feed.seen == room->standings.version) {
        pace_sleep(session);
        return;
    }
    /* In case they do not go now: the reader may be behind, or the server have grown busier. */
    session->feed.due_ms = session_now(session) + MAX(pace_interval_ms(room) / 4, TRY_AGAIN_MIN_MS);
    standings_offer(session);
}
