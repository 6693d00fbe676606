/* The standings, and each reader's feed of them. A room's top rows are ranked and encoded once into
 * a snapshot; each reader gets a prefix of it, and its own row if that is lower. */
#ifndef SERVER_TELL_STANDINGS_H
#define SERVER_TELL_STANDINGS_H

#include "core/util/buffer.h"
#include "core/util/list.h"
#include "server/base/alarm.h"

struct room;
struct session;

enum { FEED_ROWS_MAX = 100, FEED_EVERY_MAX_MS = 86400000 };

struct snapshot {
    struct buffer rows; /* each a struct row_head and its payload */
    uint64_t version;   /* of the standings that it shows; 0 if it must not be sent */
    uint64_t taken_ms;
    uint32_t depth;
};

struct standings {
    uint64_t version;     /* goes up with every change */
    struct list sleepers; /* feeds that are up to date, and due as soon as anything changes */
    struct alarm rouse;
    struct snapshot snapshots[2]; /* without cells and with */
};

struct feed {
    uint64_t seen; /* a version */
    uint64_t sent_ms;
    uint32_t every_ms;
    uint8_t rows;
    bool off;
    struct alarm due;
    struct list sleeping;
};

void standings_init(struct standings *standings);
void standings_fini(struct room *room);

/* A figure changed: a snapshot that is a moment old will still do. */
void standings_touch(struct room *room);
/* Who is there, or the phase, changed: no older snapshot may be sent. */
void standings_reshape(struct room *room);

void feed_init(struct feed *feed, bool typed);
/* A feed may be changed only while it is not subscribed. */
void standings_subscribe(struct session *session);
void standings_unsubscribe(struct session *session);

/* Sends the present standings, whatever the feed. `tag` may be NULL. */
void standings_send(struct session *session, const char *tag);
void standings_send_final(struct session *session, uint64_t ms);
/* Sends them if they are nearly due, since a write is going out anyway. */
void standings_offer(struct session *session);

#endif
