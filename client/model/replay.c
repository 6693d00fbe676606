#include "client/model/replay.h"

#include <string.h>

#include "core/rank.h"

struct mark {
    uint64_t ms, moves;
};

static struct mark mark_after(const struct replay *replay, size_t lines)
{
    return ((const struct mark *)(const void *)replay->marks.bytes)[lines - 1];
}

/* The last line of a record that was cut short may lack its line end, and still count. */
static enum record_status read_line(struct replay *replay)
{
    enum record_status status = record_read(&replay->reader, &replay->unread);

    if (status == RECORD_MORE && replay->reader.text.len) {
        uint64_t good_bytes = replay->reader.good_bytes;
        status = record_read_last(&replay->reader);
        if (replay->reader.good_bytes > good_bytes)
            status = RECORD_LINE;
    }
    if (status == RECORD_LINE)
        replay->position++;
    return status;
}

/* A race only runs forwards, so going back means starting again. */
static void wind_to(struct replay *replay, size_t position)
{
    if (position < replay->position) {
        record_reader_fini(&replay->reader);
        replay->reader = (struct record_reader){ 0 };
        replay->unread = replay->record;
        replay->position = 0;
    }
    while (replay->position < position && read_line(replay) == RECORD_LINE)
        continue;
}

static void wind_to_time(struct replay *replay, uint64_t ms)
{
    size_t position = replay->position;

    while (position > 1 && mark_after(replay, position).ms > ms)
        position--;
    while (position < replay->lines && mark_after(replay, position + 1).ms <= ms)
        position++;
    wind_to(replay, position);
}

static void tell(struct replay *replay, const struct payload *payload)
{
    struct message message;

    message_parse(&message, payload);
    view_apply(&replay->view, &message, replay->ms);
}

/* The view is told what the server would have told a watcher. */
static void update_view(struct replay *replay)
{
    struct race *race = &replay->reader.race;
    struct view *view = &replay->view;
    size_t rows = MIN(rank_count(race), TABLE_ROWS);
    struct payload payload;

    view->phase = PHASE_RACING;
    view->rules = race->rules;
    payload_start(&payload, "SCORES");
    payload_number(&payload, "players", rank_count(race));
    payload_number(&payload, "rows", rows);
    tell(replay, &payload);
    for (size_t rank = 1; rank <= rows; rank++) {
        const struct racer *racer = rank_at(race, rank);
        describe_row(&payload, racer, rank, racer->state);
        if (racer->state != RACER_WAITING)
            payload_board(&payload, "cells", &racer->game.board);
        tell(replay, &payload);
    }
}

void replay_seek(struct replay *replay, uint64_t ms)
{
    replay->ms = MIN(ms, replay->chart.length_ms);
    wind_to_time(replay, replay->ms);
    update_view(replay);
}

void replay_step(struct replay *replay, bool forwards)
{
    size_t position = replay->position;
    uint64_t moves = mark_after(replay, position).moves;

    while (forwards && position < replay->lines && mark_after(replay, position).moves == moves)
        position++;
    while (!forwards && moves && mark_after(replay, position).moves == moves)
        position--;
    wind_to(replay, position);
    replay->ms = mark_after(replay, position).ms;
    update_view(replay);
}

/* The record has been read to its end, so the ranking is the final one. */
static void plot(struct replay *replay)
{
    struct chart *chart = &replay->chart;
    struct record_reader *reader = &replay->reader;

    chart->length_ms = mark_after(replay, replay->lines).ms;
    chart->count = MIN(rank_count(&reader->race), TABLE_ROWS);
    for (size_t i = 0; i < chart->count; i++) {
        const struct racer *racer = rank_at(&reader->race, i + 1);
        chart->series[i].id = racer->id;
        memcpy(chart->series[i].name, racer->name, sizeof racer->name);
    }
    for (size_t point = 0; point < CHART_POINTS; point++) {
        wind_to_time(replay, chart->length_ms * point / (CHART_POINTS - 1));
        for (struct series *series = chart->series; series < chart->series + chart->count;
             series++) {
            const struct recorded_seat *seat = record_reader_seat(reader, series->id);
            series->scores[point] = seat ? seat->racer.game.score : 0;
            chart->top_score = MAX(chart->top_score, series->scores[point]);
        }
    }
}

bool replay_open(struct replay *replay, struct span record)
{
    struct record_reader *reader = &replay->reader;
    enum record_status status;

    replay->record = replay->unread = record;
    while ((status = read_line(replay)) == RECORD_LINE) {
        struct mark mark = { reader->ms, reader->moves };
        if (!buffer_append(&replay->marks, &mark, sizeof mark)) {
            text_copy(reader->fault, sizeof reader->fault,
                      "there is no memory for a race this long");
            return false;
        }
    }
    if (status == RECORD_MORE)
        status = record_read_last(reader);
    if ((status != RECORD_WHOLE && status != RECORD_UNFINISHED) ||
        reader->stage == RECORD_AT_HEADER)
        return false;
    replay->whole = status == RECORD_WHOLE;
    replay->lines = replay->position;
    text_format(replay->view.title, sizeof replay->view.title, "race %u in %s, %.10s",
                reader->header.race, reader->header.room, reader->header.date);
    plot(replay);
    replay_seek(replay, 0);
    return true;
}

void replay_fini(struct replay *replay)
{
    record_reader_fini(&replay->reader);
    buffer_fini(&replay->marks);
    view_fini(&replay->view);
}
