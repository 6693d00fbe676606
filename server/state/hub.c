#include "server/state/hub.h"

#include "server/session/session.h"
#include "server/state/room.h"

const struct config config_default = {
    .rules = RULES_DEFAULT,
    .title = "race2048",
    .countdown_ms = 3000,
    .grace_ms = 60000,
    .max_seats = 16384,
    .max_rate = 2000,
    .max_files = UINT32_MAX,
};

void hub_init(struct hub *hub, const struct config *config, const struct world *world,
              uint64_t now_ms)
{
    *hub = (struct hub){
        .config = *config, .world = world, .alarms.now_ms = now_ms, .started_ms = now_ms
    };
    list_init(&hub->gone);
    list_init(&hub->unseated);
    list_init(&hub->closing);
}

void hub_stop_races(struct hub *hub)
{
    for (size_t i = 0; i < tree_count(&hub->rooms); i++)
        room_stop(OWNER(tree_at(&hub->rooms, i), struct room, by_name));
}

void hub_shutdown(struct hub *hub)
{
    struct list *link;

    hub->stopping = true;
    while (hub->rooms.root)
        room_free(OWNER(hub->rooms.root, struct room, by_name));
    while ((link = list_first(&hub->unseated)))
        session_bye(OWNER(link, struct session, place), "shutdown", "The server is shutting down");
    LIST_EACH (closing, &hub->closing)
        session_schedule(OWNER(closing, struct session, place));
    logbook_summarise(hub);
}
