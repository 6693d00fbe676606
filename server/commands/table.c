#include "server/commands/table.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "proto/settings.h"
#include "server/commands/address.h"
#include "server/commands/ask.h"
#include "server/commands/guests.h"
#include "server/commands/help.h"
#include "server/commands/host.h"
#include "server/commands/inspect.h"
#include "server/commands/join.h"
#include "server/commands/play.h"
#include "server/commands/record.h"

static handler command_help;

/* clang-format off */
static const struct command commands[] = {
    { "MOVE", PLAYER, command_move, "MOVE left", "or right, up, down",
      "Slides your tiles. The answer is your BOARD, with moved=0 if nothing could slide.",
      "MOVE dir=left", { { "dir", "left, right, up or down" } } },
    { "JOIN", ANYONE, command_join, "JOIN name [room=] [password=] [key=]", "play",
      "Takes a player's seat. The answer is WELCOME, with a token for RESUME.",
      "JOIN name=\"Ada Lovelace\" room=attic",
      { { "name", "up to 24 characters" },
        { "room", "main, unless you name another" },
        { "password", "the server's password, if it has one" },
        { "key", "the host key, if you are to be host" },
        { "bot", "1 for a program, which is never host" } } },
    { "WATCH", ANYONE, command_watch, "WATCH [room] [password=] [key=]", "look on",
      "Takes a watcher's seat. The answer is WELCOME, and then come the standings.",
      "WATCH room=attic",
      { { "room", "main, unless you name another" },
        { "password", "the server's password, if it has one" },
        { "key", "the host key, if you are to be host" },
        { "display", "1 for a projector, which is host only if nobody else can be" } } },
    { "RESUME", ANYONE, command_resume, "RESUME token", "take your seat again",
      "Takes your seat and your board again after a lost link. The answer is WELCOME.",
      "RESUME token=main.0123", { { "token", "the whole of the one in your WELCOME" } } },
    { "READY", PLAYER, command_ready, "READY [no]", "the race starts when all are",
      "Says that you are ready for the next race, which starts when everyone is.",
      "READY on=no", { { "on", "no takes it back" } } },
    { "START", SEATED, command_start, "START", "host: begin now",
      "Begins the countdown. It is for the host, or for a ready player once most are.",
      "START" },
    { "RETRY", PLAYER, command_retry, "RETRY", "a new board when stuck",
      "Begins your next life when you are stuck. The answer is your new BOARD.",
      "RETRY" },
    { "RESIGN", PLAYER, command_resign, "RESIGN", "give up this race",
      "Gives up this race. You keep your seat for the next.",
      "RESIGN" },
    { "SET", SEATED, command_set, "SET target=512 size=5", "host: change the settings",
      "The host changes the settings of the next race: all that are given, or none.",
      "SET preset=sprint best_of=3" },
    { "KICK", SEATED, command_kick, "KICK id", "host: remove someone",
      "The host removes someone, whose name then leaves every screen.",
      "KICK id=2", { { "id", "the seat's number, as SCORES shows it" } } },
    { "STOP", SEATED, command_stop, "STOP", "host: end the race",
      "The host ends the race, and the best score wins. It also calls a countdown off.",
      "STOP" },
    { "CANCEL", SEATED, command_cancel, "CANCEL", "host: end it so that it does not count",
      "The host calls the race off, so that it counts for nobody.",
      "CANCEL" },
    { "PAUSE", SEATED, command_pause, "PAUSE [no]", "host: stop the clock, or go on",
      "The host stops the race clock and hides the boards.",
      "PAUSE on=no", { { "on", "no goes on, after a countdown" } } },
    { "HANDICAP", SEATED, command_handicap, "HANDICAP id seconds=20", "host: give a later start",
      "The host, in the lobby, gives a player a later start.",
      "HANDICAP id=2 seconds=20",
      { { "id", "the seat's number, as SCORES shows it" },
        { "seconds", "0 to 600" } } },
    { "HOST", SEATED, command_host, "HOST id", "host: hand the role over",
      "The host hands the role to another person.",
      "HOST id=2", { { "id", "the seat's number, as SCORES shows it" } } },
    { "GIVE", SEATED, command_give, "GIVE id to=id", "host: give an away seat to another",
      "The host gives an away player's seat to the same person on another machine.",
      "GIVE id=2 to=5",
      { { "id", "the seat that is away" },
        { "to", "the seat that they have now, which ends" } } },
    { "CLEAR", SEATED, command_clear, "CLEAR", "host: forget the tally",
      "The host, in the lobby, clears the tally, the match and the last result.",
      "CLEAR" },
    { "BOARD", PLAYER, command_board, "BOARD", "your board",
      "Asks for your BOARD.",
      "BOARD" },
    { "DRAWS", ANYONE, command_draws, "DRAWS [off]", "hear your coming tiles ahead",
      "Asks for a DRAW of each coming tile, so that a move can be shown before its answer.",
      "DRAWS on=yes", { { "on", "off stops them" } } },
    { "SCORES", SEATED, command_scores, "SCORES", "the standings",
      "Asks for the standings: SCORES, and then a ROW for each of the leaders and for you.",
      "SCORES" },
    { "RESULT", SEATED, command_result, "RESULT", "how the last race ended",
      "Asks how the last race ended: RESULT, and then a PLACE for each of the leaders.",
      "RESULT" },
    { "TALLY", SEATED, command_tally, "TALLY [evening|match]", "wins and points",
      "Asks for a table: TALLY, and then an ENTRY for each person.",
      "TALLY table=evening", { { "table", "evening or match; without it, the one on show" } } },
    { "CSV", SEATED, command_csv, "CSV [from]", "the table for a spreadsheet",
      "Asks for the evening's table: CSV, and then a LINE for each of up to 100 people.",
      "CSV from=0", { { "from", "0, or the next= of the last CSV" } } },
    { "AMENDMENTS", SEATED, command_amendments, "AMENDMENTS", "hear of changes to the tally",
      "Asks for an AMEND whenever the tally changes between races, to keep with the records.",
      "AMENDMENTS" },
    { "RECORD", SEATED, command_record, "RECORD [from=byte] [race=]", "a race's record, in parts",
      "Asks for a finished race's record. After the OK comes PART, and a LINE for each line.",
      "RECORD from=0", { { "from", "0, or the next= of the last PART" },
                         { "race", "its number; without it, the last race" } } },
    { "FEED", ANYONE, command_feed, "FEED 3000|off [rows=5]", "ms between standings",
      "Says how often the standings come unasked, and how much of them.",
      "FEED every=500 rows=3 cells=1",
      { { "every", "the least milliseconds between two, or off" },
        { "rows", "0 to 100" },
        { "cells", "how many of the rows have boards" } } },
    { "ROOM", SEATED, command_room, "ROOM", "this room and its settings",
      "Asks for this ROOM and its settings.",
      "ROOM" },
    { "ROOMS", TRUSTED, command_rooms, "ROOMS", "the fullest rooms",
      "Asks for the fullest rooms: ROOMS, and then a LISTING for each.",
      "ROOMS" },
    { "STATS", TRUSTED, command_stats, "STATS", "the server's figures",
      "Asks how the server is doing: its load, its refusals and closes, and its records.",
      "STATS" },
    { "CONNECTIONS", SEATED, command_connections, "CONNECTIONS", "everyone's link",
      "Lists this room's links, a hundred at a time. Only the host is told addresses.",
      "CONNECTIONS skip=100", { { "skip", "how many to leave out" } } },
    { "MONITOR", SEATED, command_monitor, "MONITOR [id|off]", "host: follow the messages",
      "The host follows what the others send and are sent, as comments.",
      "MONITOR id=2", { { "id", "one seat, instead of the whole room; or off" } } },
    { "INVITE", SEATED, command_invite, "INVITE", "the address for browsers",
      "Asks for the page's address and its QR code.",
      "INVITE" },
    { "ADDRESS", SEATED, command_address, "ADDRESS [next]", "the address for terminals",
      "Asks where terminals find this server.",
      "ADDRESS use=next",
      { { "use", "next, or another of the machine's addresses; only on that machine" } } },
    { "PROVE", ANYONE, command_prove, "PROVE nonce", "is this the same server?",
      "Asks the server to sign for who it is. The answer is PROOF.",
      "PROVE nonce=000102030405060708090a0b0c0d0e0f", { { "nonce", "16 random bytes, in hex" } } },
    { "PING", ANYONE, command_ping, "PING [text]", "is the server there?",
      "Asks for a PONG.",
      "PING text=hello",
      { { "text", "comes back in the answer" },
        { "within", "you count as away after this many milliseconds of silence" },
        { "rtt", "the round trip that you measured, in milliseconds" } } },
    { "HELP", ANYONE, command_help, "HELP [command]", "this list, or all about one",
      "Lists the commands, or explains one.",
      "HELP command=MOVE", { { "command", "the one to explain" } } },
    { "QUIT", ANYONE, command_quit, "QUIT", "leave",
      "Gives up your seat and closes the connection. Your wins are remembered.",
      "QUIT" },
};
/* clang-format on */

static bool command_help(struct request *request)
{
    const char *word = request->argument;
    char verb[16];

    if (!word) {
        help_list(request->session, commands, COUNT_OF(commands));
        return answer_ok(request);
    }
    text_copy(verb, sizeof verb, word);
    for (char *letter = verb; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);

    const struct command *command = table_find_command(verb),
                         *nearest = table_nearest_command(verb);
    if (!command && nearest)
        return refuse(request, "bad-value", "command", "no such command; did you mean HELP %s?",
                      nearest->verb);
    if (!command)
        return refuse(request, "bad-value", "command", "no such command; HELP alone lists them");
    help_explain(request->session, command, command->run == command_set ? settings : NULL);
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
    for (const struct command_key *known = command->keys; known->name; known++)
        if (strcmp(known->name, key) == 0)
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
