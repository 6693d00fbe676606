/* How a server shows that it is the one that a client knew, wherever it is now. It signs the
 * client's nonce together with the address that the connection came in at. So whoever passes the
 * question on to the real server gets an answer for the real server's address, not for their own.
 */
#ifndef PROTO_PROOF_H
#define PROTO_PROOF_H

#include "proto/message.h"

/* Random, and known to the server alone. */
struct identity {
    uint8_t secret[32];
};

/* What everyone may know of an identity. */
struct server_key {
    uint8_t bytes[32];
};

/* What is signed. */
struct challenge {
    uint8_t nonce[16];
    const char *host; /* in numbers */
    uint16_t port;
};

struct server_key identity_key(const struct identity *identity);
/* Adds the fields of a PROOF to `out`. */
void proof_write(struct payload *out, const struct identity *identity,
                 const struct challenge *challenge);
/* Whether `proof` answers this challenge. If so, `key` is whose answer it is. */
bool proof_holds(const struct message *proof, const struct challenge *challenge,
                 struct server_key *key);

#endif
