/* No deadline is stored. Each is worked out from the session's state, the one alarm is set to the
 * earliest, and when it rings session_lapse works out which it was. Reading is switched on and off
 * in the same way, in session_schedule, so a caller only has to change the state and call that. */
#include "server/session/session.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <sys/socket.h>

enum {
    LINGER_MS = 1000, /* closing with unread input would reset the connection, and lose the BYE */
    OVERDUE_MS = 500, /* for the rest of a frame that seems to have been typed too short */
    LAG_CHECK_MS = 1000,
    LAG_CHECK_MS_EACH = 2, /* in a crowd, so that there are at most 500 a second */
    PROBE_MS = 5000,       /* nothing is read from a feed, so only a write shows that it has gone */
};

void session_init(struct session *session, struct sessions *all, const char *address)
{
    *session = (struct session){
        .all = all,
        .serial = ++all->last_serial,
        .opened_ms = all->alarms->now_ms,
        .lag_check_ms = NEVER,
        .feed.due_ms = NEVER,
    };
    session_set_address(session, address);
    list_append(&all->unseated, &session->place);
    all->open_count++;
}

void session_fini(struct session *session)
{
    frame_reader_fini(&session->reader);
    buffer_fini(&session->held);
    free(session->postponed);
    if (session->part)
        session->part->session = NULL;
}

void session_set_address(struct session *session, const char *address)
{
    char mapped[IP_TEXT_SIZE];

    if (inet_pton(AF_INET6, address, &session->address) != 1)
        inet_pton(AF_INET6, text_format(mapped, sizeof mapped, "::ffff:%s", address),
                  &session->address);
}

struct peer_address session_address(const struct session *session)
{
    struct peer_address address;

    if (IN6_IS_ADDR_V4MAPPED(&session->address))
        inet_ntop(AF_INET, session->address.s6_addr + 12, address.text, sizeof address.text);
    else
        inet_ntop(AF_INET6, &session->address, address.text, sizeof address.text);
    return address;
}

static bool has_work(const struct session *session)
{
    return session->held.len || session->postponed || (session->input_ended && !session->feed_only);
}

static uint64_t seat_deadline(const struct session *session)
{
    if (session->seat || session->state != SESSION_OPEN)
        return NEVER;
    return session->opened_ms + (session->greeted ? UNSEATED_MS : HTTP_REQUEST_MS);
}

static uint64_t output_deadline(const struct session *session)
{
    if (session->backlog && !session->all->stopping)
        return session->progress_ms + STALL_MS;
    return session->state == SESSION_CLOSING ? session->progress_ms + LINGER_MS : NEVER;
}

static uint64_t frame_deadline(const struct session *session)
{
    bool overdue =
        session->state == SESSION_OPEN && session->reading && frame_overdue(&session->reader);
    return overdue ? session->heard_ms + OVERDUE_MS : NEVER;
}

/* Rounded up to a whole second, so that most messages leave the alarm where it is. */
static uint64_t silence_deadline(const struct session *session)
{
    if (!session->promised_ms || !session->reading || session->state != SESSION_OPEN)
        return NEVER;
    return (session->heard_ms + session->promised_ms + 999) / 1000 * 1000;
}

static uint64_t probe_deadline(const struct session *session)
{
    if (!session->answers_probes || !session->reading || session->state != SESSION_OPEN)
        return NEVER;
    return (session->heard_ms / 1000 + 1 + (session->probed ? VANISHED_S : FIRST_PROBE_S)) * 1000;
}

void session_hear(struct session *session)
{
    session->heard_ms = session_now(session);
    session->probed = false;
}

void session_set_alarm(struct session *session)
{
    bool open = session->state == SESSION_OPEN;
    uint64_t when = MIN(session->feed.due_ms, session->lag_check_ms);

    if (session->state == SESSION_CLOSED)
        return;
    when = MIN(when, output_deadline(session));
    when = MIN(when, seat_deadline(session));
    when = MIN(when, frame_deadline(session));
    when = MIN(when, silence_deadline(session));
    when = MIN(when, probe_deadline(session));
    if (open && session->feed_only)
        when = MIN(when, session_now(session) + PROBE_MS);
    if (open && has_work(session) && !session_blocked(session))
        when = session_now(session);
    alarm_set(session->all->alarms, &session->wake, when);
}

void session_schedule(struct session *session)
{
    /* A closing session is read from, only so that its input can be thrown away. */
    bool reading =
        session->state != SESSION_OPEN || (!has_work(session) && !session_blocked(session));

    if (session->state != SESSION_CLOSED && reading != session->reading) {
        session->reading = reading;
        /* While the server was not listening, silence was not the client's doing. */
        session_hear(session);
        session->all->io->read(session, reading);
    }
    session_set_alarm(session);
}

enum lapse session_lapse(const struct session *session)
{
    uint64_t now = session_now(session);

    if (now >= output_deadline(session))
        return LAPSE_OUTPUT;
    if (now >= seat_deadline(session))
        return LAPSE_SEAT;
    if (now >= silence_deadline(session))
        return LAPSE_SILENCE;
    if (now >= probe_deadline(session))
        return session->probed ? LAPSE_PROBE : LAPSE_QUIET;
    return now >= frame_deadline(session) ? LAPSE_FRAME : LAPSE_NONE;
}

static void count_backlog(struct session *session, size_t backlog)
{
    struct sessions *all = session->all;

    all->backlogs_total -= session->backlog;
    all->backlogs_total += backlog;
    session->backlog = (uint32_t)backlog;
    if (backlog)
        list_append(&all->backlogs, &session->among_backlogs);
    else
        list_remove(&session->among_backlogs);
}

static struct session *furthest_behind(const struct sessions *all)
{
    struct session *furthest = OWNER(list_first(&all->backlogs), struct session, among_backlogs);

    LIST_EACH (link, &all->backlogs) {
        struct session *session = OWNER(link, struct session, among_backlogs);
        if (session->backlog > furthest->backlog)
            furthest = session;
    }
    return furthest;
}

void session_set_backlog(struct session *session, size_t backlog)
{
    struct sessions *all = session->all;

    if (session->state == SESSION_CLOSED || backlog == session->backlog)
        return;
    if (backlog > BACKLOG_MAX) {
        session_drop(session, "stalled", "1 MiB of output was waiting for it");
        return;
    }
    /* A reader's time runs from when it fell behind, and begins again whenever it takes some. */
    if (backlog < session->backlog || !session->backlog)
        session->progress_ms = session_now(session);
    count_backlog(session, backlog);
    session_schedule(session);

    while (all->backlogs_total > BACKLOGS_MAX)
        session_drop(furthest_behind(all), "stalled",
                     "it had the most output waiting, of 256 MiB in all");
}

void session_check_lag_soon(struct session *session)
{
    if (session->lag_check_ms != NEVER)
        return;
    session->lag_check_ms =
        session_now(session) + MAX(LAG_CHECK_MS, session->all->open_count * LAG_CHECK_MS_EACH);
    session_set_alarm(session);
}

void session_note_end(struct session *session, const char *cause)
{
    if (!session->cause)
        session->cause = health_count(&session->all->health.closes, cause);
}

void session_shut(struct session *session)
{
    struct sessions *all = session->all;

    if (session->state != SESSION_OPEN)
        return;
    /* On the page's port, most connections only ask for a file. */
    session_note_end(session, session->greeted ? "hung-up" : "served");
    session->state = SESSION_CLOSING;
    session->progress_ms = session_now(session);
    all->open_count--;
    all->closing_count++;
    all->io->shut(session);
}

void session_drop(struct session *session, const char *cause, const char *why)
{
    struct sessions *all = session->all;

    if (session->state == SESSION_CLOSED)
        return;
    session_note_end(session, cause);
    if (why)
        log_write(all->log, "dropped", "%s is dropped: %s", session_address(session).text, why);
    if (session->state == SESSION_OPEN)
        all->open_count--;
    else
        all->closing_count--;
    session->state = SESSION_CLOSED;
    /* A seated one stays among its room's readers, which a broadcast may be going through. */
    if (!session->seat)
        list_remove(&session->place);
    alarm_set(all->alarms, &session->wake, NEVER);
    count_backlog(session, 0);
    all->io->close(session);
}

void session_abort(struct session *session, const char *why)
{
    session_drop(session, why ? "error" : "hung-up", why);
}
