/* What is said to people about rules and results, by netcat's comments, the terminal and every
 * command that prints. tests/unit/data/sentences.txt holds this and the page to the same words. */
#ifndef PROTO_SENTENCES_H
#define PROTO_SENTENCES_H

#include "proto/words.h"

struct sentence {
    char text[192];
};

/* "first to 2048", or "best score in 5:00" where the target is out of reach. */
struct sentence sentence_goal(const struct rules *rules);
/* The board, the goal, and whatever else is not as usual. `times` stands between the sides. */
struct sentence sentence_rules(const struct rules *rules, const char *times);
/* "Race 3 of 5"; empty outside a match. */
struct sentence sentence_match_race(uint32_t match_race, uint32_t best_of);

/* How a race ended: in a few words, for the winner if `own`; in full; and looking back. */
struct sentence sentence_headline(const struct winner *winner, enum end_reason reason, bool own);
struct sentence sentence_result(const struct winner *winner, enum end_reason reason);
struct sentence sentence_last_race(const struct winner *winner, enum end_reason reason);
struct sentence sentence_champion(const char *name, uint32_t points, uint32_t wins);

#endif
