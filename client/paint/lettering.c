#include "client/paint/lettering.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "core/util/buffer.h"
#include "core/util/text.h"
#include "proto/name.h"

/* The largest prime that three places can write, so that neighbours in an alphabet never clash. */
enum { TAG_PLACES = 3, TAG_BASE = 36, TAG_MODULUS = 46649, TAG_FACTOR = 7919 };

struct tag {
    bool owed;
    uint32_t sum;
};

static void add(struct lettering *lettering, int32_t code)
{
    if (lettering->count < LETTERING_MAX)
        lettering->characters[lettering->count++] = (wchar_t)code;
}

static void tag_owe(struct tag *tag, uint32_t code)
{
    *tag = (struct tag){ true, (tag->sum + code) % TAG_MODULUS * TAG_FACTOR % TAG_MODULUS };
}

static void add_tag(struct lettering *lettering, struct tag *tag)
{
    if (!tag->owed)
        return;
    add(lettering, '#');
    for (int place = 0; place < TAG_PLACES; place++, tag->sum /= TAG_BASE)
        add(lettering, "0123456789abcdefghijklmnopqrstuvwxyz"[tag->sum % TAG_BASE]);
    *tag = (struct tag){ 0 };
}

/* The e of ë, if the character has such a part. */
static void add_plain_letter(struct lettering *lettering, int32_t code)
{
    int32_t parts[4];
    utf8proc_ssize_t count = utf8proc_decompose_char(code, parts, COUNT_OF(parts),
                                                     UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);

    if (count > 0 && count <= (utf8proc_ssize_t)COUNT_OF(parts) && parts[0] <= '~')
        add(lettering, parts[0]);
}

static bool can_show(int32_t code, bool unicode)
{
    return code <= '~' || (unicode && wcwidth((wchar_t)code) >= 0 && !name_disguises_blank(code));
}

void lettering_make(struct lettering *lettering, const char *text, bool unicode)
{
    struct tag tag = { 0 };

    lettering->count = 0;
    for (const char *end = text + strlen(text); text < end;) {
        int32_t code;
        size_t used = text_character(text, (size_t)(end - text), &code);

        text += MAX(used, 1);
        if (!used)
            code = '?';
        /* Terminals disagree on how wide an emoji is once these have joined or varied it. */
        if (utf8proc_get_property(code)->ignorable)
            continue;
        if (code <= '~' && !isalnum(code))
            add_tag(lettering, &tag);
        if (can_show(code, unicode)) {
            add(lettering, code);
        } else {
            add_plain_letter(lettering, code);
            tag_owe(&tag, (uint32_t)code);
        }
    }
    add_tag(lettering, &tag);
}

void lettering_add_tag(struct lettering *lettering, const char *text)
{
    struct tag tag = { 0 };

    for (; *text; text++)
        tag_owe(&tag, (unsigned char)*text);
    add_tag(lettering, &tag);
}

size_t head_that_fits(const wchar_t *characters, size_t count, int columns)
{
    size_t taken = 0;

    for (; taken < count && wcwidth(characters[taken]) <= columns; taken++)
        columns -= wcwidth(characters[taken]);
    return taken;
}

size_t tail_that_fits(const wchar_t *characters, size_t count, int columns)
{
    size_t first = count;

    for (; first > 0 && wcwidth(characters[first - 1]) <= columns; first--)
        columns -= wcwidth(characters[first - 1]);
    while (first < count && wcwidth(characters[first]) == 0)
        first++; /* an accent whose letter was left behind */
    return count - first;
}
