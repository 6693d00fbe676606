#include "client/board/dealt.h"

#include <stdlib.h>

bool dealt_draw_read(struct dealt_draw *draw, const struct message *message, uint32_t size)
{
    const char *text = message_text(message, "order");
    uint32_t tile = message_number(message, "tile");
    bool seen[BOARD_CELLS_MAX] = { false };

    *draw = (struct dealt_draw){
        .life = message_number(message, "life"),
        .number = message_number(message, "n"),
        .tile = tile == 4 ? 2 : 1,
        .cells = (uint8_t)(size * size),
    };
    for (int i = 0; i < draw->cells; i++) {
        char *end, separator = i + 1 < draw->cells ? ',' : '\0';
        unsigned long cell = strtoul(text, &end, 10);

        if (end == text || *end != separator || cell >= draw->cells || seen[cell])
            return false;
        seen[cell] = true;
        draw->order[i] = (uint8_t)cell;
        text = end + 1;
    }
    return draw->cells && (tile == 2 || tile == 4);
}

int dealt_draw_place(const struct dealt_draw *draw, struct board *board)
{
    for (int i = 0; i < draw->cells; i++) {
        int cell = draw->order[i];

        if (!board->cells[cell]) {
            board->cells[cell] = draw->tile;
            return cell;
        }
    }
    return -1;
}

bool dealt_draw_is_from(const struct dealt_draw *draw, const struct seed *seed)
{
    struct draw truth = draw_of(seed, NULL, draw->life, draw->number, draw->cells);

    for (int rank = 0; rank < draw->cells; rank++)
        if (truth.ranks[draw->order[rank]] != rank)
            return false;
    return truth.tile == draw->tile;
}
