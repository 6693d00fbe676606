/* What a room keeps from race to race: each person's tally, the match, and the last result.
 *
 * A person is a name, compared as for "taken". So a tally outlives seats and tokens, and comes back
 * to whoever joins under that name, with any client. */
#ifndef SERVER_STATE_EVENING_H
#define SERVER_STATE_EVENING_H

#include "proto/name.h"
#include "proto/payload.h"
#include "server/state/hub.h"

struct person {
    struct evening *evening;
    struct node by_name, by_rank;
    struct list absent; /* in the hub's list while no seat has the name */
    uint64_t serial;

    uint32_t races, wins, points;
    uint32_t best;    /* score */
    uint32_t best_ms; /* to a target; 0 if they have made none */
    uint32_t match_wins, match_points;
    uint32_t handicap_s; /* that the host gave them */
    uint32_t
        auto_handicap_s; /* that they had in their last race, so that joining again sheds none */
    uint32_t pace;       /* see flow/handicap.c; 0 if it is not known */
    uint32_t last_race;  /* that was counted, since a race can hold two rows of one name */
    bool hidden;         /* the host removed them */
    char name[NAME_BYTES_MAX + 1];
};

enum { PLACES_MAX = 100 };

/* For a guest whose link was down for more than one race. */
struct earlier_record {
    uint32_t race; /* 0 if the place is unused */
    char name[80];
};

/* How a race ended. */
struct result {
    uint32_t race;
    uint32_t reason; /* an enum end_reason */
    uint32_t players;
    uint32_t match_race; /* its number in the match, or 0 */
    uint64_t ms;
    struct rules rules;
    struct seed seed;
    bool fixed_seed;
    bool has_winner; /* who is the first of `places` */

    /* Of the match that this race decided. The name is empty if it decided none. */
    char champion[NAME_BYTES_MAX + 1];
    uint32_t champion_points, champion_wins;

    char record[256];                               /* the name of its file, or empty */
    char record_error[128];                         /* why there is none, if there should be */
    struct earlier_record earlier[EARLIER_RECORDS]; /* the oldest first */

    size_t place_count;
    struct racer places[]; /* copies of the leading racers, which outlive their seats */
};

/* Starts zeroed, but for its hub. */
struct evening {
    struct hub *hub;
    struct tree people; /* by name_key */
    struct tree table;  /* those who have raced, in their order */
    bool by_match;      /* the table's order is that of the match */
    uint32_t races;
    uint32_t match_races;  /* that have been run */
    bool match_over;       /* its points are still on show, until the next race begins */
    struct result *result; /* NULL before the first race has ended */
};

/* Each is NULL if there is none. Ranks count from 1. */
struct person *evening_person(const struct evening *evening, struct key name_key);
struct person *evening_person_at_rank(const struct evening *evening, size_t rank);
/* For going through all of them, in no order that means anything. */
struct person *evening_person_at(const struct evening *evening, size_t position);

/* Finds the person, or makes one who counts as present. NULL if memory ran out. */
struct person *evening_add_person(struct evening *evening, struct key name_key, const char *name);
/* Call after changing a person, to give them their place in the table. */
void evening_rank(struct person *person);
/* Whether a seat has their name. When too many are absent, this forgets whoever has been so for
 * longest, in any room. */
void evening_set_present(struct person *person, bool present);

/* The number in the match of the race that is on or next. */
uint32_t evening_match_race(const struct evening *evening);
/* Orders the table by the match, or else by the evening's wins. */
void evening_order_by_match(struct evening *evening, bool by_match);

/* Frees the people and the result. */
void evening_clear(struct evening *evening);

/* Zeroed, with room for that many places. NULL if memory ran out. */
struct result *result_new(size_t places);
size_t result_bytes(const struct result *result);
/* Adds to its earlier records, in place of the oldest. An empty name adds nothing. */
void result_add_earlier(struct result *result, uint32_t race, const char *record);
/* The name of that race's record, if it is this race or one of the earlier ones; else empty. */
const char *result_record_of(const struct result *result, uint32_t race);

#endif
