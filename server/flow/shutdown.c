#include "server/flow/shutdown.h"

#include "server/flow/goodbye.h"
#include "server/flow/phases.h"
#include "server/flow/rooms.h"

void shutdown_stop_races(struct hub *hub)
{
    for (size_t i = 0; i < tree_count(&hub->rooms); i++)
        phases_stop(OWNER(tree_at(&hub->rooms, i), struct room, by_name), NULL);
}

void shutdown_hub(struct hub *hub)
{
    struct sessions *sessions = &hub->sessions;
    struct list *link;

    sessions->stopping = true;
    while (hub->rooms.root)
        rooms_close(OWNER(tree_at(&hub->rooms, 0), struct room, by_name));
    while (hub->empty_rooms.root)
        rooms_close(OWNER(tree_at(&hub->empty_rooms, 0), struct room, by_name));
    /* Without rooms, every open session is an unseated one. */
    while ((link = list_first(&sessions->unseated)))
        goodbye_say(OWNER(link, struct session, place), "shutdown", "The server is shutting down");
    /* Those that were closing already now have less time to read the rest. */
    LIST_EACH (closing, &sessions->closing)
        session_schedule(OWNER(closing, struct session, place));
    for (size_t i = 0; i < SNAPSHOTS; i++)
        buffer_fini(&hub->snapshots[i].rows);
    log_summarise(&hub->log);
}
