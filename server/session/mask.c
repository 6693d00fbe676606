#include "server/session/mask.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/util/text.h"

enum {
    /* Less of a secret than this is common inside other words. */
    TELLING_BYTES = 4,
    /* A token has 32 hex digits and a seed 64. A clock in nanoseconds has 19. */
    SECRET_DIGITS = 20,
};

void mask_init(struct mask *mask, struct span text)
{
    mask->text = (struct span){ text.bytes, MIN(text.len, MASK_INPUT_MAX) };
    memset(mask->hidden, false, mask->text.len);
}

static void hide(struct mask *mask, size_t from, size_t to)
{
    memset(mask->hidden + from, true, to - from);
}

void mask_after(struct mask *mask, size_t len)
{
    hide(mask, MIN(len, mask->text.len), mask->text.len);
}

/* 0 outside the text, also just before it. */
static uint8_t byte_at(const struct mask *mask, size_t at)
{
    return at < mask->text.len ? (uint8_t)mask->text.bytes[at] : 0;
}

static bool in_word(const struct mask *mask, size_t at)
{
    return isalnum(byte_at(mask, at)) || byte_at(mask, at) == '_';
}

/* Whether `key=` ends just before `at`. */
static bool follows_key(const struct mask *mask, size_t at, const char *key)
{
    size_t len = strlen(key), start = at - len - 1;

    return at > len && byte_at(mask, at - 1) == '=' && !in_word(mask, start - 1) &&
           strncasecmp(mask->text.bytes + start, key, len) == 0;
}

static size_t end_of_value(const struct mask *mask, size_t at)
{
    if (byte_at(mask, at) == '"')
        for (at++; at < mask->text.len && byte_at(mask, at) != '"'; at++)
            at += byte_at(mask, at) == '\\';
    while (at < mask->text.len && byte_at(mask, at) != ' ' && byte_at(mask, at) != '\n')
        at++;
    return MIN(at, mask->text.len);
}

void mask_values(struct mask *mask, const char *const *keys)
{
    for (size_t at = 1; at < mask->text.len; at++) {
        if (byte_at(mask, at - 1) != '=')
            continue;
        for (const char *const *key = keys; *key; key++)
            if (follows_key(mask, at, *key))
                hide(mask, at, end_of_value(mask, at));
    }
}

/* How many bytes from `at` on spell the secret, or 0. The server may repeat a word in capitals, and
 * quoting adds backslashes. */
static size_t spells(const struct mask *mask, size_t at, const char *secret, bool broken_off)
{
    size_t end = at;

    for (; end < mask->text.len && *secret; end++) {
        if (tolower(byte_at(mask, end)) == tolower((uint8_t)*secret))
            secret++;
        else if (byte_at(mask, end) != '\\' || end == at)
            return 0;
    }
    size_t len = end - at;
    if (*secret)
        return broken_off && len >= TELLING_BYTES ? len : 0;
    bool alone = !in_word(mask, at - 1) && !in_word(mask, end);
    return alone || len >= TELLING_BYTES ? len : 0;
}

static void hide_word(struct mask *mask, const char *word, bool broken_off)
{
    for (size_t at = 0; word && at < mask->text.len; at++)
        hide(mask, at, at + spells(mask, at, word, broken_off));
}

/* Tokens and seeds are known by their length. That covers every room's, and those of which a
 * restart has left only a hash. And since nothing is compared with them, a mask confirms no guess.
 */
static void hide_hex(struct mask *mask, bool broken_off)
{
    for (size_t at = 0, end; at < mask->text.len; at = end + 1) {
        end = at;
        while (isxdigit(byte_at(mask, end)))
            end++;

        /* What begins a broken frame is its length. */
        bool cut_short = broken_off && at > 0 && end == mask->text.len;
        if (end - at >= (cut_short ? TELLING_BYTES : SECRET_DIGITS))
            hide(mask, at, end);
    }
}

bool mask_secrets(struct mask *mask, const struct config *config, bool broken_off)
{
    hide_hex(mask, broken_off);
    hide_word(mask, config->password, broken_off);
    hide_word(mask, config->host_key, broken_off);
    /* Only when whole: a host who monitors must not be able to spell it out letter by letter. One
     * such as `--seed 1` is no secret, and would mask half of each message. */
    if (config->seed && strlen(config->seed) >= TELLING_BYTES)
        hide_word(mask, config->seed, false);
    return memchr(mask->hidden, true, mask->text.len) != NULL;
}

static size_t escape(char *to, uint8_t byte)
{
    static const char named[] = "\\\n\r\t", names[] = "\\nrt";
    const char *found = memchr(named, byte, sizeof named - 1);

    return (size_t)(found ? snprintf(to, sizeof "\\n", "\\%c", names[found - named])
                          : snprintf(to, sizeof "\\xff", "\\x%02x", byte));
}

struct masked mask_show(const struct mask *mask)
{
    struct masked shown;
    size_t at = 0, len = 0;

    while (at < mask->text.len && len < MASK_SHOWN_MAX) {
        int32_t code;
        size_t used = text_character(mask->text.bytes + at, mask->text.len - at, &code);

        if (mask->hidden[at]) {
            len = (size_t)(stpcpy(shown.text + len, "***") - shown.text);
            while (at < mask->text.len && mask->hidden[at])
                at++;
        } else if (used && code != '\\' && !text_disrupts(code)) {
            memcpy(shown.text + len, mask->text.bytes + at, used);
            len += used;
            at += used;
        } else {
            len += escape(shown.text + len, byte_at(mask, at++));
        }
    }
    snprintf(shown.text + len, sizeof shown.text - len, "%s", at < mask->text.len ? "..." : "");
    return shown;
}
