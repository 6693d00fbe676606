/* What a client says to the server: moves, commands and pings. */
#ifndef CLIENT_MODEL_CLIENT_SEND_H
#define CLIENT_MODEL_CLIENT_SEND_H

#include "client/model/client_state.h"

/* While the link is slow or down, a move counts only if it can be shown at once. */
void client_move(struct client *client, enum direction direction, uint64_t now_ms);
/* Whether that is why a move would not count now. */
bool client_is_held_up(const struct client *client, uint64_t now_ms);

void client_retry(struct client *client, uint64_t now_ms);

/* These do nothing unless it is seated, so that nothing pressed while away happens later. */
void client_ready(struct client *client, bool ready);
PRINTF_LIKE(3) void client_command(struct client *client, const char *tag, const char *format, ...);
/* The same for a command that has someone's text in it. */
void client_give(struct client *client, const char *tag, struct payload *command);

/* For client.c, whatever the state. Only a command with a tag is counted as unanswered. */
void client_send(struct client *client, const struct payload *payload);
void client_send_tagged(struct client *client, struct payload *command, const char *tag);
/* Sends whatever moves and upkeep have become due. */
void client_send_due(struct client *client, uint64_t now_ms);
void client_send_ping(struct client *client, uint64_t now_ms);
/* Whether a command with this tag is a person's, which is not sent again after a lost link. */
bool tag_is_order(const char *tag);

#endif
