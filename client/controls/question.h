/* Whatever would cost somebody a game, a seat or a tally is asked first, on one line. A question
 * about a person is about nobody until one is chosen, with the cursor or with Tab. */
#ifndef CLIENT_CONTROLS_QUESTION_H
#define CLIENT_CONTROLS_QUESTION_H

#include "client/model/client.h"

enum topic {
    TOPIC_NONE,
    TOPIC_QUIT,
    TOPIC_RESIGN,
    TOPIC_STOP,
    TOPIC_CANCEL,
    TOPIC_CLEAR,
    /* The rest are about a person. */
    TOPIC_REMOVE,
    TOPIC_HAND_OVER,
    TOPIC_GIVE_WHOSE,
    TOPIC_GIVE_TO,
};

/* A seat, or a name on the screen that has none. */
struct someone {
    uint32_t id;                   /* or 0 */
    char name[NAME_BYTES_MAX + 1]; /* empty for nobody */
};

struct question {
    enum topic topic;
    struct someone whom;
    struct someone away; /* whose seat is being given */
    char text[2 * NAME_BYTES_MAX + 48];
    char cost[NAME_BYTES_MAX + 32]; /* whose board a yes would destroy; or empty */
};

/* `id` is the seat that the cursor is on, or 0. If there is nobody that it could be about, this
 * says so and asks nothing. */
void question_ask(struct question *question, enum topic topic, uint32_t id, struct client *client,
                  uint64_t now_ms);
void question_try_next(struct question *question, const struct view *view);
/* Whether it is about a person, and none has been chosen. */
bool question_needs_person(const struct question *question);
/* Does what was asked, which may be to ask the next question. */
void question_agree(struct question *question, struct client *client, uint64_t now_ms);

/* The first claim that this seat may decide, as a question with both people chosen; its topic is
 * TOPIC_NONE if there is none. It stays beside the game until it is answered. */
struct question question_of_claim(const struct view *view);
void question_deny(const struct question *claim, struct client *client);

#endif
