/* A room and its phases: lobby, countdown, racing, and lobby again. */
#ifndef SERVER_STATE_ROOM_H
#define SERVER_STATE_ROOM_H

#include "proto/words.h"
#include "server/state/seat.h"

struct room {
    struct hub *hub;
    enum phase phase;
    uint32_t race_number; /* of the race that is on or next */
    uint64_t go_ms;       /* when the race clock shows 0 */
    uint64_t moved_ms;
    struct journal *journal; /* NULL unless a race is being recorded */
    struct standings standings;
    struct race race; /* the one that is on, or the last */
    uint32_t tally[TALLIES];

    struct rules rules;
    struct seed seed;
    struct commit commit;
    bool fixed_seed;
    bool restored; /* its rules are a record's, and last only as long as that race */

    struct tree seats, names, tokens; /* by id, by name_key, by the token's hash */
    struct tree hosts;                /* the seats that could be host, oldest first */
    struct list readers;              /* its sessions */
    uint32_t last_id;
    uint32_t last_suffix; /* of the numbers added to names that were taken */
    uint64_t broadcasts;
    uint64_t described_ms; /* when everyone last heard ROOM */
    struct alarm clock, new_host;

    struct node by_name, by_size;
    uint64_t serial;
    char name[ROOM_NAME_MAX + 1];
};

struct room *room_find(const struct hub *hub, const char *name);
/* NULL if memory ran out. */
struct room *room_new(struct hub *hub, const char *name);
/* Frees its seats too. A race that is on stays unfinished in its record. */
void room_free(struct room *room);

/* Does what the room's state now calls for: starts, calls off or ends a race. It frees a room
 * without seats, so it is the last thing that a command or an alarm does with one. */
void room_review(struct room *room);
/* Ends the race if its time is up, so that no move counts that was only early for the alarm. */
void room_check_clock(struct room *room);

void room_start(struct room *room);
void room_stop(struct room *room);
/* Carries on with a race that has been put in `room->race`. */
void room_resume(struct room *room, uint64_t clock_ms, struct journal *journal);
void room_clear_ready(struct room *room);
/* Applies and records an event that the race allows. */
struct turn room_play(struct seat *seat, enum event_kind kind, enum direction direction);

uint64_t room_clock_ms(const struct room *room);
struct seat *room_host(const struct room *room);
struct seat *room_seat(const struct room *room, uint32_t id);

/* For seats to keep the room's indexes true. */
void room_offer_host(struct seat *seat, bool eligible);
void room_resized(struct room *room);

#endif
