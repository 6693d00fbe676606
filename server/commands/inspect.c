/* Commands for finding out what is wrong: with the server, a link or somebody's program. */
#include "server/commands/handlers.h"

#include "server/state/lag.h"
#include "server/tell/monitor.h"
#include "server/tell/tell.h"
#include "server/tell/trace.h"

enum { CONNECTIONS_MAX = 100, MEMORY_COST = 20 };

static void describe_records(struct payload *out, const struct hub *hub)
{
    const struct health *health = &hub->sessions.health;

    if (!hub->io->journals) {
        payload_word(out, "records", "off");
        return;
    }
    payload_word(out, "records", health->disk_failing ? "failing" : "ok");
    payload_number(out, "records_open", hub_open_records(hub));
    payload_number(out, "records_waiting", health->record_bytes_waiting);
    payload_number(out, "records_lost", health->records_lost);
}

bool command_stats(struct request *request)
{
    const struct hub *hub = request->hub;
    const struct health *health = &hub->sessions.health;
    struct payload stats;

    payload_start(&stats, "STATS");
    payload_number(&stats, "connections", hub->sessions.open_count);
    payload_number(&stats, "seats", hub->seats);
    payload_number(&stats, "rooms", tree_count(&hub->rooms));
    payload_number(&stats, "moves", hub->moves);
    payload_number(&stats, "uptime", (hub_now(hub) - hub->started_ms) / 1000);
    payload_number(&stats, "bytes_in", health->bytes_in);
    payload_number(&stats, "bytes_out", health->bytes_out);
    payload_number(&stats, "waiting", hub->sessions.backlogs_total);
    payload_number(&stats, "longest_turn_us", health->longest_turn_us);
    if (hub->io->memory)
        payload_number(&stats, "memory", hub->io->memory());
    describe_records(&stats, hub);
    payload_number(&stats, "refused", health->refusals.total);
    health_describe(&health->refusals, "refusals", &stats);
    payload_number(&stats, "closed", health->closes.total);
    health_describe(&health->closes, "closes", &stats);
    request->cost += MEMORY_COST;
    return answer(request, &stats);
}

static const char *transport_of(const struct session *session)
{
    if (session->whole_messages)
        return "websocket";
    return session_typed(session) ? "lines" : "frames";
}

static void describe_connection(struct payload *out, struct session *session, bool address)
{
    const struct seat *seat = session->seat;

    payload_start(out, "CONNECTION");
    payload_number(out, "id", seat->racer.id);
    payload_text(out, "name", seat->racer.name);
    payload_word(out, "role", seat->player ? "player" : "watcher");
    payload_word(out, "transport", transport_of(session));
    payload_number(out, "rtt_ms", lag_measure(session).round_trip_ms);
    payload_number(out, "heard_ms", session_now(session) - session->heard_ms);
    payload_number(out, "waiting", session->backlog);
    payload_mark(out, "lag", lag_is_marked(seat));
    if (address)
        payload_text(out, "address", session_address(session).text);
}

bool command_connections(struct request *request)
{
    struct room *room = request->room;
    bool host = host_role_of(request->seat) == ROLE_HOST;
    uint64_t count = room->count[COUNT_PLAYERS] + room->count[COUNT_WATCHERS], skip = 0;
    struct payload line;

    if (request->argument && !text_to_number(request->argument, UINT32_MAX, &skip))
        return refuse(request, "bad-value", "skip",
                      "say how many to skip, as in: CONNECTIONS skip=100");

    uint64_t rows = MIN(count - MIN(skip, count), CONNECTIONS_MAX), position = 0;
    payload_start(&line, "CONNECTIONS");
    payload_number(&line, "count", count);
    payload_number(&line, "rows", rows);
    answer(request, &line);
    LIST_EACH (link, &room->readers) {
        if (position++ < skip)
            continue;
        if (position > skip + rows)
            break;
        describe_connection(&line, OWNER(link, struct session, place), host);
        tell(request->session, &line);
    }
    request->cost += request_cost_of_seats(request);
    return true;
}

static bool turns_off(const struct request *request)
{
    static const char *const off[] = { "off", "no", "0", NULL };

    return request->argument && text_choice(request->argument, off) >= 0;
}

unsigned who_may_monitor(const struct request *request, unsigned usual)
{
    return turns_off(request) ? SEATED : usual;
}

bool command_monitor(struct request *request)
{
    static const char *const on[] = { "on", "yes", NULL };
    const char *which = request->argument;
    const struct seat *followed = NULL;

    if (turns_off(request)) {
        monitor_stop(request->seat);
        return answer_ok(request);
    }
    if (which && text_choice(which, on) < 0) {
        followed = request_named_seat(request, "id", which);
        if (!followed)
            return false;
    }
    if (followed == request->seat)
        return refuse(request, "bad-value", "id", "that is your own seat; give another's id");
    if (!monitor_start(request->seat, followed ? followed->racer.id : 0)) {
        session_abort(request->session, "out of memory");
        return false;
    }
    LIST_EACH (link, &request->room->readers)
        trace_update(OWNER(link, struct session, place));
    request->cost += request_cost_of_seats(request);
    return answer_ok(request);
}
