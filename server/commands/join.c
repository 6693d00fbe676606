/* Taking a seat, taking it again, and giving it up.
 *
 * JOIN, WATCH and RESUME all lead to a seat by a token: the client's own, or a new one. If a seat
 * has that token already, the request is a repeat, and gets that seat. Every check comes before the
 * first change, so a refusal leaves nothing behind. */
#include "server/commands/handlers.h"

#include <string.h>

#include "server/flow/goodbye.h"
#include "server/flow/journal.h"
#include "server/flow/person.h"
#include "server/flow/racing.h"
#include "server/flow/rooms.h"
#include "server/flow/seating.h"
#include "server/tell/broadcast.h"

static bool refuse_seated(struct request *request)
{
    return refuse(request, "seated", NULL, "you have a seat in room %s already; QUIT to leave it",
                  request->room->name);
}

static bool check_secret(struct request *request, const char *key, const char *what,
                         const char *secret)
{
    const char *given = message_get(&request->message, key);

    if (!given)
        return refuse(request, "wrong-password", key,
                      "this server needs a password; add password=thepassword");
    enum secret_verdict verdict =
        guard_secret(&request->hub->guard, request->session, given, secret);
    if (verdict == SECRET_WRONG)
        refuse(request, "wrong-password", key, "that %s is wrong; ask the host for it", what);
    if (verdict == SECRET_DENIED)
        goodbye_expel(request->session, "denied",
                      "Too many wrong passwords; ask the host, and wait a minute");
    return verdict == SECRET_RIGHT;
}

static bool gives_host_key(const struct request *request)
{
    return request->hub->config.host_key && message_get(&request->message, "key");
}

static bool check_secrets(struct request *request)
{
    const struct config *config = &request->hub->config;

    if (config->password && !request->seat &&
        !check_secret(request, "password", "password", config->password))
        return false;
    return !gives_host_key(request) || check_secret(request, "key", "host key", config->host_key);
}

static bool read_room_name(struct request *request, const char *text, char *name)
{
    const char *usual = request->room ? request->room->name : DEFAULT_ROOM;
    const char *fault = room_name_parse(text ? text : usual, name);

    if (fault)
        return refuse(request, "bad-value", "room", "%s", fault);
    return true;
}

static bool read_switch(struct request *request, const char *key, bool *on)
{
    const char *text = message_get(&request->message, key);

    *on = false;
    if (text && !switch_parse(text, on))
        return refuse(request, "bad-value", key, "write %s=1 or %s=0", key, key);
    return true;
}

/* The search goes by the token's hash, so its timing says nothing of any token. */
static struct seat *find_by_token(const struct hub *hub, const char *room_name,
                                  const struct token *token)
{
    const struct room *room = room_find(hub, room_name);
    struct node *node = room ? tree_find(&room->tokens, key_of(token, sizeof *token)) : NULL;
    struct seat *seat = OWNER(node, struct seat, by_token);

    /* The seat's alarm may be about to ring. */
    if (seat && room->phase != PHASE_RACING && seat_expired(seat)) {
        seating_drop(seat);
        return NULL;
    }
    return seat;
}

/* Refuses the token of a seat that a host has removed, whose client must not come back unasked. */
static bool check_not_removed(struct request *request, const struct token *token)
{
    const struct hub *hub = request->hub;
    struct key hash = key_of(token, sizeof *token);
    struct payload error;

    for (size_t i = 0; i < MIN(hub->removals, REMOVED_TOKENS); i++) {
        if (!key_equal(hub->removed_tokens[i], hash))
            continue;
        refusal_start(&error, request, "wrong-token", "token",
                      "The host removed you from the room");
        payload_mark(&error, "removed", true);
        answer(request, &error);
        return false;
    }
    return true;
}

/* The token that the client has made up, or else a new one. */
static bool read_token(struct request *request, struct token *token)
{
    const char *text = message_get(&request->message, "token");

    if (!text) {
        request->hub->io->random(token, sizeof *token);
        return true;
    }
    if (!text_to_bytes(text, token->bytes, TOKEN_BYTES))
        return refuse(request, "bad-value", "token", "make up %d random hex digits, or give none",
                      2 * TOKEN_BYTES);
    return check_not_removed(request, token);
}

/* A new watcher's seat, not yet attached; NULL once the request has been dealt with. */
static struct seat *take_seat(struct request *request, const char *room_name,
                              const struct token *token)
{
    struct hub *hub = request->hub;

    if (hub->seats >= hub->config.max_seats && !seating_reclaim(hub)) {
        log_write(&hub->log, "no-seat", "%s is refused (full): all %u seats are taken",
                  session_address(request->session).text, hub->seats);
        refuse(request, "full", NULL, "every seat on this server is taken; try again later");
        return NULL;
    }

    struct room *room = rooms_open(hub, room_name);
    struct seat *seat =
        room ? seating_open(room, room->last_id + 1, key_of(token, sizeof *token)) : NULL;
    if (seat)
        seat->token = *token;
    else
        session_abort(request->session, "out of memory");
    return seat;
}

/* `wanted` is the name that was asked for, or NULL. */
static bool welcome(struct request *request, struct seat *seat, const char *deed,
                    const char *wanted)
{
    struct session *session = request->session;
    struct room *room = seat->room;

    /* A watcher who becomes a player has its session already. */
    if (!seat->session)
        seating_attach(seat, session);
    racing_enter_late(seat);
    log_write(&room->hub->log, deed, "%s: %s %s from %s", room->name, seat->racer.name, deed,
              session_address(session).text);
    broadcast_welcome(session, request->tag, wanted);
    return true;
}

static bool welcome_new(struct request *request, struct seat *seat, const char *wanted)
{
    welcome(request, seat, "joins", wanted);
    /* To be the host from the first is no news. */
    if (host_role_of(seat) == ROLE_HOST)
        seat->told_role = ROLE_HOST;
    person_greet(seat);
    return true;
}

static bool welcome_back(struct request *request, struct seat *seat, const struct token *token,
                         const char *wanted)
{
    struct session *older = seat->session;

    if (older) {
        seating_detach(seat);
        goodbye_say(older, "replaced", "Your seat was resumed from another connection");
    }
    seat->token = *token;
    seat->keyed |= gives_host_key(request);
    return welcome(request, seat, "is back", wanted);
}

static bool read_name(struct request *request, const char *key, char name[NAME_BYTES_MAX + 1])
{
    const char *verb = request->message.verb, *fault;

    if (!request->argument)
        return refuse(request, "bad-value", key, "%s needs a name, as in: %s ada", verb, verb);
    if ((fault = name_parse_new(request->argument, name)))
        return refuse(request, "bad-value", key, "%s", fault);
    return true;
}

static bool is_closed(const struct room *room)
{
    return room && room->phase == PHASE_RACING && !rules_admit_latecomers(&room->race.rules);
}

bool command_join(struct request *request)
{
    char name[NAME_BYTES_MAX + 1], room_name[ROOM_NAME_MAX + 1];
    struct seat *seat = request->seat;
    struct token token;
    bool bot, would_wait;

    if (!read_room_name(request, message_get(&request->message, "room"), room_name))
        return false;
    if (seat && (seat->player || strcmp(room_name, seat->room->name) != 0))
        return refuse_seated(request);
    if (!read_name(request, "name", name) || !read_switch(request, "bot", &bot) ||
        !read_switch(request, "wait", &would_wait) || !check_secrets(request) ||
        !read_token(request, &token))
        return false;

    struct seat *earlier = seat ? NULL : find_by_token(request->hub, room_name, &token);
    if (earlier)
        return welcome_back(request, earlier, &token, earlier->player ? name : NULL);

    bool closed = is_closed(room_find(request->hub, room_name));
    if (closed && !would_wait)
        return refuse(request, "closed", NULL,
                      "this race admits no latecomers; add wait=1 to be in the next");
    if (!seat)
        seat = take_seat(request, room_name, &token);
    if (!seat)
        return false;
    seat->keyed |= gives_host_key(request);
    seat->display = false;
    seat->waits = closed;
    seat->racer.bot = bot;
    person_arrive(seat, name);
    return welcome_new(request, seat, name);
}

bool command_watch(struct request *request)
{
    char room_name[ROOM_NAME_MAX + 1];
    struct token token;
    bool display;

    if (request->seat)
        return refuse_seated(request);
    if (!read_switch(request, "display", &display) ||
        !read_room_name(request, request->argument, room_name) || !check_secrets(request) ||
        !read_token(request, &token))
        return false;

    struct seat *seat = find_by_token(request->hub, room_name, &token);
    if (seat)
        return welcome_back(request, seat, &token, NULL);
    seat = take_seat(request, room_name, &token);
    if (!seat)
        return false;
    seat->keyed = gives_host_key(request);
    seat->display = display;
    journal_seat(seat);
    return welcome_new(request, seat, NULL);
}

bool command_resume(struct request *request)
{
    const char *text = request->argument, *dot = text ? strchr(text, '.') : NULL;
    char room_name[ROOM_NAME_MAX + 2] = "";
    struct token token = { 0 };

    if (request->seat)
        return refuse_seated(request);
    if (!text)
        return refuse(request, "bad-value", "token", "RESUME needs the token from your WELCOME");
    if (dot && text_to_bytes(dot + 1, token.bytes, TOKEN_BYTES))
        text_format(room_name, sizeof room_name, "%.*s", (int)(dot - text), text);

    struct seat *seat = find_by_token(request->hub, room_name, &token);
    if (seat)
        return welcome_back(request, seat, &token, NULL);
    return check_not_removed(request, &token) &&
           refuse(request, "wrong-token", "token",
                  "no seat has that token any more; type JOIN yourname for a new one");
}

bool command_name(struct request *request)
{
    struct seat *seat = request->seat;
    char name[NAME_BYTES_MAX + 1];

    if (!read_name(request, "text", name))
        return false;

    const struct seat *owner = seat_with_name(request->room, name_key(name));
    if (owner && owner != seat && owner->session)
        return refuse(request, "bad-value", "text", "%s is here already; choose another name",
                      owner->racer.name);
    person_ask_for_name(seat, name);
    broadcast_welcome(request->session, request->tag, name);
    request->cost += request_cost_of_seats(request);
    return true;
}

bool command_quit(struct request *request)
{
    struct payload bye;

    payload_start(&bye, "BYE");
    payload_word(&bye, "code", "quit");
    payload_text(&bye, "text", "Goodbye");
    answer(request, &bye);
    session_note_end(request->session, "quit");
    if (request->seat) {
        log_write(&request->hub->log, "leaves", "%s: %s leaves", request->room->name,
                  request->seat->racer.name);
        seating_leave(request->seat);
    }
    goodbye_close(request->session);
    return true;
}
