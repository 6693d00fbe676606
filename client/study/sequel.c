#include "client/study/sequel.h"

#include <string.h>

#include "core/rank.h"

const struct racer *sequel_player(struct recording *recording)
{
    return rank_at(&recording->reader.race, 1);
}

static bool is_giving_up(const struct recorded_line *line)
{
    return line->kind == EVENT_RESIGN || line->kind == EVENT_LEAVE;
}

/* The player's state will not do: a server that loses its client has the player leave. */
bool sequel_is_in_play(struct recording *recording)
{
    const struct record_reader *reader = &recording->reader;
    const struct racer *player = sequel_player(recording);

    if (player->state == RACER_WON || reader->ms >= rules_time_limit_ms(&reader->race.rules))
        return false;
    return !board_stuck(&player->game.board) || race_life_left(&reader->race, player);
}

void sequel_write(struct recording *recording, const struct record_seat *seat,
                  struct record_writer *writer)
{
    const struct record_reader *reader = &recording->reader;
    const struct racer *player = sequel_player(recording);
    struct racer racer = { .id = player->id };
    struct rules rules = reader->race.rules;
    struct race race = { 0 };

    if (player->state == RACER_WON)
        rules.target *= 2;
    memcpy(racer.name, player->name, sizeof racer.name);
    race_add(&race, &racer);
    race_begin(&race, &rules, &reader->race.seed);
    record_begin(writer, &reader->header, &race);
    record_seat(writer, 0, &racer, seat);
    for (size_t i = 0; i < recording_length(recording); i++) {
        const struct recorded_line *line = recording_line(recording, i);
        struct event event = { .kind = (enum event_kind)line->kind,
                               .racer = &racer,
                               .direction = (enum direction)line->direction };

        if (line->id != racer.id || is_giving_up(line))
            continue;
        race_step(&race, &event);
        record_event(writer, line->ms, &event);
    }
    record_shutdown(writer, reader->ms);
}
