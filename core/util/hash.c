#include "core/util/hash.h"

#include <sodium.h>

struct key key_of(const void *bytes, size_t len)
{
    uint8_t hash[KEY_BYTES];
    crypto_generichash(hash, sizeof hash, bytes, len, NULL, 0);
    return key_from_bytes(hash);
}

struct key key_from_bytes(const uint8_t bytes[KEY_BYTES])
{
    struct key key = { 0 };
    for (int i = 0; i < 8; i++) {
        key.major = key.major << 8 | bytes[i];
        key.minor = key.minor << 8 | bytes[8 + i];
    }
    return key;
}

void key_to_bytes(struct key key, uint8_t bytes[KEY_BYTES])
{
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(key.major >> (56 - 8 * i));
        bytes[8 + i] = (uint8_t)(key.minor >> (56 - 8 * i));
    }
}
