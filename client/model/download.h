/* Fetching records from the server, a part at a time: that of each race that ends, and before it
 * those of any that ended while the link was down. */
#ifndef CLIENT_MODEL_DOWNLOAD_H
#define CLIENT_MODEL_DOWNLOAD_H

#include "core/util/buffer.h"
#include "proto/message.h"

/* Starts zeroed. */
struct download {
    enum { DOWNLOAD_IDLE, DOWNLOAD_DUE, DOWNLOAD_ASKED, DOWNLOAD_WHOLE, DOWNLOAD_FAILED } state;
    uint32_t race;      /* the one that is being fetched */
    uint32_t next_race; /* 0 until a room is known */
    char name[128];     /* the record's, as the server gave it: not to be trusted as a path */
    char fault[160];    /* why it failed */
    struct buffer text;
    uint32_t size, lines_awaited;
};

/* The room has this race on, or next. No earlier one is this client's, unless it is wanted. */
void download_follow(struct download *download, uint32_t race);
/* This race has ended, and its record has that name, or none. If nothing is being fetched, makes
 * the oldest record due that has not been asked for. */
void download_want(struct download *download, uint32_t race, const char *name);
/* Takes PART and LINE, and passes over the rest. */
void download_hear(struct download *download, const struct message *message);
void download_fail(struct download *download, const char *fault);
/* The part that was asked for will not come, and is due again. */
void download_lose_link(struct download *download);
/* Frees the text, and leaves it idle. */
void download_fini(struct download *download);

#endif
