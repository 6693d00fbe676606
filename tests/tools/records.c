#include "tests/tools/records.h"

static bool play_one(struct race *race, struct event *event, struct dice *dice)
{
    event->kind = event->racer->state == RACER_STUCK ? EVENT_RETRY : EVENT_MOVE;
    if (race_forbids(race, event))
        return false;
    do
        event->direction = dice_roll(dice, DIRECTIONS);
    while (!race_step(race, event).slide.moved && event->kind == EVENT_MOVE);
    return true;
}

struct buffer record_of_random_race(const struct rules *rules, uint32_t players, uint32_t events)
{
    struct record_header header = { "main", "2026-01-02T03:04:05Z", 1 };
    struct racer *racers = calloc(players, sizeof *racers);
    struct seed seed = seed_from_text("random race");
    struct scribe scribe = scribe_new();
    struct dice dice = { 1 };
    struct race race = { 0 };

    assert_non_null(racers);
    race_begin(&race, rules, &seed);
    record_begin(&scribe.record, &header, &race);
    for (uint32_t id = 1; id <= players; id++) {
        struct event enter = { EVENT_ENTER, &racers[id - 1] };
        enter.racer->id = id;
        snprintf(enter.racer->name, sizeof enter.racer->name, "p%u", id);
        race_add(&race, enter.racer);
        record_seat(&scribe.record, 0, enter.racer, &(struct record_seat){ { id }, true });
        race_step(&race, &enter);
        record_event(&scribe.record, 0, &enter);
    }
    for (uint32_t i = 0; i < events; i++) {
        struct event event = { .racer = &racers[i % players], .ms = 10 * (i + 1) };
        if (!play_one(&race, &event, &dice))
            break;
        record_event(&scribe.record, event.ms, &event);
    }
    free(racers);
    return scribe.text;
}
