/* What a party does to seats and names, by docs/protocol.md, "People". Each deed requires the
 * answer that the rules give, and tells the ledger and the chair what it did. */
#ifndef TESTS_SIM_MINGLE_H
#define TESTS_SIM_MINGLE_H

#include "tests/sim/company.h"

/* For a member who is not connected, and for one who is but has no seat. */
void mingle_come_back(struct member *member);
void mingle_join(struct member *member);

/* The rest are for a member who has a seat. */
void mingle_repeat_join(struct member *member);
void mingle_rename(struct member *member);
void mingle_quit(struct member *member);
/* Half of the time it is somebody who has made the target, if there is one. They come back in a
 * later step, since their leaving may have ended the race. */
void mingle_quit_in_race(struct member *member);
/* The link fails, and the member will ask for their name from another machine. */
void mingle_change_machine(struct member *member);

/* The host does these, to the member or to anybody. */
void mingle_kick_row(struct member *member);
void mingle_kick_name(struct member *member);
void mingle_give_seat(struct member *member);
void mingle_give_name(struct member *member);
void mingle_answer_claim(struct member *member);
void mingle_hand_role(struct member *member);

#endif
