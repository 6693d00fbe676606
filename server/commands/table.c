#include "server/commands/table.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "proto/settings.h"
#include "server/commands/handlers.h"
#include "server/commands/help.h"
#include "server/commands/record.h"
#include "server/tell/role.h"

static handler command_help, command_may;

/* clang-format off */
static const struct command commands[] = {
    { "MOVE", { PLAYER, PLAY }, command_move,
      "MOVE left", "or right, up, down",
      "Slides your tiles. The answer is your BOARD, with moved=0 if nothing could slide.",
      "MOVE dir=left",
      { { "dir", "left, right, up or down" },
        { "life", "the life that it is meant for" },
        { "moves", "how many moves that board is to have had" } } },
    { "JOIN", { ANYONE, ALWAYS }, command_join,
      "JOIN name [room=] [password=] [key=]", "play",
      "Takes a player's seat. The answer is WELCOME, with a token for RESUME.",
      "JOIN name=\"Ada Lovelace\" room=attic",
      { { "name", "up to 24 characters" },
        { "room", "main, unless you name another" },
        { "password", "the server's password, if it has one" },
        { "key", "the host key, if you are to be host" },
        { "bot", "1 for a program, which is never host" },
        { "wait", "1 to wait for the next race, if this one is closed" },
        { "token", "32 random hex digits, with which this JOIN can be repeated" } } },
    { "WATCH", { ANYONE, ALWAYS }, command_watch,
      "WATCH [room] [password=] [key=]", "look on",
      "Takes a watcher's seat. The answer is WELCOME, and then come the standings.",
      "WATCH room=attic",
      { { "room", "main, unless you name another" },
        { "password", "the server's password, if it has one" },
        { "key", "the host key, if you are to be host" },
        { "display", "1 for a projector, which is host only if nobody else can be" },
        { "token", "32 random hex digits, with which this WATCH can be repeated" } } },
    { "RESUME", { ANYONE, ALWAYS }, command_resume,
      "RESUME token", "take your seat again",
      "Takes your seat and your board again after a lost link. The answer is WELCOME.",
      "RESUME token=main.0123", { { "token", "the whole of the one in your WELCOME" } } },
    { "NAME", { PLAYER, LOBBY }, command_name,
      "NAME text", "change your name",
      "Changes your name, and your wins and points follow. The answer is WELCOME.",
      "NAME text=Ada", { { "text", "up to 24 characters" } } },
    { "READY", { PLAYER, LOBBY }, command_ready,
      "READY [no]", "the race starts when all are",
      "Says that you are ready for the next race, which starts when everyone is.",
      "READY on=no", { { "on", "no takes it back" } } },
    { "START", { HOST | STAND_IN | READY_PLAYER, FULL_LOBBY }, command_start,
      "START", "start the race",
      "Begins the countdown. It is for the host, or for a ready player once most are.",
      "START" },
    { "RETRY", { PLAYER, PLAY }, command_retry,
      "RETRY", "a new board when stuck",
      "Begins your next life when you are stuck. The answer is your new BOARD.",
      "RETRY", { { "life", "the life that is stuck" } } },
    { "RESIGN", { PLAYER, RACE }, command_resign,
      "RESIGN", "give up this race",
      "Gives up this race. You keep your seat for the next.",
      "RESIGN" },
    { "SET", { HOST | STAND_IN, LOBBY }, command_set,
      "SET target=512 size=5", "change the settings",
      "The host changes the settings of the next race: all that are given, or none.",
      "SET preset=sprint best_of=3", .who_for = who_may_set },
    { "KICK", { HOST | LOBBY_STAND_IN, ALWAYS }, command_kick,
      "KICK id|name=", "remove someone",
      "The host removes someone, whose name then leaves every screen.",
      "KICK id=2",
      { { "id", "the seat's number, as SCORES shows it" },
        { "name", "in its place; also of someone who has left" } },
      who_may_decide },
    { "STOP", { HOST | IDLE_PLAYER, COUNTDOWN | RACE }, command_stop,
      "STOP", "end the race",
      "The host ends the race, and the best score wins. It also calls a countdown off.",
      "STOP" },
    { "CANCEL", { HOST, COUNTDOWN | RUNNING | PAUSED }, command_cancel,
      "CANCEL", "call the race off",
      "The host calls the race off, so that it counts for nobody.",
      "CANCEL" },
    { "PAUSE", { HOST | STAND_IN, RACE }, command_pause,
      "PAUSE [no]", "pause the race",
      "The host stops the race clock and hides the boards.",
      "PAUSE on=no", { { "on", "no goes on, after a countdown" } } },
    { "HANDICAP", { HOST | STAND_IN, LOBBY }, command_handicap,
      "HANDICAP id seconds=20", "give a later start",
      "The host, in the lobby, gives a player a later start.",
      "HANDICAP id=2 seconds=20",
      { { "id", "the seat's number, as SCORES shows it" },
        { "seconds", "0 to 600" } },
      who_may_decide },
    { "HOST", { HOST | KEY_HOLDER, ALWAYS }, command_host,
      "HOST id", "hand the role over",
      "The host hands the role to another person.",
      "HOST id=2", { { "id", "the seat's number, as SCORES shows it" } } },
    { "GIVE", { HOST | LOBBY_STAND_IN, ALWAYS }, command_give,
      "GIVE id|name= to=id", "give a seat to its owner",
      "The host gives an away player's seat to the same person on another machine.",
      "GIVE id=2 to=5",
      { { "id", "the seat that is away" },
        { "name", "in its place; in the lobby also of someone who has left" },
        { "to", "the seat that they have now, which ends with its board" } },
      who_may_decide },
    { "DENY", { HOST | LOBBY_STAND_IN, ALWAYS }, command_deny,
      "DENY id", "turn a claim down",
      "The host says that a newcomer is not the one whose name they asked for.",
      "DENY id=5", { { "id", "the newcomer's seat" } } },
    { "CLEAR", { HOST, LOBBY }, command_clear,
      "CLEAR", "clear the tally",
      "The host, in the lobby, clears the tally, the match and the last result.",
      "CLEAR" },
    { "BOARD", { PLAYER, PLAY }, command_board,
      "BOARD", "your board",
      "Asks for your BOARD.",
      "BOARD" },
    { "DRAWS", { ANYONE, ALWAYS }, command_draws,
      "DRAWS [off]", "hear your coming tiles ahead",
      "Asks for a DRAW of each coming tile, so that a move can be shown before its answer.",
      "DRAWS on=yes", { { "on", "off stops them" } } },
    { "SCORES", { SEATED, ALWAYS }, command_scores,
      "SCORES", "the standings",
      "Asks for the standings: SCORES, and then a ROW for each of the leaders and for you.",
      "SCORES" },
    { "RESULT", { SEATED, ALWAYS }, command_result,
      "RESULT", "how the last race ended",
      "Asks how the last race ended: RESULT, and then a PLACE for each of the leaders.",
      "RESULT" },
    { "TALLY", { SEATED, ALWAYS }, command_tally,
      "TALLY [evening|match]", "wins and points",
      "Asks for a table: TALLY, and then an ENTRY for each person.",
      "TALLY table=evening", { { "table", "evening or match; without it, the one on show" } } },
    { "CSV", { SEATED, ALWAYS }, command_csv,
      "CSV [from]", "the table for a spreadsheet",
      "Asks for the evening's table: CSV, and then a LINE for each of up to 100 people.",
      "CSV from=0", { { "from", "0, or the next= of the last CSV" } } },
    { "AMENDMENTS", { SEATED, ALWAYS }, command_amendments,
      "AMENDMENTS", "hear of changes to the tally",
      "Asks for an AMEND whenever the tally changes between races, to keep with the records.",
      "AMENDMENTS" },
    { "RECORD", { SEATED, ALWAYS }, command_record,
      "RECORD [from=byte] [race=]", "a race's record, in parts",
      "Asks for a finished race's record. After the OK comes PART, and a LINE for each line.",
      "RECORD from=0", { { "from", "0, or the next= of the last PART" },
                         { "race", "its number; without it, the last race" } } },
    { "FEED", { ANYONE, ALWAYS }, command_feed,
      "FEED 3000|off [rows=5]", "ms between standings",
      "Says how often the standings come unasked, and how much of them.",
      "FEED every=500 rows=3 cells=1",
      { { "every", "the least milliseconds between two, or off" },
        { "rows", "0 to 100" },
        { "cells", "how many of the rows have boards" } } },
    { "MAY", { SEATED, ALWAYS }, command_may,
      "MAY [command]", "what you may do now",
      "Asks what you may do, now and whenever that changes; or why you may not give a command.",
      "MAY command=MAY", { { "command", "the one to ask about" } } },
    { "ROOM", { SEATED, ALWAYS }, command_room,
      "ROOM", "this room and its settings",
      "Asks for this ROOM and its settings.",
      "ROOM" },
    { "ROOMS", { TRUSTED, ALWAYS }, command_rooms,
      "ROOMS", "the fullest rooms",
      "Asks for the fullest rooms: ROOMS, and then a LISTING for each.",
      "ROOMS" },
    { "STATS", { TRUSTED, ALWAYS }, command_stats,
      "STATS", "the server's figures",
      "Asks how the server is doing: its load, its refusals and closes, and its records.",
      "STATS" },
    { "CONNECTIONS", { SEATED, ALWAYS }, command_connections,
      "CONNECTIONS", "everyone's link",
      "Lists this room's links, a hundred at a time. Only the host is told addresses.",
      "CONNECTIONS skip=100", { { "skip", "how many to leave out" } } },
    { "MONITOR", { SURE_HOST, ALWAYS }, command_monitor,
      "MONITOR [id|off]", "follow the messages",
      "The host follows what the others send and are sent, as comments.",
      "MONITOR id=2", { { "id", "one seat, instead of the whole room; or off" } },
      who_may_monitor },
    { "INVITE", { SEATED, ALWAYS }, command_invite,
      "INVITE", "the address for browsers",
      "Asks for the page's address and its QR code.",
      "INVITE" },
    { "ADDRESS", { SEATED, ALWAYS }, command_address,
      "ADDRESS [next]", "the address for terminals",
      "Asks where terminals find this server.",
      "ADDRESS use=next",
      { { "use", "next, or another of the machine's addresses; only on that machine" } } },
    { "PROVE", { ANYONE, ALWAYS }, command_prove,
      "PROVE nonce", "is this the same server?",
      "Asks the server to sign for who it is. The answer is PROOF.",
      "PROVE nonce=000102030405060708090a0b0c0d0e0f", { { "nonce", "16 random bytes, in hex" } } },
    { "PING", { ANYONE, ALWAYS }, command_ping,
      "PING [text]", "is the server there?",
      "Asks for a PONG.",
      "PING text=hello",
      { { "text", "comes back in the answer" },
        { "within", "you count as away after this many milliseconds of silence" },
        { "rtt", "the round trip that you measured, in milliseconds" } } },
    { "HELP", { ANYONE, ALWAYS }, command_help,
      "HELP [command]", "this list, or all about one",
      "Lists the commands, or explains one.",
      "HELP command=MOVE", { { "command", "the one to explain" } } },
    { "QUIT", { ANYONE, ALWAYS }, command_quit,
      "QUIT", "leave",
      "Gives up your seat and closes the connection. Your wins are remembered.",
      "QUIT" },
    { 0 },
};
/* clang-format on */

/* The command that the argument names, in any letter case; or NULL, having refused. */
static const struct command *named_command(struct request *request)
{
    char verb[16];

    text_copy(verb, sizeof verb, request->argument);
    for (char *letter = verb; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);

    const struct command *command = table_find_command(verb),
                         *nearest = table_nearest_command(verb);
    if (!command && nearest)
        refuse(request, "bad-value", "command", "no such command; did you mean %s %s?",
               request->message.verb, nearest->verb);
    else if (!command)
        refuse(request, "bad-value", "command", "no such command; HELP alone lists them");
    return command;
}

static bool command_help(struct request *request)
{
    const struct command *command = request->argument ? named_command(request) : NULL;

    if (request->argument && !command)
        return false;
    if (command)
        help_explain(request->session, command, command->run == command_set ? settings : NULL);
    else
        help_list(request->session, commands);
    return answer_ok(request);
}

static bool command_may(struct request *request)
{
    struct payload rights;

    if (request->argument) {
        const struct command *command = named_command(request);
        return command && permit(request, command, command->needs.who) && answer_ok(request);
    }
    request->hub->commands = commands;
    role_describe(&rights, request->session);
    return answer(request, &rights);
}

const struct command *table_find_command(const char *verb)
{
    for (size_t i = 0; commands[i].verb; i++)
        if (strcmp(commands[i].verb, verb) == 0)
            return &commands[i];
    return NULL;
}

bool table_command_takes(const struct command *command, const char *key)
{
    for (const struct command_key *known = command->keys; known->name; known++)
        if (strcmp(known->name, key) == 0)
            return true;
    return strcmp(key, "tag") == 0 || strcmp(key, "race") == 0 ||
           (command->run == command_set && settings_bit(key));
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

    for (size_t i = 0; commands[i].verb; i++) {
        int apart = letters_apart(verb, commands[i].verb);
        if (*verb == *commands[i].verb && apart < least) {
            nearest = &commands[i];
            least = apart;
        }
    }
    return nearest;
}
