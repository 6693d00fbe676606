/* What a client holds. client_send.h has what it says, and client.h how it gets and keeps a seat.
 */
#ifndef CLIENT_MODEL_CLIENT_STATE_H
#define CLIENT_MODEL_CLIENT_STATE_H

#include "client/model/pulse.h"
#include "client/model/upkeep.h"
#include "proto/frame.h"

struct client;

/* The strings are borrowed. */
struct client_config {
    const char *name; /* NULL to watch */
    const char *room;
    const char *password, *host_key; /* may be NULL */
    bool bot;
    struct key secret; /* random, or zero; a request for a seat can be repeated only with one */
    bool follows_evening, fetches_records; /* see upkeep.h */
    bool away_when_silent; /* as after Ctrl-Z: it asks the server to take silence for absence */
    uint32_t feed_ms, feed_rows;
    uint64_t patience_ms; /* how long to go on trying after the link is lost; may be 0 or NEVER */
};

/* None of these calls back at once. `dial` leads to client_connected or client_lost. */
struct client_io {
    void (*dial)(struct client *client);
    void (*send)(struct client *client, const char *bytes, size_t len);
    void (*hang_up)(struct client *client);
};

enum client_state {
    CLIENT_DIALLING,
    CLIENT_ASKING, /* for a seat */
    CLIENT_NEEDS_PASSWORD,
    CLIENT_SEATED,
    CLIENT_BACKING_OFF,
    CLIENT_QUITTING,
    CLIENT_DONE,
};

struct client {
    struct client_config config;
    const struct client_io *io;
    struct view view;
    enum client_state state;
    char trouble[NOTICE_SIZE]; /* why the link is down, or why it is done; empty if all is well */
    bool seat_gone;            /* it is done, and its token is of no more use */
    bool greeted, was_seated;
    bool server_is_older; /* it knows no `token` or `wait` in a request for a seat */
    uint32_t seats_taken; /* each has a token of its own */
    uint32_t first_tries; /* that were cut off before the first seat */
    uint32_t unanswered;  /* commands */
    uint32_t orders;      /* those of them that a person gave, and that are not sent again */
    bool order_lost;      /* with the link, or because it was down */
    struct pulse pulse;
    struct upkeep upkeep;

    struct frame_reader reader;
    uint64_t deadline_ms; /* for the next ping, an answer, or the next attempt */
    bool pinged;
    uint32_t stray_resumes; /* that were given up unanswered, and may still reach the server */
    uint64_t seated_ms, lost_ms;
    uint32_t backoff_ms;
};

#endif
