/* Fills a folder with records of short races, each among four of 200 people who move at random.
 *
 *     bench_records FOLDER COUNT
 */
#include <sodium.h>
#include <stdio.h>

#include "core/util/buffer.h"
#include "core/util/text.h"
#include "proto/record/writer.h"

enum { RACERS = 4, PEOPLE = 200, TARGET = 64, MOVE_MS = 100 };

static FILE *file;

static void write_line(struct record_writer *record, const char *line, size_t len)
{
    (void)record;
    fwrite(line, 1, len, file);
}

static void take_event(struct record_writer *record, struct race *race, struct event event)
{
    bool moved = race_step(race, &event).slide.moved;

    if (moved || event.kind != EVENT_MOVE)
        record_event(record, event.ms, &event);
}

static void write_race(uint32_t number)
{
    struct record_writer record = { .write = write_line };
    struct record_header header = { "main", "2026-01-01T00:00:00Z", number };
    struct rules rules = rules_default;
    struct racer racers[RACERS] = { 0 };
    struct race race = { 0 };
    struct seed seed;
    uint64_t ms = 0;

    rules.target = TARGET;
    randombytes_buf(&seed, sizeof seed);
    race_begin(&race, &rules, &seed);
    record_begin(&record, &header, &race);
    for (uint32_t i = 0; i < RACERS; i++) {
        struct racer *racer = &racers[i];
        racer->id = i + 1;
        text_format(racer->name, sizeof racer->name, "player %u", (number * RACERS + i) % PEOPLE);
        race_add(&race, racer);
        record_seat(&record, 0, racer, &(struct record_seat){ { racer->id, 0 }, .player = true });
        take_event(&record, &race, (struct event){ EVENT_ENTER, racer });
    }
    while (!race.winner) {
        struct racer *racer = &racers[randombytes_uniform(RACERS)];
        ms += MOVE_MS;
        take_event(&record, &race,
                   (struct event){ racer->state == RACER_STUCK ? EVENT_RETRY : EVENT_MOVE, racer,
                                   randombytes_uniform(DIRECTIONS), ms });
    }
    race_end(&race);
    record_end(&record, ms, END_TARGET);
    record_result(&record, &race, result_lines_of(&race, number, END_TARGET, ms));
}

int main(int argc, char **argv)
{
    uint64_t count;
    char path[1024];

    if (argc != 3 || !text_to_number(argv[2], UINT32_MAX, &count) || sodium_init() < 0)
        return 2;
    for (uint32_t number = 1; number <= count; number++) {
        file = fopen(text_format(path, sizeof path, "%s/%u" RECORD_SUFFIX, argv[1], number), "w");
        if (!file)
            return 1;
        write_race(number);
        if (fclose(file) != 0)
            return 1;
    }
    return 0;
}
