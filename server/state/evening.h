/* What a room keeps from race to race: the scorebook, with the people in it, and the last result.
 *
 * A person is a name, compared as for "taken". So their figures outlive seats and tokens, and come
 * back to whoever joins under that name, with any client. */
#ifndef SERVER_STATE_EVENING_H
#define SERVER_STATE_EVENING_H

#include "core/scorebook.h"
#include "proto/name.h"
#include "proto/words.h"
#include "server/state/hub.h"

struct person {
    struct account account;  /* first, as the scorebook allocates the whole */
    struct list absent;      /* in the hub's list while no seat has the name, */
    struct evening *evening; /* and then where to find them */

    uint32_t handicap_s;      /* that the host gave them */
    uint32_t auto_handicap_s; /* from their last race, so that joining again sheds none */
    uint32_t pace;            /* see flow/handicap.c; 0 if it is not known */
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
    bool crowns;     /* the champion who is on show was decided by this race, or since */

    char record[256];                               /* the name of its file, or empty */
    char record_error[128];                         /* why there is none, if there should be */
    struct earlier_record earlier[EARLIER_RECORDS]; /* the oldest first */

    size_t place_count;
    struct racer places[]; /* copies of the leading racers, which outlive their seats */
};

struct evening {
    struct hub *hub;
    struct scorebook book;
    struct result *result; /* NULL before the first race has ended */
    uint32_t amendments;   /* how many the room has had, also before it was cleared */
    char id[ID_SIZE];      /* empty before the first race has begun */
};

void evening_init(struct evening *evening, struct hub *hub);

/* NULL if there is none. */
struct person *evening_person(const struct evening *evening, struct key person);
/* Finds the person, or makes one who counts as present. NULL if memory ran out. */
struct person *evening_add_person(struct evening *evening, struct key person, const char *name);
/* Whether a seat has their name. When too many are absent, this forgets whoever has been so for
 * longest, in any room. */
void evening_set_present(struct evening *evening, struct key key, bool present);
/* Zeroes for someone who has not raced. */
struct tally evening_tally(const struct evening *evening, struct key person);

/* Frees the people and the result. */
void evening_clear(struct evening *evening);

/* Zeroed, with room for that many places. NULL if memory ran out. */
struct result *result_new(size_t places);
struct winner result_winner(const struct result *result);
size_t result_bytes(const struct result *result);
/* Adds to its earlier records, in place of the oldest. An empty name adds nothing. */
void result_add_earlier(struct result *result, uint32_t race, const char *record);
/* The name of that race's record, if it is this race or one of the earlier ones; else empty. */
const char *result_record_of(const struct result *result, uint32_t race);

#endif
