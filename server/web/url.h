/* The address of the page, as --url, a request or a browser gives it. Whatever is read here is
 * safe to put in a header, a message or the quotes of a shell. */
#ifndef SERVER_WEB_URL_H
#define SERVER_WEB_URL_H

#include <stdint.h>

#include "core/util/buffer.h"

enum { URL_HOST_MAX = 253, URL_PATH_MAX = 127 };

/* A zeroed one stands for no address. */
struct url {
    bool secure;
    uint16_t port;               /* 0 if none was given */
    char host[URL_HOST_MAX + 1]; /* in lower case; an IPv6 address keeps its brackets */
    char path[URL_PATH_MAX + 1]; /* begins and ends with a slash */
};

struct url_text {
    char text[sizeof "https://:65535" + URL_HOST_MAX + URL_PATH_MAX];
};

/* Reads `[scheme://]host[:port][/path]`. If that is not what `text` is, zeroes `url`. */
bool url_parse(struct url *url, struct span text);

struct url_text url_format(const struct url *url);
/* The host, and the port unless it goes without saying. */
struct url_text url_authority(const struct url *url);

/* Whether the host is an IP address rather than a name. */
bool url_is_numeric(const struct url *url);
bool url_is_loopback(const struct url *url);

#endif
