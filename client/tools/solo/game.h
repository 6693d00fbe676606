/* A solo game or a ghost race, from the first board to its record, and then the next one. */
#ifndef CLIENT_TOOLS_SOLO_GAME_H
#define CLIENT_TOOLS_SOLO_GAME_H

#include "client/local/local_game.h"
#include "client/model/view.h"
#include "client/system/options.h"
#include "client/tools/solo/game_file.h"
#include "client/tools/solo/ghosts.h"
#include "client/tools/solo/splits.h"

struct solo_game {
    const struct options *options;
    struct asked_rules asked; /* for each new game */
    struct path records;      /* where games that have ended go */
    struct ghosts *ghosts;    /* NULL in a solo game */

    struct local_game local;
    struct game_file file;
    struct record_header header;
    uint64_t starts_ms; /* when the countdown ends; NEVER unless one is running */
    struct splits splits;
    struct view view; /* as of the last solo_game_update */

    struct sentence unsaved; /* what the disk lacks of this game, and why; empty if nothing */
    struct sentence lost;    /* the same for the last game that it lacked for good */
};

/* Exits if --records names a folder that cannot be written in. */
void solo_game_init(struct solo_game *game, const struct options *options,
                    const struct asked_rules *asked, struct ghosts *ghosts);
/* Each ends the game that is on, if there is one. */
void solo_game_new(struct solo_game *game, uint64_t now_ms);
void solo_game_end(struct solo_game *game, uint64_t now_ms);
/* Goes on with the game whose record is in `file`: one that was kept, or one that was just won,
 * which then has twice the target. */
void solo_game_go_on(struct solo_game *game, uint64_t now_ms);
bool solo_game_can_play_on(const struct solo_game *game);

/* Does what has become due, and brings the view and the disk up to date. Returns when to be called
 * again, or NEVER. */
uint64_t solo_game_update(struct solo_game *game, uint64_t now_ms);
void solo_game_play(struct solo_game *game, enum event_kind kind, enum direction direction,
                    uint64_t now_ms);
void solo_game_pause(struct solo_game *game, bool on, uint64_t now_ms);
/* Puts the game away for the program to end. Returns whether it is kept. */
bool solo_game_quit(struct solo_game *game, uint64_t now_ms);

/* Shows the game until the user quits, and returns the exit status. In scene.c. */
int solo_game_show(struct solo_game *game);
/* Plays on a private server instead, for the sake of a flag such as --web. In on_server.c. */
int solo_game_serve(struct solo_game *game);

#endif
