#include "client/model/address.h"

#include <string.h>
#include <strings.h>

#include "core/util/text.h"
#include "proto/payload.h"

/* An IPv6 address has two colons or more, so a single one stands before a port. */
static bool has_one_colon(const char *text)
{
    const char *colon = strchr(text, ':');

    return colon && !strchr(colon + 1, ':');
}

const char *address_parse(struct address *address, const char *text, const char *port)
{
    static const char forms[] = "write host, host:port or [IPv6]:port";
    const char *end = text + strlen(text), *rest = end;
    uint64_t number = DEFAULT_PORT;

    if (*text == '[') {
        if (!(end = strchr(++text, ']')))
            return forms;
        rest = end + 1;
    } else if (has_one_colon(text)) {
        rest = end = strchr(text, ':');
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
    if (has_one_colon(address->host))
        return forms; /* the port was put inside the brackets */
    address->port = (uint16_t)number;
    return NULL;
}

/* Copies `text` with one space for each run of blanks, and none at its ends or beside a colon. Chat
 * programs add blanks that cannot be seen, and nothing outside ASCII belongs in an address. */
static bool tidy(char *to, size_t size, const char *text)
{
    static const char *const blanks[] = { " ",      "\t",     "\r",     "\n",     "\u00a0",
                                          "\u200b", "\u200e", "\u202f", "\u3000", "\ufeff" };
    size_t len = 0;
    bool gap = false;

    while (*text && len + 2 < size) {
        size_t blank = 0;
        for (size_t i = 0; i < COUNT_OF(blanks); i++)
            if (strncmp(text, blanks[i], strlen(blanks[i])) == 0)
                blank = strlen(blanks[i]);
        if (!blank && gap && len && *text != ':' && to[len - 1] != ':')
            to[len++] = ' ';
        if (!blank)
            to[len++] = *text;
        gap = blank;
        text += MAX(blank, 1);
    }
    to[len] = '\0';
    return !*text;
}

static const char *read_room(char *query, char room[ROOM_NAME_MAX + 1])
{
    query[strcspn(query, "#")] = '\0';

    char *field = strstr(query, "?room=") ? strstr(query, "?room=") : strstr(query, "&room=");
    if (!field)
        return NULL;
    field += strlen("?room=");
    field[strcspn(field, "&")] = '\0';
    return *field ? room_name_parse(field, room) : NULL;
}

/* Any other path is one that a proxy has put the page under. A full stop ended a sentence. */
static bool is_servers_own(const char *path)
{
    static const char *const own[] = { "", ".", "index.html", "screen", "join" };
    const char *first = path + (*path == '/');
    size_t len = strcspn(first, "/?#");

    for (size_t i = 0; i < COUNT_OF(own); i++)
        if (len == strlen(own[i]) && strncmp(first, own[i], len) == 0)
            return true;
    return false;
}

/* Cuts `url` down to its host and port, and returns those. Anything but a URL is left whole. */
static char *read_url(char *url, char room[ROOM_NAME_MAX + 1], bool *proxied, const char **fault)
{
    bool secure = strncasecmp(url, "https://", strlen("https://")) == 0;
    bool has_scheme = secure || strncasecmp(url, "http://", strlen("http://")) == 0;
    char *host = has_scheme ? strchr(url, '/') + 2 : url;
    char *rest = host + strcspn(host, "/?#");

    *proxied = secure || !is_servers_own(rest);
    if (strncmp(rest, "//", 2) == 0)
        *fault = "only http and https lead to a race";
    else if (strncmp(rest, "/join/", strlen("/join/")) == 0)
        *fault = room_name_parse(rest + strlen("/join/"), room);
    else
        *fault = read_room(rest, room);
    *rest = '\0';
    return host;
}

const char *address_parse_pasted(struct address *address, char room[ROOM_NAME_MAX + 1],
                                 const char *text)
{
    char whole[PASTED_ADDRESS_SIZE];
    const char *fault;
    bool proxied;

    if (!tidy(whole, sizeof whole, text))
        return "that is too long";
    char *port = strchr(whole, ' ');
    if (port)
        *port++ = '\0';

    const char *host = read_url(whole, room, &proxied, &fault);
    if (!fault)
        fault = address_parse(address, host, port);
    /* The page's own port takes terminals too, but a proxy's does not. */
    if (proxied && !port)
        address->port = DEFAULT_PORT;
    return fault;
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

bool address_equal(const struct address *a, const struct address *b)
{
    return a->port == b->port && strcmp(a->host, b->host) == 0;
}
