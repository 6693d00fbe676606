#include "server/state/lag.h"

struct sounding lag_sound(struct session *session)
{
    const struct io *io = session->all->io;
    struct sounding sounding = { 0 };

    if (io->sound && session->state != SESSION_CLOSED)
        sounding = io->sound(session);
    /* Behind a proxy the socket reaches only as far as that. */
    sounding.round_trip_ms = MAX(sounding.round_trip_ms, session->reported_rtt_ms);
    sounding.stalled |= session->backlog > 0;
    return sounding;
}

void lag_review(struct session *session)
{
    struct seat *seat = session->seat;
    struct sounding sounding = lag_sound(session);
    bool bad = sounding.stalled || sounding.round_trip_ms > LAG_MS;

    session->sounding_ms = NEVER;
    /* Nothing more may be written to it, and still this will end one way or the other. */
    if (sounding.stalled || sounding.in_flight)
        session_sound_soon(session);
    if (bad == lag_is_marked(seat))
        return;
    session->lagging = bad;
    room_touch(seat->room);
}

void lag_forget(struct session *session)
{
    session->sounding_ms = NEVER;
    session->lagging = false;
}
