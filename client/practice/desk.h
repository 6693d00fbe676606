/* A folder for a private server to record in, which one client holds at a time. A server reads all
 * of its folder when it starts, so finished games are moved out to the shelf, and a game that was
 * quit stays behind to be taken up again. */
#ifndef CLIENT_PRACTICE_DESK_H
#define CLIENT_PRACTICE_DESK_H

#include "client/model/view.h"
#include "client/practice/solo_rules.h"
#include "client/study/recording.h"
#include "client/system/state_folder.h"

struct desk {
    struct path folder, shelf;
    int lock;
    bool solo;          /* else its races are neither kept nor count as bests */
    struct rules rules; /* that a solo game began with, before any playing on */
    struct path kept;   /* the record of the game that was quit; empty if there is none */
    bool own_shelf;     /* the user named it */
    const char *fault;  /* why something could not be shelved, or NULL */
    uint64_t next_look_ms;
};

/* `shelf` is NULL for the usual one. These exit if it is a folder that cannot be written in. */

/* Takes an empty desk: for solo games under `rules`, or if that is NULL for ghost races. False if
 * there is no state folder to have one in. */
bool desk_take_empty(struct desk *desk, const struct rules *rules, const char *shelf);
/* Takes the desk with the latest kept game that suits what is asked; false if there is none. */
bool desk_take_kept(struct desk *desk, const struct asked_rules *asked, const char *shelf);
void desk_leave(struct desk *desk);

/* Shelves the record of a race that has ended, once the server has written it all. Call it after
 * any news; it returns when to be called again, or NEVER. */
uint64_t desk_follow(struct desk *desk, const struct race_result *result, uint64_t now_ms);
/* Once the server has ended: shelves everything but a solo game that was quit. */
void desk_tidy(struct desk *desk);
/* Exits if anything could not be shelved. */
void desk_check(const struct desk *desk);
/* Tidies, checks and leaves. A shelf that the user named gets a copy of a kept game too. */
void desk_close(struct desk *desk);
/* Ends the kept game where it stands. */
void desk_shelve_kept(struct desk *desk);

/* Puts a game on the desk in place of the kept one, for the next server to pick up, and writes the
 * token of its seat. Exits if it cannot. */
void desk_lay_out(struct desk *desk, struct recording *game, bool keyed, char token[TOKEN_SIZE]);

#endif
