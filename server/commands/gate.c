#include "server/commands/gate.h"

#include <string.h>

#include "server/commands/handlers.h"
#include "server/commands/record.h"
#include "server/commands/table.h"
#include "server/flow/goodbye.h"
#include "server/flow/rooms.h"
#include "server/tell/line_mode.h"

enum { TAG_MAX = 32, RECORD_COST = 50 };

bool gate_charge(struct session *session, uint32_t commands)
{
    if (guard_charge(session, commands))
        return true;
    goodbye_expel(session, "too-fast", "Too many commands; send at most %u a second",
                  session->all->config->max_rate);
    return false;
}

static bool refuse_verb(struct request *request)
{
    const char *verb = request->message.verb, *code = "unknown-command";
    const struct command *nearest = table_nearest_command(verb);
    int len = (int)text_fit(verb, QUOTE_MAX);

    if (*verb >= '0' && *verb <= '9')
        return refuse(request, code, NULL, "%.*s is no command; leave the length out, as in: %s",
                      len, verb, request->seat ? "MOVE left" : "JOIN yourname");
    if (text_choice(verb, direction_words) >= 0)
        return refuse(request, code, NULL, "%s is no command here; write MOVE %s", verb, verb);
    if (nearest)
        return refuse(request, code, NULL, "%.*s is no command; did you mean %s? HELP lists them",
                      len, verb, nearest->verb);
    return refuse(request, code, NULL, "%.*s is no command; %sHELP lists them", len, verb,
                  request->seat ? "" : "type JOIN yourname to play. ");
}

/* Refuses a command that gives this key, and another value than it has now. */
static bool is_meant_for(struct request *request, const char *key, uint32_t now, const char *what)
{
    const char *text = message_get(&request->message, key);
    uint64_t meant;

    if (!text)
        return true;
    if (!text_to_number(text, UINT32_MAX, &meant))
        return refuse(request, "bad-value", key, "%s is a whole number", key);
    return meant == now || refuse(request, "stale", key, "that was meant for another %s", what);
}

static bool is_fresh(struct request *request, const struct command *command)
{
    const struct seat *seat = request->seat;

    /* RECORD's race is the one to fetch. */
    if (!seat || command->run == command_record)
        return true;
    return is_meant_for(request, "race", seat->room->race_number, "race") &&
           is_meant_for(request, "life", seat->racer.game.life, "life") &&
           is_meant_for(request, "moves", seat->racer.game.moves, "board");
}

/* Refuses the request, or fills in its argument. */
static bool admit(struct request *request, const struct command *command)
{
    const struct message *message = &request->message;

    if (request->tag && strlen(request->tag) > TAG_MAX) {
        request->tag = NULL;
        return refuse(request, "bad-value", "tag", "a tag has at most %d bytes", TAG_MAX);
    }
    if (*message->verb == '{')
        return refuse(request, message->fault ? "bad-value" : "unknown-command", NULL,
                      "a message is not JSON, but a verb and its keys, as in: MOVE dir=left");
    if (message->fault)
        return refuse(request, "bad-value", NULL, "%s", message->fault);
    if (!command)
        return refuse_verb(request);
    for (size_t i = 0; i < message->count; i++) {
        const char *key = message->fields[i].key;
        if (!table_command_takes(command, key))
            return refuse(request, "unknown-key", key, "%s has no key %.32s; the form is: %s",
                          command->verb, key, command->usage);
    }

    const char *first_key = command->keys[0].name;
    request->argument = first_key ? message_get(message, first_key) : NULL;
    if (message->words && (!first_key || request->argument))
        return refuse(request, "bad-value", first_key, "too many words; the form is: %s",
                      command->usage);
    if (message->words)
        request->argument = message->words;

    unsigned who = command->needs.who;
    if (request->seat && command->who_for)
        who = command->who_for(request, who);
    return is_fresh(request, command) && permit(request, command, who);
}

/* A script that is piped in cannot see GO coming, so its first move waits for it. */
static bool must_wait_for_go(const struct request *request, const struct command *command)
{
    const struct seat *seat = request->seat;

    if (!session_typed(request->session) || !command || command->run != command_move || !seat ||
        !seat->player)
        return false;
    /* A pause can be long, and a move that waited would hold up PAUSE no behind it. */
    return seat->room->phase == PHASE_COUNTDOWN || (seat_wait_ms(seat) && !room_paused(seat->room));
}

static bool carry_out(struct request *request, const struct command *command)
{
    struct session *session = request->session;
    struct room *room = request->room;
    uint32_t broadcasts = room ? room->broadcasts : 0;
    uint32_t journals = request->hub->journals;

    /* First, so that a record which the command begins has the host in it. */
    if (session->seat && (command->needs.who & HOST))
        host_confirm(session->seat);
    if (!command->run(request))
        return false;
    /* What follows from a command is told before the next one runs. After QUIT, this may free the
     * room. */
    if (session->seat || room)
        rooms_catch_up(session->seat ? session->seat->room : room);
    if (!session->seat)
        return true;

    /* A command costs what it made the server do: telling everyone, and making a file. */
    if (room && room->broadcasts != broadcasts)
        request->cost += request_cost_of_seats(request);
    if (request->hub->journals > journals)
        request->cost += RECORD_COST;
    if (request->cost)
        gate_charge(session, request->cost);
    return true;
}

enum outcome gate_run(struct session *session, const struct payload *payload)
{
    struct request request;

    /* No move may count that was only early for the alarm at the time limit. */
    if (session->seat)
        rooms_catch_up(session->seat->room);

    /* The message is large, so the request is filled in field by field rather than zeroed. */
    message_parse(&request.message, payload);
    request.session = session;
    request.hub = hub_of(session);
    request.seat = session->seat;
    request.room = session->seat ? session->seat->room : NULL;
    request.tag = message_get(&request.message, "tag");
    request.cost = 0;

    const struct command *command = table_find_command(request.message.verb);
    if (must_wait_for_go(&request, command)) {
        session->awaits_go = true;
        return OUTCOME_POSTPONED;
    }
    if (!gate_charge(session, 1) || !*request.message.verb)
        return OUTCOME_REFUSED;
    /* An owed board is drawn before this command can change it. */
    line_mode_before_message(session);
    if (!admit(&request, command) || !carry_out(&request, command))
        return OUTCOME_REFUSED;
    return OUTCOME_DONE;
}
