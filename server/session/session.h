/* One client's connection, as the logic sees it: its input, its pauses, its deadlines and its end.
 * The driver owns the memory, from session_open to session_fini. Every session ends through
 * session_abort, which the driver calls too when a connection fails or both ends have closed. */
#ifndef SERVER_SESSION_SESSION_H
#define SERVER_SESSION_SESSION_H

#include "proto/frame.h"
#include "server/state/hub.h"
#include "server/tell/standings.h"

enum { SESSION_READ_BYTES = 4096 }; /* the most that the driver should read at a time */

enum session_state {
    SESSION_OPEN,
    SESSION_CLOSING, /* its last words are on their way, and its input is discarded */
    SESSION_CLOSED,  /* it only waits for session_fini */
};

struct session {
    struct hub *hub;
    struct seat *seat;
    struct frame_reader reader;
    struct meter commands;
    enum session_state state;
    uint32_t backlog;

    bool web;     /* a browser: frames come in, and bare payloads go out */
    bool greeted; /* false only while a browser's HTTP request is read */
    bool spoke;
    bool reading;
    bool yielded;   /* it has had its turn */
    bool awaits_go; /* it typed a move during the countdown */
    bool input_ended;
    bool feed_only; /* a watcher whose input has ended */
    bool owes_board, owes_prompt;
    uint8_t guesses;

    struct buffer held;        /* input that came before a pause */
    struct payload *postponed; /* and the message that the pause came in the middle of */
    struct feed feed;
    struct alarm wake;
    struct list place; /* in its room's readers, or the hub's unseated or closing */
    struct node by_backlog;
    uint64_t serial;
    uint64_t opened_ms, heard_ms, progress_ms;
    char address[IP_TEXT_SIZE];
};

static inline bool session_typed(const struct session *session)
{
    return session->reader.framing == FRAMING_LINE;
}

/* For the driver. A session that is not a browser's is greeted at once. */
void session_open(struct session *session, struct hub *hub, const char *address, bool web);
void session_greet(struct session *session);
void session_input(struct session *session, const char *bytes, size_t len);
/* Stops reading until the next turn of the loop. */
void session_yield(struct session *session);
void session_input_ended(struct session *session);
void session_fini(struct session *session);

/* Ends a batch of messages to this session: adds what is due and writes it all. */
void session_finish(struct session *session);
/* Works out afresh whether it is read from and when it must next be looked at. */
void session_schedule(struct session *session);

/* The ways to close. All but session_abort leave the seat away at once, so they are not for use
 * inside a broadcast. */
void session_close(struct session *session);
void session_bye(struct session *session, const char *code, const char *text);
/* session_bye with a line in the log. */
PRINTF_LIKE(3)
void session_expel(struct session *session, const char *code, const char *format, ...);
/* Closes without a word. `why`, unless NULL, is for the log. */
void session_abort(struct session *session, const char *why);

#endif
