#include "proto/message.h"

#include <string.h>

#include "core/util/text.h"

struct parser {
    struct message *message;
    const char *at; /* in text that ends with a NUL and holds no other control character */
    char *to;       /* in the message's store */
};

static void complain(struct message *message, const char *fault)
{
    if (!message->fault)
        message->fault = fault;
}

/* Returns the payload's text, or a copy in `spare` with `?` for every byte that is not text. */
static const char *cleaned(struct message *message, const struct payload *payload, char *spare)
{
    const char *text = payload->text;
    int32_t code;

    for (size_t i = 0; i < payload->len; i++) {
        if (text[i] >= ' ' && text[i] <= '~')
            continue;

        size_t used = text_character(text + i, payload->len - i, &code);
        if (used) {
            i += used - 1;
            continue;
        }
        complain(message, "a message must be UTF-8 text without control characters");
        if (text != spare)
            text = memcpy(spare, text, payload->len + 1);
        spare[i] = '?';
    }
    return text;
}

static bool skip_spaces(struct parser *parser)
{
    while (*parser->at == ' ')
        parser->at++;
    return *parser->at;
}

static bool is_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

static bool at_key(const char *at)
{
    if (!is_letter(*at))
        return false;
    while (is_letter(*at) || (*at >= '0' && *at <= '9') || *at == '_' || *at == '-')
        at++;
    return *at == '=';
}

static void read_quoted(struct parser *parser)
{
    const char *at = parser->at + 1;

    for (; *at && *at != '"'; at++) {
        if (*at == '\\' && (at[1] == '"' || at[1] == '\\'))
            at++;
        else if (*at == '\\')
            complain(parser->message, "inside quotes, write a backslash as \\\\");
        *parser->to++ = *at;
    }
    if (!*at)
        complain(parser->message, "a quote is not closed; write name=\"Ada Lovelace\"");
    else if (*++at && *at != ' ')
        complain(parser->message, "put a space after a closing quote, or write \\\" for a quote");
    parser->at = at;
}

static void read_value(struct parser *parser)
{
    if (*parser->at == '"')
        read_quoted(parser);
    else
        while (*parser->at && *parser->at != ' ')
            *parser->to++ = *parser->at++;
}

static void read_verb(struct parser *parser)
{
    for (; *parser->at && *parser->at != ' '; parser->at++)
        *parser->to++ = (char)(is_letter(*parser->at) ? *parser->at & ~0x20 : *parser->at);
    *parser->to++ = '\0';
}

static void read_words(struct parser *parser)
{
    while (skip_spaces(parser) && !at_key(parser->at)) {
        if (parser->message->words)
            parser->to[-1] = ' ';
        else
            parser->message->words = parser->to;
        read_value(parser);
        *parser->to++ = '\0';
    }
}

static void read_field(struct parser *parser)
{
    struct message *message = parser->message;
    struct field field = { .key = parser->to };

    for (; *parser->at != '='; parser->at++)
        *parser->to++ = (char)(is_letter(*parser->at) ? *parser->at | 0x20 : *parser->at);
    *parser->to++ = '\0';
    parser->at++;
    field.value = parser->to;
    read_value(parser);
    *parser->to++ = '\0';

    if (message_get(message, field.key))
        complain(message, "a key is given twice; give each once");
    else if (message->count == FIELDS_MAX)
        complain(message, "there are too many fields; leave some out");
    else
        message->fields[message->count++] = field;
}

bool message_parse(struct message *message, const struct payload *payload)
{
    char spare[PAYLOAD_MAX + 1];
    struct parser parser = { message, payload->text, message->store };

    message->verb = message->store;
    message->words = message->fault = NULL;
    message->count = 0;
    message->store[0] = '\0';
    skip_spaces(&parser);
    if (*parser.at == '#')
        return true;

    parser.at = cleaned(message, payload, spare);
    skip_spaces(&parser);
    read_verb(&parser);
    read_words(&parser);
    while (skip_spaces(&parser)) {
        if (at_key(parser.at)) {
            read_field(&parser);
            continue;
        }
        /* The stray word is not repeated: it may be the second half of a password. */
        complain(message, "a value with a space needs quotes: name=\"Ada Lovelace\"");
        parser.at += strcspn(parser.at, " ");
    }
    return !message->fault;
}

bool message_is(const struct message *message, const char *verb)
{
    return strcmp(message->verb, verb) == 0;
}

const char *message_get(const struct message *message, const char *key)
{
    for (size_t i = 0; i < message->count; i++) {
        const struct field *field = &message->fields[i];
        /* Every move is asked for keys that it lacks, and the first letter mostly tells. */
        if (*field->key == *key && strcmp(field->key, key) == 0)
            return field->value;
    }
    return NULL;
}

const char *message_text(const struct message *message, const char *key)
{
    const char *value = message_get(message, key);
    return value ? value : "";
}

uint32_t message_number(const struct message *message, const char *key)
{
    uint64_t number = 0;
    text_to_number(message_text(message, key), UINT32_MAX, &number);
    return (uint32_t)number;
}

uint64_t message_ms(const struct message *message)
{
    uint64_t ms = 0;
    text_to_number(message_text(message, "ms"), UINT64_C(1) << 48, &ms);
    return ms;
}
