/* Keys, as the terminal hands them on: a character's code point, or one of these. */
#ifndef CLIENT_KEYS_KEYS_H
#define CLIENT_KEYS_KEYS_H

#include "proto/name.h"

enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_ERASE = 127,
    PRESS_ARROW = 0x110000, /* plus an enum direction */
    PRESS_HOME = PRESS_ARROW + DIRECTIONS,
    PRESS_END,
};

/* A letter in lower case, so that Caps Lock changes nothing; any other key as it is. */
int key_folded(int key);
/* The direction of an arrow, WASD or HJKL; else -1. */
int key_direction(int key);

/* A line that is being typed. Starts zeroed. */
struct entry {
    char text[SECRET_BYTES_MAX + 1];
};

/* Adds a character, or erases one. */
void entry_type(struct entry *entry, int key);

#endif
