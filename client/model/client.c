/* A state machine with one deadline. It dials, asks for a seat, and is seated; from then on it
 * pings every two seconds, and takes a missing answer for a lost link. Then it backs off and dials
 * again, with its token, until its patience is out. What the deadline means depends on the state
 * alone: the next ping, an answer that is late, or the next attempt.
 *
 * Every message goes to the view first. Only those without a tag are about the seat, and end up
 * here. */
#include "client/model/client.h"

#include <sodium.h>
#include <string.h>

#include "client/model/view.h"

enum {
    PING_EVERY_MS = 2000,
    ANSWER_MS = 3000, /* for its answer */
    SEAT_MS = 5000,
    GOODBYE_MS = 1000,
    OVERSLEPT_MS = 1000,
    BACKOFF_FIRST_MS = 125,
    BACKOFF_LAST_MS = 500, /* and as much again at most, so that it is back within two seconds */
    FIRST_TRIES = 3,
};

/* It stays the same until a WELCOME has come, so that asking twice cannot take two seats. */
static bool make_up_token(const struct client *client, char hex[2 * KEY_BYTES + 1])
{
    const struct key material[] = { client->config.secret, { client->seats_taken, 0 } };
    uint8_t bytes[KEY_BYTES];

    key_to_bytes(key_of(material, sizeof material), bytes);
    sodium_bin2hex(hex, 2 * KEY_BYTES + 1, bytes, sizeof bytes);
    return !client->server_is_older && !key_equal(client->config.secret, (struct key){ 0 });
}

const char *client_token(const struct client *client, char token[TOKEN_SIZE])
{
    char hex[2 * KEY_BYTES + 1];

    if (*client->view.token || !make_up_token(client, hex))
        return client->view.token;
    return text_format(token, TOKEN_SIZE, "%s.%s", client->config.room, hex);
}

/* Requests for a seat are the only commands without a tag. */
static void ask_for_seat(struct client *client, bool to_play)
{
    const struct client_config *config = &client->config;
    const struct view *view = &client->view;
    char hex[2 * KEY_BYTES + 1];
    struct payload request;

    payload_start(&request, to_play ? "JOIN" : "WATCH");
    payload_text(&request, "room", config->room);
    if (to_play) {
        /* Its wins are under the name that it has had, which may not be the one it asked for. */
        payload_text(&request, "name", view->is_player ? view->name : config->name);
        payload_mark(&request, "bot", config->bot);
        payload_mark(&request, "wait", !client->server_is_older);
    }
    if (make_up_token(client, hex))
        payload_word(&request, "token", hex);
    if (config->password)
        payload_text(&request, "password", config->password);
    if (config->host_key)
        payload_text(&request, "key", config->host_key);
    client_send(client, &request);
}

static void dial(struct client *client)
{
    client->state = CLIENT_DIALLING;
    client->deadline_ms = NEVER;
    client->io->dial(client);
}

static void hang_up(struct client *client, enum client_state state, const char *trouble)
{
    client->io->hang_up(client);
    prediction_lose_link(&client->view.prediction);
    client->order_lost |= client->orders > 0;
    client->orders = 0;
    if (client->state == CLIENT_SEATED)
        follow_up_lose_link(&client->follow_up, &client->view);
    client->state = state;
    client->deadline_ms = NEVER;
    text_copy(client->trouble, sizeof client->trouble, trouble);
}

void client_start(struct client *client, const struct client_config *config,
                  const struct client_io *io)
{
    *client = (struct client){ .config = *config, .io = io, .backoff_ms = BACKOFF_FIRST_MS };
    client->follow_up.follows_evening = config->follows_evening;
    client->follow_up.fetches_records = config->fetches_records;
    dial(client);
}

void client_fini(struct client *client)
{
    frame_reader_fini(&client->reader);
    download_fini(&client->follow_up.download);
    view_fini(&client->view);
}

/* It speaks first, without waiting for HELLO: a proxy needs the room to pick a server. */
void client_connected(struct client *client, uint64_t now_ms)
{
    struct payload command;

    frame_reader_fini(&client->reader);
    client->reader = (struct frame_reader){ .framing = FRAMING_LENGTH };
    client->state = CLIENT_ASKING;
    client->deadline_ms = now_ms + SEAT_MS;
    client->greeted = client->pinged = false;
    client->unanswered = 0;
    client->latency = (struct latency){ 0 };
    if (*client->view.token) {
        payload_start(&command, "RESUME");
        payload_text(&command, "token", client->view.token);
        client_send(client, &command);
    } else {
        ask_for_seat(client, client->config.name);
    }
    /* Bots do not ask, so they cannot look at the coming tiles. */
    if (client->config.name && !client->config.bot) {
        payload_start(&command, "DRAWS");
        client_send_tagged(client, &command, TAG_DRAWS);
    }
}

/* A first request that was cut off may have got a seat, and is worth repeating a few times. */
static bool keeps_trying(const struct client *client, uint64_t now_ms)
{
    if (client_was_seated(client))
        return now_ms - client->lost_ms < client->config.patience_ms;
    return client->first_tries && client->first_tries < FIRST_TRIES;
}

/* For what will not get better by trying again, unless there is a seat to go back to. */
static void give_up(struct client *client, const char *why, uint64_t now_ms)
{
    client->first_tries = FIRST_TRIES;
    client_lost(client, why, now_ms);
}

void client_lost(struct client *client, const char *why, uint64_t now_ms)
{
    if (client->state == CLIENT_SEATED) {
        client->lost_ms = now_ms;
        client->backoff_ms = BACKOFF_FIRST_MS;
    }
    if (client->state == CLIENT_ASKING)
        client->stray_resumes++;
    if (client->state == CLIENT_ASKING || client->first_tries)
        client->first_tries++;
    if (client->state == CLIENT_QUITTING) {
        hang_up(client, CLIENT_DONE, "");
    } else if (!keeps_trying(client, now_ms)) {
        hang_up(client, CLIENT_DONE, why);
    } else {
        /* The first cause is the one worth showing, not each failed attempt since. */
        hang_up(client, CLIENT_BACKING_OFF, *client->trouble ? client->trouble : why);
        /* The id spreads a crowd that was cut off together. */
        client->deadline_ms =
            now_ms + client->backoff_ms + client->view.id * 37 % client->backoff_ms;
        client->backoff_ms = MIN(2 * client->backoff_ms, BACKOFF_LAST_MS);
    }
}

static void ping(struct client *client, uint64_t now_ms)
{
    client_send_ping(client, now_ms);
    client->pinged = true;
    client->deadline_ms = now_ms + ANSWER_MS;
}

static void on_welcome(struct client *client, uint64_t now_ms)
{
    client->seated_ms = now_ms;
    client->state = CLIENT_SEATED;
    client->seats_taken++;
    client->trouble[0] = '\0';
    if (client->order_lost)
        view_notify(&client->view, "A key was lost with the link; press it again.", now_ms);
    client->order_lost = false;
    client_ask_for_feed(client);
    client_command(client, TAG_QUIET, "SCORES");
    if (!client->config.bot) {
        client_command(client, TAG_QUIET, "MAY");
        client_command(client, TAG_QUIET, "INVITE");
    }
    if (client->config.follows_evening)
        client_command(client, TAG_QUIET, "ADDRESS");
    if (client->config.fetches_records)
        client_command(client, TAG_QUIET, "AMENDMENTS");
    ping(client, now_ms);
}

void client_forget_seat(struct client *client)
{
    client->view.token[0] = '\0';
    client->server_is_older = false;
}

static void on_seat_refused(struct client *client, const struct message *error, uint64_t now_ms)
{
    const char *code = message_text(error, "code");

    if (message_number(error, "removed")) {
        client->seat_gone = true;
        hang_up(client, CLIENT_DONE, "The host removed you from the room");
    } else if (strcmp(code, "wrong-token") == 0 && *client->view.token) {
        client_forget_seat(client);
        ask_for_seat(client, client->config.name);
    } else if (strcmp(code, "unknown-key") == 0 && !client->server_is_older) {
        client->server_is_older = true;
        ask_for_seat(client, client->config.name);
    } else if (strcmp(code, "closed") == 0) {
        view_notify(&client->view, "This race admits no latecomers. You are in the next.", now_ms);
        if (client->state == CLIENT_ASKING)
            ask_for_seat(client, false);
    } else if (client->state == CLIENT_SEATED) {
        view_notify(&client->view, message_text(error, "text"), now_ms);
    } else if (strcmp(code, "wrong-password") == 0 && !field_is(error, "key", "key")) {
        hang_up(client, CLIENT_NEEDS_PASSWORD,
                client->config.password ? "That password is wrong" : "This race needs a password");
    } else {
        hang_up(client, CLIENT_DONE,
                *message_text(error, "text") ? message_text(error, "text")
                                             : "The server refused a seat");
    }
}

static void on_bye(struct client *client, const struct message *bye, uint64_t now_ms)
{
    static const char *const seat_gone[] = { "quit", "kicked", "replaced", "denied", NULL };
    const char *text = *message_text(bye, "text") ? message_text(bye, "text") : "The server left";
    const char *code = message_text(bye, "code");
    /* A server that was frozen reads all the attempts that were made meanwhile, in any order. So
     * this seat may just have been replaced by one of its own. */
    bool by_itself = strcmp(code, "replaced") == 0 && client->stray_resumes &&
                     now_ms < client->seated_ms + SEAT_MS;

    if (by_itself)
        client->stray_resumes--;
    client->seat_gone = text_choice(code, seat_gone) >= 0 && !by_itself;
    if (client->seat_gone)
        hang_up(client, CLIENT_DONE, client->state == CLIENT_QUITTING ? "" : text);
    else
        give_up(client, text, now_ms);
}

static void reject_server(struct client *client, uint64_t now_ms)
{
    give_up(client,
            client->greeted ? "The server sent something that is not a message"
                            : "What answers there is not a race2048 server; check the port",
            now_ms);
}

/* The view and the follow-up get every message. What is left for here are those without a tag,
 * which are about the seat itself. */
static void hear(struct client *client, const struct message *message, uint64_t now_ms)
{
    const struct view *view = &client->view;
    const char *tag = message_text(message, "tag");

    if (!client->greeted && !message_is(message, "HELLO")) {
        reject_server(client, now_ms);
        return;
    }
    client->greeted = true;
    view_apply(&client->view, message, now_ms);
    follow_up_hear(&client->follow_up, view, message);
    if (*tag) {
        if (client->unanswered)
            client->unanswered--;
        if (client->orders && tag_is_order(tag))
            client->orders--;
        if (strcmp(tag, TAG_STEP) == 0 || strcmp(tag, TAG_PING) == 0)
            latency_answered(&client->latency, now_ms);
        return;
    }
    if (message_is(message, "BYE"))
        on_bye(client, message, now_ms);
    else if (client->state == CLIENT_QUITTING)
        return;
    else if (message_is(message, "WELCOME"))
        on_welcome(client, now_ms);
    else if (message_is(message, "ERR"))
        on_seat_refused(client, message, now_ms);
    else if (message_is(message, "ROOM") && client->state == CLIENT_SEATED && client->config.name &&
             !view->is_player && view->phase != PHASE_RACING)
        ask_for_seat(client, true); /* an older server had it watch a closed race */
}

static bool on_the_line(const struct client *client)
{
    return client->state == CLIENT_ASKING || client->state == CLIENT_SEATED ||
           client->state == CLIENT_QUITTING;
}

void client_input(struct client *client, const char *bytes, size_t len, uint64_t now_ms)
{
    struct span input = { bytes, len };
    struct payload payload;
    struct message message;

    while (input.len && on_the_line(client)) {
        enum frame_status status = frame_read(&client->reader, &input, &payload);
        if (status == FRAME_PAYLOAD) {
            message_parse(&message, &payload); /* even after a fault, what it read is harmless */
            hear(client, &message, now_ms);
        } else if (status != FRAME_MORE) {
            reject_server(client, now_ms);
        }
    }
    /* Any bytes will do for an answer. */
    if (client->state == CLIENT_SEATED && client->pinged) {
        client->pinged = false;
        client->deadline_ms = now_ms + PING_EVERY_MS;
    }
    client_send_due(client, now_ms);
}

void client_tick(struct client *client, uint64_t now_ms)
{
    if (now_ms < client->deadline_ms)
        return;
    /* After Ctrl-Z or a closed lid the silence was ours, and the link deserves another chance. */
    bool overslept = now_ms - client->deadline_ms > OVERSLEPT_MS;

    /* Nor does patience run out on a server that takes connections and says nothing: it is frozen,
     * not gone, and keeps the seat for when it wakes. */
    if (overslept || client->state == CLIENT_ASKING)
        client->lost_ms = now_ms;

    if (client->state == CLIENT_BACKING_OFF)
        dial(client);
    else if (client->state == CLIENT_SEATED && (!client->pinged || overslept))
        ping(client, now_ms);
    else if (client->greeted || client_was_seated(client))
        client_lost(client, "The server does not answer", now_ms);
    else
        client_lost(client, "No greeting came; check the address and the port", now_ms);
}

void client_give_password(struct client *client, const char *password)
{
    client->config.password = password;
    client->trouble[0] = '\0';
    dial(client);
}

void client_quit(struct client *client, uint64_t now_ms)
{
    struct payload quit;

    if (client->state != CLIENT_SEATED) {
        client_step_away(client);
        return;
    }
    payload_start(&quit, "QUIT");
    client->state = CLIENT_QUITTING;
    client->deadline_ms = now_ms + GOODBYE_MS;
    client_send(client, &quit);
}

void client_step_away(struct client *client)
{
    if (client->state != CLIENT_DONE)
        hang_up(client, CLIENT_DONE, "");
}
