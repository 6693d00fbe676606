/* A race's result, as it is heard at the time in WINNER and END, or afterwards in RESULT. */
#ifndef CLIENT_MODEL_RESULT_H
#define CLIENT_MODEL_RESULT_H

#include "client/board/audit.h"
#include "client/model/table.h"

struct match_champion {
    char name[NAME_BYTES_MAX + 1]; /* empty if none is on show */
    uint32_t points, wins;
    bool earlier; /* they were crowned before this race */
};

struct race_result {
    bool known;  /* it is the room's last result, and no race has begun since */
    bool missed; /* this client never saw the race, which was over when it asked */
    uint32_t race;
    struct seed seed;
    struct commit commit;
    bool fixed_seed;
    enum end_reason reason;
    uint64_t ms;
    uint32_t best_of, match_race;
    struct winner winner;
    struct match_champion champion;
    struct finding finding;
    char record[128];
    char record_error[128];
    uint32_t own_id; /* this person's row in `table`, which may be an earlier seat's; or 0 */
    struct table table;
};

/* Reads the fields that END and RESULT share. */
void race_result_read_end(struct race_result *result, const struct message *message);
/* Reads RESULT. */
void race_result_read(struct race_result *result, const struct message *message);
/* Whether END or RESULT is about this very race. Another server may have had one of that number. */
bool race_result_is_of(const struct race_result *result, const struct message *message);

#endif
