/* The driver's way in: a session opens, and what it sends becomes commands. A session gets a turn's
 * worth and then waits for the loop to come round, so a flood delays nobody. */
#ifndef SERVER_COMMANDS_INPUT_H
#define SERVER_COMMANDS_INPUT_H

#include "server/state/hub.h"

/* A transport brings either a stream of bytes, which input_bytes cuts into frames or lines, or
 * `whole_messages`, which it first puts together with input_queue. */
void input_open(struct session *session, struct hub *hub, const char *address, bool whole_messages);
/* The transport is ready for messages, and the client gets its HELLO. */
void input_greet(struct session *session);
/* Sends a caller away if there are now more than the server has files for. */
void input_make_room(struct hub *hub);

void input_bytes(struct session *session, const char *bytes, size_t len);
/* False if memory ran out. */
bool input_queue(struct buffer *queue, struct span message);
/* The client has closed its end. */
void input_end(struct session *session);

/* If the whole line is shorthand, writes its first move as a MOVE message and returns how many
 * bytes of the line that used; else returns 0. In shorthand.c. */
size_t shorthand_move(const struct payload *line, struct payload *move);

#endif
