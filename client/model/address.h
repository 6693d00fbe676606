/* Where a server is, as people write it: host, host:port, [v6]:port, or host and port apart. */
#ifndef CLIENT_MODEL_ADDRESS_H
#define CLIENT_MODEL_ADDRESS_H

#include <stdbool.h>
#include <stdint.h>

#include "proto/name.h"

enum { PASTED_ADDRESS_SIZE = 1024 };

struct address {
    char host[256];
    uint16_t port;
};

struct address_text {
    char text[256 + sizeof "[]:65535"];
};

/* `port` may be NULL. Returns NULL, or what an address must be. */
const char *address_parse(struct address *address, const char *text, const char *port);
/* The same for what people paste: with blanks, or the page's address. If that names a room, it is
 * put in `room`. */
const char *address_parse_pasted(struct address *address, char room[ROOM_NAME_MAX + 1],
                                 const char *text);
/* The shortest form that address_parse reads back. */
struct address_text address_format(const struct address *address);
/* Whether a host written as numbers is loopback. */
bool address_is_loopback(const struct address *address);
bool address_equal(const struct address *a, const struct address *b);

#endif
