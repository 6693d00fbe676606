/* The messages that a number of rows follow: the standings, a result, and the evening's table. */
#ifndef CLIENT_MODEL_LISTS_H
#define CLIENT_MODEL_LISTS_H

#include "client/model/view.h"

/* SCORES, RESULT and TALLY. */
void lists_hear_scores(struct view *view, const struct message *message);
void lists_hear_result(struct view *view, const struct message *message);
void lists_hear_tally(struct view *view, const struct message *message);
/* ROW, PLACE and ENTRY. */
void lists_hear_row(struct view *view, const struct message *message);

/* Takes `view->result` as a new result, and judges the audit if it is of that race. */
void lists_conclude(struct view *view, bool audited);

#endif
