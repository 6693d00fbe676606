/* One client's connection, as the logic sees it: its pauses, its deadlines and its end. This layer
 * knows nothing of rooms. The driver owns the memory, from input_open to goodbye_finish.
 *
 * Every session ends through session_drop or its short form, session_abort, which the driver calls
 * too when a connection fails or both ends have closed. */
#ifndef SERVER_SESSION_SESSION_H
#define SERVER_SESSION_SESSION_H

#include <netinet/in.h>

#include "core/util/list.h"
#include "proto/discovery.h"
#include "proto/frame.h"
#include "server/base/config.h"
#include "server/base/health.h"
#include "server/base/limits.h"
#include "server/base/log.h"

/* The one buffer that all sessions are written through; see output.h. */
struct output {
    struct session *reader;
    size_t len;
    char bytes[32 * 1024];
};

struct traffic;

/* What all sessions share. */
struct sessions {
    const struct config *config;
    const struct io *io;
    struct alarms *alarms;
    struct log *log;
    /* Sees what passes each session that is `traced`; see tell/trace.h. */
    void (*tap)(struct session *session, const struct traffic *traffic);

    bool reached; /* someone has connected from another machine */

    struct list unseated;    /* open sessions without a seat, oldest first */
    struct list closing;     /* oldest first */
    struct session *serving; /* whose commands are being run */
    uint32_t open_count, closing_count;
    uint32_t last_serial;
    bool stopping; /* the server is shutting down, and waits for no slow reader */

    struct list backlogs; /* the sessions that have output waiting */
    size_t backlogs_total;
    struct health health;
    struct output output;
};

enum session_state {
    SESSION_OPEN,
    SESSION_CLOSING, /* its last words are on their way, and its input is discarded */
    SESSION_CLOSED,  /* it only waits for goodbye_finish */
};

/* How often and how much a session hears of the standings. tell/standings.c and pace.c work it. */
struct feed {
    uint64_t seen; /* a version of the standings */
    uint64_t sent_ms;
    uint64_t due_ms; /* NEVER while it is off, or asleep */
    uint32_t every_ms;
    uint8_t rows, boards; /* only so many of the rows have their boards */
    uint8_t load;         /* see tell/pace.h */
    bool off : 1;
    bool asleep : 1;
};

/* Something that passes the tap. */
struct traffic {
    enum way {
        WAY_IN,
        WAY_OUT,
        WAY_BROKEN, /* input that cannot be cut into messages */
        WAY_CLOSED, /* the bytes are the cause */
    } way;
    struct span bytes;
    const char *verb; /* of a message that came in, if that is a command's; else NULL */
};

/* A crowd has thousands of these, so the small fields are packed. */
struct session {
    struct sessions *all;
    struct seat *seat;       /* or NULL */
    struct list place;       /* in its room's readers, or in `unseated` or `closing` */
    struct in6_addr address; /* IPv4 is mapped into it */
    uint32_t serial;
    uint8_t state; /* an enum session_state */
    uint8_t cause; /* of its end, as health_count numbers it; 0 while it is open */
    uint8_t guesses;
    uint8_t told_when; /* its rights, as MAY last gave them; 0 unless it has asked */
    uint16_t told_who;

    bool whole_messages : 1; /* its transport marks where each message ends, so none is framed */
    bool greeted : 1;        /* false only while its transport is still shaking hands */
    bool spoke : 1;
    bool reading : 1;
    bool awaits_go : 1; /* it typed a move during the countdown */
    bool input_ended : 1;
    bool feed_only : 1; /* a watcher whose input has ended */
    bool wants_draws : 1;
    bool wants_amendments : 1;
    /* A proxy's socket stays healthy when the guest behind it has gone, so a browser is asked. */
    bool answers_probes : 1;
    bool probed : 1; /* since it was last heard */
    bool traced : 1;
    bool said_secret : 1; /* its last message had one where a refusal may repeat it */
    bool lagging : 1;     /* its link is bad */
    /* What tell/line_mode.c has still to show it. A board has its own hint, so settles both. */
    bool needs_prompt : 1, needs_board : 1;

    /* Its input. */
    uint32_t promised_ms; /* unless 0, it says something at least this often */
    struct frame_reader reader;
    struct meter commands;
    struct buffer held;        /* what came while it had to wait */
    struct payload *postponed; /* and the message that the wait came in the middle of */

    /* Its output. */
    uint32_t backlog; /* bytes that wait for it */
    uint32_t reported_rtt_ms;
    struct list among_backlogs;
    struct part *part; /* of a record, that is being read for it; or NULL */
    struct feed feed;

    struct alarm wake;
    uint64_t opened_ms, heard_ms, progress_ms;
    uint64_t lag_check_ms; /* when state/lag.c next looks at its link, or NEVER */
};

/* Which of its deadlines a session has passed. */
enum lapse {
    LAPSE_NONE,
    LAPSE_OUTPUT,  /* it does not read, or its goodbye has had time to arrive */
    LAPSE_SEAT,    /* it took none */
    LAPSE_SILENCE, /* it promised to speak, and has not */
    LAPSE_QUIET,   /* it is time for a probe */
    LAPSE_PROBE,   /* which it has not answered */
    LAPSE_FRAME,   /* the rest of a frame did not come */
};

static inline uint64_t session_now(const struct session *session)
{
    return session->all->alarms->now_ms;
}

/* Whether it speaks in lines, as a person at netcat does. */
static inline bool session_typed(const struct session *session)
{
    return session->reader.framing == FRAMING_LINE;
}

/* Whether its commands must wait. */
static inline bool session_blocked(const struct session *session)
{
    return session->awaits_go || session->backlog > BACKLOG_PAUSE;
}

/* The caller gives `wake`, its one alarm, a meaning: it has input to go on with, or has passed one
 * of its times. */
void session_init(struct session *session, struct sessions *all, const char *address);
void session_fini(struct session *session);

struct peer_address {
    char text[IP_TEXT_SIZE];
};

void session_set_address(struct session *session, const char *address);
struct peer_address session_address(const struct session *session);

/* Works out afresh whether it is read from and when it must next be woken. */
void session_schedule(struct session *session);
/* Only the latter, after one of its times has been changed. */
void session_set_alarm(struct session *session);
/* Something has come from it. */
void session_hear(struct session *session);
enum lapse session_lapse(const struct session *session);
/* The driver tells how many bytes wait for this reader, whenever that changes. */
void session_set_backlog(struct session *session, size_t backlog);

/* Has its link looked at in a moment. It must have a seat. */
void session_check_lag_soon(struct session *session);

/* Counts why it is about to end. `cause` is a string constant, and the first one given stands. */
void session_note_end(struct session *session, const char *cause);
/* Half-closes it, once what has been written is on its way. flow/goodbye.h sees to its seat. */
void session_shut(struct session *session);
/* Closes without a word. `why`, unless NULL, is for the log. It may be called anywhere, also in the
 * middle of a broadcast, as it leaves the seat for goodbye_finish. */
void session_abort(struct session *session, const char *why);
/* The same, when the cause is neither an error nor a peer that hung up. */
void session_drop(struct session *session, const char *cause, const char *why);

#endif
