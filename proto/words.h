/* The protocol's words for the game's values, and the messages that both the server and
 * a replay write. Each list follows its enum and ends with NULL, for text_choice. */
#ifndef PROTO_WORDS_H
#define PROTO_WORDS_H

#include "core/race.h"
#include "proto/payload.h"

enum phase { PHASE_LOBBY, PHASE_COUNTDOWN, PHASE_RACING };

extern const char *const phase_words[];
extern const char *const direction_words[];
extern const char *const state_words[];
extern const char *const reason_words[];

/* Reads 0, 1, no, yes, off or on. */
bool switch_parse(const char *text, bool *on);
/* Reads cells such as 0,2,0/4,0,0/0,0,0. Leaves `board` alone if they are no board. */
bool board_parse(const char *text, struct board *board);

/* Adds the fields of ROW that a racer alone decides. */
void describe_racer(struct payload *out, const struct racer *racer, size_t rank,
                    enum racer_state state);
/* Begins a ROW with them. */
void describe_row(struct payload *out, const struct racer *racer, size_t rank,
                  enum racer_state state);
/* Adds who won, and the figures of the winning life. */
void describe_winner(struct payload *out, const struct racer *winner);

/* A result in one sentence, for people. `winner` is NULL for nobody, and `ms` is when they won. */
void tell_result(char *text, size_t size, const char *winner, struct figures life,
                 enum end_reason reason, uint64_t ms);
/* The same for a race that ended at `ms`. */
void tell_race_result(char *text, size_t size, const struct race *race, enum end_reason reason,
                      uint64_t ms);

#endif
