/* Keys for a tree that are made from names and secrets. */
#ifndef CORE_UTIL_HASH_H
#define CORE_UTIL_HASH_H

#include "core/util/tree.h"

enum { KEY_BYTES = 16 };

/* A key that stands for these bytes. It is a hash, so it neither collides nor gives them away. */
struct key key_of(const void *bytes, size_t len);
struct key key_from_bytes(const uint8_t bytes[KEY_BYTES]);
void key_to_bytes(struct key key, uint8_t bytes[KEY_BYTES]);

#endif
