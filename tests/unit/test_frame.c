/* Cutting a stream into payloads. Each case is tried in pieces of every size. */
#include "proto/frame.h"
#include "tests/unit/support/check.h"
#include "tests/unit/support/memory.h"

static void note(char *log, enum frame_status status, const struct frame_reader *reader,
                 const struct payload *payload)
{
    char *end = log + strlen(log);

    if (status == FRAME_PAYLOAD)
        sprintf(end, "[%s]", payload->text);
    else if (status == FRAME_BAD)
        frame_explain(reader, payload, end, 100);
    else if (status != FRAME_MORE)
        stpcpy(end, status == FRAME_TIMING_MARK ? "mark" : "too long");
}

/* What a reader makes of `stream` and its end, as text. */
static const char *read_in_pieces(struct span stream, size_t piece_len)
{
    static char log[4 * PAYLOAD_MAX];
    struct frame_reader reader = { 0 };
    enum frame_status status = FRAME_MORE;
    struct payload payload;

    log[0] = '\0';
    while (stream.len && status < FRAME_TOO_LONG) {
        struct span piece = { stream.bytes, MIN(piece_len, stream.len) };

        memset(&payload, '!', sizeof payload); /* a reader may not count on it between calls */
        status = frame_read(&reader, &piece, &payload);
        note(log, status, &reader, &payload);
        span_skip(&stream, piece.bytes - stream.bytes);
    }
    if (status < FRAME_TOO_LONG)
        note(log, frame_read_last(&reader, &payload), &reader, &payload);
    frame_reader_fini(&reader);
    return log;
}

static void assert_reads(struct span stream, const char *expected)
{
    for (size_t piece_len = 1; piece_len <= stream.len; piece_len++)
        assert_string_equal(read_in_pieces(stream, piece_len), expected);
}

TEST(frames_end_in_lf_or_crlf_and_may_have_blank_lines_between)
{
    assert_reads(BYTES("4 PING\n\r\n\n0 \n004 a\nbc\r\n"), "[PING][][a\nbc]");
}

TEST(a_bad_frame_says_what_was_expected)
{
    assert_reads(BYTES("4 PING\nPING\n"), "[PING]Expected the length of the next frame");
    assert_reads(BYTES("4PING\n"), "Expected a space after the length");
    assert_reads(BYTES("0000000004 PING\n"), "Expected a space after the length");
    assert_reads(BYTES("3 PING\n"), "Expected a line end after 3 bytes");
    assert_reads(BYTES("4 PING\r\r\n"), "Expected a line end after 4 bytes");
    assert_reads(BYTES("4 PING"), "Expected a line end after 4 bytes");
    assert_reads(BYTES("6 PING\n4 PING\n"), "Expected 6 bytes but the message has 4");
    assert_reads(BYTES("9 PI"), "Expected 9 bytes but the message has 2");
}

TEST(too_long_is_known_at_the_first_byte_too_many)
{
    char stream[PAYLOAD_MAX + 16], expected[PAYLOAD_MAX + 16];

    sprintf(expected, "[%s]", repeated("x", 1024));
    sprintf(stream, "1024 %s\n", repeated("x", 1024));
    assert_reads(span_of(stream), expected);
    assert_reads(span_of(stream + 5), expected);
    assert_reads(BYTES("1025"), "too long");
    assert_reads(span_of(repeated("x", 1025)), "too long");
}

TEST(lines_end_in_every_way_that_terminals_end_them)
{
    assert_reads(BYTES("a\nb\r\nc\r\0d\re\n\n4 f"), "[a][b][c][d][e][][4 f]");
    assert_reads(BYTES("\xef\xbb\xbfJOIN\tada\n"), "[JOIN ada]");
}

TEST(telnet_negotiation_is_skipped_wherever_it_falls)
{
    assert_reads(BYTES("\xff\xfd\x03\xff\xfb\nJO\xff\xf1IN\r\xff\xfe\x01\n"), "[JOIN]");
    assert_reads(BYTES("a\xff\xfa\x1f\n\xff\xff\r\xff\xf0z\n"), "[az]");
    assert_reads(BYTES("a\xff\xf4\xff\xfd\x06z\n"), "mark[az]");
}

TEST(a_slip_can_be_rubbed_out_of_a_line)
{
    assert_reads(BYTES("JOIN zoo\x7f"
                       "e\n"),
                 "[JOIN zoe]");
    assert_reads(BYTES("\bJOIN 李龍\b\bx\r\n"), "[JOIN x]");
}

static struct frame_reader reader_after(const char *text)
{
    struct frame_reader reader = { 0 };
    struct span input = span_of(text);
    struct payload payload;

    while (input.len)
        frame_read(&reader, &input, &payload);
    return reader;
}

TEST(the_first_line_shows_the_line_end_of_its_sender)
{
    assert_true(reader_after("a\nb\r\n").bare_lf);
    assert_false(reader_after("a\r\nb\n").bare_lf);
}

TEST(a_typed_frame_with_too_great_a_length_is_overdue)
{
    struct frame_reader typed = reader_after("20 PING\n"), slow = reader_after("20 PING");

    assert_true(frame_overdue(&typed));
    assert_false(frame_overdue(&slow));
    frame_reader_fini(&typed);
    frame_reader_fini(&slow);
}

TEST(only_a_partial_message_needs_memory)
{
    struct frame_reader reader = { 0 };
    struct span input = BYTES("4 PING\n4 PI");
    struct payload payload;

    memory_fail_at(1);
    assert_int_equal(frame_read(&reader, &input, &payload), FRAME_PAYLOAD);
    assert_int_equal(frame_read(&reader, &input, &payload), FRAME_NO_MEMORY);
}

static void random_text(struct dice *dice, char *text)
{
    static const char *const parts[] = { "a", "Z", "7", " ", "\"", "\\", "=", "#", "é", "🎲" };

    *text = '\0';
    for (uint32_t count = dice_roll(dice, 30); count > 0; count--)
        text = stpcpy(text, DICE_PICK(dice, parts));
}

TEST(parsing_undoes_formatting_under_any_split)
{
    static const char *const keys[] = { "a", "b_2", "c" };

    for (int seed = 0; seed < 5000; seed++) {
        struct dice dice = { seed };
        char values[COUNT_OF(keys)][128], frame[FRAME_MAX];
        struct frame_reader reader = { 0 };
        struct payload sent, got;

        payload_start(&sent, "VERB");
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            random_text(&dice, values[i]);
            payload_text(&sent, keys[i], values[i]);
        }
        size_t len = frame_write(frame, sent.text, sent.len);
        size_t at = seed % 2 ? 0 : len - sent.len; /* without its length, a frame is a line */
        frame[len++] = '\n';
        while (at < len) {
            struct span piece = { frame + at, 1 + dice_roll(&dice, len - at) };
            at += piece.len;
            assert_int_equal(frame_read(&reader, &piece, &got),
                             at == len ? FRAME_PAYLOAD : FRAME_MORE);
        }
        const struct message *message = message_of(got.text);
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            if (message->fault || strcmp(message_text(message, keys[i]), values[i]) != 0)
                fail_msg("seed %d: %s", seed, sent.text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_end_in_lf_or_crlf_and_may_have_blank_lines_between),
        cmocka_unit_test(a_bad_frame_says_what_was_expected),
        cmocka_unit_test(too_long_is_known_at_the_first_byte_too_many),
        cmocka_unit_test(lines_end_in_every_way_that_terminals_end_them),
        cmocka_unit_test(telnet_negotiation_is_skipped_wherever_it_falls),
        cmocka_unit_test(a_slip_can_be_rubbed_out_of_a_line),
        cmocka_unit_test(the_first_line_shows_the_line_end_of_its_sender),
        cmocka_unit_test(a_typed_frame_with_too_great_a_length_is_overdue),
        cmocka_unit_test(only_a_partial_message_needs_memory),
        cmocka_unit_test(parsing_undoes_formatting_under_any_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
