/* Fetching the last race's record from the server, a part at a time. */
#ifndef CLIENT_MODEL_DOWNLOAD_H
#define CLIENT_MODEL_DOWNLOAD_H

#include "core/util/buffer.h"
#include "proto/message.h"

/* Starts zeroed. */
struct download {
    enum { DOWNLOAD_IDLE, DOWNLOAD_DUE, DOWNLOAD_ASKED, DOWNLOAD_WHOLE, DOWNLOAD_FAILED } state;
    char name[128];  /* the record's, as the server gave it: not to be trusted as a path */
    char fault[160]; /* why it failed */
    struct buffer text;
    uint32_t size, lines_awaited;
};

/* Makes the first part due, unless this record has been asked for already. */
void download_want(struct download *download, const char *name);
/* Takes PART and LINE, and passes over the rest. */
void download_hear(struct download *download, const struct message *message);
void download_fail(struct download *download, const char *fault);
/* The part that was asked for will not come, and is due again. */
void download_lose_link(struct download *download);
/* Frees the text, and leaves it idle. */
void download_fini(struct download *download);

#endif
