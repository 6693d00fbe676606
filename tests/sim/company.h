/* Those who are at a party, what they have been told of the room, and what should be true of it. */
#ifndef TESTS_SIM_COMPANY_H
#define TESTS_SIM_COMPANY_H

#include "tests/sim/chair.h"
#include "tests/sim/ledger.h"

enum { MEMBERS_MAX = 5, IDS_MAX = 512, ROWS_MAX = 100 };

struct member {
    struct peer *peer;
    char token[128];
    uint32_t id;
    bool bot;
};

/* A row of the standings. */
struct sighting {
    uint32_t id;
    bool left, away, won, waits;
    bool is_seat;                   /* and not what is left of one */
    char claims[MINUTES_NAME_SIZE]; /* empty for none */
};

struct sightings {
    struct sighting rows[ROWS_MAX];
    size_t count;
};

extern struct company {
    struct dice dice;
    struct member members[MEMBERS_MAX];
    size_t member_count;
    /* A projector, which asks the audit's questions. */
    struct member observer;
    bool observer_gives_way;
    /* What the observer was last told. */
    struct {
        bool lobby, racing, paused, closed;
        uint32_t best_of, race;
    } room;
    /* By id. A removed row no longer shows its name, so each is noted from its WELCOME. */
    struct known_seat {
        char name[MINUTES_NAME_SIZE];
        uint32_t waits_out; /* the race that was closed to it, or 0 */
    } seats[IDS_MAX];

    struct ledger ledger;
    struct chair chair;
    bool chair_in_doubt; /* a restart has lost the name of the host */
    bool audit_due;
} company;

/* What all the parties so far have come to. */
extern struct sights {
    uint64_t races, champions, lobby_champions, rejoins, rejoined_winners, lone_races, void_races;
    uint64_t removals, old_row_removals, seatless_removals, gifts, mergers, kills, lossy_kills;
    uint64_t renames, lookalikes, claims_granted, claims_denied, waits, repeated_joins;
    uint64_t stand_in_orders, refused_orders;
} seen;

struct known_seat *company_seat(uint32_t id);
/* The member who is connected to that seat, or NULL. */
struct member *company_member_in(uint32_t id);
/* Returns whether the answer is a WELCOME. */
bool company_take_seat(struct member *member, const struct message *answer);
/* A new connection, without a seat. */
void company_connect(struct member *member);
/* Connects, and returns whether the old seat was still there. */
bool company_resume(struct member *member);

/* Both hold what they see to the rules. */
void company_look_at_room(void);
void company_look_at_rows(struct sightings *sightings);
/* The row of the seat with this name, or NULL. */
const struct sighting *company_row_named(const struct sightings *sightings, const char *name);

/* A command from the table of rights. The answer lasts as caller_ask's does. */
PRINTF_LIKE(2) const struct message *company_ask(struct member *member, const char *format, ...);
/* The host or their stand-in says it, or now and then anybody. Returns whether the server agreed.
 */
PRINTF_LIKE(1) bool company_order(const char *format, ...);
/* The host, if they are there. */
struct member *company_host(void);

#endif
