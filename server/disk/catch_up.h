/* At start-up: brings the evenings into line with the finished records and the amendments, which
 * reach the disk first. It runs before any client is served, so it blocks. */
#ifndef SERVER_DISK_CATCH_UP_H
#define SERVER_DISK_CATCH_UP_H

#include "server/disk/recorder.h"

void catch_up_run(struct recorder *recorder);

#endif
