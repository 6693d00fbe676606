/* The terminal: ncurses on the libuv loop, and giving the shell its terminal back on every way out.
 */
#ifndef CLIENT_SYSTEM_TERMINAL_H
#define CLIENT_SYSTEM_TERMINAL_H

#include "client/paint/paint.h"

/* Whatever has the screen and the keys. */
struct scene {
    void (*press)(struct scene *scene, int key, uint64_t now_ms);
    /* Returns when to be drawn again, or NEVER. */
    uint64_t (*draw)(struct scene *scene, struct box window, uint64_t now_ms);
    /* Ctrl-C, a signal, or the window has closed. It must lead to terminal_finish, which is
     * all that happens if this is NULL. */
    void (*interrupt)(struct scene *scene, uint64_t now_ms);
    /* It is out of sight: under Ctrl-Z, or for good if it was a cover. May be NULL. */
    void (*hide)(struct scene *scene, uint64_t now_ms);
};

bool terminal_is_there(void);
/* Whether its window has closed since it was opened. */
bool terminal_was_lost(void);
/* Exits with an explanation, and `remedy`, if there is no terminal that will do. */
void terminal_open(const char *remedy);
/* Runs the loop until terminal_finish. */
void terminal_run(struct scene *scene);
void terminal_finish(void);
/* Lays a scene over the one that runs, and gives it the keys and the window until it is taken off.
 * That happens by itself when the one beneath is finished. */
void terminal_cover(struct scene *cover);
void terminal_uncover(void);
/* The clock that scenes are given. */
uint64_t terminal_now_ms(void);
/* Has the scene drawn once, before the loop next waits. */
void terminal_touch(void);
/* Terminals send a turn of the wheel as arrows, unless the mouse is held. While it is, text can be
 * selected only with Shift, so hold it only while arrows are moves. */
void terminal_hold_mouse(bool hold);
void terminal_ring(void);
/* The window's own title comes back with the shell. */
void terminal_set_title(const char *title);
/* Does nothing if it is not open. */
void terminal_close(void);

/* Between terminal.c and keyboard.c. The first returns 0, or libuv's error. */
int keyboard_open(void);
void terminal_press(int key);
void terminal_lose(void);

#endif
