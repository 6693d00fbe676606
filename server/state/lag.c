#include "server/state/lag.h"

struct link_quality lag_measure(struct session *session)
{
    const struct io *io = session->all->io;
    struct link_quality quality = { 0 };

    if (io->measure && session->state != SESSION_CLOSED)
        quality = io->measure(session);
    /* Behind a proxy the socket reaches only as far as that. */
    quality.round_trip_ms = MAX(quality.round_trip_ms, session->reported_rtt_ms);
    quality.stalled |= session->backlog > 0;
    return quality;
}

void lag_update(struct session *session)
{
    struct seat *seat = session->seat;
    struct link_quality quality = lag_measure(session);
    bool bad = quality.stalled || quality.round_trip_ms > LAG_MS;

    session->lag_check_ms = NEVER;
    /* Nothing more may be written to it, and still this will end one way or the other. */
    if (quality.stalled || quality.in_flight)
        session_check_lag_soon(session);
    if (bad == lag_is_marked(seat))
        return;
    session->lagging = bad;
    room_touch(seat->room);
}

void lag_forget(struct session *session)
{
    session->lag_check_ms = NEVER;
    session->lagging = false;
}
