/* A seat's token, kept in the state folder so that a client that was killed gets its seat back. */
#ifndef CLIENT_SYSTEM_TOKEN_FILE_H
#define CLIENT_SYSTEM_TOKEN_FILE_H

#include "client/model/address.h"
#include "client/model/client.h"
#include "client/system/state_folder.h"

/* A token's file is locked while its client runs, so a second client gets a seat of its own. */
struct token_file {
    struct path path; /* empty if no file is held */
    int fd;
    char token[TOKEN_SIZE];
};

/* Takes a file that was left for this seat if there is one, else an empty one. Without a state
 * folder it takes none, and the other two do nothing. */
void token_file_take(struct token_file *file, const struct address *server,
                     const struct client_config *config);
void token_file_keep(struct token_file *file, const char *token);
void token_file_discard(struct token_file *file);

#endif
