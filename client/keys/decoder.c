#include "client/keys/decoder.h"

#include <string.h>

enum { NO_KEY = -1, BELL = 7 };
/* A sequence that takes longer was a key with Alt, and a paste so long silent has lost its end. */
enum { PATIENCE_MS = 1000 };

static int key_of_character(int character)
{
    return character == '\r' ? PRESS_ENTER : character == '\b' ? PRESS_ERASE : character;
}

/* The last character of a sequence that has no number but that of Shift, Ctrl and Alt. */
static int key_of_final(char final)
{
    static const char arrows[] = "DCABdcab"; /* in the order of enum direction; rxvt has both */
    const char *arrow = strchr(arrows, final);

    if (arrow)
        return PRESS_ARROW + (int)(arrow - arrows) % DIRECTIONS;
    return final == 'H' ? PRESS_HOME : final == 'F' ? PRESS_END : NO_KEY;
}

/* In its application mode, the keypad sends ESC O and the key's character plus 64. */
static int key_of_keypad(char final)
{
    if (final == 'M' || final == 'I' || (final >= 'j' && final <= 'y'))
        return key_of_character(final - 64);
    return final == 'X' ? '=' : key_of_final(final);
}

static bool is(const struct decoder *decoder, const char *sequence)
{
    return strcmp(decoder->sequence, sequence) == 0;
}

static void skip(struct decoder *decoder, size_t count)
{
    decoder->state = DECODER_SKIPPING;
    decoder->to_skip = count;
}

static int end_sequence(struct decoder *decoder)
{
    const char *parameters = decoder->sequence + 1;
    char final = decoder->sequence[decoder->len - 1];
    bool only_numbers = strspn(parameters, "0123456789;") == decoder->len - 2;

    decoder->state = DECODER_PLAIN;
    if (is(decoder, "[200~") || is(decoder, "[201~"))
        decoder->pasting = is(decoder, "[200~");
    else if (is(decoder, "[M"))
        skip(decoder, 3); /* a mouse's button, column and row */
    else if (is(decoder, "[["))
        skip(decoder, 1); /* A to E, for the Linux console's F1 to F5 */
    else if (is(decoder, "[1~") || is(decoder, "[7~"))
        return PRESS_HOME;
    else if (is(decoder, "[4~") || is(decoder, "[8~"))
        return PRESS_END;
    else if (only_numbers && decoder->sequence[0] == 'O')
        return key_of_keypad(final);
    else if (only_numbers && (decoder->len == 2 || final < 'a'))
        return key_of_final(final);
    return NO_KEY;
}

static int continue_sequence(struct decoder *decoder, int character)
{
    /* rxvt ends some keys with a $, which in others' answers comes before the end. */
    bool ends = character >= '@' || (character == '$' && !strchr(decoder->sequence, ';'));
    bool fits = decoder->len + 1 < sizeof decoder->sequence && character <= '~';

    if (fits) {
        decoder->sequence[decoder->len++] = (char)character;
        decoder->sequence[decoder->len] = '\0';
    }
    if (ends && fits)
        return end_sequence(decoder);
    if (ends)
        decoder->state = DECODER_PLAIN;
    return NO_KEY;
}

static int follow_escape(struct decoder *decoder, int character)
{
    bool taken = decoder->state == DECODER_ESCAPE_TAKEN;

    decoder->state = DECODER_PLAIN;
    if (character == '[' || character == 'O') {
        decoder->state = DECODER_SEQUENCE;
        decoder->len = 0;
        decoder->sequence[decoder->len++] = (char)character;
        decoder->sequence[decoder->len] = '\0';
    } else if (taken) {
        return character; /* a terminal's answer has no such gap after its first byte */
    } else if (character <= '~' && strchr("]PX^_", character)) {
        decoder->state = DECODER_STRING;
    }
    return NO_KEY; /* also for a letter with Alt, which is how a Mac sends Option-Left */
}

static int step(struct decoder *decoder, int character, uint64_t now_ms)
{
    if (character == PRESS_ESCAPE) {
        bool after_another = decoder->state == DECODER_ESCAPE;
        decoder->state = DECODER_ESCAPE;
        decoder->began_ms = now_ms;
        return after_another ? PRESS_ESCAPE : NO_KEY;
    }
    /* No sequence has a control character in it, so Ctrl-C gets through an unfinished one. */
    if (character < ' ') {
        decoder->state = DECODER_PLAIN;
        return character == BELL ? NO_KEY : key_of_character(character);
    }
    switch (decoder->state) {
    case DECODER_PLAIN:
        return character;
    case DECODER_ESCAPE:
    case DECODER_ESCAPE_TAKEN:
        return follow_escape(decoder, character);
    case DECODER_SEQUENCE:
        return continue_sequence(decoder, character);
    case DECODER_SKIPPING:
        if (--decoder->to_skip == 0)
            decoder->state = DECODER_PLAIN;
        break;
    case DECODER_STRING:
        break;
    }
    return NO_KEY;
}

/* Some terminals do not mark a paste, and a stalled link brings real keys in a heap too. But a heap
 * of keys is nearly all moves, or one key that is held down, and words are not. */
static bool looks_like_text(const int *keys, size_t count)
{
    size_t characters = 0, others = 0;

    for (size_t i = 0; i < count; i++) {
        if (!key_is_character(keys[i]))
            continue;
        int key = key_folded(keys[i]);
        bool moves = key_direction(key) >= 0 || key == 'z' || key == 'q';
        bool repeats = i > 0 && keys[i] == keys[i - 1];
        characters++;
        others += !moves && !repeats;
    }
    return characters >= 3 && others >= 2 && others * 5 > characters;
}

size_t decoder_read(struct decoder *decoder, int *characters, size_t count, uint64_t now_ms)
{
    int *keys = characters;
    size_t found = 0;

    if (now_ms - decoder->heard_ms > PATIENCE_MS)
        decoder->pasting = false;
    if (now_ms - decoder->began_ms > PATIENCE_MS)
        decoder->state = DECODER_PLAIN;
    decoder->heard_ms = now_ms;

    for (size_t i = 0; i < count; i++) {
        int key = step(decoder, characters[i], now_ms);
        if (decoder->pasting && key_is_character(key))
            keys[found++] = key | PRESS_PASTED;
        else if (!decoder->pasting && key != NO_KEY)
            keys[found++] = key;
    }
    if (looks_like_text(keys, found))
        for (size_t i = 0; i < found; i++)
            if (key_is_character(keys[i]) || keys[i] == PRESS_ENTER || keys[i] == PRESS_TAB)
                keys[i] |= PRESS_PASTED;
    return found;
}

bool decoder_take_escape(struct decoder *decoder)
{
    if (decoder->state != DECODER_ESCAPE || decoder->pasting)
        return false;
    decoder->state = DECODER_ESCAPE_TAKEN;
    return true;
}
