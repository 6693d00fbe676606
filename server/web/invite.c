#include "server/web/invite.h"

#include <qrencode.h>
#include <string.h>

/* The address that the asker came in by works for their neighbours too, unless it is loopback. */
static union ip page_address(const union ip *bound, const struct connection *asker)
{
    union ip used = ip_local(&asker->tcp), lan = ip_on_lan(bound);
    union ip address = ip_is_loopback(&used) && !ip_is_wildcard(&lan) ? lan : used;

    ip_set_port(&address, ip_port(bound));
    return address;
}

/* Rows are separated by slashes; each hex digit is four modules, the leftmost in its high bit. */
static void describe_code(const QRcode *code, struct payload *out)
{
    char text[PAYLOAD_MAX], *at = text;

    for (int row = 0; row < code->width; row++) {
        for (int column = 0; column < code->width; column += 4) {
            int digit = 0;
            for (int x = column; x < column + 4; x++)
                digit = digit << 1 | (x < code->width && code->data[row * code->width + x] & 1);
            *at++ = "0123456789abcdef"[digit];
        }
        *at++ = row + 1 < code->width ? '/' : '\0';
    }
    payload_word(out, "qr", text);
}

bool invite_describe(const union ip *bound, const struct connection *asker, const char *room,
                     struct payload *out)
{
    union ip address = page_address(bound, asker);
    bool usual = strcmp(room, DEFAULT_ROOM) == 0;
    char url[128]; /* so the code is at most 41 modules wide, and fits a payload */

    text_format(url, sizeof url, "http://%s/%s%s", ip_name_and_port(&address).text,
                usual ? "" : "?room=", usual ? "" : room);

    QRcode *code = QRcode_encodeString8bit(url, 0, QR_ECLEVEL_L);
    if (!code)
        return false;
    payload_text(out, "url", url);
    describe_code(code, out);
    QRcode_free(code);
    return true;
}
