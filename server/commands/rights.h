/* Who may run a room. Each check refuses the request and returns false, or returns true. */
#ifndef SERVER_COMMANDS_RIGHTS_H
#define SERVER_COMMANDS_RIGHTS_H

#include "server/commands/request.h"

/* `otherwise` finishes the refusal with the way round an idle host, for a player who has one; or
 * it is empty. */
bool rights_is_host(struct request *request, const char *otherwise);
/* The same, and not a stand-in: a blip in the host's link must not hand a guest the race. */
bool rights_is_true_host(struct request *request, const char *otherwise);
/* Whether the players may act in place of an idle host, which with a host key they may not. */
bool rights_may_act_for_host(const struct request *request);
bool rights_in_lobby(struct request *request);

/* The seat whose id is `text`, which is the value of `key`; or NULL, having refused. */
struct seat *rights_named_seat(struct request *request, const char *key, const char *text);

#endif
