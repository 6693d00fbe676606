/* A seat's token, kept in the state folder so that a client that was killed gets its seat back. */
#ifndef CLIENT_SYSTEM_TOKEN_FILE_H
#define CLIENT_SYSTEM_TOKEN_FILE_H

#include "client/model/address.h"
#include "client/model/client.h"
#include "proto/files/file.h"
#include "proto/proof.h"

/* A token's file is locked while its client runs, so a second client gets a seat of its own. */
struct token_file {
    struct path path; /* empty if no file is held */
    int fd;
    char token[TOKEN_SIZE];
};

/* Takes a file that was left for this seat if there is one, else an empty one. A server that has
 * proved its `key` is known by that wherever it is; if that is NULL, by its address. Without a
 * state folder it takes none, and the next three do nothing. */
void token_file_take(struct token_file *file, const struct address *server,
                     const struct server_key *key, const struct client_config *config);
void token_file_keep(struct token_file *file, const char *token);
void token_file_discard(struct token_file *file);
/* Leaves the file for a later run. */
void token_file_leave(struct token_file *file);
/* Whether a client that has ended left a token for this seat, on a server on this machine. */
bool token_file_was_left(const struct address *server, const struct client_config *config);

/* Remembers which server was at an address, which is all that a user has to name it by. */
void token_file_note_server(const struct address *address, const struct server_key *key);
/* Whether a token was left for this seat by the server that was last at `address`, and its key. */
bool token_file_recall_server(const struct address *address, const struct client_config *config,
                              struct server_key *key);

#endif
