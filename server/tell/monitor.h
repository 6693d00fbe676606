/* Getting a room's trace to its host. Lines gather for one turn of the loop and go in one write. A
 * host who does not keep up misses lines and is told how many; nothing ever waits for them. */
#ifndef SERVER_TELL_MONITOR_H
#define SERVER_TELL_MONITOR_H

#include "server/state/seat.h"

/* Follows the seat with this id, or with 0 the whole room. False if memory ran out. The room's
 * sessions then need their taps; see trace.h. */
bool monitor_start(struct seat *host, uint32_t id);
/* Does nothing unless this seat monitors. It must be called before the seat loses its session. */
void monitor_stop(struct seat *seat);

/* A message to or from `seat` is about to pass. Returns the host if a line about it is wanted. */
const struct seat *monitor_reader(const struct seat *seat, bool standings);
void monitor_add(struct room *room, const char *line);

#endif
