/* The commands that change nothing in a room. */
#include "server/commands/handlers.h"

#include <string.h>

#include "core/rank.h"
#include "server/state/lag.h"
#include "server/tell/describe.h"
#include "server/tell/history.h"
#include "server/tell/pace.h"
#include "server/tell/standings.h"
#include "server/tell/tell.h"

enum { LISTINGS_MAX = 100, PING_MAX = 256, WITHIN_MIN_MS = 1000, WITHIN_MAX_MS = 600000 };

bool command_scores(struct request *request)
{
    standings_send(request->session, request->tag);
    return true;
}

bool command_result(struct request *request)
{
    request->cost += request_cost_of_rows(history_tell_result(request->session, request->tag));
    return true;
}

bool command_tally(struct request *request)
{
    int scope = request->argument ? text_choice(request->argument, scope_words)
                                  : (int)room_table_on_show(request->room);

    if (scope < 0)
        return refuse(request, "bad-value", "table", "write TALLY evening, or TALLY match");
    request->cost +=
        request_cost_of_rows(history_tell_tally(request->session, (enum scope)scope, request->tag));
    return true;
}

bool command_csv(struct request *request)
{
    uint64_t from = 0;

    if (request->argument && !text_to_number(request->argument, UINT32_MAX, &from))
        return refuse(request, "bad-value", "from", "from is 0, or the next= of the last CSV");
    request->cost += request_cost_of_rows(history_tell_csv(request->session, from, request->tag));
    return true;
}

bool command_feed(struct request *request)
{
    struct feed *feed = &request->session->feed;
    const char *every = request->argument, *rows_text = message_get(&request->message, "rows");
    const char *cells_text = message_get(&request->message, "cells");
    uint64_t every_ms = feed->every_ms, rows = feed->rows, boards = feed->boards;
    bool on = every || !feed->off;

    if (every && !text_to_number(every, FEED_EVERY_MAX_MS, &every_ms) && !switch_parse(every, &on))
        return refuse(request, "bad-value", "every", "FEED takes milliseconds, up to %d, or off",
                      FEED_EVERY_MAX_MS);
    if (rows_text && !text_to_number(rows_text, FEED_ROWS_MAX, &rows))
        return refuse(request, "bad-value", "rows", "give from 0 to %d rows", FEED_ROWS_MAX);
    if (cells_text && !text_to_number(cells_text, FEED_ROWS_MAX, &boards))
        return refuse(request, "bad-value", "cells", "say how many rows have boards, from 0 to %d",
                      FEED_ROWS_MAX);

    feed->every_ms = (uint32_t)every_ms;
    feed->rows = (uint8_t)rows;
    feed->boards = (uint8_t)boards;
    feed->off = !on;
    if (request->seat)
        pace_wake(request->session);
    return answer_ok(request);
}

bool command_room(struct request *request)
{
    struct payload room;
    describe_room(&room, request->room);
    return answer(request, &room);
}

bool command_rooms(struct request *request)
{
    const struct tree *rooms = &request->hub->rooms_by_size;
    size_t count = MIN(tree_count(rooms), LISTINGS_MAX);
    struct payload line;
    struct room *room;

    payload_start(&line, "ROOMS");
    payload_number(&line, "count", count);
    answer(request, &line);
    for (size_t i = 0; i < count && (room = OWNER(tree_at(rooms, i), struct room, in_order)); i++) {
        payload_start(&line, "LISTING");
        payload_word(&line, "name", room->name);
        payload_word(&line, "phase", phase_words[room->phase]);
        payload_number(&line, "players", rank_count(&room->race));
        payload_number(&line, "watchers", room->count[COUNT_WATCHERS]);
        tell(request->session, &line);
    }
    return true;
}

bool command_invite(struct request *request)
{
    enum { QR_COST = 50 }; /* a QR code takes as long to work out as this many commands */
    struct inviter *inviter = request->hub->io->inviter;
    struct payload invite;

    payload_start(&invite, "INVITE");
    if (!inviter || !inviter->describe(inviter, request->session, request->room->name, &invite))
        return refuse(request, "not-allowed", NULL, "this server has no page; --web gives it one");
    request->cost += QR_COST;
    return answer(request, &invite);
}

bool command_ping(struct request *request)
{
    const char *within = message_get(&request->message, "within");
    const char *rtt = message_get(&request->message, "rtt");
    uint64_t within_ms = request->session->promised_ms, rtt_ms = request->session->reported_rtt_ms;
    struct payload pong;

    if (request->argument && strlen(request->argument) > PING_MAX)
        return refuse(request, "bad-value", "text", "PING takes at most %d bytes", PING_MAX);
    if (within && (!text_to_number(within, WITHIN_MAX_MS, &within_ms) ||
                   (within_ms && within_ms < WITHIN_MIN_MS)))
        return refuse(request, "bad-value", "within", "give from %d to %d milliseconds, or 0",
                      WITHIN_MIN_MS, WITHIN_MAX_MS);
    if (rtt && !text_to_number(rtt, UINT32_MAX, &rtt_ms))
        return refuse(request, "bad-value", "rtt", "give the round trip in whole milliseconds");
    request->session->promised_ms = (uint32_t)within_ms;
    request->session->reported_rtt_ms = (uint32_t)rtt_ms;
    if (rtt && request->seat)
        lag_update(request->session);
    payload_start(&pong, "PONG");
    if (request->argument)
        payload_text(&pong, "text", request->argument);
    return answer(request, &pong);
}
