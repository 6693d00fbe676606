/* What one player pressed, was shown and was told in each race, and whether the server's race and
 * its record agree with that. A zeroed diary is empty. The checks return a fault, or NULL. */
#ifndef TESTS_SIM_DIARY_H
#define TESTS_SIM_DIARY_H

#include "client/model/view.h"
#include "tests/sim/sim.h"

enum { DIARY_RACES = 64 };

struct diary_page {
    struct buffer keys; /* the directions as "lrud", with `!` for a retry */
    bool gave_up;
    uint32_t life, moves; /* the furthest board that was shown */
    uint32_t shown;       /* moves, in all lives */
    uint32_t told_lost;   /* "did not count" */
    uint32_t told_unsure; /* "may not have counted", until it is told which */
    bool saw_result;      /* with its own row */
    /* Lines that kills took from the race's record, for the caller to note. */
    uint32_t lines_lost;
    bool retry_lost;
};

struct diary {
    struct diary_page pages[DIARY_RACES]; /* by the race's number */
    uint32_t race;                        /* the last in which it had a board */
    uint32_t ended_race;                  /* the last of those that it knows to be over */
};

void diary_fini(struct diary *diary);

/* After each key and each message. It takes the notice, so that none is read twice. */
const char *diary_look(struct diary *diary, struct view *view);
/* At any time: the server's board has come no further than the keys for its race could take it. */
const char *diary_check_racer(const struct diary_page *page, const struct racer *racer);
/* Once all is quiet after a race: the record has only its keys, and lacks just the moves that were
 * said not to count. `record` is NULL if the race left none. */
const char *diary_check_record(const struct diary_page *page, const char *record, uint32_t id);

#endif
