#include "proto/record/writer.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "proto/record/result.h"
#include "proto/settings.h"
#include "proto/words.h"

const char *const event_words[] = { "ENTER", "MOVE", "RETRY", "RESIGN", "LEAVE", NULL };

void record_sum(uint64_t *sum, const char *line, size_t len, char text[RECORD_SUM_LEN])
{
    static const char label[] = { ' ', 's', 'u', 'm', '=' };
    uint8_t key[crypto_shorthash_siphash24_KEYBYTES] = { 0 };
    uint8_t hash[crypto_shorthash_siphash24_BYTES];

    /* The sum so far is the key for this line, which chains each line to all before it. */
    for (int i = 0; i < 8; i++)
        key[i] = (uint8_t)(*sum >> 8 * i);
    crypto_shorthash_siphash24(hash, (const uint8_t *)line, len, key);
    for (int i = 8; i-- > 0;)
        *sum = *sum << 8 | hash[i];

    memcpy(text, label, sizeof label);
    for (size_t i = 0; i < 8; i++)
        text[sizeof label + i] = "0123456789abcdef"[hash[i / 2] >> (i % 2 ? 0 : 4) & 15];
}

bool record_take_sum(uint64_t *sum, struct payload *line)
{
    uint64_t with_line = *sum;
    char expected[RECORD_SUM_LEN];

    if (line->len < RECORD_SUM_LEN)
        return false;
    size_t len = line->len - RECORD_SUM_LEN;
    record_sum(&with_line, line->text, len, expected);
    if (memcmp(expected, line->text + len, RECORD_SUM_LEN) != 0)
        return false;
    *sum = with_line;
    line->len = len;
    line->text[len] = '\0';
    return true;
}

void record_put(struct record_writer *record, struct payload *line)
{
    assert(line->len + RECORD_SUM_LEN <= PAYLOAD_MAX);
    record_sum(&record->sum, line->text, line->len, line->text + line->len);
    line->text[line->len + RECORD_SUM_LEN] = '\n';
    record->write(record, line->text, line->len + RECORD_SUM_LEN + 1);
}

static void start(struct payload *line, const char *verb, uint64_t ms)
{
    payload_start(line, verb);
    payload_number(line, "ms", ms);
}

void record_begin(struct record_writer *record, const struct record_header *header,
                  const struct race *race)
{
    struct commit commit = seed_commit(&race->seed);
    struct payload line;

    record->version = RECORD_VERSION;
    payload_start(&line, "RECORD");
    payload_number(&line, "version", RECORD_VERSION);
    payload_word(&line, "room", header->room);
    payload_number(&line, "race", header->race);
    payload_text(&line, "date", header->date);
    settings_describe(&race->rules, &line);
    payload_mark(&line, "fixed_seed", header->fixed_seed);
    payload_hex(&line, "commit", commit.bytes, sizeof commit.bytes);
    payload_hex(&line, "seed", race->seed.bytes, sizeof race->seed.bytes);
    record_put(record, &line);
}

/* What can change about a seat while a race is on. */
static void add_changeable(struct payload *line, const struct racer *racer,
                           const struct record_seat *seat)
{
    uint8_t hash[KEY_BYTES];

    key_to_bytes(seat->token_hash, hash);
    payload_mark(line, "keyed", seat->keyed);
    payload_mark(line, "removed", racer->removed);
    if (seat->handed)
        payload_number(line, "handed", seat->handed);
    payload_hex(line, "token_hash", hash, sizeof hash);
}

void record_seat(struct record_writer *record, uint64_t ms, const struct racer *racer,
                 const struct record_seat *seat)
{
    struct payload line;

    start(&line, "SEAT", ms);
    payload_number(&line, "id", racer->id);
    payload_text(&line, "name", racer->name);
    payload_word(&line, "role", seat->player ? "player" : "watcher");
    payload_number(&line, "wins", racer->wins);
    if (racer->handicap_s)
        payload_number(&line, "handicap", racer->handicap_s);
    payload_mark(&line, "bot", racer->bot);
    payload_mark(&line, "display", seat->display);
    add_changeable(&line, racer, seat);
    record_put(record, &line);
}

void record_change(struct record_writer *record, uint64_t ms, const struct racer *racer,
                   const struct record_seat *seat)
{
    struct payload line;

    start(&line, "CHANGE", ms);
    payload_number(&line, "id", racer->id);
    add_changeable(&line, racer, seat);
    record_put(record, &line);
}

void record_event(struct record_writer *record, uint64_t ms, const struct event *event)
{
    struct payload line;

    start(&line, event_words[event->kind], ms);
    payload_number(&line, "id", event->racer->id);
    if (event->kind == EVENT_MOVE) {
        payload_word(&line, "dir", direction_words[event->direction]);
        payload_number(&line, "score", event->racer->game.score);
    }
    record_put(record, &line);
}

void record_drop(struct record_writer *record, uint64_t ms, uint32_t id)
{
    struct payload line;

    start(&line, "DROP", ms);
    payload_number(&line, "id", id);
    record_put(record, &line);
}

void record_hold(struct record_writer *record, uint64_t ms, bool on)
{
    struct payload line;

    start(&line, "HOLD", ms);
    payload_number(&line, "on", on);
    record_put(record, &line);
}

void record_shutdown(struct record_writer *record, uint64_t ms)
{
    struct payload line;

    start(&line, "PAUSE", ms);
    record_put(record, &line);
}

void record_end(struct record_writer *record, uint64_t ms, enum end_reason reason)
{
    struct payload line;

    start(&line, "END", ms);
    payload_word(&line, "reason", reason_words[reason]);
    record_put(record, &line);
}

void record_result(struct record_writer *record, struct race *race, uint32_t number, uint64_t ms,
                   size_t first)
{
    struct payload line;
    for (size_t index = first; record_result_line(race, record->version, number, ms, index, &line);
         index++)
        record_put(record, &line);
}
