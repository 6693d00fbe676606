/* The protocol's words for the game's values, and the fields that tell of a racer and a winner.
 * Each list follows its enum and ends with NULL, for text_choice. */
#ifndef PROTO_WORDS_H
#define PROTO_WORDS_H

#include "core/race.h"
#include "proto/message.h"

enum phase { PHASE_LOBBY, PHASE_COUNTDOWN, PHASE_RACING };

extern const char *const phase_words[];
extern const char *const direction_words[];
extern const char *const state_words[];
extern const char *const reason_words[];
extern const char *const scope_words[];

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

/* Who won a race, and the figures of the winning life. */
struct winner {
    uint32_t id; /* 0 for nobody */
    bool made_target;
    bool removed;
    struct figures life;
    uint64_t ms;
    char name[NAME_BYTES_MAX + 1];
};

/* `racer` may be NULL. Its race ended at `end_ms`. */
struct winner winner_of(const struct racer *racer, uint64_t end_ms);
/* The fields that WINNER and RESULT share; `ms_key` has the winner's time. */
void winner_describe(struct payload *out, const struct winner *winner, const char *ms_key);
struct winner winner_read(const struct message *message, const char *ms_key);

#endif
