/* One seat's side of the conversation: taking the seat, noticing a dead link, and coming back. It
 * does no I/O. The terminal client and the bots both play through it. */
#ifndef CLIENT_MODEL_CLIENT_H
#define CLIENT_MODEL_CLIENT_H

#include "client/model/follow_up.h"
#include "client/model/latency.h"
#include "proto/frame.h"

struct client;

/* The strings are borrowed. */
struct client_config {
    const char *name; /* NULL to watch */
    const char *room;
    const char *password, *host_key; /* may be NULL */
    bool bot;
    struct key secret; /* random, or zero; a request for a seat can be repeated only with one */
    bool follows_evening, fetches_records; /* see follow_up.h */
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
    bool greeted;
    bool server_is_older; /* it knows no `token` or `wait` in a request for a seat */
    uint32_t seats_taken; /* each has a token of its own */
    uint32_t first_tries; /* that were cut off before the first seat */
    uint32_t unanswered;  /* commands */
    uint32_t orders;      /* those of them that a person gave, and that are not sent again */
    bool order_lost;      /* with the link, or because it was down */
    struct latency latency;
    struct follow_up follow_up;

    struct frame_reader reader;
    uint64_t deadline_ms; /* for the next ping, an answer, or the next attempt */
    bool pinged;
    uint32_t stray_resumes; /* that were given up unanswered, and may still reach the server */
    uint64_t seated_ms, lost_ms;
    uint32_t backoff_ms;
};

static inline bool client_was_seated(const struct client *client)
{
    return client->seats_taken > 0;
}

/* Dials. Put a token in `view.token` before client_connected to take up a seat from before. */
void client_start(struct client *client, const struct client_config *config,
                  const struct client_io *io);
void client_fini(struct client *client);

/* For the driver, which also calls client_tick when `deadline_ms` has come. */
void client_connected(struct client *client, uint64_t now_ms);
void client_input(struct client *client, const char *bytes, size_t len, uint64_t now_ms);
void client_lost(struct client *client, const char *why, uint64_t now_ms);
void client_tick(struct client *client, uint64_t now_ms);
/* Before client_connected, if this is not the server that gave the token. */
void client_forget_seat(struct client *client);

/* The token with which a later run would get this seat, even if WELCOME has not come yet. */
const char *client_token(const struct client *client, char token[TOKEN_SIZE]);

void client_give_password(struct client *client, const char *password);
/* Gives the seat up, and is done when the server has said goodbye. */
void client_quit(struct client *client, uint64_t now_ms);
/* Is done at once, and leaves the seat to be resumed. */
void client_step_away(struct client *client);

/* While the link is slow or down, a move counts only if it can be shown at once. */
void client_move(struct client *client, enum direction direction, uint64_t now_ms);
/* Whether that is why a move would not count now. */
bool client_is_held_up(const struct client *client, uint64_t now_ms);

void client_retry(struct client *client, uint64_t now_ms);

/* These do nothing unless it is seated, so that nothing pressed while away happens later. */
void client_ready(struct client *client, bool ready);
PRINTF_LIKE(3) void client_command(struct client *client, const char *tag, const char *format, ...);
/* The same for a command that has someone's text in it. */
void client_give(struct client *client, const char *tag, struct payload *command);
/* For the standings, as often and with as many rows as `config` says. */
void client_ask_for_feed(struct client *client);

/* For client.c, whatever the state. Only a command with a tag is counted as unanswered. */
void client_send(struct client *client, const struct payload *payload);
void client_send_tagged(struct client *client, struct payload *command, const char *tag);
/* Sends whatever moves and follow-up have become due. */
void client_send_due(struct client *client, uint64_t now_ms);
void client_send_ping(struct client *client, uint64_t now_ms);

#endif
