/* At start-up: picks up the races that this server's last run left unfinished in the records
 * folder. */
#ifndef SERVER_DISK_RECOVERY_H
#define SERVER_DISK_RECOVERY_H

#include "server/disk/recorder.h"
#include "server/disk/server_dir.h"

/* It runs before any client is served, so it reads without going through the loop. For a
 * `fresh` start it completes their records instead. */
void recovery_run(struct recorder *recorder, const struct server_dir *server_dir, bool fresh);

#endif
