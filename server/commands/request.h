/* One command on its way to its handler, and the ways to answer it. */
#ifndef SERVER_COMMANDS_REQUEST_H
#define SERVER_COMMANDS_REQUEST_H

#include "proto/message.h"
#include "server/state/rights.h"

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

/* The seat whose id is `text`, or NULL. */
struct seat *request_find_seat(const struct request *request, const char *text);
/* Refuses a request whose `key` is the id of no seat. */
bool refuse_seat_id(struct request *request, const char *key);
/* As request_find_seat, for the value of `key`, having refused if there is none. */
struct seat *request_named_seat(struct request *request, const char *key, const char *text);

/* Whether the sender is one of `who`, and this is a moment for `command`; if not, it has refused.
 * In permit.c. */
bool permit(struct request *request, const struct command *command, unsigned who);

#endif
