#include "tests/sim/minutes.h"

#include "tests/sim/witness.h"

enum { SEATS_MAX = 512 };

struct noted_seat {
    uint32_t id;
    char name[MINUTES_NAME_SIZE];
    bool entered, moved, removed;
    uint64_t start_ms, last_move_ms;
};

static struct noted_seat seats[SEATS_MAX];
static size_t seat_count;

static struct noted_seat *seat_in(const struct message *line)
{
    uint32_t id = message_number(line, "id");

    for (size_t i = 0; i < seat_count; i++)
        if (seats[i].id == id)
            return &seats[i];
    REQUIRE(seat_count < SEATS_MAX, "too many seats to follow");
    seats[seat_count] = (struct noted_seat){ .id = id };
    return &seats[seat_count++];
}

static void read_row(struct minutes *minutes, const struct message *line)
{
    const struct noted_seat *seat = seat_in(line);

    if (!seat->entered)
        return;
    REQUIRE(minutes->row_count < MINUTES_ROWS_MAX, "too many rows to follow");

    struct minutes_row *row = &minutes->rows[minutes->row_count++];
    *row = (struct minutes_row){
        .made_target = has_field(line, "state", "won"),
        .gave_up = has_field(line, "state", "resigned") || has_field(line, "state", "left"),
        .removed = seat->removed,
        .best_score = message_number(line, "best"),
        .time_ms = MAX(seat->last_move_ms, seat->start_ms + 1) - seat->start_ms,
    };
    memcpy(row->name, seat->name, sizeof row->name);
    minutes->moved |= seat->moved;
}

static void read_line(struct minutes *minutes, const struct message *line)
{
    if (message_is(line, "RECORD")) {
        text_copy(minutes->room, sizeof minutes->room, message_text(line, "room"));
        minutes->race = message_number(line, "race");
        minutes->best_of = message_number(line, "best_of");
    } else if (message_is(line, "AMEND")) {
        text_copy(minutes->room, sizeof minutes->room, message_text(line, "room"));
        if (has_field(line, "what", "name")) {
            text_copy(minutes->renamed, sizeof minutes->renamed, message_text(line, "name"));
            text_copy(minutes->to, sizeof minutes->to, message_text(line, "to"));
        }
    } else if (message_is(line, "SEAT")) {
        text_copy(seat_in(line)->name, MINUTES_NAME_SIZE, message_text(line, "name"));
        /* A handicap is a later start, but a latecomer's clock has been running. */
        seat_in(line)->start_ms = message_number(line, "handicap") * UINT64_C(1000);
    } else if (message_is(line, "CHANGE")) {
        seat_in(line)->removed |= message_number(line, "removed") != 0;
    } else if (message_is(line, "ENTER")) {
        seat_in(line)->entered = true;
    } else if (message_is(line, "MOVE")) {
        seat_in(line)->moved = true;
        seat_in(line)->last_move_ms = message_ms(line);
    } else if (message_is(line, "END")) {
        minutes->cancelled = has_field(line, "reason", "cancelled");
    } else if (message_is(line, "ROW")) {
        read_row(minutes, line);
    }
}

void minutes_read(struct minutes *minutes, const struct sim_record *record)
{
    struct message line;

    memset(minutes, 0, offsetof(struct minutes, rows));
    seat_count = 0;
    for (const char *text = record->text.bytes; *text;) {
        size_t len = strcspn(text, "\n");
        struct payload payload = payload_of((struct span){ text, len });

        REQUIRE(message_parse(&line, &payload), "%s has a malformed line", record->journal.name);
        read_line(minutes, &line);
        text += len + (text[len] == '\n');
    }
}

bool minutes_is_amendment(const struct sim_record *record)
{
    return strstr(record->journal.name, ".amend") != NULL;
}

static bool is_among(const struct buffer *seen, uintptr_t mark)
{
    for (size_t at = 0; at < seen->len; at += sizeof mark)
        if (memcmp(seen->bytes + at, &mark, sizeof mark) == 0)
            return true;
    return false;
}

/* The simulated disk names a file ROOM-RACE and a suffix. */
static uint64_t turn_of(const struct sim_record *record)
{
    uint64_t race = strtoul(strrchr(record->journal.name, '-') + 1, NULL, 10);

    return 2 * race + !minutes_is_amendment(record);
}

const struct sim_record *minutes_next_file(struct buffer *seen)
{
    const struct sim_record *oldest = NULL;

    for (const struct sim_record *record = sim.records; record; record = record->next)
        if (record->finished && !is_among(seen, (uintptr_t)record) &&
            (!oldest || turn_of(record) <= turn_of(oldest)))
            oldest = record;

    uintptr_t mark = (uintptr_t)oldest;
    if (oldest)
        append(seen, (struct span){ (const char *)&mark, sizeof mark });
    return oldest;
}
