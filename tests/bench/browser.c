#include "tests/bench/browser.h"

#include <assert.h>
#include <string.h>

enum { FINAL_TEXT = 0x81, MASKED = 0x80, TWO_BYTE_LENGTH = 126 };

char *browser_add_frame(char *to, const char *payload)
{
    static const char mask[4] = { 1, 2, 3, 4 };
    size_t len = strlen(payload);

    assert(len < TWO_BYTE_LENGTH);
    *to++ = (char)FINAL_TEXT;
    *to++ = (char)(MASKED | len);
    to = mempcpy(to, mask, sizeof mask);
    for (size_t i = 0; i < len; i++)
        *to++ = (char)(payload[i] ^ mask[i % sizeof mask]);
    return to;
}

static void take_head_byte(struct browser *browser, unsigned char byte)
{
    const unsigned char *head = browser->head;

    browser->head[browser->head_len++] = byte;
    if (browser->head_len == 2 && head[1] < TWO_BYTE_LENGTH)
        browser->body_left = head[1];
    else if (browser->head_len == 4)
        browser->body_left = head[2] << 8 | head[3];
    if (browser->body_left)
        browser->head_len = 0;
}

size_t browser_unwrap(struct browser *browser, char *bytes, size_t len)
{
    char *lines = bytes - 1, *out = lines;

    for (const char *at = bytes, *end = bytes + len; at < end;) {
        size_t body = MIN(browser->body_left, (size_t)(end - at));

        if (browser->blank_line < 4) {
            browser->blank_line =
                *at++ == "\r\n\r\n"[browser->blank_line] ? browser->blank_line + 1 : 0;
        } else if (!body) {
            take_head_byte(browser, *at++);
        } else {
            memmove(out, at, body);
            out += body;
            at += body;
            if ((browser->body_left -= body) == 0)
                *out++ = '\n';
        }
    }
    return out - lines;
}
