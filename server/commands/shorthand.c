/* The short ways to type a move: `left` alone, or a run of the letters wasd or of arrow keys. */
#include "server/commands/input.h"

#include <string.h>
#include <strings.h>

#include "proto/words.h"

/* Each returns the length of the move at `text`, or 0 if there is none. */
static size_t read_word(const char *text, int *direction)
{
    for (*direction = 0; *direction < DIRECTIONS; ++*direction) {
        size_t len = strlen(direction_words[*direction]);
        if (strncasecmp(text, direction_words[*direction], len) == 0)
            return len;
    }
    return 0;
}

static size_t read_key(const char *text, int *direction)
{
    bool arrow = text[0] == '\x1b' && (text[1] == '[' || text[1] == 'O');
    const char *keys = arrow ? "DCAB" : "adwsADWS"; /* in the order of enum direction */
    char key = text[arrow ? 2 : 0];
    const char *found = key ? strchr(keys, key) : NULL;

    if (!found)
        return 0;
    *direction = (int)(found - keys) % DIRECTIONS;
    return arrow ? 3 : 1;
}

static size_t past_spaces(const struct payload *line, size_t at)
{
    return at + strspn(line->text + at, " ");
}

size_t shorthand_move(const struct payload *line, struct payload *move)
{
    int direction, later;
    size_t start = past_spaces(line, 0);
    size_t word = read_word(line->text + start, &direction);
    size_t len = word ? word : read_key(line->text + start, &direction);
    size_t used = past_spaces(line, start + len), end = used;

    if (!len)
        return 0;
    while (!word && (len = read_key(line->text + end, &later)))
        end = past_spaces(line, end + len);
    if (end != line->len)
        return 0;
    payload_start(move, "MOVE");
    payload_word(move, "dir", direction_words[direction]);
    return used;
}
