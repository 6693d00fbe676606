#include "client/model/view.h"

#include <string.h>

#include "proto/settings.h"

#define COPY(field, message, key) text_copy(field, sizeof(field), message_text(message, key))

static int choice(const struct message *message, const char *key, const char *const *words,
                  int otherwise)
{
    int found = text_choice(message_text(message, key), words);
    return found < 0 ? otherwise : found;
}

static bool says(const struct message *message, const char *key, const char *value)
{
    return strcmp(message_text(message, key), value) == 0;
}

void view_notify(struct view *view, const char *text, uint64_t now_ms)
{
    text_copy(view->notice, sizeof view->notice, text);
    view->notice_ms = now_ms;
}

static void on_hello(struct view *view, const struct message *message, uint64_t now_ms)
{
    (void)now_ms;
    COPY(view->title, message, "title");
    view->locked = message_number(message, "locked");
    view->rows_awaited = view->winner.id = 0;
}

static void on_welcome(struct view *view, const struct message *message, uint64_t now_ms)
{
    (void)now_ms;
    /* Another token is another seat, whose boards have nothing to do with the last one's. */
    if (!says(message, "token", view->token)) {
        audit_fini(&view->audit);
        view->state = RACER_WAITING;
    }
    view->id = message_number(message, "id");
    view->is_player = says(message, "role", "player");
    view->ready = false;
    COPY(view->name, message, "name");
    COPY(view->room, message, "room");
    COPY(view->token, message, "token");
}

static void on_room(struct view *view, const struct message *message, uint64_t now_ms)
{
    enum phase phase = (enum phase)choice(message, "phase", phase_words, PHASE_LOBBY);
    uint32_t race = message_number(message, "race");

    if (view->phase == PHASE_RACING && (phase != PHASE_RACING || race != view->race))
        view_notify(view, "The race ended while you were away.", now_ms);
    if (phase != PHASE_RACING || race != view->race)
        view->state = RACER_WAITING;
    if (!settings_read(&view->rules, message) && !view->described)
        view->rules = rules_default;
    view->described = true;
    view->phase = phase;
    view->race = race;
    view->host = message_number(message, "host");
    view->fixed_seed = message_number(message, "fixed_seed");
    text_to_bytes(message_text(message, "commit"), view->commit.bytes, sizeof view->commit.bytes);
}

static void leave_lobby(struct view *view, enum phase phase, uint64_t go_ms)
{
    view->phase = phase;
    view->go_ms = go_ms;
    view->ready = view->result.known = false;
    view->leader = 0;
}

static void on_countdown(struct view *view, const struct message *message, uint64_t now_ms)
{
    leave_lobby(view, PHASE_COUNTDOWN, now_ms + message_ms(message));
}

static void on_go(struct view *view, const struct message *message, uint64_t now_ms)
{
    if (view->phase != PHASE_RACING)
        view->table.count = 0; /* it still holds the last race's figures */
    leave_lobby(view, PHASE_RACING, now_ms - message_ms(message));
    view->race = message_number(message, "race");
    /* GO comes again after a resume; the promise that counts is the first. */
    if (view->described && (!view->audit.begun || view->audit.race != view->race))
        audit_begin(&view->audit, view->race, &view->commit, &view->rules);
}

static void on_board(struct view *view, const struct message *message, uint64_t now_ms)
{
    struct game game = { message_number(message, "life"), message_number(message, "moves"),
                         message_number(message, "score") };
    int direction = choice(message, "dir", direction_words, AUDIT_NO_MOVE);

    (void)now_ms;
    if (!board_parse(message_text(message, "cells"), &game.board))
        return;
    if (direction == AUDIT_NO_MOVE) {
        view->turn = (struct turn){ 0 };
    } else if (message_number(message, "moved")) {
        /* Only to learn which tiles to mark as merged: the board shown is the server's. */
        view->turn.slide = board_slide(&view->game.board, (enum direction)direction);
        view->turn.spawn = (int)(message_number(message, "spawn") % BOARD_CELLS_MAX);
    }
    view->game = game;
    view->state = (enum racer_state)choice(message, "state", state_words, RACER_RACING);
    audit_note(&view->audit, &game, direction);
}

static void take_table(struct view *view, uint64_t now_ms)
{
    const struct table *table = &view->incoming;
    const struct row *own = table_find(table, view->id), *first = &table->rows[0];

    view->table = *table;
    if (view->final_awaited)
        view->result.table = *table;
    if (own)
        view->ready = own->ready;
    if (view->phase == PHASE_RACING && table->count && first->rank == 1 && first->best &&
        first->id != view->leader) {
        view->lead_changed_ms = view->leader ? now_ms : 0;
        view->leader = first->id;
    }
}

static void on_scores(struct view *view, const struct message *message, uint64_t now_ms)
{
    view->incoming.players = message_number(message, "players");
    view->incoming.ready = message_number(message, "ready");
    view->incoming.watchers = message_number(message, "watchers");
    view->incoming.count = 0;
    view->rows_awaited = message_number(message, "rows");
    view->final_awaited = message_number(message, "final");
    if (!view->rows_awaited)
        take_table(view, now_ms);
}

static void on_row(struct view *view, const struct message *message, uint64_t now_ms)
{
    struct row row = {
        .rank = message_number(message, "rank"),
        .id = message_number(message, "id"),
        .score = message_number(message, "score"),
        .best = message_number(message, "best"),
        .tile = message_number(message, "tile"),
        .moves = message_number(message, "moves"),
        .life = message_number(message, "life"),
        .wins = message_number(message, "wins"),
        .state = (enum racer_state)choice(message, "state", state_words, RACER_RACING),
        .ready = message_number(message, "ready"),
        .away = message_number(message, "away"),
        .bot = message_number(message, "bot"),
    };

    if (!view->rows_awaited)
        return;
    COPY(row.name, message, "name");
    board_parse(message_text(message, "cells"), &row.board);
    if (view->incoming.count < TABLE_ROWS)
        view->incoming.rows[view->incoming.count++] = row;
    if (--view->rows_awaited == 0)
        take_table(view, now_ms);
}

static void on_winner(struct view *view, const struct message *message, uint64_t now_ms)
{
    (void)now_ms;
    view->winner = (struct winner){
        .id = message_number(message, "id"),
        .life.tile = message_number(message, "tile"),
        .life.score = message_number(message, "score"),
        .life.moves = message_number(message, "moves"),
    };
    COPY(view->winner.name, message, "name");
}

static void on_end(struct view *view, const struct message *message, uint64_t now_ms)
{
    struct race_result *result = &view->result;
    struct seed seed = { 0 };

    (void)now_ms;
    text_to_bytes(message_text(message, "seed"), seed.bytes, sizeof seed.bytes);
    result->known = true;
    result->winner = view->winner;
    view->winner.id = 0;
    result->reason = (enum end_reason)choice(message, "reason", reason_words, END_STOPPED);
    result->ms = message_ms(message);
    result->target = view->rules.target;
    result->finding = audit_judge(&view->audit, &seed);
    result->table.count = 0;
    COPY(result->record, message, "record");
    audit_fini(&view->audit);
    view->phase = PHASE_LOBBY;
    view->races_ended++;
}

static void on_invite(struct view *view, const struct message *message, uint64_t now_ms)
{
    static const char digits[] = "0123456789abcdef";
    struct invitation *invitation = &view->invitation;
    int row = 0, column = 0;

    (void)now_ms;
    *invitation = (struct invitation){ 0 };
    COPY(invitation->url, message, "url");
    COPY(invitation->fetch, message, "fetch");
    for (const char *at = message_text(message, "qr"); *at; at++) {
        const char *digit = strchr(digits, *at);
        if (*at == '/' && ++row < QR_SIDE_MAX)
            column = 0;
        else if (!digit || column == QR_SIDE_MAX)
            return;
        for (int bit = 3; digit && bit >= 0; bit--)
            invitation->dark[row] |= (uint64_t)((digit - digits) >> bit & 1) << column++;
    }
    invitation->side = column ? row + 1 : 0;
}

static void on_ok(struct view *view, const struct message *message, uint64_t now_ms)
{
    (void)now_ms;
    if (says(message, "tag", TAG_READY) || says(message, "tag", TAG_UNREADY))
        view->ready = says(message, "tag", TAG_READY);
    else if (says(message, "tag", TAG_RESIGN))
        view->state = RACER_RESIGNED;
}

static void on_error(struct view *view, const struct message *message, uint64_t now_ms)
{
    if (message_get(message, "tag") && !says(message, "tag", TAG_QUIET))
        view_notify(view, message_text(message, "text"), now_ms);
}

void view_apply(struct view *view, const struct message *message, uint64_t now_ms)
{
    static const struct {
        const char *verb;
        void (*apply)(struct view *view, const struct message *message, uint64_t now_ms);
    } verbs[] = {
        { "ROW", on_row },
        { "BOARD", on_board },
        { "SCORES", on_scores },
        { "HELLO", on_hello },
        { "WELCOME", on_welcome },
        { "ROOM", on_room },
        { "COUNTDOWN", on_countdown },
        { "GO", on_go },
        { "WINNER", on_winner },
        { "END", on_end },
        { "INVITE", on_invite },
        { "OK", on_ok },
        { "ERR", on_error },
    };

    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (message_is(message, verbs[i].verb))
            verbs[i].apply(view, message, now_ms);
}

void view_fini(struct view *view)
{
    audit_fini(&view->audit);
}

const struct row *table_find(const struct table *table, uint32_t id)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->rows[i].id == id)
            return &table->rows[i];
    return NULL;
}

struct room_text view_mention_room(const struct view *view, const char *before)
{
    struct room_text mention = { "" };

    if (*view->room && strcmp(view->room, DEFAULT_ROOM) != 0)
        text_format(mention.text, sizeof mention.text, "%s%s", before, view->room);
    return mention;
}

bool view_is_host(const struct view *view)
{
    return view->id && view->host == view->id;
}

bool view_in_play(const struct view *view)
{
    bool life_left = !view->rules.lives || view->game.life < view->rules.lives;

    return view->phase == PHASE_RACING &&
           (view->state == RACER_RACING || (view->state == RACER_STUCK && life_left));
}

void view_tell_result(const struct view *view, char *text, size_t size)
{
    const struct race_result *result = &view->result;

    tell_result(text, size, result->winner.id ? result->winner.name : NULL, result->winner.life,
                result->reason, result->ms);
}
