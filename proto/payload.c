#include "proto/payload.h"

#include <sodium.h>
#include <string.h>

void payload_start(struct payload *payload, const char *verb)
{
    payload->len = strlen(verb);
    memcpy(payload->text, verb, payload->len + 1);
}

void payload_text(struct payload *payload, const char *key, const char *text)
{
    bool quoted = !*text || strpbrk(text, " \"\\");
    char *at = payload_open_field(payload, key, 2);
    const char *limit = payload->text + PAYLOAD_MAX - quoted;

    if (!at)
        return;
    if (quoted)
        *at++ = '"';
    while (*text) {
        bool escaped = *text == '"' || *text == '\\';
        size_t len = 1;
        while ((text[len] & 0xc0) == 0x80)
            len++;
        if (escaped + len > (size_t)(limit - at))
            break;
        if (escaped)
            *at++ = '\\';
        while (len-- > 0)
            *at++ = *text++;
    }
    if (quoted)
        *at++ = '"';
    payload_close_field(payload, at);
}

void payload_mark(struct payload *payload, const char *key, bool set)
{
    if (set)
        payload_word(payload, key, "1");
}

void payload_hex(struct payload *payload, const char *key, const uint8_t *bytes, size_t len)
{
    char *at = payload_open_field(payload, key, 2 * len);
    if (at)
        payload_close_field(payload, sodium_bin2hex(at, 2 * len + 1, bytes, len) + 2 * len);
}

void payload_cells(struct payload *payload, const char *key, const uint8_t *cells, size_t count)
{
#define TEN(tens)                                                                           \
    tens "0,", tens "1,", tens "2,", tens "3,", tens "4,", tens "5,", tens "6,", tens "7,", \
        tens "8,", tens "9,"
    static const char numbers[][4] = { TEN(""),  TEN("1"), TEN("2"), TEN("3"),
                                       TEN("4"), TEN("5"), TEN("6") };
#undef TEN
    char *at = payload_open_field(payload, key, count * strlen("63,") + 1);

    if (!at)
        return;
    for (size_t i = 0; i < count; i++) {
        /* Copied whole, and stepped over by its length: in a random order no processor could guess
         * a branch. */
        memcpy(at, numbers[cells[i]], sizeof *numbers);
        at += 2 + (cells[i] >= 10);
    }
    payload_close_field(payload, at - 1);
}

void payload_board(struct payload *payload, const char *key, const struct board *board)
{
    /* Copied whole, whatever their length: a branch for each digit costs more than the rest of a
     * move. */
    static const struct {
        char text[7];
        uint8_t len;
    } tiles[] = {
        { "0", 1 },     { "2", 1 },     { "4", 1 },      { "8", 1 },    { "16", 2 },
        { "32", 2 },    { "64", 2 },    { "128", 3 },    { "256", 3 },  { "512", 3 },
        { "1024", 4 },  { "2048", 4 },  { "4096", 4 },   { "8192", 4 }, { "16384", 5 },
        { "32768", 5 }, { "65536", 5 }, { "131072", 6 },
    };
    char *at = payload_open_field(payload, key, (size_t)board_cells(board) * sizeof "131072" + 1);
    const uint8_t *cell = board->cells;
    int size = board->size;

    if (!at)
        return;
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++, cell++) {
            size_t len = tiles[*cell].len;
            memcpy(at, &tiles[*cell], sizeof *tiles);
            at[len] = ',';
            at += len + 1;
        }
        at[-1] = '/';
    }
    payload_close_field(payload, at - 1);
}
