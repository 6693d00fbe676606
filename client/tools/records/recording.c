#include "client/tools/records/recording.h"

#include <string.h>

#include "core/rank.h"

static bool on_line(struct record_reader *reader)
{
    struct recording *recording = OWNER(reader, struct recording, reader);
    const struct event *event = &reader->event;
    struct recorded_line line = { reader->ms, event->racer ? event->racer->id : 0,
                                  (uint8_t)event->kind, (uint8_t)event->direction };

    return buffer_append(&recording->lines, &line, sizeof line);
}

void recording_init(struct recording *recording)
{
    *recording = (struct recording){ .reader.on_line = on_line };
}

enum record_status recording_read(struct recording *recording, struct span record)
{
    recording_init(recording);
    return record_read_whole(&recording->reader, record);
}

void recording_fini(struct recording *recording)
{
    record_reader_fini(&recording->reader);
    buffer_fini(&recording->lines);
}

size_t recording_length(const struct recording *recording)
{
    return recording->lines.len / sizeof(struct recorded_line);
}

const struct recorded_line *recording_line(const struct recording *recording, size_t index)
{
    return buffer_item(&recording->lines, index, sizeof(struct recorded_line));
}

bool recorded_line_is_move(const struct recorded_line *line, uint32_t id)
{
    return line->id && line->kind == EVENT_MOVE && (!id || line->id == id);
}

void recording_apply(const struct recording *recording, const struct recorded_line *line,
                     struct game *game)
{
    const struct race *race = &recording->reader.race;

    if (line->kind == EVENT_MOVE)
        game_move(game, &race->seed, NULL, (enum direction)line->direction);
    else if (line->kind == EVENT_ENTER || line->kind == EVENT_RETRY)
        game_deal(game, &race->rules, &race->seed, game->life + 1);
}

const struct racer *recording_find(struct recording *recording, const char *name)
{
    struct race *race = &recording->reader.race;
    struct key wanted = name_key(name);

    for (size_t rank = 1; rank <= rank_count(race); rank++)
        if (key_equal(name_key(rank_at(race, rank)->name), wanted))
            return rank_at(race, rank);
    return NULL;
}

bool recording_history(const struct recording *recording, const struct racer *racer, size_t first,
                       struct history *history)
{
    struct game game = { 0 };

    *history = (struct history){ .target = recording->reader.race.rules.target };
    memcpy(history->name, racer->name, sizeof history->name);
    for (size_t i = 0; i < recording_length(recording); i++) {
        const struct recorded_line *line = recording_line(recording, i);
        if (line->id != racer->id)
            continue;

        struct game before = game;
        recording_apply(recording, line, &game);
        if (line->kind == EVENT_MOVE && i >= first &&
            !history_add(history, &before, (enum direction)line->direction, &game)) {
            history_fini(history);
            return false;
        }
    }
    return true;
}
