#include "proto/name.h"

#include <assert.h>
#include <string.h>
#include <utf8proc.h>

#include "core/util/buffer.h"
#include "core/util/text.h"

bool name_disguises_blank(int32_t code)
{
    return code == 0x2800 ||                   /* the Braille pattern without dots */
           code == 0xfffc ||                   /* the place of a missing object */
           code == 0x1d159 ||                  /* a musical note without a head */
           code == 0x13441 || code == 0x13442; /* blank hieroglyphs */
}

static const char *parse(const char *text, char name[NAME_BYTES_MAX + 1], bool is_new)
{
    const char *first = NULL, *last = NULL, *end = text + strlen(text);
    size_t characters = 0, seen = 0;
    bool visible = false;

    while (text < end) {
        int32_t code;
        size_t used = text_character(text, (size_t)(end - text), &code);
        if (!used || text_disrupts(code))
            return "a name cannot hold control or direction-changing characters";
        bool space = utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ||
                     (is_new && name_disguises_blank(code));
        if (!first && !space)
            first = text;
        text += used;
        seen += first != NULL;
        if (!space) {
            last = text;
            characters = seen;
            visible |= utf8proc_charwidth(code) > 0 && !utf8proc_get_property(code)->ignorable;
        }
    }
    if (!visible)
        return "a name needs at least one visible character";
    if (characters > NAME_CHARACTERS_MAX || last - first > NAME_BYTES_MAX)
        return "a name has at most 24 characters and 72 bytes";
    memcpy(name, first, (size_t)(last - first));
    name[last - first] = '\0';
    return NULL;
}

const char *name_parse(const char *text, char name[NAME_BYTES_MAX + 1])
{
    return parse(text, name, false);
}

const char *name_parse_new(const char *text, char name[NAME_BYTES_MAX + 1])
{
    return parse(text, name, true);
}

const char *room_name_parse(const char *text, char name[ROOM_NAME_MAX + 1])
{
    size_t len = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_");

    if (len == 0 || len > ROOM_NAME_MAX || text[len])
        return "a room name is 1 to 32 of a-z, 0-9, - and _";
    for (size_t i = 0; i <= len; i++)
        name[i] = (char)(text[i] >= 'A' && text[i] <= 'Z' ? text[i] | 0x20 : text[i]);
    return NULL;
}

/* One that no message could carry would lock everyone out. */
const char *secret_settle(const char **secret, const char *otherwise)
{
    char copy[SECRET_BYTES_MAX + 1];

    if (!*secret)
        *secret = otherwise;
    if (*secret && !**secret)
        *secret = NULL;
    if (*secret && strcmp(text_copy(copy, sizeof copy, *secret), *secret) != 0)
        return "give at most 160 bytes of UTF-8 without control characters";
    return NULL;
}

/* No character decomposes into more than 18. */
enum { DECOMPOSED_MAX = NAME_CHARACTERS_MAX * 18 };

/* Leaves the result in `to` as UTF-8, and returns it. */
static const char *decomposed(const char *text, utf8proc_option_t options,
                              int32_t to[DECOMPOSED_MAX + 1])
{
    options |= UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE;

    utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)text, 0, to, DECOMPOSED_MAX, options);
    assert(count >= 0 && count <= DECOMPOSED_MAX);
    utf8proc_reencode(to, count, 0);
    return (const char *)to;
}

struct key name_key(const char *name)
{
    int32_t ordered[DECOMPOSED_MAX + 1], folded[DECOMPOSED_MAX + 1];

    /* Marks are put in order first: folding turns one of them, the Greek iota, into a letter. */
    name = decomposed(decomposed(name, 0, ordered), UTF8PROC_CASEFOLD, folded);
    return key_of(name, strlen(name));
}

void name_numbered(char name[NAME_BYTES_MAX + 1], const char *base, uint32_t number)
{
    char digits[DIGITS_MAX];
    size_t count = text_from_number(digits, number);
    size_t fit = text_fit(base, NAME_BYTES_MAX - count), len = 0;

    for (size_t characters = 0; len < fit; len++)
        if ((base[len] & 0xc0) != 0x80 && ++characters > NAME_CHARACTERS_MAX - count)
            break;
    memcpy(name, base, len);
    memcpy(name + len, digits, count);
    name[len + count] = '\0';
}
