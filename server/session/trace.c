#include "server/session/trace.h"

#include <inttypes.h>
#include <string.h>

#include "proto/settings.h"

#define MASK "***"

static bool is_secret(const char *key)
{
    /* A seed counts even in END, since --seed gives the next race the same one. */
    static const char *const secrets[] = { "password", "key", "token", "seed", NULL };
    return text_choice(key, secrets) >= 0;
}

static void trace(struct session *session, char arrow, const struct payload *payload)
{
    char line[PAYLOAD_MAX + 32];

    text_format(line, sizeof line, "#%" PRIu64 " %c %s", session->serial, arrow, payload->text);
    session->all->io->log(line);
}

void trace_received(struct session *session, const struct message *message, const char *const *keys)
{
    struct payload shown;

    payload_start(&shown, keys ? message->verb : MASK);
    if (keys && message->words) {
        const char *key = keys[0] ? keys[0] : "words";
        payload_text(&shown, key, keys[0] && !is_secret(key) ? message->words : MASK);
    }
    for (size_t i = 0; keys && i < message->count; i++) {
        const struct field *field = &message->fields[i];
        bool known = text_choice(field->key, keys) >= 0 || strcmp(field->key, "tag") == 0 ||
                     option_find(settings, field->key);
        bool open = known && !is_secret(field->key);
        payload_text(&shown, field->key, open ? field->value : MASK);
    }
    trace(session, '>', &shown);
}

void trace_sent(struct session *session, const char *payload, size_t len)
{
    struct payload shown = { .len = len };
    struct message message;

    memcpy(shown.text, payload, len);
    message_parse(&message, &shown);
    payload_start(&shown, message.verb);

    bool refusal = message_is(&message, "ERR");
    bool repeats_input = strcmp(message_text(&message, "code"), "unknown-command") == 0;
    for (size_t i = 0; i < message.count; i++) {
        const struct field *field = &message.fields[i];
        bool hide =
            refusal ? repeats_input && strcmp(field->key, "text") == 0 : is_secret(field->key);
        payload_text(&shown, field->key, hide ? MASK : field->value);
    }
    trace(session, '<', &shown);
}
