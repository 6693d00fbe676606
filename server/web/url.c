#include "server/web/url.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <netinet/in.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>

#include "core/util/text.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* Each of the three readers below returns what follows its part, or NULL if the part is bad. */
static const char *read_host(struct url *url, const char *text)
{
    size_t len = strspn(text, LETTERS_AND_DIGITS ".-_");

    if (*text == '[') {
        len = 1 + strspn(text + 1, "0123456789abcdefABCDEF:.");
        if (text[len++] != ']')
            return NULL;
    }
    if (len == 0 || len > URL_HOST_MAX)
        return NULL;
    for (size_t i = 0; i < len; i++)
        url->host[i] = (char)tolower((unsigned char)text[i]);
    return text + len;
}

static const char *read_port(struct url *url, const char *text)
{
    uint32_t port = 0;

    if (*text != ':')
        return text;
    for (text++; isdigit((unsigned char)*text); text++) {
        port = port * 10 + (uint32_t)(*text - '0');
        if (port > UINT16_MAX)
            return NULL;
    }
    url->port = (uint16_t)port;
    return text;
}

static const char *read_path(struct url *url, const char *text)
{
    size_t len = *text == '/' ? strspn(text, LETTERS_AND_DIGITS "/.-_~%+,=@:") : 0;

    if (len >= URL_PATH_MAX)
        return NULL;
    memcpy(url->path, text, len);
    if (len == 0 || text[len - 1] != '/')
        url->path[len] = '/';
    return text + len;
}

static const char *skip_scheme(struct url *url, const char *text)
{
    static const struct {
        const char *prefix;
        bool secure;
    } schemes[] = {
        { "http://", false }, { "https://", true }, { "ws://", false }, { "wss://", true }
    };

    for (size_t i = 0; i < COUNT_OF(schemes); i++) {
        size_t len = strlen(schemes[i].prefix);
        if (strncasecmp(text, schemes[i].prefix, len) == 0) {
            url->secure = schemes[i].secure;
            return text + len;
        }
    }
    return strstr(text, "://") ? NULL : text;
}

bool url_parse(struct url *url, struct span text)
{
    struct url_text copy = { "" };
    struct url parsed = { 0 };

    *url = parsed;
    if (text.len == 0 || text.len >= sizeof copy.text)
        return false;
    memcpy(copy.text, text.bytes, text.len);

    const char *rest = skip_scheme(&parsed, copy.text);
    if (rest)
        rest = read_host(&parsed, rest);
    if (rest)
        rest = read_port(&parsed, rest);
    if (rest)
        rest = read_path(&parsed, rest);
    if (rest != copy.text + text.len)
        return false;
    *url = parsed;
    return true;
}

struct url_text url_authority(const struct url *url)
{
    struct url_text authority;

    if (url->port == 0 || url->port == (url->secure ? 443 : 80))
        text_copy(authority.text, sizeof authority.text, url->host);
    else
        text_format(authority.text, sizeof authority.text, "%s:%u", url->host, url->port);
    return authority;
}

struct url_text url_format(const struct url *url)
{
    struct url_text whole;

    text_format(whole.text, sizeof whole.text, "%s://%s%s", url->secure ? "https" : "http",
                url_authority(url).text, url->path);
    return whole;
}

bool url_is_numeric(const struct url *url)
{
    struct in_addr address;

    return url->host[0] == '[' || inet_pton(AF_INET, url->host, &address) == 1;
}

/* A browser takes any name that ends in .localhost to mean its own machine, and 0.0.0.0 too. */
bool url_is_loopback(const struct url *url)
{
    static const char *const own[] = { "localhost", "[::1]", "0.0.0.0", "[::]", NULL };
    const char *last_dot = strrchr(url->host, '.');

    if (text_choice(url->host, own) >= 0)
        return true;
    if (url_is_numeric(url))
        return strncmp(url->host, "127.", 4) == 0;
    return last_dot && strcmp(last_dot, ".localhost") == 0;
}
