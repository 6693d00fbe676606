#include "core/spawn.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "core/util/text.h"

struct seed seed_from_text(const char *text)
{
    struct seed seed;

    if (!text_to_bytes(text, seed.bytes, sizeof seed.bytes))
        crypto_generichash(seed.bytes, sizeof seed.bytes, (const uint8_t *)text, strlen(text), NULL,
                           0);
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

static uint32_t word_at(const uint8_t *stream, size_t index)
{
    const uint8_t *b = stream + 4 * index;
    return b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
}

static const struct draw *work_out(struct draw *draw, const struct seed *seed, uint32_t life,
                                   uint64_t number, uint32_t cells)
{
    uint8_t nonce[crypto_stream_chacha20_ietf_NONCEBYTES], stream[4 * (1 + BOARD_CELLS_MAX)];
    uint64_t order[BOARD_CELLS_MAX];

    store_little_endian(nonce, 4, life);
    store_little_endian(nonce + 4, 8, number);
    crypto_stream_chacha20_ietf(stream, 4 * (1 + cells), nonce, seed->bytes);
    /* A cell's number goes below its word, which breaks ties. Its rank is how many are lower. */
    for (uint32_t i = 0; i < cells; i++)
        order[i] = (uint64_t)word_at(stream, 1 + i) << 8 | i;
    for (uint32_t i = 0; i < cells; i++) {
        uint8_t rank = 0;
        for (uint32_t other = 0; other < cells; other++)
            rank = (uint8_t)(rank + (order[other] < order[i]));
        draw->ranks[i] = rank;
    }
    draw->tile = word_at(stream, 0) % 10 == 0 ? 2 : 1;
    draw->seed = *seed;
    draw->number = number;
    draw->life = life;
    draw->cells = (uint8_t)cells;
    return draw;
}

/* The place is only a guess that spreads races and lives apart; what stands there is checked. */
static const struct draw *recall(struct draws *draws, const struct seed *seed, uint32_t life,
                                 uint64_t number, uint32_t cells)
{
    size_t places = sizeof draws->recent / sizeof *draws->recent;
    struct draw *draw = &draws->recent[(seed->bytes[0] * 16U + life * 157U + number) % places];
    bool known = draw->number == number && draw->life == life && draw->cells == cells &&
                 memcmp(&draw->seed, seed, sizeof *seed) == 0;

    return known ? draw : work_out(draw, seed, life, number, cells);
}

struct draw draw_of(const struct seed *seed, struct draws *draws, uint32_t life, uint64_t number,
                    uint32_t cells)
{
    struct draw fresh = { 0 };
    return draws ? *recall(draws, seed, life, number, cells)
                 : *work_out(&fresh, seed, life, number, cells);
}

int spawn_tile(struct board *board, const struct seed *seed, struct draws *draws, uint32_t life,
               uint64_t number)
{
    uint32_t cells = (uint32_t)board_cells(board);
    struct draw fresh;
    const struct draw *draw = draws ? recall(draws, seed, life, number, cells)
                                    : work_out(&fresh, seed, life, number, cells);
    uint32_t best = UINT32_MAX;

    /* One number orders the cells, without a branch to guess: the free ones first, then by rank. */
    for (uint32_t i = 0; i < cells; i++) {
        uint32_t order = (uint32_t)(board->cells[i] << 16 | draw->ranks[i] << 8) | i;
        best = order < best ? order : best;
    }
    assert(best >> 16 == 0);
    board->cells[best & 0xff] = draw->tile;
    return (int)(best & 0xff);
}
