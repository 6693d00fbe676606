#include "core/util/text.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

size_t text_character(const char *text, size_t len, int32_t *code)
{
    utf8proc_ssize_t used = utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)len, code);
    return used <= 0 || *code < 0x20 || (*code >= 0x7f && *code < 0xa0) ? 0 : (size_t)used;
}

bool text_disrupts(int32_t code)
{
    return code == 0x061c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x206f);
}

size_t text_fit(const char *text, size_t max)
{
    size_t len = strnlen(text, max);
    while (len > 0 && (text[len] & 0xc0) == 0x80)
        len--;
    return len;
}

char *text_copy(char *to, size_t size, const char *from)
{
    size_t len = 0;

    for (size_t left = strlen(from); left > 0;) {
        int32_t code;
        size_t used = text_character(from, left, &code);
        bool harmless = used && !text_disrupts(code);
        size_t kept = harmless ? used : 1;

        if (len + kept >= size)
            break;
        memmove(to + len, harmless ? from : "?", kept);
        len += kept;
        from += used ? used : 1;
        left -= used ? used : 1;
    }
    to[len] = '\0';
    return to;
}

char *text_format(char *to, size_t size, const char *format, ...)
{
    char raw[2048];

    FORMAT_INTO(raw, format);
    return text_copy(to, size, raw);
}

bool text_to_number(const char *text, uint64_t max, uint64_t *number)
{
    uint64_t value = 0;

    if (!*text)
        return false;
    for (; *text; text++) {
        uint64_t digit = (uint64_t)(*text - '0');
        if (digit > 9 || digit > max || value > (max - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

size_t text_from_number(char *to, uint64_t number)
{
    size_t len = 1;

    for (uint64_t rest = number; rest >= 10; rest /= 10)
        len++;
    for (size_t i = len; i-- > 0; number /= 10)
        to[i] = (char)('0' + number % 10);
    return len;
}

bool text_to_bytes(const char *hex, uint8_t *bytes, size_t len)
{
    return strlen(hex) == 2 * len &&
           sodium_hex2bin(bytes, len, hex, 2 * len, NULL, NULL, NULL) == 0;
}

int text_choice(const char *word, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if ((*word | 0x20) == (*choices[i] | 0x20) && strcasecmp(word, choices[i]) == 0)
            return i;
    return -1;
}

struct clock_text text_clock(uint64_t ms)
{
    struct clock_text clock;
    snprintf(clock.text, sizeof clock.text, "%" PRIu64 ":%02u", ms / 60000,
             (unsigned)(ms / 1000 % 60));
    return clock;
}

struct clock_text text_tenths(uint64_t ms)
{
    struct clock_text clock = text_clock(ms);
    size_t len = strlen(clock.text);

    snprintf(clock.text + len, sizeof clock.text - len, ".%u", (unsigned)(ms / 100 % 10));
    return clock;
}
