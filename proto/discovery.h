/* Finding servers on a LAN: one UDP datagram asks, one answers. docs/protocol.md has the fields. */
#ifndef PROTO_DISCOVERY_H
#define PROTO_DISCOVERY_H

#include "proto/name.h"
#include "proto/words.h"

/* A query is padded to the size of the longest answer, so a forged sender gains nothing. */
enum { DISCOVERY_PORT = 2048, DISCOVERY_VERSION = 1, DISCOVERY_QUERY_BYTES = 512 };
enum { IP_TEXT_SIZE = 46 };

enum { ADVERT_ROOMS_MAX = 8 };

struct advert_room {
    char name[ROOM_NAME_MAX + 1];
    uint32_t players;
    enum phase phase;
};

struct advert {
    uint8_t id[8]; /* the start of its key; tells one server heard twice from two servers */
    uint16_t port;
    uint32_t players;
    enum phase phase;
    bool locked;
    char address[IP_TEXT_SIZE]; /* empty unless the server listens on one address only */
    char title[TITLE_BYTES_MAX + 1];
    size_t room_count;
    /* The fullest that have players, but for the usual one. */
    struct advert_room rooms[ADVERT_ROOMS_MAX];
};

void discovery_write_query(struct payload *out);
bool discovery_read_query(struct span datagram);
void discovery_write_advert(struct payload *out, const struct advert *advert);
bool discovery_read_advert(struct span datagram, struct advert *advert);

#endif
