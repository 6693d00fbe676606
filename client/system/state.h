/* What outlasts a run, in the XDG state folder: records, the host's log, and the token that gets a
 * killed client its seat back. */
#ifndef CLIENT_SYSTEM_STATE_H
#define CLIENT_SYSTEM_STATE_H

#include "client/model/address.h"
#include "client/model/player.h"

struct path {
    char text[4096];
};

/* `name` in the state folder, which this makes. Empty if there can be no such folder. */
struct path state_path(const char *name);

/* A token's file is locked while its client runs, so a second client gets a seat of its own. */
struct ticket {
    struct path path; /* empty if no file is held */
    int fd;
    char token[TOKEN_SIZE];
};

/* Takes a ticket that was left for this wish if there is one, else an empty one. Without a state
 * folder it takes none, and the other two do nothing. */
void ticket_take(struct ticket *ticket, const struct address *server, const struct wish *wish);
void ticket_keep(struct ticket *ticket, const char *token);
void ticket_discard(struct ticket *ticket);

#endif
