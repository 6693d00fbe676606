/* One seat's side of the conversation: taking the seat, noticing a dead link, and coming back. It
 * does no I/O. The terminal client and the bots both play through it. */
#ifndef CLIENT_MODEL_CLIENT_H
#define CLIENT_MODEL_CLIENT_H

#include "client/model/client_send.h"

/* Dials. Put a token in `view.token` before client_connected to take up a seat from before. */
void client_start(struct client *client, const struct client_config *config,
                  const struct client_io *io);
void client_fini(struct client *client);

/* For the driver, which also calls client_tick when `deadline_ms` has come. */
void client_connected(struct client *client, uint64_t now_ms);
void client_input(struct client *client, const char *bytes, size_t len, uint64_t now_ms);
void client_lost(struct client *client, const char *why, uint64_t now_ms);
void client_tick(struct client *client, uint64_t now_ms);
/* Before client_connected, if this is not the server that gave the token. */
void client_forget_seat(struct client *client);

/* The token with which a later run would get this seat, even if WELCOME has not come yet. */
const char *client_token(const struct client *client, char token[TOKEN_SIZE]);

void client_give_password(struct client *client, const char *password);
/* Gives the seat up, and is done when the server has said goodbye. */
void client_quit(struct client *client, uint64_t now_ms);
/* Is done at once, and leaves the seat to be resumed. */
void client_step_away(struct client *client);

#endif
