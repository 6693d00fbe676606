#include "client/model/invitation.h"

#include <string.h>

#include "core/util/text.h"

/* The code comes as rows of hex digits with / between them. A digit is four modules, and its
 * highest bit is the leftmost. */
void invitation_read(struct invitation *invitation, const struct message *message)
{
    static const char digits[] = "0123456789abcdef";
    int row = 0, column = 0;

    *invitation = (struct invitation){ 0 };
    text_copy(invitation->url, sizeof invitation->url, message_text(message, "url"));
    text_copy(invitation->fetch, sizeof invitation->fetch, message_text(message, "fetch"));
    for (const char *at = message_text(message, "qr"); *at; at++) {
        const char *digit = strchr(digits, *at);

        if (*at == '/' && row + 1 < QR_SIDE_MAX) {
            row++;
            column = 0;
            continue;
        }
        if (!digit || column == QR_SIDE_MAX)
            return;
        for (int bit = 3; bit >= 0; bit--, column++)
            if ((digit - digits) >> bit & 1)
                invitation->dark[row] |= UINT64_C(1) << column;
    }
    invitation->side = column ? row + 1 : 0;
}

void server_addresses_read(struct server_addresses *server_addresses, const struct message *message)
{
    char hosts[PAYLOAD_MAX], *rest = hosts;

    server_addresses->count = 0;
    server_addresses->unreached = message_number(message, "unreached");
    server_addresses->has_choice = message_get(message, "also") || message_get(message, "unlikely");
    text_format(hosts, sizeof hosts, "%s,%s", message_text(message, "address"),
                message_text(message, "also"));
    while (rest && server_addresses->count < ADDRESSES_MAX)
        if (!address_parse(&server_addresses->addresses[server_addresses->count],
                           strsep(&rest, ","), message_text(message, "port")))
            server_addresses->count++;
}
