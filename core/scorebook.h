/* The scorebook adds finished races up into tables, and says who is the champion of a match.
 *
 * A book is a function of the sheets and the amendments that it was given, in their order, and of
 * nothing else. The server, its recovery and `results` all give it the same ones, so they agree.
 * It keeps the sums and not the races, since a server may run for ever. */
#ifndef CORE_SCOREBOOK_H
#define CORE_SCOREBOOK_H

#include "core/sheet.h"

/* The two tables of a book. A league is an evening that spans several. */
enum scope { SCOPE_EVENING, SCOPE_MATCH };
enum { SCOPES = 2 };

struct totals {
    uint32_t races, wins, points;
};

/* What one person has done. */
struct tally {
    struct totals in[SCOPES];
    uint32_t best;                 /* score */
    uint32_t best_ms, best_target; /* 0 if they have made no target */
    uint32_t titles;               /* matches won */
};

struct account {
    struct node by_person, in_table[SCOPES];
    struct tally has;
    uint32_t serial; /* from 1, in the order of their first races; else 0 */
    bool hidden;     /* the host removed them */
    char name[NAME_BYTES_MAX + 1];
};

/* The one that is on, or the last. */
struct match {
    uint32_t races;
    uint32_t rivals; /* that each person had in its last race */
    bool over;
    struct key champion;
};

/* Starts zeroed. */
struct scorebook {
    /* Unless 0, the size of a struct of the caller's that begins with an account. The book then
     * allocates those, zeroed. */
    uint32_t account_size;

    uint32_t races;
    uint32_t target; /* of every race; 0 if they differ */
    uint32_t last_serial;
    struct tree people, tables[SCOPES];
    struct match match;
};

/* What can change a book between races. */
struct amendment {
    enum amendment_kind {
        AMEND_NAME,   /* `person` is now `to`, and is not hidden. Two accounts become one */
        AMEND_HIDE,   /* `person` */
        AMEND_LENGTH, /* the match is judged as a `best_of` */
    } kind;
    struct key person, to_person;
    char name[NAME_BYTES_MAX + 1], to[NAME_BYTES_MAX + 1];
    uint32_t best_of;
};

/* These three return false if memory ran out, and someone's figures are missing. */
bool scorebook_count(struct scorebook *book, const struct sheet *sheet);
bool scorebook_amend(struct scorebook *book, const struct amendment *amendment);
/* Adds the evening's table of another book. */
bool scorebook_absorb(struct scorebook *book, const struct scorebook *other);

/* Whether this race is one of a match. */
bool scorebook_is_match_race(const struct sheet *sheet);
/* The number that the next such race will have in its match. */
uint32_t scorebook_next_match_race(const struct scorebook *book);
/* Whether a match is unfinished, and would be over if it were a `best_of`. */
bool scorebook_would_decide(const struct scorebook *book, uint32_t best_of);
/* Forgets the match, finished or not. */
void scorebook_drop_match(struct scorebook *book);

/* Each is NULL if there is none. Ranks count from 1, and positions from 0 in no useful order. */
struct account *scorebook_find(const struct scorebook *book, struct key person);
struct account *scorebook_at_rank(const struct scorebook *book, enum scope scope, size_t rank);
struct account *scorebook_at(const struct scorebook *book, size_t position);
struct account *scorebook_champion(const struct scorebook *book);

/* How many people each table has. */
size_t scorebook_size(const struct scorebook *book);
/* Both are 0 for someone who is in no table. Level people share a place, and never a rank. */
size_t scorebook_rank(const struct scorebook *book, enum scope scope,
                      const struct account *account);
size_t scorebook_place(const struct scorebook *book, enum scope scope,
                       const struct account *account);

/* For whoever loads a book that was stored or told: finds the account or makes it, which is NULL if
 * memory ran out; and adds figures to it. */
struct account *scorebook_open(struct scorebook *book, struct key person, const char *name);
void scorebook_credit(struct scorebook *book, struct account *account, const struct tally *more);

void scorebook_forget(struct scorebook *book, struct account *account);
/* Leaves it empty. */
void scorebook_clear(struct scorebook *book);

#endif
