/* Starting a server or bots, from the programs beside this one. They run apart from the terminal
 * and leave by themselves when the last person has, so they outlive a host who is killed and yet
 * are never left behind. */
#ifndef CLIENT_SYSTEM_LAUNCH_H
#define CLIENT_SYSTEM_LAUNCH_H

#include "client/system/options.h"

/* `flags`, which end with NULL, come before the user's own. The log is added to the file `log` if
 * that can be opened. Unless it is negative, the server keeps the descriptor `held` open for as
 * long as it runs. Returns the address that it is bound to, once it is ready; or exits with what it
 * said. */
struct address launch_server(const char *const *flags, const struct options *options,
                             const char *log, int held);
/* The same for a server on loopback that is this program's alone, and ends with it. */
struct address launch_private_server(const char *const *flags, const struct options *options);
/* Ends it, and any bots, before this program does. Its records are written when this returns. */
void launch_end_private_server(void);
/* Returns NULL, or why it could not. */
const char *launch_bots(const struct address *server, const char *room, const char *password,
                        const char *const *flags);

#endif
