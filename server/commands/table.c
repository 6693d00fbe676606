#include "server/commands/table.h"

#include <stdlib.h>
#include <string.h>

#include "proto/settings.h"
#include "server/session/trace.h"
#include "server/tell/line_mode.h"

enum { TAG_MAX = 32, QUOTE_MAX = 32, BROADCAST_COST_MAX = 1000, RECORD_COST = 50 };

static bool command_help(struct request *request);

/* clang-format off */
static const struct command commands[] = {
    { "MOVE",   { "dir" },           PLAYER,  command_move,   "MOVE left", "or right, up, down" },
    { "JOIN",   { "name", "room", "password", "key", "bot" },
                                     ANYONE,  command_join,   "JOIN name [room=] [password=] [key=]", "play" },
    { "WATCH",  { "room", "password", "key" },
                                     ANYONE,  command_watch,  "WATCH [room] [password=] [key=]", "look on" },
    { "RESUME", { "token" },         ANYONE,  command_resume, "RESUME token", "take your seat again" },
    { "READY",  { "on" },            PLAYER,  command_ready,  "READY [no]", "the race starts when all are" },
    { "START",  { 0 },               SEATED,  command_start,  "START", "host: begin now" },
    { "RETRY",  { 0 },               PLAYER,  command_retry,  "RETRY", "a new board when stuck" },
    { "RESIGN", { 0 },               PLAYER,  command_resign, "RESIGN", "give up this race" },
    { "SET",    { 0 },               SEATED,  command_set,    "SET target=512 size=5", "host: change the settings" },
    { "KICK",   { "id" },            SEATED,  command_kick,   "KICK id", "host: remove someone" },
    { "STOP",   { 0 },               SEATED,  command_stop,   "STOP", "host: end the race" },
    { "BOARD",  { 0 },               PLAYER,  command_board,  "BOARD", "your board" },
    { "SCORES", { 0 },               SEATED,  command_scores, "SCORES", "the standings" },
    { "FEED",   { "every", "rows" }, ANYONE,  command_feed,   "FEED 3000|off [rows=5]", "ms between standings" },
    { "ROOM",   { 0 },               SEATED,  command_room,   "ROOM", "this room and its settings" },
    { "ROOMS",  { 0 },               TRUSTED, command_rooms,  "ROOMS", "the fullest rooms" },
    { "STATS",  { 0 },               TRUSTED, command_stats,  "STATS", "the server's figures" },
    { "INVITE", { 0 },               SEATED,  command_invite, "INVITE", "the address for browsers" },
    { "PING",   { "text" },          ANYONE,  command_ping,   "PING [text]", "is the server there?" },
    { "HELP",   { 0 },               ANYONE,  command_help,   "HELP", "this list" },
    { "QUIT",   { 0 },               ANYONE,  command_quit,   "QUIT", "leave" },
};
/* clang-format on */

bool answer(struct request *request, struct payload *payload)
{
    if (request->tag)
        payload_text(payload, "tag", request->tag);
    output_send(request->session, payload);
    return true;
}

bool answer_ok(struct request *request)
{
    struct payload ok;
    payload_start(&ok, "OK");
    return answer(request, &ok);
}

bool refuse(struct request *request, const char *code, const char *key, const char *format, ...)
{
    char text[320], short_key[QUOTE_MAX + 1];
    struct payload error;

    FORMAT_INTO(text, format);
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] & ~0x20);

    payload_start(&error, "ERR");
    payload_word(&error, "code", code);
    payload_text(&error, "text", text_copy(text, sizeof text, text));
    if (key)
        payload_text(&error, "key", text_copy(short_key, sizeof short_key, key));
    return !answer(request, &error);
}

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

static const struct command *find_command(const char *verb)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].verb, verb) == 0)
            return &commands[i];
    return NULL;
}

bool command_takes(const struct command *command, const char *key)
{
    for (const char *const *known = command->keys; *known; known++)
        if (strcmp(*known, key) == 0)
            return true;
    return strcmp(key, "tag") == 0 || (command->run == command_set && option_find(settings, key));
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

static bool refuse_verb(struct request *request)
{
    const char *verb = request->message.verb, *code = "unknown-command";
    const struct command *nearest = NULL;
    int len = (int)text_fit(verb, QUOTE_MAX), least = 3;

    if (*verb >= '0' && *verb <= '9')
        return refuse(request, code, NULL, "%.*s is no command; leave the length out, as in: %s",
                      len, verb, request->seat ? "MOVE left" : "JOIN yourname");
    if (text_choice(verb, direction_words) >= 0)
        return refuse(request, code, NULL, "%s is no command here; write MOVE %s", verb, verb);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        int apart = letters_apart(verb, commands[i].verb);
        if (*verb == *commands[i].verb && apart < least) {
            nearest = &commands[i];
            least = apart;
        }
    }
    if (nearest)
        return refuse(request, code, NULL, "%.*s is no command; did you mean %s? HELP lists them",
                      len, verb, nearest->verb);
    return refuse(request, code, NULL, "%.*s is no command; %sHELP lists them", len, verb,
                  request->seat ? "" : "type JOIN yourname to play. ");
}

/* The one gate: every check that is the same for all commands. */
static bool admit(struct request *request, const struct command *command)
{
    const struct message *message = &request->message;
    bool locked = request->session->hub->config.password;

    if (request->tag && strlen(request->tag) > TAG_MAX) {
        request->tag = NULL;
        return refuse(request, "bad-value", "tag", "a tag has at most %d bytes", TAG_MAX);
    }
    if (message->fault)
        return refuse(request, "bad-value", NULL, "%s", message->fault);
    if (!command)
        return refuse_verb(request);
    for (size_t i = 0; i < message->count; i++) {
        const char *key = message->fields[i].key;
        if (!command_takes(command, key))
            return refuse(request, "unknown-key", key, "%s has no key %.32s; the form is: %s",
                          command->verb, key, command->usage);
    }
    request->argument = command->keys[0] ? message_get(message, command->keys[0]) : NULL;
    if (message->words && (!command->keys[0] || request->argument))
        return refuse(request, "bad-value", command->keys[0], "too many words; the form is: %s",
                      command->usage);
    if (message->words)
        request->argument = message->words;

    if (!request->seat && command->who >= (locked ? TRUSTED : SEATED))
        return refuse(request, "not-seated", NULL, "%s needs a seat; first type JOIN yourname",
                      command->verb);
    if (command->who == PLAYER && !request->seat->player)
        return refuse(request, "not-allowed", NULL, "you are watching; type JOIN yourname to play");
    return true;
}

static bool must_wait_for_go(const struct request *request, const struct command *command)
{
    return request->room && request->room->phase == PHASE_COUNTDOWN && command &&
           command->run == command_move && request->seat->player && session_typed(request->session);
}

static bool carry_out(struct request *request, const struct command *command)
{
    struct session *session = request->session;
    struct room *room = request->room;
    uint64_t broadcasts = room ? room->broadcasts : 0;
    uint32_t journals = session->hub->journals;

    if (!command->run(request))
        return false;
    /* QUIT has reviewed the room that it left, which may be gone. */
    if (!session->seat)
        return true;
    room_review(session->seat->room);
    /* A command costs what it made the server do: telling everyone, and making a file. */
    if (room && room->broadcasts != broadcasts)
        guard_charge(session, (uint32_t)MIN(tree_count(&room->seats), BROADCAST_COST_MAX) - 1 +
                                  (session->hub->journals > journals ? RECORD_COST : 0));
    return true;
}

enum outcome command_run(struct session *session, const struct payload *payload)
{
    struct request request;

    message_parse(&request.message, payload);
    request.session = session;
    request.seat = session->seat;
    request.room = session->seat ? session->seat->room : NULL;
    request.tag = message_get(&request.message, "tag");

    const struct command *command = find_command(request.message.verb);
    if (must_wait_for_go(&request, command)) {
        session->awaits_go = true;
        return OUTCOME_POSTPONED;
    }
    if (!guard_charge(session, 1) || !*request.message.verb)
        return OUTCOME_REFUSED;
    if (session->owes_board)
        narrate_board(session); /* before this command changes it */
    if (session->hub->config.trace)
        trace_received(session, &request.message, command);
    if (request.room)
        room_check_clock(request.room);
    return admit(&request, command) && carry_out(&request, command) ? OUTCOME_DONE
                                                                    : OUTCOME_REFUSED;
}
