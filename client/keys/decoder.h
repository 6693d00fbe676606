/* Finds the key presses in what a terminal sends.
 *
 * Much else comes the same way: pasted text, reports of the mouse and the focus, and answers to
 * whatever another program has asked. All of it is full of letters that would move, resign or quit.
 * ncurses knows only the sequences that terminfo lists and hands the rest on as letters, so this
 * follows their common grammar (ECMA-48) instead, and passes over all that it does not know. */
#ifndef CLIENT_KEYS_DECODER_H
#define CLIENT_KEYS_DECODER_H

#include "client/keys/keys.h"

/* An Escape with nothing after it for this long is the key, and not the start of a sequence. */
enum { DECODER_ESCAPE_MS = 25 };

enum decoder_state {
    DECODER_PLAIN,
    DECODER_ESCAPE,
    DECODER_ESCAPE_TAKEN, /* for the key; but a slow link may yet bring the rest of a sequence */
    DECODER_SEQUENCE,     /* after ESC [ or ESC O */
    DECODER_STRING,       /* an answer of any length, up to BEL or ESC \ */
    DECODER_SKIPPING,     /* a fixed number of characters */
};

/* Starts zeroed. */
struct decoder {
    enum decoder_state state;
    bool pasting;
    char sequence[16]; /* from its [ or O on; cut short if it is longer than any key's */
    size_t len, to_skip;
    uint64_t began_ms, heard_ms;
};

/* Takes the characters that arrived together, and overwrites them with keys. Returns how many. */
size_t decoder_read(struct decoder *decoder, int *characters, size_t count, uint64_t now_ms);
/* Call after DECODER_ESCAPE_MS without input. Returns whether that makes a press of Escape. */
bool decoder_take_escape(struct decoder *decoder);

#endif
