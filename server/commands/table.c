#include "server/commands/table.h"

#include <stdlib.h>
#include <string.h>

#include "proto/settings.h"
#include "server/commands/address.h"
#include "server/commands/ask.h"
#include "server/commands/guests.h"
#include "server/commands/host.h"
#include "server/commands/inspect.h"
#include "server/commands/join.h"
#include "server/commands/play.h"
#include "server/commands/record.h"
#include "server/session/output.h"

static handler command_help;

/* clang-format off */
static const struct command commands[] = {
    { "MOVE",   { "dir" },           PLAYER,  command_move,   "MOVE left", "or right, up, down" },
    { "JOIN",   { "name", "room", "password", "key", "bot" },
                                     ANYONE,  command_join,   "JOIN name [room=] [password=] [key=]", "play" },
    { "WATCH",  { "room", "password", "key", "display" },
                                     ANYONE,  command_watch,  "WATCH [room] [password=] [key=]", "look on" },
    { "RESUME", { "token" },         ANYONE,  command_resume, "RESUME token", "take your seat again" },
    { "READY",  { "on" },            PLAYER,  command_ready,  "READY [no]", "the race starts when all are" },
    { "START",  { 0 },               SEATED,  command_start,  "START", "host: begin now" },
    { "RETRY",  { 0 },               PLAYER,  command_retry,  "RETRY", "a new board when stuck" },
    { "RESIGN", { 0 },               PLAYER,  command_resign, "RESIGN", "give up this race" },
    { "SET",    { 0 },               SEATED,  command_set,    "SET target=512 size=5", "host: change the settings" },
    { "KICK",   { "id" },            SEATED,  command_kick,   "KICK id", "host: remove someone" },
    { "STOP",   { 0 },               SEATED,  command_stop,   "STOP", "host: end the race" },
    { "CANCEL", { 0 },               SEATED,  command_cancel, "CANCEL", "host: end it so that it does not count" },
    { "PAUSE",  { "on" },            SEATED,  command_pause,  "PAUSE [no]", "host: stop the clock, or go on" },
    { "HANDICAP", { "id", "seconds" },
                                     SEATED,  command_handicap, "HANDICAP id seconds=20", "host: give a later start" },
    { "HOST",   { "id" },            SEATED,  command_host,   "HOST id", "host: hand the role over" },
    { "GIVE",   { "id", "to" },      SEATED,  command_give,   "GIVE id to=id", "host: give an away seat to another" },
    { "CLEAR",  { 0 },               SEATED,  command_clear,  "CLEAR", "host: forget the tally" },
    { "BOARD",  { 0 },               PLAYER,  command_board,  "BOARD", "your board" },
    { "DRAWS",  { "on" },            ANYONE,  command_draws,  "DRAWS [off]", "hear your coming tiles ahead" },
    { "SCORES", { 0 },               SEATED,  command_scores, "SCORES", "the standings" },
    { "RESULT", { 0 },               SEATED,  command_result, "RESULT", "how the last race ended" },
    { "TALLY",  { 0 },               SEATED,  command_tally,  "TALLY", "the evening's table" },
    { "RECORD", { "from" },          SEATED,  command_record, "RECORD [from=byte]", "the last race's record, in parts" },
    { "FEED",   { "every", "rows", "cells" },
                                     ANYONE,  command_feed,   "FEED 3000|off [rows=5]", "ms between standings" },
    { "ROOM",   { 0 },               SEATED,  command_room,   "ROOM", "this room and its settings" },
    { "ROOMS",  { 0 },               TRUSTED, command_rooms,  "ROOMS", "the fullest rooms" },
    { "STATS",  { 0 },               TRUSTED, command_stats,  "STATS", "the server's figures" },
    { "CONNECTIONS", { "skip" },     SEATED,  command_connections, "CONNECTIONS", "everyone's link" },
    { "MONITOR", { "id" },           SEATED,  command_monitor, "MONITOR [id|off]", "host: follow the messages" },
    { "INVITE", { 0 },               SEATED,  command_invite, "INVITE", "the address for browsers" },
    { "ADDRESS", { "use" },          SEATED,  command_address, "ADDRESS [next]", "the address for terminals" },
    { "PROVE",  { "nonce" },         ANYONE,  command_prove,  "PROVE nonce", "is this the same server?" },
    { "PING",   { "text", "within", "rtt" },
                                     ANYONE,  command_ping,   "PING [text]", "is the server there?" },
    { "HELP",   { 0 },               ANYONE,  command_help,   "HELP", "this list" },
    { "QUIT",   { 0 },               ANYONE,  command_quit,   "QUIT", "leave" },
};
/* clang-format on */

static bool command_help(struct request *request)
{
    struct session *session = request->session;

    output_comment(session, "Slide the tiles; two alike merge. The first to make the target wins.");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        output_comment(session, "  %-37s %s", commands[i].usage, commands[i].help);
    if (session_typed(session))
        output_comment(session, "Quicker moves: left alone, or letters such as wasd, or arrows.");
    return answer_ok(request);
}

const struct command *table_find_command(const char *verb)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].verb, verb) == 0)
            return &commands[i];
    return NULL;
}

bool table_command_takes(const struct command *command, const char *key)
{
    for (const char *const *known = command->keys; *known; known++)
        if (strcmp(*known, key) == 0)
            return true;
    return strcmp(key, "tag") == 0 || (command->run == command_set && settings_bit(key));
}

/* How many letters two words do not share: 0 for JION and JOIN, 1 for REDY and READY. */
static int letters_apart(const char *a, const char *b)
{
    int surplus[256] = { 0 }, apart = 0;

    for (; *a; a++)
        surplus[(uint8_t)*a]++;
    for (; *b; b++)
        surplus[(uint8_t)*b]--;
    for (size_t i = 0; i < COUNT_OF(surplus); i++)
        apart += abs(surplus[i]);
    return apart;
}

const struct command *table_nearest_command(const char *verb)
{
    const struct command *nearest = NULL;
    int least = 3;

    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        int apart = letters_apart(verb, commands[i].verb);
        if (*verb == *commands[i].verb && apart < least) {
            nearest = &commands[i];
            least = apart;
        }
    }
    return nearest;
}
