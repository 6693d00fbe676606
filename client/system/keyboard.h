/* Reads the terminal's input, and hands on the keys that are in it. */
#ifndef CLIENT_SYSTEM_KEYBOARD_H
#define CLIENT_SYSTEM_KEYBOARD_H

#include <uv.h>

#include "client/keys/keys.h"

/* `on_gone` is called once, if the terminal hangs up. Returns 0, or libuv's error. */
int keyboard_open(uv_loop_t *loop, void (*on_key)(int key), void (*on_gone)(void));

#endif
