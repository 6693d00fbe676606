#include "server/state/hub.h"

void hub_init(struct hub *hub, const struct config *config, const struct io *io, uint64_t now_ms)
{
    *hub = (struct hub){
        .config = *config,
        .io = io,
        .alarms.now_ms = now_ms,
        .started_ms = now_ms,
        .sessions = { .config = &hub->config, .io = io, .alarms = &hub->alarms, .log = &hub->log },
    };
    log_init(&hub->log, io, &hub->alarms);
    list_init(&hub->left);
    list_init(&hub->away);
    list_init(&hub->absent_people);
    list_init(&hub->sessions.unseated);
    list_init(&hub->sessions.closing);
    list_init(&hub->sessions.backlogs);
}
