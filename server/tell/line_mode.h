/* The comments that make line mode playable by someone who has read nothing. The board and the hint
 * are put off until a batch of messages ends, so that they are the last thing on the screen. For a
 * session that does not speak in lines, these do nothing. */
#ifndef SERVER_TELL_LINE_MODE_H
#define SERVER_TELL_LINE_MODE_H

#include "server/state/seat.h"

/* Around each message but the standings: a BOARD is drawn before whatever else follows it. */
void line_mode_before_message(struct session *session);
void line_mode_after_message(struct session *session, const struct payload *message);

/* What the person could type next may have changed. */
void line_mode_prompt_again(struct session *session);
/* At the end of a batch: the board or what to type next, if either is owed. */
void line_mode_prompt(struct session *session);
/* Who has made the target, and for how long the others play on. */
void line_mode_winner(struct session *session);
/* Who won the room's last race, and how the evening stands. */
void line_mode_result(struct session *session, const struct result *result);
/* The champion, if there is one, and the top of the table. */
void line_mode_evening(struct session *session);
/* After the standings: tells a host whose link is bad, and who claims a name. */
void line_mode_for_host(struct session *session);
/* For someone who arrives between races, and may have missed the end of the last. */
void line_mode_last_result(struct session *session);
/* For a newcomer who was given another name than the one that they wanted. */
void line_mode_name_taken(struct session *session);

#endif
