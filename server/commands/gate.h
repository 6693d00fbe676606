/* Running one message: every check that is the same for all commands, the handler, and what the
 * command costs its sender. */
#ifndef SERVER_COMMANDS_GATE_H
#define SERVER_COMMANDS_GATE_H

#include "server/session/session.h"

enum outcome { OUTCOME_DONE, OUTCOME_REFUSED, OUTCOME_POSTPONED };

enum outcome gate_run(struct session *session, const struct payload *payload);
/* Counts `commands` against --max-rate; false if that was too many, and closed the session. */
bool gate_charge(struct session *session, uint32_t commands);

#endif
