/* Applying the server's messages to a view. */
#include "client/model/view.h"

#include "client/model/lists.h"
#include "client/model/own_board.h"
#include "proto/record/amendment.h"
#include "proto/settings.h"

enum { AMENDMENTS_HELD = 256 };

PRINTF_LIKE(2) static void notify(struct view *view, const char *format, ...)
{
    char text[NOTICE_SIZE];

    FORMAT_INTO(text, format);
    view_notify(view, text, view->heard_ms);
}

static void on_hello(struct view *view, const struct message *message)
{
    COPY_FIELD(view->title, message, "title");
    view->locked = message_number(message, "locked");
    view->incoming.awaited = 0;
    view->told_rights = false;
}

static void on_welcome(struct view *view, const struct message *message)
{
    /* Another token is another seat, and perhaps another server, whose RESULT is yet to come. */
    if (!field_is(message, "token", view->token)) {
        view->new_seat = true;
        view->result.known = false;
        if (view_in_play(view) && !*view->token)
            notify(view, "Your board is gone with your seat, so you have a new one.");
        own_board_retire(view, RACER_WAITING, "your seat was gone");
        view->phase = PHASE_LOBBY;
    }
    view->revision = message_number(message, "revision");
    view->readies_awaited = 0;
    view->id = message_number(message, "id");
    view->is_player = field_is(message, "role", "player");
    view->ready = false;
    COPY_FIELD(view->name, message, "name");
    COPY_FIELD(view->room, message, "room");
    COPY_FIELD(view->token, message, "token");
    view->renamed = field_is(message, "tag", TAG_NAME) && !message_get(message, "wanted");
    if (message_get(message, "wanted"))
        notify(view, "That name is taken, so you are %s.", view->name);
}

static void on_rights(struct view *view, const struct message *message)
{
    view->told_rights = true;
    COPY_FIELD(view->rights, message, "verbs");
    if (message_get(message, "text"))
        notify(view, "%s", message_text(message, "text"));
}

/* Each setting is read by itself, so that a value from a later release costs only that one. */
static struct rules rules_of(const struct message *message)
{
    struct rules rules = rules_default;
    struct option_text remedy;

    rules.ahead = 0; /* a server that does not mention draws deals none */
    for (const struct option *setting = settings; setting->key; setting++)
        if (message_get(message, setting->key))
            option_set(setting, &rules, message_get(message, setting->key), &remedy);
    board_parse(message_text(message, "start"), &rules.start);
    return rules;
}

/* ROOM and GO both say whether the race is paused. */
static void note_pause(struct view *view, const struct message *message)
{
    view->paused = message_number(message, "paused");
    view->resume_ms = 0;
    if (view->paused) {
        view->paused_at_ms = message_ms(message);
        view->board_withheld = true;
    }
}

static void on_room(struct view *view, const struct message *message)
{
    enum phase phase = (enum phase)field_choice(message, "phase", phase_words, PHASE_LOBBY);
    uint32_t race = message_number(message, "race");
    bool same_race = phase == PHASE_RACING && race == view->race;

    if (view->phase == PHASE_RACING && !same_race)
        notify(view, "The %srace ended while you were away.", phase == PHASE_LOBBY ? "" : "last ");
    if (message_get(message, "stopped_by"))
        notify(view, "%s called the start off.", message_text(message, "stopped_by"));
    if (!same_race && view->phase == PHASE_RACING)
        own_board_end(view, RACER_WAITING);
    else if (!same_race)
        own_board_retire(view, RACER_WAITING, "the race was over");
    /* A server that was killed has lost the race, and will give its number to another. */
    if (phase != PHASE_RACING && race <= view->audit.race)
        view->audit.begun = false;
    if (phase != PHASE_LOBBY || race != view->result.race + 1)
        view->result.known = false;

    view->described = true;
    view->has_matches = message_get(message, "best_of") != NULL;
    view->phase = phase;
    view->race = race;
    view->match_race = message_number(message, "match_race");
    view->host = message_number(message, "host");
    view->stands_in = message_get(message, "standin_for") != NULL;
    view->absent_host = message_number(message, "standin_for");
    view->grace_ms = message_number(message, "grace_ms");
    view->rules = rules_of(message);
    view->fixed_seed = message_number(message, "fixed_seed");
    text_to_bytes(message_text(message, "commit"), view->commit.bytes, sizeof view->commit.bytes);
    note_pause(view, message);
}

static void leave_lobby(struct view *view, enum phase phase, uint64_t go_ms)
{
    view->phase = phase;
    view->go_ms = go_ms;
    view->ready = false;
    view->result.known = false;
    view->leader = 0;
}

static void on_countdown(struct view *view, const struct message *message)
{
    uint64_t go_ms = view->heard_ms + message_ms(message);

    if (view->paused)
        view->resume_ms = go_ms;
    else
        leave_lobby(view, PHASE_COUNTDOWN, go_ms);
}

static void on_go(struct view *view, const struct message *message)
{
    uint32_t wait_ms = message_number(message, "wait_ms");

    if (view->phase != PHASE_RACING)
        view->table = (struct table){ .players = view->table.players }; /* it had the last race's */
    leave_lobby(view, PHASE_RACING, view->heard_ms - message_ms(message));
    view->race = message_number(message, "race");
    view->own_start_ms = wait_ms ? message_ms(message) + wait_ms : 0;
    view->ends_ms = message_number(message, "ends_ms");
    note_pause(view, message);

    /* GO comes again after a resume or a pause, and the promise that counts is the first. */
    if (view->audit.begun && view->audit.race == view->race && !view->new_seat)
        return;
    view->new_seat = false;
    view->winner.id = 0;
    prediction_reset(&view->prediction);
    if (view->described)
        audit_begin(&view->audit, view->race, &view->commit, &view->rules);
}

static void on_winner(struct view *view, const struct message *message)
{
    view->winner = winner_read(message, "ms");
    view->ends_ms = message_number(message, "ends_ms");
}

static void on_end(struct view *view, const struct message *message)
{
    struct race_result *result = &view->result;
    bool missed_winner = view->ends_ms && !view->winner.id;

    own_board_end(view, view->prediction.state);
    view->phase = PHASE_LOBBY;
    view->paused = false;
    /* It was away when the race was won, and came while the others finished. RESULT will tell. */
    if (missed_winner)
        return;
    race_result_read_end(result, message);
    result->known = true;
    result->fixed_seed = view->fixed_seed;
    result->best_of = view->rules.best_of;
    result->match_race = view->match_race;
    result->winner = view->winner;
    result->champion = (struct match_champion){ 0 };
    lists_conclude(view, true);
}

static void on_champion(struct view *view, const struct message *message)
{
    struct match_champion *champion = &view->result.champion;

    COPY_FIELD(champion->name, message, "name");
    champion->points = message_number(message, "points");
    champion->wins = message_number(message, "wins");
    champion->earlier = false;
    view->champions++;
}

static void on_place(struct view *view, const struct message *message)
{
    if (view->incoming.kind != INCOMING_STANDINGS)
        own_board_hear_place(view, message);
    lists_hear_row(view, message);
}

static void on_amendment(struct view *view, const struct message *message)
{
    struct filed_amendment filed;

    if (view->amendments.len < AMENDMENTS_HELD * sizeof filed && amendment_read(message, &filed))
        buffer_append(&view->amendments, &filed, sizeof filed);
}

static void on_invite(struct view *view, const struct message *message)
{
    invitation_read(&view->invitation, message);
}

static void on_address(struct view *view, const struct message *message)
{
    server_addresses_read(&view->server_addresses, message);
}

static void on_notice(struct view *view, const struct message *message)
{
    notify(view, "%s", message_text(message, "text"));
}

static void on_ok(struct view *view, const struct message *message)
{
    if (field_is(message, "tag", TAG_READY) && view->readies_awaited)
        view->readies_awaited--;
    else if (field_is(message, "tag", TAG_RESIGN))
        own_board_retire(view, RACER_RESIGNED, "you had given up");
    else if (field_is(message, "tag", TAG_DRAWS))
        view->draws_granted = true;
}

static void on_error(struct view *view, const struct message *message)
{
    if (field_is(message, "tag", TAG_READY) && view->readies_awaited &&
        --view->readies_awaited == 0)
        view->ready = false;
    if (field_is(message, "tag", TAG_STEP))
        own_board_hear_refusal(view);
    else if (field_is(message, "tag", TAG_DRAWS))
        view->draws_granted = false;
    else if (field_is(message, "tag", TAG_READY) || tag_is_order(message_text(message, "tag")))
        on_notice(view, message);
}

void view_apply(struct view *view, const struct message *message, uint64_t now_ms)
{
    /* The commonest come first. */
    static const struct {
        const char *verb;
        void (*apply)(struct view *view, const struct message *message);
    } verbs[] = {
        { "ROW", on_place },
        { "BOARD", own_board_hear },
        { "DRAW", own_board_hear_draw },
        { "SCORES", lists_hear_scores },
        { "HELLO", on_hello },
        { "WELCOME", on_welcome },
        { "MAY", on_rights },
        { "ROOM", on_room },
        { "COUNTDOWN", on_countdown },
        { "GO", on_go },
        { "WINNER", on_winner },
        { "END", on_end },
        { "CHAMPION", on_champion },
        { "RESULT", lists_hear_result },
        { "PLACE", on_place },
        { "TALLY", lists_hear_tally },
        { "ENTRY", lists_hear_row },
        { "AMEND", on_amendment },
        { "INVITE", on_invite },
        { "ADDRESS", on_address },
        { "NOTICE", on_notice },
        { "OK", on_ok },
        { "ERR", on_error },
    };

    view->heard_ms = now_ms;
    for (size_t i = 0; i < COUNT_OF(verbs); i++) {
        if (message_is(message, verbs[i].verb)) {
            verbs[i].apply(view, message);
            own_board_show(view, now_ms);
            return;
        }
    }
}
