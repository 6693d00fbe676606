#include "client/model/player.h"

#include <string.h>

enum {
    QUIET_MS = 2000,  /* before a ping */
    ANSWER_MS = 3000, /* for its answer */
    SEAT_MS = 5000,
    GOODBYE_MS = 1000,
    OVERSLEPT_MS = 1000,
    BACKOFF_FIRST_MS = 125,
    BACKOFF_LAST_MS = 2000,
};

static void send_payload(struct player *player, const struct payload *payload)
{
    char frame[FRAME_MAX];
    size_t len = frame_write(frame, payload->text, payload->len);

    frame[len] = '\n';
    player->io->send(player, frame, len + 1);
}

void player_command(struct player *player, const char *tag, const char *format, ...)
{
    struct payload command;
    char text[128];

    if (player->state != PLAYER_SEATED)
        return;
    FORMAT_INTO(text, format);
    payload_start(&command, text);
    payload_word(&command, "tag", tag);
    player->unanswered++;
    send_payload(player, &command);
}

void player_move(struct player *player, enum direction direction)
{
    /* Keys still in flight when a race ends are refused, which is no news to anyone. */
    if (view_in_play(&player->view))
        player_command(player, TAG_QUIET, "MOVE dir=%s", direction_words[direction]);
}

/* Requests for a seat are the only commands without a tag. */
static void ask_for_seat(struct player *player, bool to_play)
{
    const struct wish *wish = &player->wish;
    struct payload request;

    payload_start(&request, to_play ? "JOIN" : "WATCH");
    payload_text(&request, "room", wish->room);
    if (to_play) {
        payload_text(&request, "name", wish->name);
        payload_mark(&request, "bot", wish->bot);
    }
    if (wish->password)
        payload_text(&request, "password", wish->password);
    if (wish->host_key)
        payload_text(&request, "key", wish->host_key);
    send_payload(player, &request);
}

static void dial(struct player *player)
{
    player->state = PLAYER_DIALLING;
    player->deadline_ms = NEVER;
    player->io->dial(player);
}

static void hang_up(struct player *player, enum player_state state, const char *trouble)
{
    player->io->hang_up(player);
    player->state = state;
    player->deadline_ms = NEVER;
    text_copy(player->trouble, sizeof player->trouble, trouble);
}

void player_start(struct player *player, const struct wish *wish, const struct player_io *io)
{
    *player = (struct player){ .wish = *wish, .io = io };
    dial(player);
}

void player_fini(struct player *player)
{
    frame_reader_fini(&player->reader);
    view_fini(&player->view);
}

/* It speaks first, without waiting for HELLO: a proxy needs the room to pick a server. */
void player_connected(struct player *player, uint64_t now_ms)
{
    struct payload resume;

    frame_reader_fini(&player->reader);
    player->reader = (struct frame_reader){ .framing = FRAMING_LENGTH };
    player->state = PLAYER_ASKING;
    player->deadline_ms = now_ms + SEAT_MS;
    player->greeted = player->pinged = false;
    player->unanswered = 0;
    if (!*player->view.token) {
        ask_for_seat(player, player->wish.name);
        return;
    }
    payload_start(&resume, "RESUME");
    payload_text(&resume, "token", player->view.token);
    send_payload(player, &resume);
}

void player_lost(struct player *player, const char *why, uint64_t now_ms)
{
    if (player->state == PLAYER_SEATED) {
        player->lost_ms = now_ms;
        player->backoff_ms = BACKOFF_FIRST_MS;
    }
    if (player->state == PLAYER_QUITTING) {
        hang_up(player, PLAYER_DONE, "");
    } else if (!player->was_seated || now_ms - player->lost_ms >= player->wish.patience_ms) {
        hang_up(player, PLAYER_DONE, why);
    } else {
        /* The first cause is the one worth showing, not each failed attempt since. */
        hang_up(player, PLAYER_BACKING_OFF, *player->trouble ? player->trouble : why);
        /* The id spreads a crowd that was cut off together. */
        player->deadline_ms =
            now_ms + player->backoff_ms + player->view.id * 37 % player->backoff_ms;
        player->backoff_ms = MIN(2 * player->backoff_ms, BACKOFF_LAST_MS);
    }
}

static void on_welcome(struct player *player)
{
    player->state = PLAYER_SEATED;
    player->was_seated = true;
    player->trouble[0] = '\0';
    player_command(player, TAG_QUIET, "FEED %u rows=%u", player->wish.feed_ms,
                   player->wish.feed_rows);
    player_command(player, TAG_QUIET, "SCORES");
    if (!player->wish.bot)
        player_command(player, TAG_QUIET, "INVITE");
}

static void on_seat_refused(struct player *player, const struct message *error, uint64_t now_ms)
{
    const char *code = message_text(error, "code");

    if (strcmp(code, "wrong-token") == 0 && *player->view.token) {
        player->view.token[0] = '\0';
        player->view.phase = PHASE_LOBBY;
        if (player->was_seated)
            view_notify(&player->view, "Your seat was gone, so you have a new one.", now_ms);
        ask_for_seat(player, player->wish.name);
    } else if (strcmp(code, "closed") == 0) {
        view_notify(&player->view, "This race admits no latecomers. You are in the next.", now_ms);
        if (player->state == PLAYER_ASKING)
            ask_for_seat(player, false);
    } else if (player->state == PLAYER_SEATED) {
        view_notify(&player->view, message_text(error, "text"), now_ms);
    } else if (strcmp(code, "wrong-password") == 0 &&
               strcmp(message_text(error, "key"), "key") != 0) {
        hang_up(player, PLAYER_NEEDS_PASSWORD,
                player->wish.password ? "That password is wrong" : "This race needs a password");
    } else {
        hang_up(player, PLAYER_DONE,
                *message_text(error, "text") ? message_text(error, "text")
                                             : "The server refused a seat");
    }
}

static void on_bye(struct player *player, const struct message *bye, uint64_t now_ms)
{
    static const char *const seat_gone[] = { "quit", "kicked", "replaced", "denied", NULL };
    const char *text = *message_text(bye, "text") ? message_text(bye, "text") : "The server left";

    player->seat_gone = text_choice(message_text(bye, "code"), seat_gone) >= 0;
    if (player->seat_gone)
        hang_up(player, PLAYER_DONE, player->state == PLAYER_QUITTING ? "" : text);
    else
        player_lost(player, text, now_ms);
}

static void reject_server(struct player *player, uint64_t now_ms)
{
    player_lost(player,
                player->greeted ? "The server sent something that is not a message"
                                : "What answers there is not a race2048 server; check the port",
                now_ms);
}

static void hear(struct player *player, const struct message *message, uint64_t now_ms)
{
    const struct view *view = &player->view;

    if (!player->greeted && !message_is(message, "HELLO")) {
        reject_server(player, now_ms);
        return;
    }
    player->greeted = true;
    view_apply(&player->view, message, now_ms);
    if (message_get(message, "tag"))
        player->unanswered -= player->unanswered > 0;
    else if (message_is(message, "BYE"))
        on_bye(player, message, now_ms);
    else if (player->state == PLAYER_QUITTING)
        return;
    else if (message_is(message, "WELCOME"))
        on_welcome(player);
    else if (message_is(message, "ERR"))
        on_seat_refused(player, message, now_ms);
    else if (message_is(message, "ROOM") && player->state == PLAYER_SEATED && player->wish.name &&
             !view->player && view->phase != PHASE_RACING)
        ask_for_seat(player, true); /* it sat a closed race out */
}

static bool on_the_line(const struct player *player)
{
    return player->state == PLAYER_ASKING || player->state == PLAYER_SEATED ||
           player->state == PLAYER_QUITTING;
}

void player_input(struct player *player, const char *bytes, size_t len, uint64_t now_ms)
{
    struct span input = { bytes, len };
    struct payload payload;
    struct message message;

    while (input.len && on_the_line(player)) {
        enum frame_status status = frame_read(&player->reader, &input, &payload);
        if (status == FRAME_PAYLOAD) {
            message_parse(&message, &payload); /* even after a fault, what it read is harmless */
            hear(player, &message, now_ms);
        } else if (status != FRAME_MORE) {
            reject_server(player, now_ms);
        }
    }
    if (player->state == PLAYER_SEATED) {
        player->pinged = false;
        player->deadline_ms = now_ms + QUIET_MS;
    }
}

void player_tick(struct player *player, uint64_t now_ms)
{
    if (now_ms < player->deadline_ms)
        return;
    /* After Ctrl-Z or a closed lid the silence was ours, and the link deserves another ping. */
    bool overslept = now_ms - player->deadline_ms > OVERSLEPT_MS;

    if (player->state == PLAYER_BACKING_OFF) {
        dial(player);
    } else if (player->state == PLAYER_SEATED && (!player->pinged || overslept)) {
        player->pinged = true;
        player->deadline_ms = now_ms + ANSWER_MS;
        player_command(player, TAG_QUIET, "PING");
    } else {
        player_lost(player,
                    player->greeted ? "The server does not answer"
                                    : "No greeting came; check the address and the port",
                    now_ms);
    }
}

void player_give_password(struct player *player, const char *password)
{
    player->wish.password = password;
    player->trouble[0] = '\0';
    dial(player);
}

void player_quit(struct player *player, uint64_t now_ms)
{
    struct payload quit;

    if (player->state != PLAYER_SEATED) {
        player_step_away(player);
        return;
    }
    payload_start(&quit, "QUIT");
    player->state = PLAYER_QUITTING;
    player->deadline_ms = now_ms + GOODBYE_MS;
    send_payload(player, &quit);
}

void player_step_away(struct player *player)
{
    if (player->state != PLAYER_DONE)
        hang_up(player, PLAYER_DONE, "");
}
