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

static bool is_blank(int32_t code, bool also_disguised)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ||
           (also_disguised && name_disguises_blank(code));
}

/* A stored name keeps the blanks inside it as they were, and a new one gets one space for each run.
 */
static const char *parse(const char *text, char name[NAME_BYTES_MAX + 1], bool is_new)
{
    const char *end = text + strlen(text);
    char kept[NAME_BYTES_MAX + 1];
    size_t len = 0, characters = 0, trimmed_len = 0, trimmed_characters = 0;
    bool visible = false;

    for (size_t used; text < end; text += used) {
        int32_t code;
        used = text_character(text, (size_t)(end - text), &code);
        if (!used || text_disrupts(code))
            return "a name cannot hold control or direction-changing characters";

        bool blank = is_blank(code, is_new);
        struct span piece = blank && is_new ? (struct span){ " ", 1 } : (struct span){ text, used };
        if (blank && (!len || (is_new && len > trimmed_len)))
            continue;
        if (len + piece.len <= NAME_BYTES_MAX)
            memcpy(kept + len, piece.bytes, piece.len);
        len += piece.len;
        characters++;
        if (!blank) {
            trimmed_len = len;
            trimmed_characters = characters;
            visible |= utf8proc_charwidth(code) > 0 && !utf8proc_get_property(code)->ignorable;
        }
    }
    if (!visible)
        return "a name needs at least one visible character";
    if (trimmed_characters > NAME_CHARACTERS_MAX || trimmed_len > NAME_BYTES_MAX)
        return "a name has at most 24 characters and 72 bytes";
    memcpy(name, kept, trimmed_len);
    name[trimmed_len] = '\0';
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

static size_t decompose(const char *text, utf8proc_option_t options, int32_t to[DECOMPOSED_MAX + 1])
{
    options |= UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE;

    utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)text, 0, to, DECOMPOSED_MAX, options);
    assert(count >= 0 && count <= DECOMPOSED_MAX);
    return (size_t)count;
}

/* Leaves the result in `codes`, as UTF-8. */
static const char *encode(int32_t codes[DECOMPOSED_MAX + 1], size_t count)
{
    utf8proc_reencode(codes, (utf8proc_ssize_t)count, 0);
    return (const char *)codes;
}

/* Takes a letter in lower case. It has a twin if either it or its capital looks like a Latin one.
 */
static int32_t latin_twin(int32_t code)
{
    static const uint32_t others[] = U"авеѕіјкмнорстухһԛԝαβεζηικμνορτυχ";
    static const char latin[] = "abesijkmhopctyxhqwabezhikmnoptyx";

    static_assert(COUNT_OF(others) == COUNT_OF(latin), "each letter has one twin");
    for (size_t i = 0; others[i]; i++)
        if (others[i] == (uint32_t)code)
            return latin[i];
    return code;
}

/* Keeps only what the eye can tell apart, and returns how much that is. */
static size_t keep_looks(int32_t *codes, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        if (!is_blank(codes[i], true))
            codes[kept++] = latin_twin(codes[i]);
        else if (kept && codes[kept - 1] != ' ')
            codes[kept++] = ' ';
    }
    return kept - (kept && codes[kept - 1] == ' ');
}

struct key name_key(const char *name)
{
    int32_t ordered[DECOMPOSED_MAX + 1], folded[DECOMPOSED_MAX + 1];

    /* Marks are put in order first: folding turns one of them, the Greek iota, into a letter. */
    name = encode(ordered, decompose(name, 0, ordered));
    name = encode(folded, keep_looks(folded, decompose(name, UTF8PROC_CASEFOLD, folded)));
    return key_of(name, strlen(name));
}

const char *name_of_bot(size_t number)
{
    static const char *const names[] = { "Abacus", "Bolt",  "Cog", "Dynamo", "Ember", "Flux",
                                         "Gizmo",  "Helix", "Ion", "Joule",  "Kilo",  "Lever" };
    return names[number % COUNT_OF(names)];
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
