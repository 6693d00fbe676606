/* What each key does for a seat. It does no I/O: keys become commands to the client. */
#ifndef CLIENT_CONTROLS_CONTROLS_H
#define CLIENT_CONTROLS_CONTROLS_H

#include "client/controls/cursor.h"
#include "client/controls/question.h"
#include "client/controls/warm_up.h"
#include "client/keys/keys.h"

/* What the screen shows between races. Tab goes through them in this order. */
enum page { PAGE_PODIUM, PAGE_RESULT, PAGE_LOBBY };

/* What can lie on top of the screen until the next key. */
enum card { CARD_NONE, CARD_HELP, CARD_DETAILS, CARD_TABLE, CARD_EVENING };

/* Starts zeroed. */
struct controls {
    bool azerty; /* see key_from_azerty */
    enum card card;
    struct question question;
    enum phase phase; /* a question lapses with it */
    struct cursor cursor;
    struct warm_up warm_up;
    bool invites;         /* a guest has asked to see how friends join */
    bool muted;           /* for the caller to remember */
    size_t scrolled;      /* rows of the table that is open */
    uint32_t bots_wanted; /* for the caller to start, as that takes a process */
    bool review_wanted;   /* for the caller to open */

    enum page page;        /* that the user turned to, */
    uint32_t page_results; /* when the view had had this many results and champions */

    bool was_in_play, chose_to_stop;
    uint64_t pressed_ms;
    uint64_t out_ms;        /* when the board last went out of play */
    uint64_t deaf_until_ms; /* keys are taken to be meant for a board that is gone */

    struct name_prompt name_prompt;
    struct entry typed, password; /* the one being typed, and the one that the client borrows */
};

void controls_press(struct controls *controls, struct client *client, int key, uint64_t now_ms);
/* Call after any news and any key. */
void controls_update(struct controls *controls, struct client *client);
enum page controls_page(const struct controls *controls, const struct view *view);
/* Whether arrows move some board, and not the host's cursor. */
bool controls_arrows_move(const struct controls *controls, const struct view *view);
/* Whether the lobby shows how friends join; else it has the warm-up board. */
bool controls_show_invitation(const struct controls *controls, const struct view *view);
/* Whether the match's table is open, and has the evening's behind it. */
bool controls_can_turn_table(const struct controls *controls, const struct view *view);
/* Whether the last result has a game of this person's to review. */
bool controls_can_review(const struct view *view);

#endif
