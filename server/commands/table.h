/* The commands. One table drives dispatch, the checks before it, and HELP. A new command is a row
 * in command.c and a function in one of the command_*.c files. */
#ifndef SERVER_COMMANDS_TABLE_H
#define SERVER_COMMANDS_TABLE_H

#include "proto/message.h"
#include "server/state/room.h"

struct request {
    struct session *session;
    struct seat *seat; /* NULL without one, like `room` */
    struct room *room;
    const char *tag;      /* or NULL */
    const char *argument; /* the first field, by its key or as bare words; or NULL */
    struct message message;
};

/* Who may give a command. Hosts' rights have exceptions, so their commands check for themselves. */
enum who { ANYONE, TRUSTED /* anyone, but a seat if there is a password */, SEATED, PLAYER };

struct command {
    const char *verb;
    const char *keys[6]; /* the first is the one that bare words stand for */
    enum who who;
    /* Answers; returns false if it refused, having changed nothing. */
    bool (*run)(struct request *request);
    const char *usage, *help;
};

enum outcome { OUTCOME_DONE, OUTCOME_REFUSED, OUTCOME_POSTPONED };

enum outcome command_run(struct session *session, const struct payload *payload);
bool command_takes(const struct command *command, const char *key);

/* For handlers. The first two return true, and `refuse` false; its `key` may be NULL. */
bool answer(struct request *request, struct payload *payload);
bool answer_ok(struct request *request);
PRINTF_LIKE(4)
bool refuse(struct request *request, const char *code, const char *key, const char *format, ...);

/* command_seat.c */
bool command_join(struct request *request);
bool command_watch(struct request *request);
bool command_resume(struct request *request);
bool command_quit(struct request *request);
/* command_play.c */
bool command_ready(struct request *request);
bool command_move(struct request *request);
bool command_retry(struct request *request);
bool command_resign(struct request *request);
/* command_host.c */
bool command_start(struct request *request);
bool command_stop(struct request *request);
bool command_set(struct request *request);
bool command_kick(struct request *request);
/* command_ask.c */
bool command_board(struct request *request);
bool command_scores(struct request *request);
bool command_feed(struct request *request);
bool command_room(struct request *request);
bool command_rooms(struct request *request);
bool command_stats(struct request *request);
bool command_invite(struct request *request);
bool command_ping(struct request *request);

#endif
