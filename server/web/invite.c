#include "server/web/invite.h"

#include <qrencode.h>
#include <string.h>

#include "server/web/fetch.h"
#include "server/web/websocket.h"

bool invite_fits(const struct url *page)
{
    return strlen(url_format(page).text) <= INVITE_URL_MAX;
}

static struct url choose_page(const struct invite_source *source, struct connection *asker)
{
    const struct site *site = source->site;
    const struct url *came_by = websocket_page(asker);
    struct url page;

    if (*site->url.host)
        return site->url;
    /* Behind a proxy only the browser knows an address that works. */
    if (came_by && *came_by->host && !url_is_loopback(came_by) && invite_fits(came_by))
        return *came_by;

    struct ip_text host = public_address_for(source->public_address, asker, TOLD_INVITE);
    struct ip_text name = ip_name_with_port(host.text, source->port);
    url_parse(&page, (struct span){ name.text, strlen(name.text) });
    return page;
}

/* The script finds the client by --url, or else by plain HTTP at the top of the request's Host.
 * The client then needs the game's port. */
static bool can_fetch(const struct site *site, const struct url *page)
{
    bool plain = !page->secure && strcmp(page->path, "/") == 0;

    if (site->game_is_local && !url_is_loopback(page))
        return false;
    return site->client.len && (*site->url.host || plain);
}

static struct url_text room_address(const struct url *page, const char *view, const char *room)
{
    bool usual = strcmp(room, DEFAULT_ROOM) == 0;
    struct url_text address;

    text_format(address.text, sizeof address.text, "%s%s%s%s", url_format(page).text, view,
                usual ? "" : "?room=", usual ? "" : room);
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

bool invite_describe(struct inviter *inviter, struct session *session, const char *room,
                     struct payload *out)
{
    const struct invite_source *source = OWNER(inviter, struct invite_source, inviter);
    struct url page = choose_page(source, connection_of(session));
    struct url_text address = room_address(&page, "", room);
    QRcode *code = QRcode_encodeString8bit(address.text, 0, QR_ECLEVEL_L);

    if (!code)
        return false;
    payload_text(out, "url", address.text);
    describe_code(code, out);
    QRcode_free(code);
    payload_text(out, "screen", room_address(&page, "screen", room).text);
    if (can_fetch(source->site, &page))
        payload_text(out, "fetch", fetch_line(&page, room).text);
    return true;
}
