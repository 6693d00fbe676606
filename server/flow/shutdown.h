/* Ending the server. */
#ifndef SERVER_FLOW_SHUTDOWN_H
#define SERVER_FLOW_SHUTDOWN_H

#include "server/state/hub.h"

/* Ends every race as stopped, so that none is picked up again. */
void shutdown_stop_races(struct hub *hub);
/* Closes the rooms, leaving their races resumable, and says goodbye to everyone. Once the sessions
 * have closed, the hub holds no memory and no alarm. */
void shutdown_hub(struct hub *hub);

#endif
