#include "core/spawn.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

struct seed seed_from_text(const char *text)
{
    struct seed seed;
    size_t len = strlen(text);

    if (len != 2 * sizeof seed.bytes ||
        sodium_hex2bin(seed.bytes, sizeof seed.bytes, text, len, NULL, NULL, NULL) != 0)
        crypto_generichash(seed.bytes, sizeof seed.bytes, (const uint8_t *)text, len, NULL, 0);
    return seed;
}

struct commit seed_commit(const struct seed *seed)
{
    struct commit commit;
    crypto_generichash(commit.bytes, sizeof commit.bytes, seed->bytes, sizeof seed->bytes, NULL, 0);
    return commit;
}

bool seed_keeps(const struct seed *seed, const struct commit *commit)
{
    struct commit actual = seed_commit(seed);
    return memcmp(actual.bytes, commit->bytes, sizeof actual.bytes) == 0;
}

static void store_little_endian(uint8_t *bytes, int count, uint64_t value)
{
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

static uint32_t word_at(const uint8_t *stream, int index)
{
    const uint8_t *b = stream + 4 * index;
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

int spawn_tile(struct board *board, const struct seed *seed, uint32_t life, uint64_t draw)
{
    uint8_t nonce[crypto_stream_chacha20_ietf_NONCEBYTES];
    uint8_t stream[4 * (1 + BOARD_CELLS_MAX)];
    int count = board_cells(board), best = -1;

    store_little_endian(nonce, 4, life);
    store_little_endian(nonce + 4, 8, draw);
    crypto_stream_chacha20_ietf(stream, 4 * (1 + (size_t)count), nonce, seed->bytes);

    for (int i = 0; i < count; i++)
        if (!board->cells[i] && (best < 0 || word_at(stream, 1 + i) < word_at(stream, 1 + best)))
            best = i;
    assert(best >= 0);
    board->cells[best] = word_at(stream, 0) % 10 == 0 ? 2 : 1;
    return best;
}
