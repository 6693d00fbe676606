/* A race in this process, with no server: solo, ghosts and practice are all played on one. It does
 * no I/O. Times are on the caller's clock, but for those of events, which are on the race's. */
#ifndef CLIENT_LOCAL_LOCAL_GAME_H
#define CLIENT_LOCAL_LOCAL_GAME_H

#include "proto/record/writer.h"

/* It points into itself, so it cannot be copied. */
struct local_game {
    struct race race;
    struct racer player;
    struct turn turn;             /* the player's last that moved anything */
    struct record_writer *record; /* NULL if it leaves none */
    uint32_t race_number;
    uint64_t go_ms;      /* when the race clock shows 0; may have wrapped round */
    uint64_t stopped_at; /* what it shows while it stands still; else NEVER */
    bool over;
    enum end_reason reason;
};

/* Deals the player a board. The clock stands at 0 until local_run_clock. Without a record, `header`
 * and `record` are NULL. */
void local_begin(struct local_game *game, const struct rules *rules, const struct seed *seed,
                 const char *name, const struct record_header *header,
                 struct record_writer *record);
/* Deals one to another, before any move. `racer` is borrowed, and has no board yet. */
void local_add_racer(struct local_game *game, struct racer *racer);

uint64_t local_clock_ms(const struct local_game *game, uint64_t now_ms);
void local_run_clock(struct local_game *game, uint64_t now_ms);
void local_stop_clock(struct local_game *game, uint64_t now_ms);

/* Takes an event, if the rules allow it and it changes anything; returns whether it did. */
bool local_step(struct local_game *game, const struct event *event);
/* The same for the player's event at this moment. */
bool local_play(struct local_game *game, enum event_kind kind, enum direction direction,
                uint64_t now_ms);
/* Whether the player has a board to play, now or after a retry. */
bool local_in_play(const struct local_game *game);
/* Ends it if its time is up. Returns when that will be, or NEVER. */
uint64_t local_watch_clock(struct local_game *game, uint64_t now_ms);
/* `reason` is for a race in which nobody has made the target. */
void local_end(struct local_game *game, enum end_reason reason, uint64_t now_ms);

#endif
