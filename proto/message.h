/* Reading a message. Frames, lines, WebSocket, discovery and records share this one grammar:
 *
 *     VERB words before any key key=value key="a value with \" or spaces"
 */
#ifndef PROTO_MESSAGE_H
#define PROTO_MESSAGE_H

#include "proto/payload.h"

enum { FIELDS_MAX = 40 };

struct field {
    const char *key; /* in lower case */
    const char *value;
};

/* Points into itself, so it cannot be copied. Its strings hold no control characters. */
struct message {
    const char *verb;  /* in upper case; empty for a blank message or a comment */
    const char *words; /* what came before the first key, or NULL */
    const char *fault; /* what was wrong and the right form, or NULL */
    size_t count;
    struct field fields[FIELDS_MAX];
    char store[PAYLOAD_MAX + 2];
};

/* Returns false if there is a fault, but reads on past it, so that a refusal can find the tag. */
bool message_parse(struct message *message, const struct payload *payload);

bool message_is(const struct message *message, const char *verb);
/* NULL if the key is absent. */
const char *message_get(const struct message *message, const char *key);

/* For readers that skip what they do not understand: these give "" and 0 in its place. */
const char *message_text(const struct message *message, const char *key);
uint32_t message_number(const struct message *message, const char *key);
uint64_t message_ms(const struct message *message);

#endif
