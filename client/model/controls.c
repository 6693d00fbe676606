#include "client/model/controls.h"

#include <string.h>

bool controls_show_result(const struct controls *controls, const struct view *view)
{
    return view->result.known && controls->result_read != view->races_ended;
}

void controls_review(struct controls *controls, struct client *client)
{
    const struct view *view = &client->view;

    if (controls->question.phase != view->phase) {
        controls->help &= view->phase == PHASE_LOBBY; /* it must not hide the start of a race */
        controls->question = (struct question){ .phase = view->phase };
    }
    if (!table_find(&view->table, controls->chosen_id))
        controls->chosen_id = 0;
    if (!client->unanswered || !controls->wanted.size)
        controls->wanted = view->rules;
    /* Alone there is no lobby: a game begins at once, and again when one is thrown away. */
    if (controls->mode == MODE_SOLO && view->phase == PHASE_LOBBY && !client->unanswered &&
        (!view->result.known || view->result.reason == END_STOPPED))
        client_command(client, TAG_OTHER, "START");
}

static void ask(struct controls *controls, const char *command, const char *text)
{
    controls->question.command = command;
    controls->question.id = 0;
    text_format(controls->question.text, sizeof controls->question.text, "%s  y/n", text);
}

static void answer_yes(const struct question *question, struct client *client, uint64_t now_ms)
{
    if (strcmp(question->command, "QUIT") == 0)
        client_quit(client, now_ms);
    else if (strcmp(question->command, "RESIGN") == 0)
        client_command(client, TAG_RESIGN, "RESIGN");
    else if (question->id)
        client_command(client, TAG_OTHER, "%s %u", question->command, question->id);
    else
        client_command(client, TAG_OTHER, "%s", question->command);
}

static uint32_t next_time_limit_s(uint32_t now_s, bool up)
{
    static const uint32_t steps[] = { 0, 30, 60, 120, 180, 300, 600, 900, 1200, 1800, 3600 };

    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        uint32_t step = steps[up ? i : COUNT_OF(steps) - 1 - i];
        if (up ? step > now_s : step < now_s)
            return step;
    }
    return now_s;
}

/* The server knows the ranges, and says so when one is passed. */
static void turn_knob(struct controls *controls, struct client *client, bool up)
{
    struct rules *rules = &controls->wanted;

    if (controls->knob == KNOB_TARGET)
        client_command(client, TAG_OTHER, "SET target=%u",
                       rules->target = up ? rules->target * 2 : rules->target / 2);
    else if (controls->knob == KNOB_SIZE)
        client_command(client, TAG_OTHER, "SET size=%u", up ? ++rules->size : --rules->size);
    else if (controls->knob == KNOB_LIVES && (up || rules->lives))
        client_command(client, TAG_OTHER, "SET lives=%u", up ? ++rules->lives : --rules->lives);
    else if (controls->knob == KNOB_TIME)
        client_command(client, TAG_OTHER, "SET time_limit=%u",
                       rules->time_limit_s = next_time_limit_s(rules->time_limit_s, up));
}

/* The cursor runs through the knobs and on through the players. */
static void move_cursor(struct controls *controls, const struct table *table, bool down)
{
    const struct row *chosen = table_find(table, controls->chosen_id);
    size_t at = chosen ? KNOBS + (size_t)(chosen - table->rows) : controls->knob;
    size_t count = KNOBS + table->count;

    at = (at + (down ? 1 : count - 1)) % count;
    controls->knob = at < KNOBS ? (enum knob)at : KNOB_TARGET;
    controls->chosen_id = at < KNOBS ? 0 : table->rows[at - KNOBS].id;
}

static void press_as_host(struct controls *controls, struct client *client, int key,
                          uint64_t now_ms)
{
    const struct row *chosen = table_find(&client->view.table, controls->chosen_id);
    int direction = key_direction(key);
    char text[sizeof controls->question.text];

    if (direction == DIR_UP || direction == DIR_DOWN) {
        move_cursor(controls, &client->view.table, direction == DIR_DOWN);
    } else if (direction >= 0 && !chosen) {
        turn_knob(controls, client, direction == DIR_RIGHT);
    } else if (key == 'x' && chosen) {
        ask(controls, "KICK", text_format(text, sizeof text, "Remove %s?", chosen->name));
        controls->question.id = chosen->id;
    } else if (key == 'x') {
        view_notify(&client->view, "First go down to the player to remove.", now_ms);
    } else if (key == 'b') {
        controls->bots_wanted++;
    }
}

static void press_in_lobby(struct controls *controls, struct client *client, int key,
                           uint64_t now_ms)
{
    const struct view *view = &client->view;
    bool result_shown = controls_show_result(controls, view);

    if (controls->mode == MODE_SOLO) {
        if (key == 'r' || key == ' ' || key == PRESS_ENTER)
            client_command(client, TAG_QUIET, "START");
    } else if (key == ' ' && view->is_player) {
        client_command(client, view->ready ? TAG_UNREADY : TAG_READY, "READY %d", !view->ready);
        controls->result_read = view->races_ended;
    } else if (key == PRESS_ENTER) {
        client_command(client, TAG_OTHER, "START");
    } else if (key == PRESS_TAB) {
        controls->result_read = result_shown ? view->races_ended : 0;
    } else if (view_is_host(view) && !result_shown) {
        /* Not on the result, where the last moves of a race land. */
        press_as_host(controls, client, key, now_ms);
    }
}

static void press_in_race(struct controls *controls, struct client *client, int key,
                          uint64_t now_ms)
{
    const struct view *view = &client->view;
    bool solo = controls->mode == MODE_SOLO;

    if (key_direction(key) >= 0)
        client_move(client, (enum direction)key_direction(key));
    else if (key == 'r' && solo)
        ask(controls, "STOP", "Start a new game?");
    else if (key == 'r' && view_in_play(view))
        client_command(client, TAG_OTHER, "RETRY");
    else if (key == 'g' && !solo && view_in_play(view))
        ask(controls, "RESIGN", "Give up this race?");
    else if (key == 'e' && !solo && (view_is_host(view) || !view_in_play(view)))
        ask(controls, "STOP", "End the race for everyone?");
    else if (key_is_character(key) && !strchr("? ", key) && view_in_play(view))
        view_notify(&client->view, "Move with the arrows or WASD.", now_ms);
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

void controls_press(struct controls *controls, struct client *client, int key, uint64_t now_ms)
{
    const struct view *view = &client->view;
    struct question question = controls->question;
    bool helped = controls->help;

    if (client->state == CLIENT_NEEDS_PASSWORD) {
        type_password(controls, client, key);
        return;
    }
    if (key_advice(key)) {
        controls->question.command = NULL;
        view_notify(&client->view, key_advice(key), now_ms);
        return;
    }
    key = key_folded(key);
    if (view->phase != PHASE_LOBBY && (key != PRESS_ESCAPE || !(question.command || helped)))
        key = key_from_azerty(key, &controls->azerty);
    /* Any key puts a question or the help away. A move is still made, so that none is lost. */
    controls->question.command = NULL;
    controls->help = key == '?' && !helped;
    if (question.command && key == 'y') {
        answer_yes(&question, client, now_ms);
        return;
    }
    if ((question.command || helped) && (view->phase != PHASE_RACING || key_direction(key) < 0))
        return;

    bool plays = controls->mode != MODE_DEMO && client->state == CLIENT_SEATED;
    if (key == 'q' && view->is_player && (view_in_play(view) || view->phase == PHASE_COUNTDOWN))
        ask(controls, "QUIT", plays ? "Quit, and lose this board?" : "Stop waiting, and quit?");
    else if (key == 'q')
        client_quit(client, now_ms);
    else if (plays && view->phase == PHASE_LOBBY)
        press_in_lobby(controls, client, key, now_ms);
    else if (plays)
        press_in_race(controls, client, key, now_ms);
}
