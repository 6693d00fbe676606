/* Answering one HTTP request. This part does no I/O. */
#ifndef SERVER_WEB_HTTP_H
#define SERVER_WEB_HTTP_H

#include "server/web/response.h"

struct asset {
    const char *path;
    const char *tag; /* a hash of its bytes, in quotes */
    struct span plain, gzipped;
};

/* The page and its sources, from embed.cmake. The list ends with a NULL path. */
extern const struct asset assets[];

/* Takes all that has arrived so far; false if that is only part of a request. */
bool http_respond(struct site *site, struct span bytes, time_t now, struct response *response);

#endif
