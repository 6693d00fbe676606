#include "tests/unit/support/model.h"

#include <endian.h>
#include <sodium.h>
#include <string.h>

struct model model_of(const struct board *board)
{
    struct model model = { .size = board->size };

    for (int i = 0; i < model.size * model.size; i++)
        model.tiles[i / model.size][i % model.size] = board->cells[i] ? 1U << board->cells[i] : 0;
    return model;
}

static void spawn(struct model *model, uint64_t draw)
{
    uint32_t words[1 + BOARD_CELLS_MAX], *rank = words + 1, life = htole32(model->life);
    uint32_t *chosen = NULL, lowest = 0;
    uint8_t nonce[12];

    draw = htole64(draw);
    memcpy(nonce, &life, 4);
    memcpy(nonce + 4, &draw, 8);
    crypto_stream_chacha20_ietf((uint8_t *)words, sizeof words, nonce, model->seed);
    for (int row = 0; row < model->size; row++) {
        for (int column = 0; column < model->size; column++, rank++) {
            if (model->tiles[row][column] || (chosen && le32toh(*rank) >= lowest))
                continue;
            chosen = &model->tiles[row][column];
            lowest = le32toh(*rank);
        }
    }
    if (!chosen)
        abort();
    *chosen = le32toh(words[0]) % 10 ? 2 : 4;
}

struct model model_deal(int size, const uint8_t seed[32], uint32_t life)
{
    struct model model = { .size = size, .life = life };

    memcpy(model.seed, seed, sizeof model.seed);
    spawn(&model, 0);
    spawn(&model, 1);
    return model;
}

static uint32_t *tile_at(struct model *model, enum direction direction, int lane, int from_wall)
{
    bool far_wall = direction == DIR_RIGHT || direction == DIR_DOWN;
    int along = far_wall ? model->size - 1 - from_wall : from_wall;

    return direction == DIR_UP || direction == DIR_DOWN ? &model->tiles[along][lane]
                                                        : &model->tiles[lane][along];
}

bool model_slide(struct model *model, enum direction direction)
{
    struct model before = *model;

    for (int lane = 0; lane < model->size; lane++) {
        uint32_t packed[2 * BOARD_SIZE_MAX] = { 0 }, *next = packed;

        for (int i = 0; i < model->size; i++)
            if ((*next = *tile_at(model, direction, lane, i)))
                next++;
        next = packed;
        for (int i = 0; i < model->size; i++, next++) {
            if (next[0] && next[0] == next[1]) {
                *++next *= 2;
                model->score += *next;
            }
            *tile_at(model, direction, lane, i) = *next;
        }
    }
    return memcmp(before.tiles, model->tiles, sizeof before.tiles) != 0;
}

bool model_move(struct model *model, enum direction direction)
{
    if (!model_slide(model, direction))
        return false;
    spawn(model, ++model->moves + 1);
    return true;
}

bool model_stuck(const struct model *model)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        struct model tried = *model;
        if (model_slide(&tried, direction))
            return false;
    }
    return true;
}

uint32_t model_top_tile(const struct model *model)
{
    uint32_t top = 0;

    for (int row = 0; row < model->size; row++)
        for (int column = 0; column < model->size; column++)
            top = model->tiles[row][column] > top ? model->tiles[row][column] : top;
    return top;
}

bool model_shows(const struct model *model, const struct board *board)
{
    struct model other = model_of(board);
    return model->size == other.size && memcmp(model->tiles, other.tiles, sizeof other.tiles) == 0;
}
