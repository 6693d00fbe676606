/* One command on its way to its handler, and the ways to answer it. */
#ifndef SERVER_COMMANDS_REQUEST_H
#define SERVER_COMMANDS_REQUEST_H

#include "proto/message.h"
#include "server/state/seat.h"

struct request {
    struct session *session;
    struct hub *hub;
    struct seat *seat; /* NULL without one, like `room` */
    struct room *room;
    const char *tag;      /* or NULL */
    const char *argument; /* the first field, by its key or as bare words; or NULL */
    uint32_t cost;        /* a handler that makes the server work hard adds to this, in commands */
    struct message message;
};

/* A handler gives exactly one answer. It returns true; or false if it refused, having changed
 * nothing. */
typedef bool handler(struct request *request);

/* These return true, for a handler to return. */
bool answer(struct request *request, struct payload *payload);
bool answer_ok(struct request *request);
/* This returns false. `code` is a string constant; `key` is the field at fault, or NULL. */
PRINTF_LIKE(4)
bool refuse(struct request *request, const char *code, const char *key, const char *format, ...);
/* For a refusal that has more keys: writes the ERR, for the caller to add to and answer with. */
void refusal_start(struct payload *error, struct request *request, const char *code,
                   const char *key, const char *text);

/* What it costs to do something for each seat in the room. */
uint32_t request_cost_of_seats(const struct request *request);
/* And to rank or send so many rows. */
static inline uint32_t request_cost_of_rows(size_t rows)
{
    return (uint32_t)(rows / 10);
}

enum { QUOTE_MAX = 32 }; /* the most of a client's word that a refusal repeats */

/* Who may give a command. Hosts' rights have exceptions, so their commands check for themselves. */
enum who { ANYONE, TRUSTED /* anyone, but a seat if there is a password */, SEATED, PLAYER };

struct command_key {
    const char *name, *meaning;
};

/* A row of the table in table.c. */
struct command {
    const char *verb;
    enum who who;
    handler *run;
    const char *usage, *brief;   /* its line in HELP */
    const char *about, *example; /* for HELP with its verb */
    struct command_key keys[6];  /* the first is the one that bare words stand for */
};

#endif
