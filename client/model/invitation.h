/* The ways in, for the lobby to show: the server's addresses, the page's, and its QR code. */
#ifndef CLIENT_MODEL_INVITATION_H
#define CLIENT_MODEL_INVITATION_H

#include "client/model/address.h"
#include "proto/message.h"

enum { QR_SIDE_MAX = 64, ADDRESSES_MAX = 8 };

struct invitation {
    char url[160];
    char fetch[160];            /* the line that fetches a client and joins; or empty */
    int side;                   /* of the QR code; 0 if there is none */
    uint64_t dark[QR_SIDE_MAX]; /* a bit for each module of a row, the leftmost lowest */
};

/* Where the server says that it is. */
struct server_addresses {
    struct address addresses[ADDRESSES_MAX]; /* the first is the one in the QR code */
    size_t count;
    bool unreached;  /* nobody has connected from another machine */
    bool has_choice; /* ADDRESS next would put another first */
};

/* Reads ADDRESS. */
void server_addresses_read(struct server_addresses *server_addresses,
                           const struct message *message);
/* Reads INVITE. */
void invitation_read(struct invitation *invitation, const struct message *message);

#endif
