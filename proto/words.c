#include "proto/words.h"

#include "core/util/text.h"

const char *const phase_words[] = { "lobby", "countdown", "racing", NULL };
const char *const direction_words[] = { "left", "right", "up", "down", NULL };
const char *const state_words[] = { "waiting", "racing", "stuck", "won", "resigned", "left", NULL };
const char *const reason_words[] = { "target", "stuck", "time", "stopped", "cancelled", NULL };
const char *const scope_words[] = { "evening", "match", NULL };

bool switch_parse(const char *text, bool *on)
{
    static const char *const words[] = { "0", "1", "no", "yes", "off", "on", NULL };
    int choice = text_choice(text, words);

    if (choice >= 0)
        *on = choice % 2;
    return choice >= 0;
}

/* The power of two that starts at `*text`, 0 for a free cell, or -1. */
static int read_tile(const char **text)
{
    const char *start = *text;
    uint32_t value = 0;

    for (; **text >= '0' && **text <= '9' && value <= TILE_MAX; ++*text)
        value = value * 10 + (uint32_t)(**text - '0');
    for (uint8_t power = 0; power <= TILE_POWER_MAX && *text > start; power++)
        if (tile_value(power) == value)
            return power;
    return -1;
}

bool board_parse(const char *text, struct board *board)
{
    struct board read = { 0 };
    int size = 1;

    for (const char *at = text; *at; at++)
        size += *at == '/';
    if (size < BOARD_SIZE_MIN || size > BOARD_SIZE_MAX)
        return false;
    read.size = (uint8_t)size;
    for (int i = 1; i <= size * size; i++) {
        int power = read_tile(&text);
        if (power < 0 || *text++ != (i % size ? ',' : i < size * size ? '/' : '\0'))
            return false;
        read.cells[i - 1] = (uint8_t)power;
    }
    *board = read;
    return true;
}

void describe_racer(struct payload *out, const struct racer *racer, size_t rank,
                    enum racer_state state)
{
    payload_number(out, "rank", rank);
    payload_number(out, "id", racer->id);
    payload_text(out, "name", racer->name);
    payload_word(out, "state", state_words[state]);
    payload_number(out, "score", racer->game.score);
    payload_number(out, "best", racer->best.score);
    payload_number(out, "tile", board_top_tile(&racer->game.board));
    payload_number(out, "moves", racer->game.moves);
    payload_number(out, "life", racer->game.life);
    if (state == RACER_WON)
        payload_number(out, "won_ms", racer->won_ms);
    if (racer->handicap_s)
        payload_number(out, "handicap", racer->handicap_s);
    payload_mark(out, "removed", racer->removed);
}

void describe_row(struct payload *out, const struct racer *racer, size_t rank,
                  enum racer_state state)
{
    payload_start(out, "ROW");
    describe_racer(out, racer, rank, state);
}

struct winner winner_of(const struct racer *racer, uint64_t end_ms)
{
    struct winner winner = { 0 };

    if (!racer)
        return winner;
    winner = (struct winner){ racer->id, racer->state == RACER_WON, racer->removed,
                              racer_winning_life(racer), racer_winning_ms(racer, end_ms) };
    memcpy(winner.name, racer->name, sizeof winner.name);
    return winner;
}

void winner_describe(struct payload *out, const struct winner *winner, const char *ms_key)
{
    payload_number(out, "id", winner->id);
    payload_text(out, "name", winner->name);
    payload_word(out, "by", winner->made_target ? "target" : "score");
    payload_number(out, "tile", winner->life.tile);
    payload_number(out, "score", winner->life.score);
    payload_number(out, "moves", winner->life.moves);
    payload_number(out, ms_key, winner->ms);
    payload_mark(out, "removed", winner->removed);
}

struct winner winner_read(const struct message *message, const char *ms_key)
{
    struct winner winner = {
        .id = message_number(message, "id"),
        .made_target = strcmp(message_text(message, "by"), "target") == 0,
        .removed = message_number(message, "removed"),
        .life.tile = message_number(message, "tile"),
        .life.score = message_number(message, "score"),
        .life.moves = message_number(message, "moves"),
        .ms = message_number(message, ms_key),
    };

    text_copy(winner.name, sizeof winner.name, message_text(message, "name"));
    return winner;
}
