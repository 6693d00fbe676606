#include "proto/record/writer.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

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

static bool is_among(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

bool record_take_line(struct span *file, uint64_t *sum, struct message *line)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    struct payload text = { 0 };

    if (!*sum && file->len >= 3 && memcmp(file->bytes, byte_order_mark, 3) == 0)
        span_skip(file, 3);
    while (file->len && is_among(*file->bytes, "\r\n \t"))
        span_skip(file, 1);
    for (; file->len && !is_among(*file->bytes, "\r\n"); span_skip(file, 1))
        if (text.len < PAYLOAD_MAX)
            text.text[text.len++] = *file->bytes;
    while (text.len && is_among(text.text[text.len - 1], " \t"))
        text.text[--text.len] = '\0';

    bool holds = record_take_sum(sum, &text);
    return message_parse(line, &text) && holds;
}

void record_seal(uint64_t *sum, struct payload *line)
{
    assert(line->len + RECORD_SUM_LEN <= PAYLOAD_MAX);
    record_sum(sum, line->text, line->len, line->text + line->len);
    line->len += RECORD_SUM_LEN;
    line->text[line->len++] = '\n';
}

void record_put(struct record_writer *record, struct payload *line)
{
    record_seal(&record->sum, line);
    record->write(record, line->text, line->len);
}

static void start(struct payload *line, const char *verb, uint64_t ms)
{
    payload_start(line, verb);
    payload_number(line, "ms", ms);
}

void record_describe_evening(struct payload *line, const struct record_header *header)
{
    if (*header->server)
        payload_text(line, "server", header->server);
    if (!*header->evening)
        return;
    payload_text(line, "evening", header->evening);
    payload_number(line, "after", header->after);
}

static void read_id(char id[ID_SIZE], const char *text)
{
    uint8_t bytes[ID_SIZE / 2];

    text_copy(id, ID_SIZE, text_to_bytes(text, bytes, sizeof bytes) ? text : "");
}

bool record_read_header(const struct message *line, struct record_header *header)
{
    header->race = message_number(line, "race");
    header->fixed_seed = message_number(line, "fixed_seed");
    header->after = message_number(line, "after");
    header->match_race = message_number(line, "match_race");
    text_copy(header->date, sizeof header->date, message_text(line, "date"));
    read_id(header->server, message_text(line, "server"));
    read_id(header->evening, message_text(line, "evening"));
    return header->race && !room_name_parse(message_text(line, "room"), header->room);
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
    record_describe_evening(&line, header);
    if (header->match_race)
        payload_number(&line, "match_race", header->match_race);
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
    payload_number(&line, "wins", racer->recorded_wins);
    if (racer->handicap_s)
        payload_number(&line, "handicap", racer->handicap_s);
    payload_mark(&line, "bot", racer->bot);
    payload_mark(&line, "display", seat->display);
    payload_mark(&line, "waits", seat->waits);
    add_changeable(&line, racer, seat);
    record_put(record, &line);
}

void record_change(struct record_writer *record, uint64_t ms, const struct racer *racer,
                   const struct record_seat *seat)
{
    struct payload line;

    start(&line, "CHANGE", ms);
    payload_number(&line, "id", racer->id);
    payload_number(&line, "bot", racer->bot);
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

void record_result(struct record_writer *record, struct race *race, struct result_lines lines)
{
    struct payload line;

    while (result_lines_next(&lines, race, record->version, &line))
        record_put(record, &line);
}
