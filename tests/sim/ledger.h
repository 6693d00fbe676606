/* One room's evening, kept by the rules in docs/protocol.md, "An evening". It is the oracle for
 * every table and champion, so it is written from that page and shares no rule with the product.
 *
 * It is told what happened, in order. A zeroed ledger is an evening at its start.
 */
#ifndef TESTS_SIM_LEDGER_H
#define TESTS_SIM_LEDGER_H

#include "tests/sim/minutes.h"

enum { ACCOUNTS_MAX = 64, CROWNS_MAX = 128 };

enum ledger_table { LEDGER_EVENING, LEDGER_MATCH };

struct sums {
    uint32_t races, wins, points;
};

/* A person. */
struct ledger_account {
    char name[MINUTES_NAME_SIZE];
    bool hidden;
    bool merged; /* into another, and nobody has had the name since */
    struct sums evening, match;
    uint32_t best_score;
    uint64_t best_ms; /* 0 is none */
};

/* A match that was won, and its champion's figures in it. */
struct crown {
    const struct ledger_account *champion;
    struct sums sums;
    uint32_t races, best_of;
    bool in_lobby;
};

/* Points into itself, so it cannot be copied. */
struct ledger {
    struct ledger_account accounts[ACCOUNTS_MAX];
    size_t account_count;
    uint32_t races;

    uint32_t match_races, last_rivals;
    bool match_over; /* then the last crown is on show */
    struct crown crowns[CROWNS_MAX];
    size_t crown_count;
};

/* Opens one if there is none. */
struct ledger_account *ledger_find(struct ledger *ledger, const char *name);

void ledger_count_race(struct ledger *ledger, const struct minutes *race);
/* The person is now called `to`. If that is somebody else, the two become one. */
void ledger_rename(struct ledger *ledger, const char *name, const char *to);
/* The room is in the lobby with this setting, which may decide the match. */
void ledger_judge_in_lobby(struct ledger *ledger, uint32_t best_of);

struct ledger_line {
    const struct ledger_account *account;
    uint32_t place;
};

/* Fills in at most ACCOUNTS_MAX lines, from the top, and returns how many. */
size_t ledger_table(const struct ledger *ledger, enum ledger_table table,
                    struct ledger_line *lines);
/* Those who are level may come in any order, so a line has to be found by its name. */
const struct ledger_line *ledger_line_named(const struct ledger_line *lines, size_t count,
                                            const char *name);
uint32_t ledger_titles(const struct ledger *ledger, const struct ledger_account *account);

#endif
