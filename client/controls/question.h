/* Whatever would cost somebody a game, a seat or a tally is asked first, on one line. A question
 * that is about a person can go on to the next person that it could be about. */
#ifndef CLIENT_CONTROLS_QUESTION_H
#define CLIENT_CONTROLS_QUESTION_H

#include "client/model/client.h"

enum topic {
    TOPIC_NONE,
    TOPIC_QUIT,
    TOPIC_RESIGN,
    TOPIC_NEW_GAME,
    TOPIC_STOP,
    TOPIC_CANCEL,
    TOPIC_CLEAR,
    /* The rest are about a person. */
    TOPIC_REMOVE,
    TOPIC_HAND_OVER,
    TOPIC_GIVE_WHOSE,
    TOPIC_GIVE_TO,
};

struct question {
    enum topic topic;
    uint32_t id;      /* the person that it is about, if any */
    uint32_t away_id; /* the seat that is being given */
    bool has_others;  /* that it could be about */
    char text[2 * NAME_BYTES_MAX + 48];
};

void question_ask(struct question *question, enum topic topic, const struct client *client);
/* Asks about the person with this id if it can be about them, and else about the newest that it
 * can be about. If there is nobody, says so and asks nothing. */
void question_ask_about(struct question *question, enum topic topic, uint32_t id,
                        struct client *client, uint64_t now_ms);
void question_try_next(struct question *question, struct client *client, uint64_t now_ms);
/* Does what was asked, which may be to ask the next question. */
void question_agree(struct question *question, struct client *client, uint64_t now_ms);

#endif
