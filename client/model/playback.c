#include "client/model/playback.h"

#include <string.h>

#include "core/rank.h"

struct mark {
    uint64_t ms, moves;
};

static struct mark mark_after(const struct playback *playback, size_t lines)
{
    return ((const struct mark *)(const void *)playback->marks.bytes)[lines - 1];
}

static enum record_status read_line(struct playback *playback)
{
    enum record_status status = record_read(&playback->reader, &playback->unread);

    if (status == RECORD_MORE && playback->reader.text.len) {
        uint64_t good_bytes = playback->reader.good_bytes;
        status = record_read_last(&playback->reader);
        if (playback->reader.good_bytes > good_bytes)
            status = RECORD_LINE;
    }
    playback->position += status == RECORD_LINE;
    return status;
}

/* A race only runs forwards, so going back means starting again. */
static void wind_to(struct playback *playback, size_t position)
{
    if (position < playback->position) {
        record_reader_fini(&playback->reader);
        playback->reader = (struct record_reader){ 0 };
        playback->unread = playback->record;
        playback->position = 0;
    }
    while (playback->position < position && read_line(playback) == RECORD_LINE)
        continue;
}

static void wind_to_time(struct playback *playback, uint64_t ms)
{
    size_t position = playback->position;

    while (position > 1 && mark_after(playback, position).ms > ms)
        position--;
    while (position < playback->lines && mark_after(playback, position + 1).ms <= ms)
        position++;
    wind_to(playback, position);
}

static void tell(struct playback *playback, const struct payload *payload)
{
    struct message message;

    message_parse(&message, payload);
    view_apply(&playback->view, &message, playback->ms);
}

/* The view is told what the server would have told a watcher. */
static void update_view(struct playback *playback)
{
    struct race *race = &playback->reader.race;
    struct view *view = &playback->view;
    size_t rows = MIN(rank_count(race), TABLE_ROWS);
    struct payload payload;

    view->phase = PHASE_RACING;
    view->rules = race->rules;
    payload_start(&payload, "SCORES");
    payload_number(&payload, "players", rank_count(race));
    payload_number(&payload, "rows", rows);
    tell(playback, &payload);
    for (size_t rank = 1; rank <= rows; rank++) {
        const struct racer *racer = rank_at(race, rank);
        describe_row(&payload, racer, rank, racer->state);
        if (racer->state != RACER_WAITING)
            payload_board(&payload, "cells", &racer->game.board);
        tell(playback, &payload);
    }
}

void playback_seek(struct playback *playback, uint64_t ms)
{
    playback->ms = MIN(ms, playback->chart.length_ms);
    wind_to_time(playback, playback->ms);
    update_view(playback);
}

void playback_step(struct playback *playback, bool forwards)
{
    size_t position = playback->position;
    uint64_t moves = mark_after(playback, position).moves;

    while (forwards && position < playback->lines && mark_after(playback, position).moves == moves)
        position++;
    while (!forwards && moves && mark_after(playback, position).moves == moves)
        position--;
    wind_to(playback, position);
    playback->ms = mark_after(playback, position).ms;
    update_view(playback);
}

/* The record has been read to its end, so the ranking is the final one. */
static void plot(struct playback *playback)
{
    struct chart *chart = &playback->chart;
    struct record_reader *reader = &playback->reader;

    chart->length_ms = mark_after(playback, playback->lines).ms;
    chart->count = MIN(rank_count(&reader->race), TABLE_ROWS);
    for (size_t i = 0; i < chart->count; i++) {
        const struct racer *racer = rank_at(&reader->race, i + 1);
        chart->series[i].id = racer->id;
        memcpy(chart->series[i].name, racer->name, sizeof racer->name);
    }
    for (size_t point = 0; point < CHART_POINTS; point++) {
        wind_to_time(playback, chart->length_ms * point / (CHART_POINTS - 1));
        for (struct series *series = chart->series; series < chart->series + chart->count;
             series++) {
            const struct recorded_seat *seat = record_reader_seat(reader, series->id);
            series->scores[point] = seat ? seat->racer.game.score : 0;
            chart->top_score = MAX(chart->top_score, series->scores[point]);
        }
    }
}

bool playback_open(struct playback *playback, struct span record)
{
    struct record_reader *reader = &playback->reader;
    enum record_status status;

    playback->record = playback->unread = record;
    while ((status = read_line(playback)) == RECORD_LINE) {
        struct mark mark = { reader->ms, reader->moves };
        if (!buffer_append(&playback->marks, &mark, sizeof mark)) {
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
    playback->whole = status == RECORD_WHOLE;
    playback->lines = playback->position;
    text_format(playback->view.title, sizeof playback->view.title, "race %u in %s, %.10s",
                reader->header.race, reader->header.room, reader->header.date);
    plot(playback);
    playback_seek(playback, 0);
    return true;
}

void playback_fini(struct playback *playback)
{
    record_reader_fini(&playback->reader);
    buffer_fini(&playback->marks);
    view_fini(&playback->view);
}
