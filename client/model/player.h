/* One seat's side of the conversation: taking the seat, noticing a dead link, and coming back. It
 * does no I/O. The terminal client and the bots both play through it. */
#ifndef CLIENT_MODEL_PLAYER_H
#define CLIENT_MODEL_PLAYER_H

#include "client/model/view.h"
#include "proto/frame.h"

struct player;

/* The strings are borrowed. */
struct wish {
    const char *name; /* NULL to watch */
    const char *room;
    const char *password, *host_key; /* may be NULL */
    bool bot;
    uint32_t feed_ms, feed_rows;
    uint64_t patience_ms; /* how long to go on trying after the link is lost; may be 0 or NEVER */
};

/* None of these calls back at once. `dial` leads to player_connected or player_lost. */
struct player_io {
    void (*dial)(struct player *player);
    void (*send)(struct player *player, const char *bytes, size_t len);
    void (*hang_up)(struct player *player);
};

enum player_state {
    PLAYER_DIALLING,
    PLAYER_ASKING, /* for a seat */
    PLAYER_NEEDS_PASSWORD,
    PLAYER_SEATED,
    PLAYER_BACKING_OFF,
    PLAYER_QUITTING,
    PLAYER_DONE,
};

struct player {
    struct wish wish;
    const struct player_io *io;
    struct view view;
    enum player_state state;
    char trouble[NOTICE_SIZE]; /* why the link is down, or why it is done; empty if all is well */
    bool seat_gone;            /* it is done, and its token is of no more use */
    bool greeted, was_seated;
    uint32_t unanswered; /* commands */

    struct frame_reader reader;
    uint64_t deadline_ms; /* for the next ping, an answer, or the next attempt */
    bool pinged;
    uint64_t lost_ms;
    uint32_t backoff_ms;
};

/* Dials. Put a token in `view.token` before player_connected to take up a seat from before. */
void player_start(struct player *player, const struct wish *wish, const struct player_io *io);
void player_fini(struct player *player);

/* For the driver, which also calls player_tick when `deadline_ms` has come. */
void player_connected(struct player *player, uint64_t now_ms);
void player_input(struct player *player, const char *bytes, size_t len, uint64_t now_ms);
void player_lost(struct player *player, const char *why, uint64_t now_ms);
void player_tick(struct player *player, uint64_t now_ms);

/* These do nothing unless it is seated, so that nothing pressed while away is played later. */
void player_move(struct player *player, enum direction direction);
PRINTF_LIKE(3) void player_command(struct player *player, const char *tag, const char *format, ...);

void player_give_password(struct player *player, const char *password);
/* Gives the seat up, and is done when the server has said goodbye. */
void player_quit(struct player *player, uint64_t now_ms);
/* Is done at once, and leaves the seat to be resumed. */
void player_step_away(struct player *player);

#endif
