/* A reader only runs forwards. So the record is read once to its end, leaving a copy of the reader
 * every few hundred lines, and any moment is reached by going on from the last copy before it. */
#include "client/tools/replay/replay.h"

#include <string.h>

#include "core/rank.h"

/* A checkpoint holds every seat, so in a crowd they are further apart. That keeps them, together,
 * smaller than the record. */
enum { CHECKPOINT_LINES_MIN = 512, CHECKPOINT_LINES_PER_SEAT = 8 };

struct checkpoint {
    size_t position;
    struct record_reader reader;
};

static size_t count_checkpoints(const struct replay *replay)
{
    return replay->checkpoints.len / sizeof(struct checkpoint);
}

static struct checkpoint *checkpoint_at(const struct replay *replay, size_t index)
{
    return buffer_item(&replay->checkpoints, index, sizeof(struct checkpoint));
}

/* The last one that is not past `position`; or NULL. */
static const struct checkpoint *checkpoint_before(const struct replay *replay, size_t position)
{
    size_t low = 0, high = count_checkpoints(replay);

    while (low < high) {
        size_t middle = (low + high) / 2;
        if (checkpoint_at(replay, middle)->position <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? checkpoint_at(replay, low - 1) : NULL;
}

/* Without the memory for one, going back is only slower. */
static void keep_checkpoint_if_due(struct replay *replay)
{
    size_t count = count_checkpoints(replay), seats = tree_count(&replay->reader.seats);
    size_t last = count ? checkpoint_at(replay, count - 1)->position : 0;

    if (replay->position < last + MAX(CHECKPOINT_LINES_MIN, seats * CHECKPOINT_LINES_PER_SEAT))
        return;

    struct checkpoint checkpoint = { replay->position };
    if (record_reader_copy(&checkpoint.reader, &replay->reader) &&
        !buffer_append(&replay->checkpoints, &checkpoint, sizeof checkpoint))
        record_reader_fini(&checkpoint.reader);
}

static void go_to_checkpoint(struct replay *replay, const struct checkpoint *checkpoint)
{
    record_reader_fini(&replay->reader);
    if (checkpoint && record_reader_copy(&replay->reader, &checkpoint->reader)) {
        replay->position = checkpoint->position;
    } else {
        replay->reader = (struct record_reader){ 0 };
        replay->position = 0;
    }
}

/* The recording has read the same bytes, so the line is known to hold. */
static void read_line(struct replay *replay)
{
    struct span unread = replay->record;

    span_skip(&unread, (size_t)replay->reader.bytes);
    if (record_read(&replay->reader, &unread) == RECORD_MORE)
        record_read_last(&replay->reader);
    replay->position++;
}

static void wind_to(struct replay *replay, size_t position)
{
    const struct checkpoint *nearest = checkpoint_before(replay, position);

    if (position < replay->position || (nearest && nearest->position > replay->position))
        go_to_checkpoint(replay, nearest);
    while (replay->position < position) {
        read_line(replay);
        keep_checkpoint_if_due(replay);
    }
}

static void wind_to_time(struct replay *replay, uint64_t ms)
{
    size_t low = 0, high = recording_length(&replay->recording);

    while (low < high) {
        size_t middle = (low + high) / 2;
        if (recording_line(&replay->recording, middle)->ms <= ms)
            low = middle + 1;
        else
            high = middle;
    }
    wind_to(replay, low);
}

/* The player who is followed has a row as if it were the watcher's own. */
static void update_view(struct replay *replay)
{
    struct view *view = &replay->view;
    const struct recorded_seat *seat = record_reader_seat(&replay->reader, view->id);
    const struct racer *own = seat && seat->seat.player ? &seat->racer : NULL;

    view->phase = PHASE_RACING;
    view->rules = replay->reader.race.rules;
    view->game = own ? own->game : (struct game){ 0 };
    table_of_race(&view->table, &replay->reader.race, own, false);
}

void replay_seek(struct replay *replay, uint64_t ms)
{
    replay->ms = MIN(ms, replay->chart.length_ms);
    wind_to_time(replay, replay->ms);
    update_view(replay);
}

static bool is_step(const struct replay *replay, size_t index)
{
    return recorded_line_is_move(recording_line(&replay->recording, index), replay->view.id);
}

/* Just after the next move, or the end. */
static size_t position_ahead(const struct replay *replay)
{
    size_t length = recording_length(&replay->recording);

    for (size_t index = replay->position; index < length; index++)
        if (is_step(replay, index))
            return index + 1;
    return length;
}

/* Just before the last move, if there was one. */
static size_t position_behind(const struct replay *replay)
{
    for (size_t index = replay->position; index-- > 0;)
        if (is_step(replay, index))
            return index;
    return replay->position;
}

void replay_step(struct replay *replay, bool forwards)
{
    wind_to(replay, forwards ? position_ahead(replay) : position_behind(replay));
    replay->ms = replay->reader.ms;
    update_view(replay);
}

void replay_follow(struct replay *replay, uint32_t id)
{
    replay->view.id = id;
    update_view(replay);
}

bool replay_is_at_end(const struct replay *replay)
{
    return replay->position == recording_length(&replay->recording);
}

/* This winds through the whole record, which also leaves the checkpoints. */
static void plot(struct replay *replay)
{
    struct chart *chart = &replay->chart;
    struct record_reader *ended = &replay->recording.reader;

    chart->length_ms = ended->ms;
    chart->count = MIN(rank_count(&ended->race), TABLE_ROWS);
    for (size_t i = 0; i < chart->count; i++) {
        const struct racer *racer = rank_at(&ended->race, i + 1);
        chart->series[i].id = racer->id;
        memcpy(chart->series[i].name, racer->name, sizeof racer->name);
    }
    for (size_t point = 0; point < CHART_POINTS; point++) {
        wind_to_time(replay, chart->length_ms * point / (CHART_POINTS - 1));
        for (struct series *series = chart->series; series < chart->series + chart->count;
             series++) {
            const struct recorded_seat *seat = record_reader_seat(&replay->reader, series->id);
            series->scores[point] = seat ? seat->racer.game.score : 0;
            chart->top_score = MAX(chart->top_score, series->scores[point]);
        }
    }
}

void replay_open(struct replay *replay, struct span record)
{
    const struct record_header *header = &replay->recording.reader.header;

    replay->record = record;
    text_format(replay->view.title, sizeof replay->view.title, "race %u in %s, %.10s", header->race,
                header->room, header->date);
    plot(replay);
    replay_seek(replay, 0);
}

void replay_fini(struct replay *replay)
{
    for (size_t i = 0; i < count_checkpoints(replay); i++)
        record_reader_fini(&checkpoint_at(replay, i)->reader);
    buffer_fini(&replay->checkpoints);
    record_reader_fini(&replay->reader);
    recording_fini(&replay->recording);
    view_fini(&replay->view);
}
