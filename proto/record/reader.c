/* Each line's sum is checked, and then the line is done to a race, through the same race_step as on
 * the server. After END the result lines are worked out from that race, and the file's must say the
 * same. So a record holds only if the rules allowed every line, and its result follows from its
 * moves. */
#include "proto/record/reader.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/text.h"
#include "proto/settings.h"
#include "proto/words.h"

/* Writes what is wrong into the reader, and is `status`. */
#define FAIL(reader, status, ...) \
    (text_format((reader)->fault, sizeof(reader)->fault, __VA_ARGS__), status)
#define DAMAGED(reader, ...) FAIL(reader, RECORD_DAMAGED, __VA_ARGS__)

struct recorded_seat *record_reader_seat(const struct record_reader *reader, uint32_t id)
{
    return OWNER(tree_find(&reader->seats, (struct key){ id, 0 }), struct recorded_seat, by_id);
}

static void drop_seat(struct record_reader *reader, struct recorded_seat *seat)
{
    race_remove(&reader->race, &seat->racer);
    tree_remove(&reader->seats, &seat->by_id);
    tree_remove(&reader->tokens, &seat->by_token);
    free(seat);
}

static enum record_status take_header(struct record_reader *reader, const struct message *line)
{
    struct rules rules;
    struct seed seed;
    struct commit commit;

    reader->version = message_number(line, "version");
    if (!reader->version || !record_read_header(line, &reader->header))
        return DAMAGED(reader, "the header lacks its version, its room or its race number");
    if (!settings_read(&rules, line))
        return DAMAGED(reader, "no race can have these settings");
    if (!text_to_bytes(message_text(line, "seed"), seed.bytes, sizeof seed.bytes) ||
        !text_to_bytes(message_text(line, "commit"), commit.bytes, sizeof commit.bytes) ||
        !seed_keeps(&seed, &commit))
        return DAMAGED(reader, "the seed is not the one that the commitment promised");
    race_begin(&reader->race, &rules, &seed);
    reader->stage = RECORD_RACING;
    return RECORD_LINE;
}

/* Reads what SEAT and CHANGE share; false if the token's hash is not one. */
static bool read_changeable(const struct message *line, struct record_seat *fields)
{
    uint8_t hash[KEY_BYTES];

    if (!text_to_bytes(message_text(line, "token_hash"), hash, sizeof hash))
        return false;
    fields->token_hash = key_from_bytes(hash);
    fields->keyed = message_number(line, "keyed");
    fields->handed = message_number(line, "handed");
    return true;
}

/* A second SEAT for one id is a watcher who becomes a player. */
static enum record_status take_seat(struct record_reader *reader, const struct message *line)
{
    struct racer racer = { .id = message_number(line, "id"),
                           .recorded_wins = message_number(line, "wins"),
                           .handicap_s = message_number(line, "handicap"),
                           .bot = message_number(line, "bot") };
    struct record_seat fields = { .player = strcmp(message_text(line, "role"), "player") == 0,
                                  .display = message_number(line, "display"),
                                  .waits = message_number(line, "waits") };
    struct recorded_seat *seat = record_reader_seat(reader, racer.id);

    if (name_parse(message_text(line, "name"), racer.name) || !read_changeable(line, &fields))
        return DAMAGED(reader, "the seat lacks a proper name or token hash");
    if (seat ? seat->seat.player : racer.id <= reader->last_id)
        return DAMAGED(reader, "seat %u cannot be taken here", racer.id);
    if (seat)
        drop_seat(reader, seat);
    if (tree_find(&reader->tokens, fields.token_hash))
        return DAMAGED(reader, "two seats have one token");

    if (fields.player)
        racer.person = name_key(racer.name);
    seat = malloc(sizeof *seat);
    if (!seat)
        return FAIL(reader, RECORD_UNREADABLE, "there is no memory for this many seats");
    *seat = (struct recorded_seat){ .racer = racer, .seat = fields };
    tree_put(&reader->seats, &seat->by_id, (struct key){ racer.id, 0 });
    tree_put(&reader->tokens, &seat->by_token, fields.token_hash);
    if (fields.player)
        race_add(&reader->race, &seat->racer);
    reader->last_id = MAX(reader->last_id, racer.id);
    return RECORD_LINE;
}

static enum record_status take_change(struct record_reader *reader, const struct message *line,
                                      struct recorded_seat *seat)
{
    tree_remove(&reader->tokens, &seat->by_token);
    if (!read_changeable(line, &seat->seat) || tree_find(&reader->tokens, seat->seat.token_hash))
        return DAMAGED(reader, "the seat lacks a token hash of its own");
    tree_put(&reader->tokens, &seat->by_token, seat->seat.token_hash);
    if (message_get(line, "bot"))
        seat->racer.bot = message_number(line, "bot");
    if (message_number(line, "removed"))
        racer_remove_name(&seat->racer);
    return RECORD_LINE;
}

static enum record_status take_event(struct record_reader *reader, const struct message *line,
                                     enum event_kind kind, struct recorded_seat *seat)
{
    struct racer *racer = &seat->racer;
    struct event event = { .kind = kind, .racer = racer, .ms = reader->ms };
    int direction = text_choice(message_text(line, "dir"), direction_words);

    if (!seat->seat.player || race_forbids(&reader->race, &event))
        return DAMAGED(reader, "the rules do not let %s %s here", racer->name, event_words[kind]);
    reader->event = event;
    if (kind != EVENT_MOVE) {
        race_step(&reader->race, &event);
        return RECORD_LINE;
    }
    if (reader->paused)
        return DAMAGED(reader, "the race is paused here");
    if (direction < 0)
        return DAMAGED(reader, "the move has no direction");
    reader->event.direction = event.direction = (enum direction)direction;
    if (!race_step(&reader->race, &event).slide.moved)
        return DAMAGED(reader, "this move changes nothing on the board of %s", racer->name);
    if (message_number(line, "score") != racer->game.score)
        return DAMAGED(reader, "this move gives %s a score of %u", racer->name, racer->game.score);
    reader->moves++;
    return RECORD_LINE;
}

static void end_race(struct record_reader *reader, enum end_reason reason)
{
    if (reason != END_CANCELLED)
        race_end(&reader->race);
    reader->result_lines = result_lines_of(&reader->race, reader->header.race, reason, reader->ms);
    reader->reason = reason;
    reader->stage = RECORD_AT_RESULT;
}

static enum record_status take_end(struct record_reader *reader, const struct message *line)
{
    int reason = text_choice(message_text(line, "reason"), reason_words);

    if (reason < 0 || (reason == END_TARGET) != (reader->race.winner != NULL) ||
        (reason == END_TIME && reader->ms != rules_time_limit_ms(&reader->race.rules)))
        return DAMAGED(reader, "the race cannot have ended for this reason");
    end_race(reader, (enum end_reason)reason);
    return RECORD_LINE;
}

static enum record_status take_race_line(struct record_reader *reader, const struct message *line)
{
    uint64_t ms = message_ms(line);
    int kind = text_choice(line->verb, event_words);

    if (ms < reader->ms || ms > rules_time_limit_ms(&reader->race.rules))
        return DAMAGED(reader, "its time is before the last line's or past the time limit");
    reader->ms = ms;
    if (message_is(line, "END"))
        return take_end(reader, line);
    if (reader->race.winner &&
        (!reader->race.rules.finish_s || ms > race_deadline_ms(&reader->race)))
        return DAMAGED(reader, "the race has been won, so END must come here");
    if (message_is(line, "SEAT"))
        return take_seat(reader, line);
    if (message_is(line, "PAUSE"))
        return RECORD_LINE;
    if (message_is(line, "HOLD")) {
        reader->paused = message_number(line, "on");
        return RECORD_LINE;
    }
    if (kind < 0 && !message_is(line, "DROP") && !message_is(line, "CHANGE")) {
        /* From version 2 on, a later release may add lines that do not bear on the result. */
        if (reader->version >= 2)
            return RECORD_LINE;
        return DAMAGED(reader, "%.32s is no event of a race", line->verb);
    }

    struct recorded_seat *seat = record_reader_seat(reader, message_number(line, "id"));
    if (!seat)
        return DAMAGED(reader, "nobody has this id");
    if (kind >= 0)
        return take_event(reader, line, (enum event_kind)kind, seat);
    if (message_is(line, "CHANGE"))
        return take_change(reader, line, seat);
    if (seat->racer.state != RACER_WAITING && seat->racer.state != RACER_LEFT)
        return DAMAGED(reader, "%s is dropped without having left", seat->racer.name);
    drop_seat(reader, seat);
    return RECORD_LINE;
}

/* Keys may stand in any order, and a later writer may have added some. */
static bool says_the_same(const struct message *line, const struct message *expected)
{
    for (size_t i = 0; i < expected->count; i++) {
        const char *value = message_get(line, expected->fields[i].key);
        if (!value || strcmp(value, expected->fields[i].value) != 0)
            return false;
    }
    return message_is(line, expected->verb);
}

static enum record_status take_result_line(struct record_reader *reader, const struct message *line)
{
    struct payload text;
    struct message expected;

    if (!result_lines_next(&reader->result_lines, &reader->race, reader->version, &text))
        return DAMAGED(reader, "the record is complete before this line");
    message_parse(&expected, &text);
    if (!says_the_same(line, &expected))
        return DAMAGED(reader, "the moves give another result: %s", text.text);
    if (message_is(line, "DONE"))
        reader->stage = RECORD_DONE;
    return RECORD_LINE;
}

static enum record_status not_a_record(struct record_reader *reader)
{
    const char *text = reader->text.text;

    if (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0)
        return FAIL(reader, RECORD_UNREADABLE, "this file is UTF-16; save it as UTF-8");
    return FAIL(reader, RECORD_UNREADABLE, "this is not a race record, which begins with RECORD");
}

/* The version is judged before the sum, which a later version may work out differently. */
static enum record_status check_version(struct record_reader *reader)
{
    struct message line;

    message_parse(&line, &reader->text);
    if (!message_is(&line, "RECORD"))
        return not_a_record(reader);
    if (message_number(&line, "version") > RECORD_VERSION)
        return FAIL(reader, RECORD_UNREADABLE,
                    "this record has version %u and this program reads up to %d; update race2048",
                    message_number(&line, "version"), RECORD_VERSION);
    return RECORD_LINE;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

/* A line is not `whole` if the file ended in the middle of it. */
static enum record_status take_line(struct record_reader *reader, bool whole)
{
    struct payload *text = &reader->text;
    struct message line;

    while (text->len && is_blank(text->text[text->len - 1]))
        text->len--;
    text->text[text->len] = '\0';
    reader->line++;
    if (text->len == 0 && !reader->overlong)
        return RECORD_LINE;
    if (reader->stage == RECORD_AT_HEADER && check_version(reader) != RECORD_LINE)
        return RECORD_UNREADABLE;
    if (reader->overlong || !record_take_sum(&reader->sum, text)) {
        if (!whole && reader->stage != RECORD_DONE)
            return FAIL(reader, RECORD_UNFINISHED, "the record is cut short in this line");
        return DAMAGED(reader, "its sum is wrong: the line was altered, or the one before is gone");
    }
    if (!message_parse(&line, text))
        return DAMAGED(reader, "%s", line.fault);
    if (reader->stage == RECORD_AT_HEADER)
        return take_header(reader, &line);
    return reader->stage == RECORD_RACING ? take_race_line(reader, &line)
                                          : take_result_line(reader, &line);
}

static enum record_status end_line(struct record_reader *reader, bool whole)
{
    reader->event = (struct event){ 0 };

    enum record_status status = take_line(reader, whole);
    if (status == RECORD_LINE && reader->on_line && !reader->on_line(reader))
        status = FAIL(reader, RECORD_UNREADABLE, "there is no memory for a race this long");
    reader->text.len = 0;
    if (status == RECORD_LINE)
        reader->good_bytes = reader->bytes;
    return status;
}

enum record_status record_read(struct record_reader *reader, struct span *input)
{
    struct payload *text = &reader->text;

    while (input->len) {
        char byte = *input->bytes;
        bool after_cr = reader->after_cr;

        span_skip(input, 1);
        reader->bytes++;
        reader->after_cr = byte == '\r';
        if (byte == '\n' && after_cr)
            continue;
        if (byte == '\n' || byte == '\r')
            return end_line(reader, true);
        if (text->len < PAYLOAD_MAX)
            text->text[text->len++] = byte;
        else
            reader->overlong |= !is_blank(byte);
        /* An editor may have put a byte order mark first. */
        if (reader->bytes == 3 && text->len == 3 && memcmp(text->text, "\xef\xbb\xbf", 3) == 0)
            text->len = 0;
        /* An endless first line, as /dev/zero has, is judged without waiting for its end. */
        if (reader->overlong && reader->stage == RECORD_AT_HEADER)
            return end_line(reader, true);
    }
    return RECORD_MORE;
}

enum record_status record_read_all(struct record_reader *reader, struct span input)
{
    enum record_status status;
    do
        status = record_read(reader, &input);
    while (status == RECORD_LINE);
    return status;
}

enum record_status record_read_last(struct record_reader *reader)
{
    enum record_status status = reader->text.len ? end_line(reader, false) : RECORD_LINE;

    if (status != RECORD_LINE)
        return status;
    if (reader->stage == RECORD_DONE)
        return RECORD_WHOLE;
    reader->line++;
    if (reader->stage == RECORD_AT_HEADER)
        return FAIL(reader, RECORD_UNREADABLE, "this file is empty, not a race record");
    return FAIL(reader, RECORD_UNFINISHED, "the record stops here: it is unfinished or cut short");
}

enum record_status record_read_whole(struct record_reader *reader, struct span file)
{
    enum record_status status = record_read_all(reader, file);

    return status == RECORD_MORE ? record_read_last(reader) : status;
}

void record_carry_on(const struct record_reader *reader, struct record_writer *record)
{
    record->sum = reader->sum;
    record->version = reader->version;
}

void record_complete(struct record_reader *reader, struct record_writer *record)
{
    record_carry_on(reader, record);
    if (reader->stage == RECORD_RACING) {
        end_race(reader, reader->race.winner ? END_TARGET : END_STOPPED);
        record_end(record, reader->ms, reader->reason);
    }
    record_result(record, &reader->race, reader->result_lines);
}

void record_reader_fini(struct record_reader *reader)
{
    while (reader->seats.root)
        drop_seat(reader, OWNER(reader->seats.root, struct recorded_seat, by_id));
}
