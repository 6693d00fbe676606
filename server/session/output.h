/* Sending to sessions. All share one buffer, which is written when it fills or another session
 * needs it: one write carries all the answers to one read, and an idle session holds nothing. */
#ifndef SERVER_SESSION_OUTPUT_H
#define SERVER_SESSION_OUTPUT_H

#include "core/util/text.h"
#include "core/util/tree.h"
#include "proto/payload.h"

struct hub;
struct session;

enum {
    BACKLOG_PAUSE =
        64 * 1024, /* past this a reader's commands wait and its standings are skipped */
    BACKLOG_MAX = 1024 * 1024,
    BACKLOGS_MAX = 256 * 1024 * 1024,
};

struct output {
    struct tree backlogs; /* of sessions, longest first */
    size_t backlogs_total;
    struct session *reader;
    size_t len;
    char bytes[32 * 1024];
};

void output_send(struct session *session, const struct payload *payload);
/* SCORES and ROW, which unlike other messages may come between a BOARD and its drawing. */
void output_standing(struct session *session, const char *payload, size_t len);
PRINTF_LIKE(2) void output_comment(struct session *session, const char *format, ...);
void output_raw(struct session *session, const char *bytes, size_t len);
void output_flush(struct hub *hub);

/* The driver tells how many bytes wait for this reader, whenever that changes. */
void output_queued(struct session *session, size_t backlog);
void output_forget(struct session *session);

#endif
