#include "client/model/address.h"

#include <string.h>

#include "core/util/text.h"
#include "proto/payload.h"

const char *address_parse(struct address *address, const char *text, const char *port)
{
    static const char forms[] = "write host, host:port or [IPv6]:port";
    const char *colon = strchr(text, ':'), *end = text + strlen(text), *rest = end;
    uint64_t number = DEFAULT_PORT;

    if (strstr(text, "://"))
        return "that is an address for a browser; here, write only the host";
    if (*text == '[') {
        if (!(end = strchr(++text, ']')))
            return forms;
        rest = end + 1;
    } else if (colon && !strchr(colon + 1, ':')) { /* more colons are a bare IPv6 address */
        rest = end = colon;
    }
    if (*rest && (*rest != ':' || port))
        return forms;
    if (*rest)
        port = rest + 1;
    if (port && (!text_to_number(port, UINT16_MAX, &number) || number == 0))
        return "the port must be a number from 1 to 65535";

    size_t len = (size_t)(end - text);
    if (len == 0 || len >= sizeof address->host)
        return forms;
    for (const char *at = text; at < end; at++)
        if (*at <= ' ' || *at > '~' || strchr("[]/", *at))
            return forms;
    memcpy(address->host, text, len);
    address->host[len] = '\0';
    address->port = (uint16_t)number;
    return NULL;
}

struct address_text address_format(const struct address *address)
{
    struct address_text out;

    if (address->port == DEFAULT_PORT)
        text_copy(out.text, sizeof out.text, address->host);
    else
        text_format(out.text, sizeof out.text, strchr(address->host, ':') ? "[%s]:%u" : "%s:%u",
                    address->host, address->port);
    return out;
}

bool address_is_loopback(const struct address *address)
{
    return strncmp(address->host, "127.", 4) == 0 || strcmp(address->host, "::1") == 0;
}
