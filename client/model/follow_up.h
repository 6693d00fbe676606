/* What a seated client asks for by itself, so that its view stays whole: the last result, the
 * evening's table, the race's record, and the ready mark that a lost link took away. */
#ifndef CLIENT_MODEL_FOLLOW_UP_H
#define CLIENT_MODEL_FOLLOW_UP_H

#include "client/model/download.h"
#include "client/model/view.h"

/* Starts zeroed, but for its first two. */
struct follow_up {
    bool follows_evening; /* it wants every result and the table, not just its own races' ends */
    bool fetches_records;

    bool result_due, tally_due, evening_due;
    uint64_t ask_ms; /* no sooner than this */
    bool ready_lost; /* with the link, while the room had this race next and these rules */
    bool ready_due;  /* for the client to ask for again */
    uint32_t race;
    struct rules rules;
    struct download download;
};

/* After the view has had the message. */
void follow_up_hear(struct follow_up *follow_up, const struct view *view,
                    const struct message *message);
void follow_up_lose_link(struct follow_up *follow_up, const struct view *view);
/* Writes the next command that is due, and returns its tag; or NULL if there is none. */
const char *follow_up_next(struct follow_up *follow_up, struct payload *command, uint64_t now_ms);

#endif
