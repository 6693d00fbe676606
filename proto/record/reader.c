#include "proto/record/reader.h"

#include <stdlib.h>
#include <string.h>

#include "core/util/text.h"
#include "proto/settings.h"
#include "proto/words.h"

#define FAIL(replay, status, ...) \
    (text_format((replay)->fault, sizeof(replay)->fault, __VA_ARGS__), status)
#define DAMAGED(replay, ...) FAIL(replay, REPLAY_DAMAGED, __VA_ARGS__)

struct replay_seat *replay_seat(const struct replay *replay, uint32_t id)
{
    return OWNER(tree_find(&replay->seats, (struct key){ id, 0 }), struct replay_seat, by_id);
}

static void drop_seat(struct replay *replay, struct replay_seat *seat)
{
    race_remove(&replay->race, &seat->racer);
    tree_remove(&replay->seats, &seat->by_id);
    tree_remove(&replay->tokens, &seat->by_token);
    free(seat);
}

static enum replay_status take_header(struct replay *replay, const struct message *line)
{
    struct record_header *header = &replay->header;
    struct rules rules;
    struct seed seed;
    struct commit commit;

    header->race = message_number(line, "race");
    header->fixed_seed = message_number(line, "fixed_seed");
    text_copy(header->date, sizeof header->date, message_text(line, "date"));
    if (!message_number(line, "version") || !header->race ||
        room_name_parse(message_text(line, "room"), header->room))
        return DAMAGED(replay, "the header lacks its version, its room or its race number");
    if (!settings_read(&rules, line))
        return DAMAGED(replay, "no race can have these settings");
    if (!text_to_bytes(message_text(line, "seed"), seed.bytes, sizeof seed.bytes) ||
        !text_to_bytes(message_text(line, "commit"), commit.bytes, sizeof commit.bytes) ||
        !seed_keeps(&seed, &commit))
        return DAMAGED(replay, "the seed is not the one that the commitment promised");
    race_begin(&replay->race, &rules, &seed);
    replay->stage = REPLAY_RACING;
    return REPLAY_LINE;
}

/* A second SEAT for one id is a watcher who becomes a player. */
static enum replay_status take_seat(struct replay *replay, const struct message *line)
{
    struct racer racer = { .id = message_number(line, "id"),
                           .wins = message_number(line, "wins"),
                           .bot = message_number(line, "bot") };
    struct record_seat fields = { .player = strcmp(message_text(line, "role"), "player") == 0,
                                  .keyed = message_number(line, "keyed") };
    struct replay_seat *seat = replay_seat(replay, racer.id);
    uint8_t hash[KEY_BYTES];

    if (name_parse(message_text(line, "name"), racer.name) ||
        !text_to_bytes(message_text(line, "token_hash"), hash, sizeof hash))
        return DAMAGED(replay, "the seat lacks a proper name or token hash");
    if (seat ? seat->seat.player : racer.id <= replay->last_id)
        return DAMAGED(replay, "seat %u cannot be taken here", racer.id);
    if (seat)
        drop_seat(replay, seat);
    fields.token_hash = key_from_bytes(hash);
    if (tree_find(&replay->tokens, fields.token_hash))
        return DAMAGED(replay, "two seats have one token");

    seat = malloc(sizeof *seat);
    if (!seat)
        return FAIL(replay, REPLAY_UNREADABLE, "there is no memory for this many seats");
    *seat = (struct replay_seat){ .racer = racer, .seat = fields };
    tree_put(&replay->seats, &seat->by_id, (struct key){ racer.id, 0 });
    tree_put(&replay->tokens, &seat->by_token, fields.token_hash);
    if (fields.player)
        race_add(&replay->race, &seat->racer);
    replay->last_id = MAX(replay->last_id, racer.id);
    return REPLAY_LINE;
}

static enum replay_status take_event(struct replay *replay, const struct message *line,
                                     enum event_kind kind, struct replay_seat *seat)
{
    struct racer *racer = &seat->racer;
    struct event event = { .kind = kind, .racer = racer };
    int direction = text_choice(message_text(line, "dir"), direction_words);

    if (!seat->seat.player || race_forbids(&replay->race, &event))
        return DAMAGED(replay, "the rules do not let %s %s here", racer->name, event_words[kind]);
    if (kind != EVENT_MOVE) {
        race_step(&replay->race, &event);
        return REPLAY_LINE;
    }
    if (direction < 0)
        return DAMAGED(replay, "the move has no direction");
    event.direction = (enum direction)direction;
    if (!race_step(&replay->race, &event).slide.moved)
        return DAMAGED(replay, "this move changes nothing on the board of %s", racer->name);
    if (message_number(line, "score") != racer->game.score)
        return DAMAGED(replay, "this move gives %s a score of %u", racer->name, racer->game.score);
    replay->moves++;
    return REPLAY_LINE;
}

static void end_race(struct replay *replay, enum end_reason reason)
{
    race_end(&replay->race);
    replay->reason = reason;
    replay->stage = REPLAY_AT_RESULT;
}

static enum replay_status take_end(struct replay *replay, const struct message *line)
{
    int reason = text_choice(message_text(line, "reason"), reason_words);

    if (reason < 0 || (reason == END_TARGET) != (replay->race.winner != NULL) ||
        (reason == END_TIME && replay->ms != rules_time_limit_ms(&replay->race.rules)))
        return DAMAGED(replay, "the race cannot have ended for this reason");
    end_race(replay, (enum end_reason)reason);
    return REPLAY_LINE;
}

static enum replay_status take_race_line(struct replay *replay, const struct message *line)
{
    uint64_t ms = message_ms(line);
    int kind = text_choice(line->verb, event_words);

    if (ms < replay->ms || ms > rules_time_limit_ms(&replay->race.rules))
        return DAMAGED(replay, "its time is before the last line's or past the time limit");
    replay->ms = ms;
    if (message_is(line, "END"))
        return take_end(replay, line);
    if (replay->race.winner)
        return DAMAGED(replay, "the race has been won, so END must come here");
    if (message_is(line, "SEAT"))
        return take_seat(replay, line);
    if (message_is(line, "PAUSE"))
        return REPLAY_LINE;
    if (kind < 0 && !message_is(line, "DROP"))
        return DAMAGED(replay, "%.32s is no event of a race", line->verb);

    struct replay_seat *seat = replay_seat(replay, message_number(line, "id"));
    if (!seat)
        return DAMAGED(replay, "nobody has this id");
    if (kind >= 0)
        return take_event(replay, line, (enum event_kind)kind, seat);
    if (seat->racer.state != RACER_WAITING && seat->racer.state != RACER_LEFT)
        return DAMAGED(replay, "%s is dropped without having left", seat->racer.name);
    drop_seat(replay, seat);
    return REPLAY_LINE;
}

static enum replay_status take_result_line(struct replay *replay, const struct payload *text)
{
    struct payload expected;

    if (!record_result_line(&replay->race, replay->header.race, replay->ms, replay->result_lines++,
                            &expected))
        return DAMAGED(replay, "the record is complete before this line");
    if (strcmp(expected.text, text->text) != 0)
        return DAMAGED(replay, "the moves give another result: %s", expected.text);
    if (strcmp(expected.text, "DONE") == 0)
        replay->stage = REPLAY_DONE;
    return REPLAY_LINE;
}

static enum replay_status not_a_record(struct replay *replay)
{
    const char *text = replay->text.text;

    if (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0)
        return FAIL(replay, REPLAY_UNREADABLE, "this file is UTF-16; save it as UTF-8");
    return FAIL(replay, REPLAY_UNREADABLE, "this is not a race record, which begins with RECORD");
}

/* The version is judged before the sum, which a later version may work out differently. */
static enum replay_status check_version(struct replay *replay)
{
    struct message line;

    message_parse(&line, &replay->text);
    if (!message_is(&line, "RECORD"))
        return not_a_record(replay);
    if (message_number(&line, "version") > RECORD_VERSION)
        return FAIL(replay, REPLAY_UNREADABLE,
                    "this record has version %u and this program reads up to %d; update race2048",
                    message_number(&line, "version"), RECORD_VERSION);
    return REPLAY_LINE;
}

/* Cuts the sum off the line if it is the right one. */
static bool take_sum(struct replay *replay)
{
    struct payload *text = &replay->text;
    uint64_t sum = replay->sum;
    char expected[RECORD_SUM_LEN];

    if (replay->overlong || text->len < RECORD_SUM_LEN)
        return false;
    size_t len = text->len - RECORD_SUM_LEN;
    record_sum(&sum, text->text, len, expected);
    if (memcmp(expected, text->text + len, RECORD_SUM_LEN) != 0)
        return false;
    replay->sum = sum;
    text->text[text->len = len] = '\0';
    return true;
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static enum replay_status take_line(struct replay *replay, bool whole)
{
    struct payload *text = &replay->text;
    struct message line;

    while (text->len && is_blank(text->text[text->len - 1]))
        text->len--;
    text->text[text->len] = '\0';
    replay->line++;
    if (text->len == 0 && !replay->overlong)
        return REPLAY_LINE;
    if (replay->stage == REPLAY_AT_HEADER && check_version(replay) != REPLAY_LINE)
        return REPLAY_UNREADABLE;
    if (!take_sum(replay)) {
        if (!whole && replay->stage != REPLAY_DONE)
            return FAIL(replay, REPLAY_UNFINISHED, "the record is cut short in this line");
        return DAMAGED(replay, "its sum is wrong: the line was altered, or the one before is gone");
    }
    if (!message_parse(&line, text))
        return DAMAGED(replay, "%s", line.fault);
    if (replay->stage == REPLAY_AT_HEADER)
        return take_header(replay, &line);
    return replay->stage == REPLAY_RACING ? take_race_line(replay, &line)
                                          : take_result_line(replay, text);
}

static enum replay_status end_line(struct replay *replay, bool whole)
{
    enum replay_status status = take_line(replay, whole);

    replay->text.len = 0;
    if (status == REPLAY_LINE)
        replay->good_bytes = replay->bytes;
    return status;
}

enum replay_status replay_read(struct replay *replay, struct span *input)
{
    struct payload *text = &replay->text;

    while (input->len) {
        char byte = *input->bytes;
        bool after_cr = replay->after_cr;

        span_skip(input, 1);
        replay->bytes++;
        replay->after_cr = byte == '\r';
        if (byte == '\n' && after_cr)
            continue;
        if (byte == '\n' || byte == '\r')
            return end_line(replay, true);
        if (text->len < PAYLOAD_MAX)
            text->text[text->len++] = byte;
        else
            replay->overlong |= !is_blank(byte);
        if (replay->bytes == 3 && text->len == 3 && memcmp(text->text, "\xef\xbb\xbf", 3) == 0)
            text->len = 0;
        /* An endless first line, as /dev/zero has, is judged without waiting for its end. */
        if (replay->overlong && replay->stage == REPLAY_AT_HEADER)
            return end_line(replay, true);
    }
    return REPLAY_MORE;
}

enum replay_status replay_read_all(struct replay *replay, struct span input)
{
    enum replay_status status;
    do
        status = replay_read(replay, &input);
    while (status == REPLAY_LINE);
    return status;
}

enum replay_status replay_read_last(struct replay *replay)
{
    enum replay_status status = replay->text.len ? end_line(replay, false) : REPLAY_LINE;

    if (status != REPLAY_LINE)
        return status;
    if (replay->stage == REPLAY_DONE)
        return REPLAY_WHOLE;
    replay->line++;
    if (replay->stage == REPLAY_AT_HEADER)
        return FAIL(replay, REPLAY_UNREADABLE, "this file is empty, not a race record");
    return FAIL(replay, REPLAY_UNFINISHED, "the record stops here: it is unfinished or cut short");
}

void replay_complete(struct replay *replay, struct record *record)
{
    record->sum = replay->sum;
    if (replay->stage == REPLAY_RACING) {
        end_race(replay, replay->race.winner ? END_TARGET : END_STOPPED);
        record_end(record, replay->ms, replay->reason);
    }
    record_result(record, &replay->race, replay->header.race, replay->ms, replay->result_lines);
}

void replay_fini(struct replay *replay)
{
    while (replay->seats.root)
        drop_seat(replay, OWNER(replay->seats.root, struct replay_seat, by_id));
}
