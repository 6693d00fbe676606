/* A room's data, its seats' and its indexes. Nothing here starts or ends a race: a change only
 * marks the room, and flow/rooms.c then does what the new state calls for. */
#ifndef SERVER_STATE_ROOM_H
#define SERVER_STATE_ROOM_H

#include "proto/words.h"
#include "server/state/evening.h"

enum { TOKEN_BYTES = 16 };

struct token {
    uint8_t bytes[TOKEN_BYTES];
};

struct standings {
    uint64_t version;  /* goes up with every change */
    uint64_t shaped;   /* no snapshot of a version before this one may be sent */
    uint32_t load;     /* of its feeds that are awake; see tell/pace.h */
    bool has_sleepers; /* feeds that are up to date, and due as soon as anything changes */
    bool wake_due;     /* something has, and the next update wakes them */
};

/* How the race that is on fares with the records. flow/journal.c works it. */
struct recording {
    bool moved;
    uint32_t unpaid_lines;
    const char *fault; /* why there is no journal, or NULL */
};

/* Whose the host's role is. state/host.c works it. */
struct host {
    struct seat *holder; /* who may be away; or NULL */
    struct tree heirs;   /* the seats that are here and could have the role, the next one first */
    uint64_t due_ms;     /* until when someone who is not here is waited for; else NEVER */
    struct key person;   /* the holder's name, by which they are waited for after a restart */
    struct key former;   /* the last who lost the role by being away, and has yet to be told */
};

/* A server may have thousands of small rooms, so the fields are in an order that leaves no gaps. */
struct room {
    struct hub *hub;
    enum phase phase;
    uint32_t race_number;    /* of the race that is on or next */
    uint64_t go_ms;          /* when the race clock shows 0, in the room's time */
    uint64_t moved_ms;       /* the same for the last move, or the last start if that is later */
    uint64_t countdown_ms;   /* when the countdown ends; NEVER unless one is running */
    uint64_t paused_ms;      /* since when the race is paused; NEVER unless it is */
    uint64_t lost_ms;        /* all the time that earlier pauses took */
    struct alarm update;     /* its next deadline; or now, once something has changed */
    struct journal *journal; /* NULL unless a race is being recorded */
    struct recording recording;
    struct standings standings;
    struct race race; /* the one that is on, or the last */
    uint32_t count[HEADCOUNTS];

    struct rules rules; /* of the next race */
    uint32_t chosen;    /* the set of settings that a host has SET */
    struct seed seed;

    struct evening evening;
    uint64_t stored_ms; /* when the evening was last handed to the store */

    struct tree seats, names, tokens; /* by id, by name_key, by the token's hash */
    struct host host;
    struct list claims;      /* see state/claim.h */
    struct list readers;     /* its sessions */
    struct monitor *monitor; /* NULL unless the host follows its messages */
    uint32_t last_id;
    uint32_t last_suffix;      /* of the numbers added to names that were taken */
    uint32_t recorded_host_id; /* the holder of the role, as the record has it */

    uint32_t broadcasts;
    uint64_t described_ms; /* when everyone last heard ROOM */

    struct node by_name;  /* in the hub's `rooms`, or once put away in `empty_rooms` */
    struct node in_order; /* and in `rooms_by_size`, or `empty_rooms_by_age` */
    uint64_t serial;
    char name[ROOM_NAME_MAX + 1];

    bool fixed_seed;
    bool unstored;     /* the evening has changed since `stored_ms` */
    bool outdated;     /* what everyone heard at `described_ms` is no longer true */
    bool rules_untold; /* and they must hear it before a race starts */
    bool winner_told;  /* before the end of the race */
    bool put_away;     /* it has no seat, and is only remembered */
};

/* A player's or a watcher's place in a room; see state/seat.h. A crowd has thousands of these, so
 * the flags are packed. */
struct seat {
    struct room *room;
    struct session *session; /* NULL while away, and after leaving */
    bool player : 1;
    bool keyed : 1;   /* gave the host key */
    bool display : 1; /* a projector on which nobody has acted as host */
    bool ready : 1;
    bool late : 1;         /* it came into the race after GO */
    bool awaits_board : 1; /* it has one, which it has not yet been shown */
    bool waits : 1;        /* for the next race, as this one admits no latecomers */
    uint8_t counted;       /* a bit for each enum headcount that includes this seat */
    uint8_t told_role;     /* the enum role that it last heard of */
    struct racer racer;

    struct token token; /* zero after a restart, until it is resumed: a record has only its hash */
    uint64_t away_ms, stuck_ms; /* since when, in the room's time */
    struct alarm grace;
    struct list gone; /* in the hub's `left` or `away` */
    struct node by_id, by_name, by_token, in_line;
};

/* Whether someone is at it who can still answer. */
static inline bool seat_is_listening(const struct seat *seat)
{
    return seat->session && !seat->session->feed_only;
}

/* The room of this name that has a seat, or NULL. */
struct room *room_find(const struct hub *hub, const char *name);
/* The empty one that is remembered, or NULL. */
struct room *room_find_empty(const struct hub *hub, const char *name);
/* NULL if memory ran out. flow/rooms.h gives its alarm a meaning, and is the way to open one. */
struct room *room_new(struct hub *hub, const char *name);
/* It must have no seat left. */
void room_free(struct room *room);

/* Moves a room without seats to those that are only remembered, and back. */
void room_put_away(struct room *room);
void room_bring_back(struct room *room);

static inline bool room_paused(const struct room *room)
{
    return room->paused_ms != NEVER;
}

/* The room's time is the server's, less its pauses. The race clock and the grace times run by it,
 * so a pause stops them all at once. */
static inline uint64_t room_now(const struct room *room)
{
    return MIN(hub_now(room->hub), room->paused_ms) - room->lost_ms;
}

/* When the room's time will be `room_ms`, by the server's; NEVER while it stands still. */
static inline uint64_t room_when(const struct room *room, uint64_t room_ms)
{
    return room_paused(room) || room_ms == NEVER ? NEVER : room_ms + room->lost_ms;
}

/* Those of the race that is on, or else of the next. They differ only after a restart. */
const struct rules *room_rules(const struct room *room);
/* The table that screens show, unless they ask for the other. */
enum scope room_table_on_show(const struct room *room);
/* The race clock; 0 unless a race is on. */
uint64_t room_clock_ms(const struct room *room);
/* This also ends any countdown and any pause. */
void room_set_phase(struct room *room, enum phase phase);
/* Chooses the seed of the next race. */
void room_promise_seed(struct room *room);

/* There are three kinds of change, from the cheapest to the dearest. The second and the third have
 * the room updated: before its next command, or else on the next turn of the loop. */

/* A figure in the standings, as after a move. A snapshot that is a moment old will still do. */
void room_touch(struct room *room);
/* Anything else about its seats or its phase. No older snapshot may be sent. */
void room_changed(struct room *room);
/* Its settings, its host or its evening. Everyone also hears ROOM again, and it is stored. */
void room_announce(struct room *room);

/* Parts of those, for state/seat.c alone. */
void room_update_soon(struct room *room);
void room_sort_by_size(struct room *room);

#endif
