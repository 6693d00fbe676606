#include "proto/record/amendment.h"

enum { AMENDMENT_VERSION = 1 };

static const char *const kind_words[] = { "name", "hide", "length", NULL };

void amendment_describe(struct payload *out, const struct filed_amendment *filed)
{
    const struct record_header *header = &filed->header;
    const struct amendment *amendment = &filed->amendment;

    payload_start(out, "AMEND");
    payload_number(out, "version", AMENDMENT_VERSION);
    payload_word(out, "room", header->room);
    payload_number(out, "race", header->race);
    payload_number(out, "n", filed->number);
    record_describe_evening(out, header);
    payload_word(out, "what", kind_words[amendment->kind]);
    if (amendment->kind == AMEND_LENGTH)
        payload_number(out, "best_of", amendment->best_of);
    else
        payload_text(out, "name", amendment->name);
    if (amendment->kind == AMEND_NAME)
        payload_text(out, "to", amendment->to);
}

static bool read_person(const char *text, char name[NAME_BYTES_MAX + 1], struct key *person)
{
    if (name_parse(text, name))
        return false;
    *person = name_key(name);
    return true;
}

bool amendment_read(const struct message *line, struct filed_amendment *filed)
{
    struct amendment *amendment = &filed->amendment;
    int kind = text_choice(message_text(line, "what"), kind_words);

    *filed = (struct filed_amendment){ .number = message_number(line, "n") };
    if (!message_is(line, "AMEND") || message_number(line, "version") != AMENDMENT_VERSION ||
        kind < 0 || !record_read_header(line, &filed->header) || !*filed->header.evening)
        return false;
    amendment->kind = (enum amendment_kind)kind;
    amendment->best_of = message_number(line, "best_of");
    if (kind != AMEND_LENGTH &&
        !read_person(message_text(line, "name"), amendment->name, &amendment->person))
        return false;
    return kind != AMEND_NAME ||
           read_person(message_text(line, "to"), amendment->to, &amendment->to_person);
}

bool amendment_from_file(struct span file, struct filed_amendment *filed)
{
    struct message line;
    uint64_t sum = 0;

    return record_take_line(&file, &sum, &line) && amendment_read(&line, filed);
}

int amendment_compare(const struct filed_amendment *a, const struct filed_amendment *b)
{
    struct key first = { a->header.race, a->number }, second = { b->header.race, b->number };

    return key_before(second, first) - key_before(first, second);
}
