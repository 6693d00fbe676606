/* The page's address and its QR code, for the lobby to show. */
#ifndef CLIENT_MODEL_INVITATION_H
#define CLIENT_MODEL_INVITATION_H

#include "proto/message.h"

enum { QR_SIDE_MAX = 64 };

struct invitation {
    char url[160];
    char fetch[160];            /* the line that fetches a client and joins; or empty */
    int side;                   /* of the QR code; 0 if there is none */
    uint64_t dark[QR_SIDE_MAX]; /* a bit for each module of a row, the leftmost lowest */
};

/* Reads INVITE. */
void invitation_read(struct invitation *invitation, const struct message *message);

#endif
