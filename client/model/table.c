#include "client/model/table.h"

#include <string.h>

bool field_is(const struct message *message, const char *key, const char *value)
{
    return strcmp(message_text(message, key), value) == 0;
}

int field_choice(const struct message *message, const char *key, const char *const *words,
                 int otherwise)
{
    int found = text_choice(message_text(message, key), words);
    return found < 0 ? otherwise : found;
}

/* An older server has no shared places. */
static uint32_t place_in(const struct message *message)
{
    return message_number(message, message_get(message, "place") ? "place" : "rank");
}

static void show_best_life(struct row *row, const struct message *message)
{
    if (message_get(message, "best_life")) {
        row->life = message_number(message, "best_life");
        row->tile = message_number(message, "best_tile");
        row->moves = message_number(message, "best_moves");
    }
    /* An older server does not send the best life's board, and a later life's would mislead. */
    if (row->score != row->best || message_get(message, "best_life"))
        row->board.size = 0;
    board_parse(message_text(message, "best_cells"), &row->board);
    row->score = row->best;
}

void table_add(struct table *table, const struct message *message, bool final)
{
    struct row row = {
        .rank = message_number(message, "rank"),
        .place = place_in(message),
        .id = message_number(message, "id"),
        .score = message_number(message, "score"),
        .best = message_number(message, "best"),
        .tile = message_number(message, "tile"),
        .moves = message_number(message, "moves"),
        .life = message_number(message, "life"),
        .wins = message_number(message, "wins"),
        .points = message_number(message, "points"),
        .handicap_s = message_number(message, "handicap"),
        .won_ms = message_number(message, "won_ms"),
        .state = (enum racer_state)field_choice(message, "state", state_words, RACER_RACING),
        .ready = message_number(message, "ready"),
        .away = message_number(message, "away"),
        .bot = message_number(message, "bot"),
        .lagging = message_number(message, "lag"),
        .waits = message_number(message, "next"),
        .close = message_number(message, "close"),
    };

    if (message_number(message, "removed")) {
        if (table->players)
            table->players--;
        return;
    }
    COPY_FIELD(row.name, message, "name");
    if (message_get(message, "ahead_name")) {
        COPY_FIELD(table->ahead.name, message, "ahead_name");
        table->ahead.best = message_number(message, "ahead_best");
    }
    COPY_FIELD(row.claims, message, "claims");
    board_parse(message_text(message, "cells"), &row.board);
    if (final && row.state != RACER_WON)
        show_best_life(&row, message);
    if (table->count < TABLE_ROWS)
        table->rows[table->count++] = row;
}

void table_read_lead(struct table *table, const struct message *message)
{
    table->lead = (struct row){ .id = message_number(message, "lead"),
                                .score = message_number(message, "lead_score"),
                                .tile = message_number(message, "lead_tile"),
                                .close = message_number(message, "lead_close"),
                                .state = RACER_RACING };
    COPY_FIELD(table->lead.name, message, "lead_name");
    board_parse(message_text(message, "lead_cells"), &table->lead.board);
    table->ahead = (struct row){ 0 };
}

void table_complete(struct table *table, uint32_t own_id)
{
    const struct row *lead = table_find(table, table->lead.id), *own = table_find(table, own_id);

    if (lead)
        table->lead = *lead;
    if (own && own > table->rows && own[-1].rank + 1 == own->rank && !*table->ahead.name)
        table->ahead = own[-1];
}

const struct row *table_find(const struct table *table, uint32_t id)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->rows[i].id == id)
            return &table->rows[i];
    return NULL;
}

size_t table_position(const struct table *table, uint32_t id)
{
    const struct row *row = table_find(table, id);

    return row ? (size_t)(row - table->rows) : SIZE_MAX;
}

/* Those who have left are ranked last, so the first that matches is the one. */
const struct row *table_find_name(const struct table *table, const char *name)
{
    for (size_t i = 0; i < table->count; i++)
        if (strcmp(table->rows[i].name, name) == 0)
            return &table->rows[i];
    return NULL;
}

void tally_table_add(struct tally_table *table, const struct message *message)
{
    /* An older server does not say who has raced in the match. */
    const char *match_races = message_get(message, "match_races") ? "match_races" : "races";
    struct tally_entry entry = {
        .place = place_in(message),
        .has.in[SCOPE_EVENING] = { message_number(message, "races"),
                                   message_number(message, "wins"),
                                   message_number(message, "points") },
        .has.in[SCOPE_MATCH] = { message_number(message, match_races),
                                 message_number(message, "match_wins"),
                                 message_number(message, "match_points") },
        .has.best = message_number(message, "best"),
        .has.best_ms = message_number(message, "best_ms"),
        .has.best_target = message_number(message, "best_target"),
    };

    COPY_FIELD(entry.name, message, "name");
    if (table->count < TABLE_ROWS)
        table->entries[table->count++] = entry;
}

size_t tally_table_position(const struct tally_table *table, const char *name)
{
    for (size_t i = 0; i < table->count; i++)
        if (strcmp(table->entries[i].name, name) == 0)
            return i;
    return SIZE_MAX;
}
