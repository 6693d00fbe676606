/* Finds a known server again, for a few seconds at a time: where it was, or wherever on the LAN one
 * answers a search with its id. Anyone can repeat an id, so only a proof counts. */
#ifndef CLIENT_SYSTEM_SEEKER_H
#define CLIENT_SYSTEM_SEEKER_H

#include "client/system/probe.h"

struct seeker;

/* Calls `on_result` once, on a later turn, and is gone by then. The result is the server's proof of
 * `key`; or, if it was not found, whatever is at `last` now. */
struct seeker *seeker_start(const struct server_key *key, const struct address *last,
                            probe_callback *on_result, void *asker);
/* Accepts NULL. */
void seeker_cancel(struct seeker *seeker);

bool seeker_found(const struct probe_result *result, const struct server_key *key);

#endif
