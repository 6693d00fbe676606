#include "proto/proof.h"

#include <sodium.h>
#include <string.h>

#include "core/util/text.h"

/* The zone of an IPv6 address, after its %, has another name on every machine. */
static void write_signed_text(struct payload *text, const struct challenge *challenge)
{
    char host[64];

    text_format(host, sizeof host, "%.*s", (int)strcspn(challenge->host, "%"), challenge->host);
    payload_start(text, "PROOF");
    payload_hex(text, "nonce", challenge->nonce, sizeof challenge->nonce);
    payload_word(text, "address", host);
    payload_number(text, "port", challenge->port);
}

struct server_key identity_key(const struct identity *identity)
{
    uint8_t signing_key[crypto_sign_SECRETKEYBYTES];
    struct server_key key;

    crypto_sign_seed_keypair(key.bytes, signing_key, identity->secret);
    return key;
}

void proof_write(struct payload *out, const struct identity *identity,
                 const struct challenge *challenge)
{
    uint8_t signing_key[crypto_sign_SECRETKEYBYTES], signature[crypto_sign_BYTES];
    struct server_key key;
    struct payload text;

    write_signed_text(&text, challenge);
    crypto_sign_seed_keypair(key.bytes, signing_key, identity->secret);
    crypto_sign_detached(signature, NULL, (const uint8_t *)text.text, text.len, signing_key);
    payload_hex(out, "server", key.bytes, sizeof key.bytes);
    payload_hex(out, "signature", signature, sizeof signature);
}

bool proof_holds(const struct message *proof, const struct challenge *challenge,
                 struct server_key *key)
{
    uint8_t signature[crypto_sign_BYTES];
    struct payload text;

    write_signed_text(&text, challenge);
    return text_to_bytes(message_text(proof, "server"), key->bytes, sizeof key->bytes) &&
           text_to_bytes(message_text(proof, "signature"), signature, sizeof signature) &&
           crypto_sign_verify_detached(signature, (const uint8_t *)text.text, text.len,
                                       key->bytes) == 0;
}
