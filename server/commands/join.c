#include "server/commands/join.h"

#include <string.h>

#include "server/flow/goodbye.h"
#include "server/flow/handicap.h"
#include "server/flow/journal.h"
#include "server/flow/last_host.h"
#include "server/flow/racing.h"
#include "server/flow/rooms.h"
#include "server/flow/seating.h"
#include "server/flow/tally.h"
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

/* A new watcher's seat, not yet attached; NULL once the request has been dealt with. */
static struct seat *take_seat(struct request *request, const char *room_name)
{
    struct hub *hub = request->hub;
    struct token token;

    if (hub->seats >= hub->config.max_seats && !seating_reclaim(hub)) {
        log_write(&hub->log, "no-seat", "%s is refused (full): all %u seats are taken",
                  session_address(request->session).text, hub->seats);
        refuse(request, "full", NULL, "every seat on this server is taken; try again later");
        return NULL;
    }
    struct room *room = rooms_open(hub, room_name);
    hub->io->random(&token, sizeof token);

    struct seat *seat =
        room ? seating_open(room, room->last_id + 1, key_of(&token, sizeof token)) : NULL;
    if (seat)
        seat->token = token;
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

/* Small numbers read best, but a crowd with one name must not search through all of them. */
static void choose_name(struct room *room, const char *wanted, char *name)
{
    text_copy(name, NAME_BYTES_MAX + 1, wanted);
    for (uint32_t number = 2; seat_with_name(room, name_key(name)); number++)
        name_numbered(name, wanted, number < 10 ? number : 10 + room->last_suffix++);
}

bool command_join(struct request *request)
{
    const char *bot_text = message_get(&request->message, "bot"), *fault;
    char name[NAME_BYTES_MAX + 1], room_name[ROOM_NAME_MAX + 1];
    struct seat *seat = request->seat;
    bool bot = false;

    if (!read_room_name(request, message_get(&request->message, "room"), room_name))
        return false;
    if (seat && (seat->player || strcmp(room_name, seat->room->name) != 0))
        return refuse_seated(request);
    if (!request->argument)
        return refuse(request, "bad-value", "name", "JOIN needs a name, as in: JOIN ada");
    if ((fault = name_parse_new(request->argument, name)))
        return refuse(request, "bad-value", "name", "%s", fault);
    if (bot_text && !switch_parse(bot_text, &bot))
        return refuse(request, "bad-value", "bot", "write bot=1 or bot=0");
    if (!check_secrets(request))
        return false;

    const struct room *room = room_find(request->hub, room_name);
    if (room && room->phase == PHASE_RACING && !rules_admit_latecomers(&room->race.rules))
        return refuse(request, "closed", NULL,
                      "this race admits no latecomers; WATCH it, and JOIN when it has ended");
    if (!seat)
        seat = take_seat(request, room_name);
    if (!seat)
        return false;
    seat->keyed |= gives_host_key(request);
    seat->display = false;
    seat->racer.bot = bot;
    choose_name(seat->room, name, seat->racer.name);
    seat->racer.person = name_key(seat->racer.name);
    seat_make_player(seat);
    handicap_greet(seat);
    last_host_greet(seat);
    journal_seat(seat);
    welcome(request, seat, "joins", name);
    tally_greet(seat);
    return true;
}

bool command_watch(struct request *request)
{
    const char *display_text = message_get(&request->message, "display");
    char room_name[ROOM_NAME_MAX + 1];
    bool display = false;

    if (request->seat)
        return refuse_seated(request);
    if (display_text && !switch_parse(display_text, &display))
        return refuse(request, "bad-value", "display", "write display=1 or display=0");
    if (!read_room_name(request, request->argument, room_name) || !check_secrets(request))
        return false;
    struct seat *seat = take_seat(request, room_name);
    if (!seat)
        return false;
    seat->keyed = gives_host_key(request);
    seat->display = display;
    journal_seat(seat);
    return welcome(request, seat, "joins", NULL);
}

/* The search goes by the token's hash, so its timing says nothing of any token. */
static struct seat *find_by_token(const struct hub *hub, const char *text, struct token *token)
{
    const char *dot = strchr(text, '.');
    char room_name[ROOM_NAME_MAX + 2];

    if (!dot || !text_to_bytes(dot + 1, token->bytes, TOKEN_BYTES))
        return NULL;
    text_format(room_name, sizeof room_name, "%.*s", (int)(dot - text), text);

    const struct room *room = room_find(hub, room_name);
    struct node *node = room ? tree_find(&room->tokens, key_of(token, sizeof *token)) : NULL;
    struct seat *seat = OWNER(node, struct seat, by_token);
    if (!seat)
        return NULL;
    /* The seat's alarm may be about to ring. */
    return room->phase == PHASE_RACING || !seat_expired(seat) ? seat : NULL;
}

static bool refuse_token(struct request *request, const struct token *token)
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
    return refuse(request, "wrong-token", "token",
                  "no seat has that token any more; type JOIN yourname for a new one");
}

bool command_resume(struct request *request)
{
    struct token token = { 0 };

    if (request->seat)
        return refuse_seated(request);
    if (!request->argument)
        return refuse(request, "bad-value", "token", "RESUME needs the token from your WELCOME");

    struct seat *seat = find_by_token(request->hub, request->argument, &token);
    if (!seat)
        return refuse_token(request, &token);
    struct session *older = seat->session;
    if (older) {
        seating_detach(seat);
        goodbye_say(older, "replaced", "Your seat was resumed from another connection");
    }
    seat->token = token;
    return welcome(request, seat, "is back", NULL);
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
