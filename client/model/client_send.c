/* What a client says to the server: moves, commands and pings. */
#include "client/model/client.h"

#include <string.h>

#include "client/model/own_board.h"

/* The longest that it promises to be silent: more than a ping's interval and its answer take. */
enum { SILENCE_MS = 6000 };

void client_send(struct client *client, const struct payload *payload)
{
    char frame[FRAME_MAX];
    size_t len = frame_write(frame, payload->text, payload->len);

    frame[len] = '\n';
    client->io->send(client, frame, len + 1);
}

void client_send_tagged(struct client *client, struct payload *command, const char *tag)
{
    payload_word(command, "tag", tag);
    client->unanswered++;
    client->orders += tag_is_order(tag);
    client_send(client, command);
}

void client_give(struct client *client, const char *tag, struct payload *command)
{
    bool is_a_key = tag_is_order(tag) || strcmp(tag, TAG_STEP) == 0 || strcmp(tag, TAG_READY) == 0;

    if (client->state != CLIENT_SEATED) {
        client->order_lost |= tag_is_order(tag);
        return;
    }
    /* A stall must not carry a key into a race that its player had not seen. */
    if (is_a_key && client->view.revision >= 2 && client->view.race)
        payload_number(command, "race", client->view.race);
    client_send_tagged(client, command, tag);
}

void client_command(struct client *client, const char *tag, const char *format, ...)
{
    struct payload command;
    char text[128];

    FORMAT_INTO(text, format);
    payload_start(&command, text);
    client_give(client, tag, &command);
}

void client_ask_for_feed(struct client *client)
{
    client_command(client, TAG_QUIET, "FEED %u rows=%u", client->config.feed_ms,
                   client->config.feed_rows);
}

static void send_step(struct client *client, int action, const struct game *before)
{
    struct payload command;

    payload_start(&command, action == ACTION_RETRY ? "RETRY" : "MOVE");
    if (action != ACTION_RETRY)
        payload_word(&command, "dir", direction_words[action]);
    if (before && client->view.revision >= 2) {
        payload_number(&command, "life", before->life);
        if (action != ACTION_RETRY)
            payload_number(&command, "moves", before->moves);
    }
    client_give(client, TAG_STEP, &command);
}

/* Moves go first, as they are what a race is decided by. */
void client_send_due(struct client *client, uint64_t now_ms)
{
    struct view *view = &client->view;
    const struct prediction_step *step;
    const struct game *before;
    struct payload command;
    const char *tag;

    if (client->state != CLIENT_SEATED)
        return;
    while (!view->board_withheld && (step = prediction_to_send(&view->prediction, &before))) {
        send_step(client, step->action, before);
        latency_sent(&client->latency, now_ms);
    }
    if (view->board_due && !view->prediction.void_answers) {
        view->board_due = false;
        client_command(client, TAG_QUIET, "BOARD");
    }
    if (client->follow_up.ready_due) {
        client->follow_up.ready_due = false;
        client_ready(client, true);
    }
    while ((tag = follow_up_next(&client->follow_up, &command, now_ms)))
        client_send_tagged(client, &command, tag);
}

static void take_step(struct client *client, int action, uint64_t now_ms)
{
    prediction_add(&client->view.prediction, action, now_ms);
    own_board_show(&client->view, now_ms);
    client_send_due(client, now_ms);
}

bool client_is_held_up(const struct client *client, uint64_t now_ms)
{
    const struct prediction *prediction = &client->view.prediction;

    if (client->state != CLIENT_SEATED)
        return !prediction->dealt || prediction_lacks_draw(prediction);
    return prediction_lacks_draw(prediction) && now_ms >= latency_late_ms(&client->latency);
}

void client_move(struct client *client, enum direction direction, uint64_t now_ms)
{
    if (view_can_move(&client->view) && !client_is_held_up(client, now_ms))
        take_step(client, (int)direction, now_ms);
}

void client_retry(struct client *client, uint64_t now_ms)
{
    if (view_can_move(&client->view) && !prediction_awaits_retry(&client->view.prediction))
        take_step(client, ACTION_RETRY, now_ms);
}

void client_ready(struct client *client, bool ready)
{
    if (client->state != CLIENT_SEATED)
        return;
    client->view.ready = ready;
    client->view.readies_awaited++;
    client_command(client, TAG_READY, "READY %d", ready);
}

/* An older server refuses the two keys, which shows as well as PONG that it is there. */
void client_send_ping(struct client *client, uint64_t now_ms)
{
    struct payload command;

    payload_start(&command, "PING");
    if (client->config.away_when_silent)
        payload_number(&command, "within", SILENCE_MS);
    if (client->latency.measured)
        payload_number(&command, "rtt", client->latency.round_trip_ms);
    client_send_tagged(client, &command, TAG_PING);
    latency_sent(&client->latency, now_ms);
}
