/* Records, written and read. The samples in data/ must never change: they stand for the files that
 * people have kept. */
#include "core/rank.h"
#include "core/util/text.h"
#include "proto/words.h"
#include "tests/unit/support/check.h"
#include "tests/unit/support/memory.h"
#include "tests/unit/support/scribe.h"

static char sample[16384], second_sample[16384];
static size_t sample_lines;
static struct record_reader reader;

static size_t lines_in(const char *text, size_t len)
{
    size_t lines = 0;
    for (size_t i = 0; i < len; i++)
        lines += text[i] == '\n';
    return lines;
}

static int load_samples(void **state __attribute__((unused)))
{
    read_sample(sample, sizeof sample, "version1.race");
    read_sample(second_sample, sizeof second_sample, "version2.race");
    sample_lines = lines_in(sample, strlen(sample));
    return 0;
}

/* Leaves what was read in `reader`. */
static enum record_status judge(struct span file)
{
    record_reader_fini(&reader);
    return read_record_text(&reader, file);
}

static void play(struct scribe *scribe, struct race *race, uint64_t ms, struct event event)
{
    event.ms = ms;
    if (race_step(race, &event).slide.moved || event.kind != EVENT_MOVE)
        record_event(&scribe->record, ms, &event);
}

/* A race with every kind of line, in which seat 1 makes the target on its second life. */
static void write_sample(struct scribe *scribe)
{
    struct record_header header = { "attic", "2026-01-02T03:04:05Z", 7, true };
    struct rules rules = {
        3, 256, 2, 600, 2, .best_of = 1, .start = board_of("16,16,0/64,8,128/8,64,32")
    };
    struct seed seed = seed_from_text("sample");
    struct racer racers[] = { { .id = 1, .name = "Zoë \"Z\" L", .recorded_wins = 2 },
                              { .id = 2, .name = "bot", .bot = true },
                              { .id = 4, .name = "東" },
                              { .id = 5, .name = "watcher" } };
    struct record_writer *record = &scribe->record;
    struct race race = { 0 };
    struct dice dice = { 15 };
    uint64_t ms = 0;

    race_begin(&race, &rules, &seed);
    record_begin(record, &header, &race);
    for (size_t i = 0; i < COUNT_OF(racers); i++) {
        struct record_seat seat = { key_of(&"abcd"[i], 1), .player = i < 3, .keyed = i == 0 };

        record_seat(record, ms, &racers[i], &seat);
        if (!seat.player)
            continue;
        race_add(&race, &racers[i]);
        play(scribe, &race, ms, (struct event){ EVENT_ENTER, &racers[i] });
    }
    play(scribe, &race, 500, (struct event){ EVENT_MOVE, &racers[1], DIR_LEFT });
    play(scribe, &race, 600, (struct event){ EVENT_RESIGN, &racers[1] });
    play(scribe, &race, 700, (struct event){ EVENT_LEAVE, &racers[2] });
    record_drop(record, 800, racers[3].id);
    record_shutdown(record, ms = 900);
    while (!race.winner) {
        struct event event = { EVENT_MOVE, &racers[0], dice_roll(&dice, DIRECTIONS) };
        if (racers[0].state == RACER_STUCK)
            event.kind = EVENT_RETRY;
        play(scribe, &race, ms += 250, event);
    }
    race_end(&race);
    record_end(record, ms, END_TARGET);
    record_result(record, &race, result_lines_of(&race, header.race, END_TARGET, ms));
}

static void assert_holds_the_sample_race(struct span file)
{
    assert_int_equal(judge(file), RECORD_WHOLE);
    assert_string_equal(reader.header.room, "attic");
    assert_int_equal(reader.header.race, 7);
    assert_int_equal(reader.reason, END_TARGET);
    assert_int_equal(rank_count(&reader.race), 3);
    assert_string_equal(reader.race.winner->name, "Zoë \"Z\" L");
    assert_int_equal(reader.race.winner->game.life, 2);
    assert_int_equal(reader.race.winner->recorded_wins, 2);
}

TEST(the_sample_of_version_1_verifies)
{
    assert_holds_the_sample_race(span_of(sample));
}

/* It has a handicap, a pause, a removal, a new host, and a second racer who made the target. */
static void assert_holds_the_second_sample(struct span file)
{
    assert_int_equal(judge(file), RECORD_WHOLE);
    assert_int_equal(reader.version, 2);
    assert_int_equal(reader.race.rules.best_of, 3);
    assert_int_equal(rank_at(&reader.race, 2)->state, RACER_WON);
    assert_int_equal(rank_at(&reader.race, 2)->handicap_s, 1);
    assert_true(rank_at(&reader.race, 3)->removed);
}

TEST(the_sample_of_version_2_verifies)
{
    assert_holds_the_second_sample(span_of(second_sample));
}

TEST(version_2_can_gain_keys_and_lines)
{
    struct scribe scribe = scribe_new();
    char later[PAYLOAD_MAX];

    for (const char *line = second_sample; *line; line = strchr(line, '\n') + 1) {
        int len = (int)strcspn(line, "\n") - RECORD_SUM_LEN;
        if (strncmp(line, "DONE", 4) == 0) {
            scribe_forge(&scribe, BYTES("DONE"));
            break;
        }
        scribe_forge(&scribe,
                     span_of(text_format(later, sizeof later, "%.*s novelty=1", len, line)));
        if (strncmp(line, "HOLD", 4) == 0)
            scribe_forge(&scribe, BYTES("CHEER ms=1 id=1 text=hooray"));
    }
    assert_contains(scribe.text.bytes, "\nCHEER");
    assert_holds_the_second_sample(contents(&scribe.text));
    buffer_fini(&scribe.text);
}

/* The linker sends every call of describe_row here, as if the wire had gained a key. */
__typeof__(describe_row) real_describe_row __asm__("__real_describe_row");
__typeof__(describe_row) later_describe_row __asm__("__wrap_describe_row");

void later_describe_row(struct payload *out, const struct racer *racer, size_t rank,
                        enum racer_state state)
{
    real_describe_row(out, racer, rank, state);
    payload_number(out, "novelty", 1);
}

TEST(a_new_key_in_the_wires_rows_leaves_version_1_alone)
{
    struct payload row;

    assert_holds_the_sample_race(span_of(sample));
    describe_row(&row, reader.race.winner, 1, RACER_WON);
    assert_contains(row.text, "novelty=1");
}

TEST(what_the_writer_writes_holds_the_same_race)
{
    struct scribe scribe = scribe_new();

    write_sample(&scribe);
    assert_holds_the_sample_race(contents(&scribe.text));
    assert_int_equal(reader.version, RECORD_VERSION);
    buffer_fini(&scribe.text);
}

TEST(a_record_is_read_the_same_a_byte_at_a_time)
{
    struct record_reader slow = { 0 };

    for (const char *at = sample; *at; at++)
        assert_int_equal(record_read_all(&slow, (struct span){ at, 1 }), RECORD_MORE);
    assert_int_equal(record_read_last(&slow), RECORD_WHOLE);
    assert_int_equal(slow.line, sample_lines);
    record_reader_fini(&slow);
}

TEST(mail_and_editors_do_a_record_no_harm)
{
    const char *const line_ends[] = { "\n", "\r\n", "\r", " \t\r\n", "\n\n", repeated(" ", 2000) };

    for (size_t i = 0; i < 2 * COUNT_OF(line_ends); i++) {
        const char *line_end = line_ends[i / 2];
        struct buffer file = { 0 };

        if (i % 2)
            append(&file, BYTES("\xef\xbb\xbf"));
        /* The last line is left without its end. */
        for (const char *at = sample; at[1]; at++) {
            append(&file, *at == '\n' ? span_of(line_end) : (struct span){ at, 1 });
            if (*at == '\n' && !strpbrk(line_end, "\r\n"))
                append(&file, BYTES("\n"));
        }
        assert_holds_the_sample_race(contents(&file));
        buffer_fini(&file);
    }
}

TEST(a_record_cut_at_any_byte_keeps_its_whole_lines_and_can_be_completed)
{
    size_t header_len = strcspn(sample, "\n"), result_at = strstr(sample, "END ") - sample;

    for (size_t len = 0; len < header_len; len++)
        assert_int_not_equal(judge((struct span){ sample, len }), RECORD_WHOLE);
    for (size_t len = header_len; len < strlen(sample) - 1; len++) {
        /* A line that lacks only its line end is whole. */
        size_t lines = lines_in(sample, len + 1), moves = 0;
        struct scribe scribe = scribe_new();

        assert_int_equal(judge((struct span){ sample, len }), RECORD_UNFINISHED);
        assert_int_equal(reader.line, lines + 1);
        for (const char *at = sample; lines-- > 0; at = strchr(at, '\n') + 1)
            moves += strncmp(at, "MOVE ", 5) == 0;
        assert_int_equal(reader.moves, moves);

        append(&scribe.text, (struct span){ sample, reader.good_bytes });
        if (sample[reader.good_bytes] == '\n')
            append(&scribe.text, BYTES("\n"));
        record_complete(&reader, &scribe.record);
        assert_int_equal(judge(contents(&scribe.text)), RECORD_WHOLE);
        if (len >= result_at - 1)
            assert_string_equal(scribe.text.bytes, sample);
        else
            assert_int_equal(reader.reason, END_STOPPED);
        buffer_fini(&scribe.text);
    }
}

TEST(any_altered_byte_is_found_in_its_line)
{
    for (size_t at = 0; sample[at]; at++) {
        sample[at] ^= 1;
        enum record_status status = judge(span_of(sample));
        sample[at] ^= 1;

        assert_int_not_equal(status, RECORD_WHOLE);
        assert_int_equal(reader.line, 1 + lines_in(sample, at));
    }
}

TEST(a_line_removed_or_repeated_is_found)
{
    const char *line = sample, *next;

    for (size_t number = 1; (next = strchr(line, '\n')); number++, line = next + 1) {
        for (int twice = 0; twice <= 1; twice++) {
            struct buffer file = { 0 };

            append(&file, (struct span){ sample, (twice ? next + 1 : line) - sample });
            append(&file, span_of(twice ? line : next + 1));
            assert_int_not_equal(judge(contents(&file)), RECORD_WHOLE);
            assert_int_equal(reader.line, number + twice);
            buffer_fini(&file);
        }
    }
}

/* The sample with its first `from` changed to `to`, and every sum put right. */
static enum record_status judge_forgery(const char *from, const char *to)
{
    const char *at = strstr(sample, from);
    struct scribe scribe = scribe_new();
    char edited[sizeof sample];

    assert_non_null(at);
    snprintf(edited, sizeof edited, "%.*s%s%s", (int)(at - sample), sample, to, at + strlen(from));
    scribe_forge(&scribe, span_of(edited));

    enum record_status status = judge(contents(&scribe.text));
    buffer_fini(&scribe.text);
    return status;
}

#define HASH " token_hash=000102030405060708090a0b0c0d0e0f"
#define BEFORE_PAUSE(lines) "PAUSE", lines "\nPAUSE"

TEST(right_sums_do_not_save_a_forgery)
{
    static const char *const forgeries[][3] = {
        { "version=1", "version=0", "version" },
        { "room=attic", "room=../x", "room" },
        { "race=7", "race=0", "race number" },
        { "target=256", "target=100", "settings" },
        { " seed=", " seed=0000000000000000000000000000000000000000000000000000000000000000 x=",
          "commitment" },
        { "lives=2", "lives=1", "RETRY" },
        { "time_limit=600", "time_limit=1", "time limit" },
        { "name=bot", "name=\" \"", "proper name" },
        { "name=bot", "name=\"bot", "not closed" },
        { "dir=left score=32", "dir=left score=36", "a score of 32" },
        { "dir=left", "dir=down", "changes nothing" },
        { "dir=left", "dir=back", "no direction" },
        { "PAUSE ms=900", "PAUSE ms=799", "before the last" },
        { "PAUSE", "CHEAT", "no event" },
        { BEFORE_PAUSE("MOVE ms=800 id=9 dir=left score=0"), "nobody has" },
        { BEFORE_PAUSE("MOVE ms=800 id=2 dir=right score=32"), "do not let bot MOVE" },
        { BEFORE_PAUSE("RETRY ms=800 id=1"), "RETRY" },
        { BEFORE_PAUSE("ENTER ms=800 id=4"), "ENTER" },
        { BEFORE_PAUSE("DROP ms=800 id=1"), "without having left" },
        { BEFORE_PAUSE("SEAT ms=800 id=1 name=x" HASH), "cannot be taken" },
        { BEFORE_PAUSE("SEAT ms=800 id=3 name=x" HASH), "cannot be taken" },
        { BEFORE_PAUSE("SEAT ms=800 id=6 name=x" HASH "\nENTER ms=800 id=6"), "do not let x" },
        { BEFORE_PAUSE("SEAT ms=800 id=6 name=x" HASH "\nSEAT ms=800 id=7 name=y" HASH), "token" },
        { BEFORE_PAUSE("END ms=800 reason=target"), "cannot have ended" },
        { BEFORE_PAUSE("END ms=800 reason=time"), "cannot have ended" },
        { "reason=target", "reason=stopped", "cannot have ended" },
        { "reason=target", "reason=tea", "cannot have ended" },
        { "END", "PAUSE", "END must come" },
        { "WINNER race=7 id=1", "WINNER race=7 id=2", "another result" },
        { "rank=2 id=2", "rank=2 id=4", "another result" },
        { "wins=3", "wins=4", "another result" },
        { "DONE", "DONE\nDONE", "complete before" },
    };

    assert_int_equal(judge_forgery("DONE", "DONE"), RECORD_WHOLE);
    for (size_t i = 0; i < COUNT_OF(forgeries); i++) {
        if (judge_forgery(forgeries[i][0], forgeries[i][1]) != RECORD_DAMAGED)
            fail_msg("not caught: %s", forgeries[i][1]);
        assert_contains(reader.fault, forgeries[i][2]);
    }
}

TEST(another_kind_of_file_is_called_what_it_is)
{
    const char *const files[][2] = {
        { "", "empty" },
        { "\r\n\n", "empty" },
        { "Dear diary,\n", "not a race record" },
        { "\xff\xfeR", "UTF-16" },
        { "RECORD version=3 sum=different\n", "version 3" },
    };
    struct record_reader endless = { 0 };

    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(judge(span_of(files[i][0])), RECORD_UNREADABLE);
        assert_contains(reader.fault, files[i][1]);
    }
    assert_int_equal(record_read_all(&endless, span_of(repeated("x", 2000))), RECORD_UNREADABLE);
}

TEST(a_lack_of_memory_is_not_called_damage)
{
    memory_fail_at(2);
    assert_int_equal(judge(span_of(sample)), RECORD_UNREADABLE);
    assert_contains(reader.fault, "no memory");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_of_version_1_verifies),
        cmocka_unit_test(the_sample_of_version_2_verifies),
        cmocka_unit_test(version_2_can_gain_keys_and_lines),
        cmocka_unit_test(a_new_key_in_the_wires_rows_leaves_version_1_alone),
        cmocka_unit_test(what_the_writer_writes_holds_the_same_race),
        cmocka_unit_test(a_record_is_read_the_same_a_byte_at_a_time),
        cmocka_unit_test(mail_and_editors_do_a_record_no_harm),
        cmocka_unit_test(a_record_cut_at_any_byte_keeps_its_whole_lines_and_can_be_completed),
        cmocka_unit_test(any_altered_byte_is_found_in_its_line),
        cmocka_unit_test(a_line_removed_or_repeated_is_found),
        cmocka_unit_test(right_sums_do_not_save_a_forgery),
        cmocka_unit_test(another_kind_of_file_is_called_what_it_is),
        cmocka_unit_test(a_lack_of_memory_is_not_called_damage),
    };
    return cmocka_run_group_tests(tests, load_samples, NULL);
}
