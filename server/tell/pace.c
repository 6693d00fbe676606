#include "server/tell/pace.h"

enum {
    INTERVAL_MIN_MS = 20,
    /* Ten standings a second for 1,000 readers of ten rows, or one for 10,000. */
    LOAD_A_MS = 200,
    SELDOM_MS = 10000,
    LOAD_OF_A_WRITE = 10, /* and each row is one more */
};

/* A room waits as long as it takes to serve everyone once, but no longer than if every busy room
 * were its own size. So a small room is not slowed by a crowd next door, and all rooms together get
 * at most twice what the server set aside. */
uint32_t pace_interval_ms(const struct room *room)
{
    const struct hub *hub = room->hub;
    uint64_t load = MIN(hub->feed_load, (uint64_t)room->standings.load * hub->busy_rooms);

    return (uint32_t)MAX(load / LOAD_A_MS, INTERVAL_MIN_MS);
}

/* Standings that ride on an answer save a write, so they may go a quarter early. */
bool pace_allows(const struct session *session)
{
    const struct feed *feed = &session->feed;
    uint32_t interval_ms = pace_interval_ms(session->seat->room);

    return session_now(session) >=
           feed->sent_ms + MAX(feed->every_ms, interval_ms - interval_ms / 4);
}

static uint64_t due_ms(const struct session *session)
{
    const struct feed *feed = &session->feed;
    uint32_t interval_ms = pace_interval_ms(session->seat->room);
    /* And for someone who is making moves, they wait a quarter longer for an answer to ride on. */
    bool moving = session->heard_ms + interval_ms > session_now(session);

    return feed->sent_ms + MAX(feed->every_ms, interval_ms + (moving ? interval_ms / 4 : 0));
}

static void set_load(struct session *session, uint32_t load)
{
    struct standings *standings = &session->seat->room->standings;
    struct hub *hub = hub_of(session);

    hub->busy_rooms -= standings->load > 0;
    hub->feed_load -= session->feed.load;
    standings->load -= session->feed.load;
    session->feed.load = (uint8_t)load;
    standings->load += load;
    hub->feed_load += load;
    hub->busy_rooms += standings->load > 0;
}

static void count(struct session *session)
{
    const struct feed *feed = &session->feed;
    bool negligible = feed->off || feed->every_ms > SELDOM_MS;

    set_load(session, negligible ? 0U : feed->rows + (uint32_t)LOAD_OF_A_WRITE);
}

void pace_wake(struct session *session)
{
    count(session);
    session->feed.asleep = false;
    session->feed.due_ms = session->feed.off ? NEVER : due_ms(session);
    session_set_alarm(session);
}

void pace_wake_sleepers(struct room *room)
{
    room->standings.has_sleepers = room->standings.wake_due = false;
    /* All are counted first, as the interval depends on how many they are. */
    LIST_EACH (link, &room->readers)
        count(OWNER(link, struct session, place));
    LIST_EACH (link, &room->readers) {
        struct session *session = OWNER(link, struct session, place);
        if (session->feed.asleep)
            pace_wake(session);
    }
}

void pace_stop(struct session *session)
{
    set_load(session, 0);
    session->feed.due_ms = NEVER;
}

void pace_sleep(struct session *session)
{
    pace_stop(session);
    session->feed.asleep = true;
    session->seat->room->standings.has_sleepers = true;
}
