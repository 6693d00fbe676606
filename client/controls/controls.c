/* A key is offered to each of these in turn, and the first that wants it ends the search: a text
 * field, the moment of deafness after a race, a question or a card that is open, the board, and
 * last the orders and the screen that is on show. Only a move gets past an open question, so none
 * is lost. */
#include "client/controls/controls.h"

#include "client/controls/orders.h"

/* Fingers take a moment to learn that the race is over, and longer while they are still going. */
enum { LATE_KEYS_MS = 800, WARM_UP_KEYS_MS = 400 };

static enum page first_page(const struct view *view)
{
    return *view->result.champion.name ? PAGE_PODIUM : PAGE_RESULT;
}

enum page controls_page(const struct controls *controls, const struct view *view)
{
    const struct race_result *result = &view->result;

    if (!result->known)
        return PAGE_LOBBY;
    if (controls->page_results == view->results + view->champions)
        return MAX(controls->page, first_page(view));
    /* Someone who has just come wants the lobby, which mentions the last race in a line. */
    if (view->results == 1 && result->missed && view->is_player && !result->own_id)
        return PAGE_LOBBY;
    return result->champion.earlier ? PAGE_RESULT : first_page(view);
}

bool controls_show_invitation(const struct controls *controls, const struct view *view)
{
    return controls->invites || !warm_up_is_open(&controls->warm_up, view);
}

bool controls_arrows_move(const struct controls *controls, const struct view *view)
{
    return view->phase != PHASE_LOBBY || controls->warm_up.in_lobby || !view_may(view, "SET");
}

bool controls_can_turn_table(const struct controls *controls, const struct view *view)
{
    return controls->card == CARD_TABLE && view->on_show == SCOPE_MATCH &&
           view->tables[SCOPE_EVENING].races == view->tables[SCOPE_MATCH].races;
}

bool controls_can_review(const struct view *view)
{
    return view->result.known && view->result.own_id;
}

static void turn_to(struct controls *controls, const struct view *view, enum page page)
{
    controls->page = page;
    controls->page_results = view->results + view->champions;
}

/* A board that goes out of play by surprise leaves keys on their way. After a yes to a question
 * there are none. */
static void watch_for_late_keys(struct controls *controls, const struct view *view)
{
    bool in_play = view_in_play(view);

    if (controls->was_in_play && !in_play && !controls->chose_to_stop)
        controls->deaf_until_ms = MAX(view->heard_ms, controls->pressed_ms) + LATE_KEYS_MS;
    if (controls->was_in_play && !in_play)
        controls->out_ms = view->heard_ms;
    if (in_play || view->phase == PHASE_COUNTDOWN)
        controls->deaf_until_ms = 0;
    controls->was_in_play = in_play;
}

void controls_update(struct controls *controls, struct client *client)
{
    const struct view *view = &client->view;

    if (controls->phase != view->phase) {
        controls->phase = view->phase;
        controls->question.topic = TOPIC_NONE;
        /* Keys for the warm-up board must not put a result away. */
        if (controls->warm_up.in_race)
            controls->deaf_until_ms = controls->warm_up.moved_ms + LATE_KEYS_MS;
        /* Nothing may hide the start of a race, and the next lobby opens at its top. */
        if (view->phase != PHASE_LOBBY) {
            controls->name_prompt.open = controls->invites = false;
            controls->card = CARD_NONE;
            controls->cursor = (struct cursor){ LINE_PRESET };
        }
    }
    cursor_update(&controls->cursor, view);
    warm_up_update(&controls->warm_up, client);
    watch_for_late_keys(controls, view);
}

static void give_order(struct controls *controls, struct client *client, const struct order *order,
                       uint64_t now_ms)
{
    const struct view *view = &client->view;

    /* One that asks nothing first is simply sent: the server says why not, or agrees by now. */
    if (!order_is_offered(order, view) && (order->topic || order->key == 'r')) {
        order_explain(order, client, now_ms);
    } else if (order->topic) {
        question_ask(&controls->question, order->topic, controls->cursor.id, client, now_ms);
    } else if (order->key == ' ') {
        client_ready(client, !view->ready);
        turn_to(controls, view, PAGE_LOBBY);
    } else if (order->key == 'r') {
        controls->name_prompt = (struct name_prompt){ .open = true };
    } else if (order->key == 'p') {
        client_command(client, TAG_OTHER, "PAUSE %d", !view->paused || view->resume_ms);
    } else {
        client_command(client, TAG_OTHER, "%s", order->verb);
    }
}

static void press_in_lobby(struct controls *controls, struct client *client, int key,
                           uint64_t now_ms)
{
    const struct view *view = &client->view;
    enum page page = controls_page(controls, view);

    if (key == 'v' && controls_can_review(view)) {
        controls->review_wanted = true;
    } else if (key == PRESS_TAB) {
        turn_to(controls, view, page == PAGE_LOBBY ? PAGE_PODIUM : page + 1);
    } else if (key == 't' && view_table(view)->count) {
        controls->card = CARD_TABLE;
        controls->scrolled = 0;
    } else if (key == 'i') {
        controls->invites = page != PAGE_LOBBY || !controls_show_invitation(controls, view);
        turn_to(controls, view, PAGE_LOBBY);
    } else if (page != PAGE_LOBBY) {
        return;
    } else if (key == 'n' && view->server_addresses.has_choice) {
        client_command(client, TAG_OTHER, "ADDRESS next");
    } else if (!view_may(view, "SET")) {
        if (key == 'b')
            view_notify(&client->view, "Only the host can add a bot.", now_ms);
    } else if (key == 'b') {
        controls->bots_wanted++;
    } else {
        cursor_press(&controls->cursor, client, key, now_ms);
    }
}

static void type_name(struct controls *controls, struct client *client, int key)
{
    char name[NAME_BYTES_MAX + 1];
    struct payload command;

    if (!name_prompt_type(&controls->name_prompt, key, name))
        return;
    payload_start(&command, "NAME");
    payload_text(&command, "text", name);
    client_give(client, TAG_NAME, &command);
}

static void type_password(struct controls *controls, struct client *client, int key)
{
    enum entry_state state = entry_type(&controls->typed, key);

    if (state == ENTRY_CANCELLED) {
        client_step_away(client);
    } else if (state == ENTRY_DONE && *controls->typed.text) {
        controls->password = controls->typed;
        controls->typed = (struct entry){ 0 };
        client_give_password(client, controls->password.text);
    }
}

/* Each late move prolongs the wait, so the first key that counts comes after a rest. */
static bool is_late(struct controls *controls, int key, uint64_t now_ms)
{
    bool azerty = controls->azerty;

    if (now_ms >= controls->deaf_until_ms)
        return false;
    if (key_direction(key_from_azerty(key, &azerty)) >= 0)
        controls->deaf_until_ms = now_ms + LATE_KEYS_MS;
    return true;
}

/* Any key that is no answer puts a question or a card away. */
static void press_over(struct controls *controls, struct client *client, int key, uint64_t now_ms)
{
    struct question *question = &controls->question;
    bool turns_over = key == 't' && controls_can_turn_table(controls, &client->view);
    int direction = key_direction(key);

    if (controls->card >= CARD_TABLE && (direction == DIR_UP || direction == DIR_DOWN)) {
        if (direction == DIR_UP)
            controls->scrolled -= controls->scrolled > 0;
        else
            controls->scrolled += controls->scrolled + 1 < view_table(&client->view)->count;
        return;
    }
    controls->card = turns_over ? CARD_EVENING : CARD_NONE;
    if (question->topic >= TOPIC_REMOVE && key == PRESS_TAB) {
        question_try_next(question, &client->view);
    } else if (question->topic && key == 'y') {
        controls->chose_to_stop = question->topic < TOPIC_REMOVE;
        if (!question_needs_person(question))
            question_agree(question, client, now_ms);
    } else {
        question->topic = TOPIC_NONE;
    }
}

static void ask_to_quit(struct controls *controls, struct client *client, uint64_t now_ms)
{
    struct question *question = &controls->question;

    question_ask(question, TOPIC_QUIT, 0, client, now_ms);
    /* On AZERTY, Q may still be meant as a move, however late it comes. */
    if (!view_has_stake(&client->view))
        text_copy(question->text, sizeof question->text, "Quit?  y/n");
    else if (client->state != CLIENT_SEATED)
        text_copy(question->text, sizeof question->text, "Stop waiting, and quit?  y/n");
}

static void toggle_bell(struct controls *controls, struct view *view, uint64_t now_ms)
{
    controls->muted = !controls->muted;
    view_notify(view, controls->muted ? "The bell is off." : "The bell is on.", now_ms);
}

static void toggle_warm_up(struct controls *controls, const struct view *view)
{
    warm_up_toggle(&controls->warm_up, view);
    controls->invites = false;
    controls->cursor = (struct cursor){ LINE_PRESET };
    turn_to(controls, view, PAGE_LOBBY);
}

static bool is_warming_up(const struct controls *controls, uint64_t now_ms)
{
    return controls->warm_up.moved_ms && now_ms < controls->warm_up.moved_ms + WARM_UP_KEYS_MS;
}

/* A race's board gets a move also while the link is down, so that none is lost. But where a race
 * begins with no countdown, the keys that follow closely on the warm-up are still meant for that.
 */
static void move(struct controls *controls, struct client *client, enum direction direction,
                 uint64_t now_ms)
{
    const struct view *view = &client->view;

    if (warm_up_is_possible(view)) {
        warm_up_move(&controls->warm_up, view, direction, now_ms);
        controls->invites = false;
        if (view->phase == PHASE_LOBBY)
            turn_to(controls, view, PAGE_LOBBY);
    } else if (view->phase == PHASE_RACING && is_warming_up(controls, now_ms)) {
        controls->warm_up.moved_ms = now_ms;
    } else {
        client_move(client, direction, now_ms);
    }
}

/* Any key but a move or an answer. */
static void press_command(struct controls *controls, struct client *client, int key,
                          uint64_t now_ms)
{
    const struct view *view = &client->view;
    const struct order *order = order_for_key(view, key);
    struct question claim = question_of_claim(view);

    if (key == '?')
        controls->card = CARD_HELP;
    else if (key == 'f')
        controls->card = CARD_DETAILS;
    else if (key == '!')
        toggle_bell(controls, &client->view, now_ms);
    else if (key == 'u' && warm_up_is_possible(view))
        toggle_warm_up(controls, view);
    else if (key == 'q' &&
             (view_has_stake(view) || controls->azerty || is_warming_up(controls, now_ms)))
        ask_to_quit(controls, client, now_ms);
    else if (key == 'q')
        client_quit(client, now_ms);
    else if (key == 'r' && view->state == RACER_STUCK && view_in_play(view))
        client_retry(client, now_ms);
    else if (client->state != CLIENT_SEATED)
        client->order_lost = client_was_seated(client);
    else if (claim.topic && key == 'y')
        question_agree(&claim, client, now_ms);
    else if (claim.topic && key == 'n')
        question_deny(&claim, client);
    else if (order)
        give_order(controls, client, order, now_ms);
    else if (view->phase == PHASE_LOBBY)
        press_in_lobby(controls, client, key, now_ms);
    else if (key_advice_in_play(key) && view_can_move(view))
        view_notify(&client->view, key_advice_in_play(key), now_ms);
}

void controls_press(struct controls *controls, struct client *client, int key, uint64_t now_ms)
{
    const struct view *view = &client->view;
    bool covered = controls->question.topic || controls->card;

    if (client->state == CLIENT_NEEDS_PASSWORD) {
        type_password(controls, client, key);
        return;
    }
    if (controls->name_prompt.open) {
        type_name(controls, client, key);
        return;
    }
    if (is_late(controls, key_folded(key), now_ms))
        return;
    if (key_advice(key)) {
        controls->question.topic = TOPIC_NONE;
        view_notify(&client->view, key_advice(key), now_ms);
        return;
    }
    key = key_folded(key);
    if (controls_arrows_move(controls, view) && (key != PRESS_ESCAPE || !covered))
        key = key_from_azerty(key, &controls->azerty);
    controls->pressed_ms = now_ms;
    controls->chose_to_stop = false;

    if (covered)
        press_over(controls, client, key, now_ms);
    if (key_direction(key) >= 0 && controls_arrows_move(controls, view) &&
        (!covered || view_has_stake(view)))
        move(controls, client, (enum direction)key_direction(key), now_ms);
    else if (!covered)
        press_command(controls, client, key, now_ms);
}
