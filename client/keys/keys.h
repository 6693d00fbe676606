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
    /* Added to a character that was not typed. It then equals no key, and only a field takes it. */
    PRESS_PASTED = 0x200000,
};

#define CONTROL(letter) ((letter) - '@')

bool key_is_character(int key);
/* A letter as the lower-case one that QWERTY has in its place, so that neither Caps Lock nor a
 * Russian or Greek layout changes anything; any other key as it is. */
int key_folded(int key);
/* The direction of an arrow, WASD or HJKL; else -1. */
int key_direction(int key);
/* What to tell someone whose key can mean nothing outside a field; else NULL. */
const char *key_advice(int key);
/* The same for a folded key that means nothing while the player's board has a move. */
const char *key_advice_in_play(int key);

/* AZERTY has Z and Q where QWERTY has W and A. Q also quits, so it moves only from a Z on, and
 * until a W; meanwhile Escape does its other job. Takes a folded key that was pressed in a race,
 * keeps `*azerty` up to date, and returns the key that QWERTY would have sent. */
int key_from_azerty(int key, bool *azerty);

/* A line that is being typed. Starts zeroed. */
struct entry {
    char text[SECRET_BYTES_MAX + 1];
};

enum entry_state { ENTRY_OPEN, ENTRY_DONE, ENTRY_CANCELLED };

/* Takes any key, typed or pasted. Enter ends the line, and Escape gives it up. */
enum entry_state entry_type(struct entry *entry, int key);

/* Asks the user for a new name. Starts zeroed, but for `open`. */
struct name_prompt {
    bool open;
    struct entry typed;
    const char *fault; /* why the last one that was entered will not do; or NULL */
};

/* Returns whether this key entered a proper name, which is then in `name`. It closes on that, on an
 * empty line and on Escape. */
bool name_prompt_type(struct name_prompt *prompt, int key, char name[NAME_BYTES_MAX + 1]);

#endif
