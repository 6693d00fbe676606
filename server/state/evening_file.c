#include "server/state/evening_file.h"

#include "proto/settings.h"

/* Each table lists the plain fields of one kind of line, for writing and for reading alike. */
#define FIELD(key, type, owner, field)                                  \
    {                                                                   \
        key, "", "", type, offsetof(struct owner, field), 0, UINT32_MAX \
    }
#define NUMBER(key, owner, field) FIELD(key, OPTION_NUMBER, owner, field)
#define SWITCH(key, owner, field) FIELD(key, OPTION_SWITCH, owner, field)

static const struct option room_fields[] = {
    NUMBER("race", room, race_number),
    NUMBER("last_id", room, last_id),
    NUMBER("races", room, evening.book.races),
    NUMBER("target", room, evening.book.target),
    NUMBER("amendments", room, evening.amendments),
    NUMBER("match_races", room, evening.book.match.races),
    NUMBER("match_rivals", room, evening.book.match.rivals),
    SWITCH("match_over", room, evening.book.match.over),
    { 0 },
};

static const struct option tally_fields[] = {
    NUMBER("races", tally, in[SCOPE_EVENING].races),
    NUMBER("wins", tally, in[SCOPE_EVENING].wins),
    NUMBER("points", tally, in[SCOPE_EVENING].points),
    NUMBER("match_races", tally, in[SCOPE_MATCH].races),
    NUMBER("match_wins", tally, in[SCOPE_MATCH].wins),
    NUMBER("match_points", tally, in[SCOPE_MATCH].points),
    NUMBER("best", tally, best),
    NUMBER("best_ms", tally, best_ms),
    NUMBER("best_target", tally, best_target),
    NUMBER("titles", tally, titles),
    { 0 },
};

static const struct option person_fields[] = {
    NUMBER("serial", person, account.serial),
    NUMBER("handicap", person, handicap_s),
    NUMBER("pace", person, pace),
    SWITCH("hidden", person, account.hidden),
    { 0 },
};

static const struct option result_fields[] = {
    NUMBER("race", result, race),
    { "reason", "", "", OPTION_CHOICE, offsetof(struct result, reason), .choices = reason_words },
    NUMBER("players", result, players),
    NUMBER("match_race", result, match_race),
    SWITCH("crowns", result, crowns),
    SWITCH("fixed_seed", result, fixed_seed),
    SWITCH("has_winner", result, has_winner),
    { 0 },
};

static const struct option place_fields[] = {
    NUMBER("id", racer, id),
    NUMBER("life", racer, game.life),
    NUMBER("moves", racer, game.moves),
    NUMBER("score", racer, game.score),
    NUMBER("best", racer, best.score),
    NUMBER("best_life", racer, best.life),
    NUMBER("best_tile", racer, best.tile),
    NUMBER("best_moves", racer, best.moves),
    NUMBER("handicap", racer, handicap_s),
    SWITCH("bot", racer, bot),
    SWITCH("removed", racer, removed),
    { 0 },
};

/* Writing. */

struct writer {
    struct record_writer lines;
    struct buffer *text;
    bool failed;
};

static void append_line(struct record_writer *lines, const char *line, size_t len)
{
    struct writer *writer = OWNER(lines, struct writer, lines);
    writer->failed |= !buffer_append(writer->text, line, len);
}

static void add_fields(struct payload *line, const struct option *fields, const void *values)
{
    for (; fields->key; fields++)
        option_describe(fields, values, line);
}

static void write_fields(struct writer *writer, struct payload *line, const struct option *fields,
                         const void *values)
{
    add_fields(line, fields, values);
    record_put(&writer->lines, line);
}

static void write_settings(struct writer *writer, const char *verb, const struct rules *rules,
                           uint32_t which)
{
    struct payload line;

    payload_start(&line, verb);
    for (const struct option *setting = settings; setting->key; setting++)
        if (which & settings_bit(setting->key))
            option_describe(setting, rules, &line);
    record_put(&writer->lines, &line);
}

/* A board has a line to itself, since two large ones would not fit in one. */
static void write_board(struct writer *writer, const char *verb, const struct board *board)
{
    struct payload line;

    if (!board->size)
        return;
    payload_start(&line, verb);
    payload_board(&line, "cells", board);
    record_put(&writer->lines, &line);
}

static void write_person(struct writer *writer, const struct account *account)
{
    struct payload line;

    payload_start(&line, "PERSON");
    payload_text(&line, "name", account->name);
    add_fields(&line, tally_fields, &account->has);
    write_fields(writer, &line, person_fields, OWNER(account, struct person, account));
}

static void write_earlier(struct writer *writer, const struct earlier_record *record)
{
    struct payload line;

    if (!record->race)
        return;
    payload_start(&line, "EARLIER");
    payload_number(&line, "race", record->race);
    payload_text(&line, "record", record->name);
    record_put(&writer->lines, &line);
}

static void write_result(struct writer *writer, const struct evening *evening)
{
    const struct result *result = evening->result;
    const struct account *champion = scorebook_find(&evening->book, evening->book.match.champion);
    struct payload line;

    payload_start(&line, "RESULT");
    payload_number(&line, "ms", result->ms);
    payload_number(&line, "places", result->place_count);
    payload_hex(&line, "seed", result->seed.bytes, sizeof result->seed.bytes);
    payload_text(&line, "champion", champion ? champion->name : "");
    payload_text(&line, "record", result->record);
    if (*result->record_error)
        payload_text(&line, "record_error", result->record_error);
    write_fields(writer, &line, result_fields, result);
    write_settings(writer, "RULES", &result->rules, UINT32_MAX);
    for (size_t i = 0; i < EARLIER_RECORDS; i++)
        write_earlier(writer, &result->earlier[i]);

    for (size_t i = 0; i < result->place_count; i++) {
        const struct racer *racer = &result->places[i];
        payload_start(&line, "PLACE");
        payload_text(&line, "name", racer->name);
        payload_word(&line, "state", state_words[racer->state]);
        payload_number(&line, "ms", racer->won_ms);
        write_fields(writer, &line, place_fields, racer);
        write_board(writer, "BOARD", &racer->game.board);
        write_board(writer, "BEST", &racer->best_board);
    }
}

bool evening_file_write(const struct room *room, struct buffer *text)
{
    const struct config *config = &room->hub->config;
    const struct evening *evening = &room->evening;
    struct writer writer = { .lines.write = append_line, .text = text };
    const struct account *account;
    uint8_t host[KEY_BYTES];
    struct payload line;

    key_to_bytes(room->host.person, host);
    payload_start(&line, "EVENING");
    payload_number(&line, "version", EVENING_VERSION);
    payload_word(&line, "room", room->name);
    payload_hex(&line, "host", host, sizeof host);
    payload_text(&line, "id", evening->id);
    write_fields(&writer, &line, room_fields, room);
    write_settings(&writer, "FLAGS", &config->rules, config->given);
    write_settings(&writer, "SET", &room->rules, room->chosen);

    for (size_t i = 0; (account = scorebook_at(&evening->book, i)); i++)
        write_person(&writer, account);
    if (evening->result)
        write_result(&writer, evening);

    payload_start(&line, "DONE");
    record_put(&writer.lines, &line);
    return !writer.failed;
}

/* Reading. */

struct reader {
    struct span unread;
    uint64_t sum;
    struct message line;

    struct room *room;
    uint32_t new_flags; /* the settings that this server was given and the last one was not */
    size_t places_left;
};

/* Parses the next line, and returns whether its sum is right. */
static bool next_line(struct reader *reader)
{
    return record_take_line(&reader->unread, &reader->sum, &reader->line);
}

const char *evening_file_check(struct span text, char room_name[ROOM_NAME_MAX + 1])
{
    struct reader reader = { .unread = text };
    bool holds = next_line(&reader);

    /* The version is judged before the sum, which a later version may work out differently. */
    if (!message_is(&reader.line, "EVENING"))
        return "it is not a stored evening";
    if (message_number(&reader.line, "version") > EVENING_VERSION)
        return "it is from a later release; update race2048";
    if (room_name_parse(message_text(&reader.line, "room"), room_name) ||
        !message_number(&reader.line, "race"))
        return "it lacks its room or its race number";
    while (holds && !message_is(&reader.line, "DONE"))
        holds = next_line(&reader);
    return holds ? NULL : "it is damaged or cut short";
}

/* A field that is missing, or that cannot be read, keeps its value. */
static void read_fields(const struct message *line, const struct option *fields, void *values)
{
    struct option_text unused;

    for (; fields->key; fields++)
        option_set(fields, values, message_text(line, fields->key), &unused);
}

static void read_flags(struct reader *reader)
{
    const struct config *config = &reader->room->hub->config;
    struct rules before = config->rules;

    read_fields(&reader->line, settings, &before);
    uint32_t same = settings_named(&reader->line) & ~settings_differing(&before, &config->rules);
    reader->new_flags = config->given & ~same;
}

/* What the host had SET comes back, unless a new flag says otherwise or cannot go with it. */
static void read_chosen(struct reader *reader)
{
    struct room *room = reader->room;
    struct rules rules = room->rules;

    read_fields(&reader->line, settings, &rules);
    settings_copy(&rules, &room->rules, reader->new_flags);
    if (rules_check(&rules).key)
        return;
    room->rules = rules;
    room->chosen = settings_named(&reader->line) & ~reader->new_flags;
}

static bool read_person(struct reader *reader)
{
    struct evening *evening = &reader->room->evening;
    struct scorebook *book = &evening->book;
    char name[NAME_BYTES_MAX + 1];

    if (name_parse(message_text(&reader->line, "name"), name))
        return true;
    struct person *person = evening_add_person(evening, name_key(name), name);
    if (!person)
        return false;

    /* An older file does not say who has raced in the match, so everyone is taken to have. It may
     * also have two names that are now one, whose figures are then added up. */
    struct account *account = &person->account;
    struct tally has = { .in[SCOPE_MATCH].races =
                             MIN(message_number(&reader->line, "races"), book->match.races) };
    read_fields(&reader->line, tally_fields, &has);
    read_fields(&reader->line, person_fields, person);
    book->last_serial = MAX(book->last_serial, account->serial);
    scorebook_credit(book, account, &has);
    evening_set_present(evening, account->by_person.key, false);
    return true;
}

/* A file without `crowns` is from a server that counted no titles, and named a champion only in
 * the result that decided the match. */
static void read_champion(const struct message *line, struct evening *evening)
{
    char name[NAME_BYTES_MAX + 1];

    if (name_parse(message_text(line, "champion"), name))
        return;
    evening->book.match.champion = name_key(name);
    evening->result->crowns = true;

    struct account *champion = scorebook_champion(&evening->book);
    if (champion && !champion->has.titles)
        champion->has.titles = 1;
}

static bool read_result(struct reader *reader)
{
    const struct message *line = &reader->line;

    reader->places_left = MIN(message_number(line, "places"), PLACES_MAX);
    struct result *result = result_new(reader->places_left);
    if (!result)
        return false;
    reader->room->evening.result = result;
    result->rules = rules_default;
    result->ms = message_ms(line);
    read_champion(line, &reader->room->evening);
    read_fields(line, result_fields, result);
    text_to_bytes(message_text(line, "seed"), result->seed.bytes, sizeof result->seed.bytes);
    text_copy(result->record, sizeof result->record, message_text(line, "record"));
    text_copy(result->record_error, sizeof result->record_error,
              message_text(line, "record_error"));
    return true;
}

static void read_place(const struct message *line, struct racer *racer)
{
    int state = text_choice(message_text(line, "state"), state_words);

    if (name_parse(message_text(line, "name"), racer->name))
        racer_remove_name(racer);
    racer->state = state < 0 ? RACER_WAITING : (enum racer_state)state;
    racer->won_ms = message_ms(line);
    /* Until their lines come, its boards are empty ones, which can at least be shown. */
    racer->game.board.size = racer->best_board.size = BOARD_SIZE_MIN;
    read_fields(line, place_fields, racer);
    if (!racer->removed)
        racer->person = name_key(racer->name);
}

/* The lines that follow RESULT. */
static void read_part_of_result(struct reader *reader, struct result *result)
{
    const struct message *line = &reader->line;
    struct racer *last = result->place_count ? &result->places[result->place_count - 1] : NULL;

    if (message_is(line, "RULES")) {
        read_fields(line, settings, &result->rules);
    } else if (message_is(line, "EARLIER")) {
        result_add_earlier(result, message_number(line, "race"), message_text(line, "record"));
    } else if (message_is(line, "PLACE") && reader->places_left) {
        reader->places_left--;
        read_place(line, &result->places[result->place_count++]);
    } else if (message_is(line, "BOARD") && last) {
        board_parse(message_text(line, "cells"), &last->game.board);
    } else if (message_is(line, "BEST") && last) {
        board_parse(message_text(line, "cells"), &last->best_board);
    }
}

bool evening_file_read(struct span text, struct room *room)
{
    struct reader reader = { .unread = text, .room = room };
    const struct message *line = &reader.line;
    struct evening *evening = &room->evening;
    uint8_t host[KEY_BYTES];
    bool fits = true;

    next_line(&reader);
    read_fields(line, room_fields, room);
    text_copy(evening->id, sizeof evening->id, message_text(line, "id"));
    if (text_to_bytes(message_text(line, "host"), host, sizeof host))
        room->host.person = key_from_bytes(host);
    while (fits && next_line(&reader) && !message_is(line, "DONE")) {
        if (message_is(line, "FLAGS"))
            read_flags(&reader);
        else if (message_is(line, "SET"))
            read_chosen(&reader);
        else if (message_is(line, "PERSON"))
            fits = read_person(&reader);
        else if (evening->result)
            read_part_of_result(&reader, evening->result);
        else if (message_is(line, "RESULT"))
            fits = read_result(&reader);
    }
    if (evening->result && !evening->result->place_count)
        evening->result->has_winner = false;
    if (evening->result && !evening->book.match.rivals)
        evening->book.match.rivals = MAX(evening->result->players, 2) - 1;
    return fits;
}
