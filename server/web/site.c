#include "server/web/site.h"

#include <string.h>
#include <strings.h>

/* The host name whole, or its first label, alone or as multicast DNS knows it. */
static bool names_this_machine(const struct site *site, const char *host)
{
    size_t label = strcspn(site->machine, ".");

    if (strcasecmp(host, site->machine) == 0)
        return true;
    if (label == 0 || strncasecmp(host, site->machine, label) != 0)
        return false;
    return host[label] == '\0' || strcmp(host + label, ".local") == 0;
}

bool site_answers_to(const struct site *site, const struct url *host)
{
    if (!*site->url.host || strcmp(host->host, site->url.host) == 0)
        return true;
    return url_is_numeric(host) || url_is_loopback(host) || names_this_machine(site, host->host);
}

static bool same_origin(const struct url *one, const struct url *other)
{
    return one->secure == other->secure &&
           strcmp(url_authority(one).text, url_authority(other).text) == 0;
}

bool site_owns(const struct site *site, const struct url *host, const struct url *origin)
{
    struct url asked = *host;

    if (!*origin->host)
        return false;
    /* Host names no scheme, and a proxy in between may have taken TLS off. */
    asked.secure = origin->secure;
    return same_origin(origin, &asked) || same_origin(origin, &site->url);
}
