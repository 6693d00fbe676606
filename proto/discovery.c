#include "proto/discovery.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#include "core/util/text.h"
#include "proto/message.h"

static bool read_datagram(struct span datagram, const char *verb, struct message *message)
{
    struct payload payload;

    while (datagram.len && strchr("\r\n", datagram.bytes[datagram.len - 1]))
        datagram.len--;
    if (datagram.len == 0 || datagram.len > PAYLOAD_MAX)
        return false;
    memcpy(payload.text, datagram.bytes, datagram.len);
    payload.text[payload.len = datagram.len] = '\0';
    /* Later versions only add keys, so each side answers or reads any version from its own up. */
    return message_parse(message, &payload) && message_is(message, verb) &&
           message_number(message, "version") >= DISCOVERY_VERSION;
}

void discovery_write_query(struct payload *out)
{
    payload_start(out, "DISCOVER");
    payload_number(out, "version", DISCOVERY_VERSION);
    memset(out->text + out->len, ' ', DISCOVERY_QUERY_BYTES - out->len);
    out->text[out->len = DISCOVERY_QUERY_BYTES] = '\0';
}

bool discovery_read_query(struct span datagram)
{
    struct message message;
    return read_datagram(datagram, "DISCOVER", &message);
}

void discovery_write_advert(struct payload *out, const struct advert *advert)
{
    payload_start(out, "SERVER");
    payload_number(out, "version", DISCOVERY_VERSION);
    payload_hex(out, "id", advert->id, sizeof advert->id);
    payload_number(out, "port", advert->port);
    payload_text(out, "title", advert->title);
    payload_number(out, "players", advert->players);
    payload_word(out, "phase", phase_words[advert->phase]);
    payload_number(out, "locked", advert->locked);
    if (*advert->address)
        payload_word(out, "address", advert->address);
}

bool discovery_read_advert(struct span datagram, struct advert *advert)
{
    struct message message;
    struct in6_addr parsed;

    if (!read_datagram(datagram, "SERVER", &message))
        return false;

    const char *address = message_text(&message, "address");
    uint32_t port = message_number(&message, "port");
    int phase = text_choice(message_text(&message, "phase"), phase_words);

    *advert = (struct advert){
        .port = (uint16_t)port,
        .players = message_number(&message, "players"),
        .phase = phase < 0 ? PHASE_LOBBY : (enum phase)phase,
        .locked = message_number(&message, "locked"),
    };
    text_copy(advert->title, sizeof advert->title, message_text(&message, "title"));
    text_copy(advert->address, sizeof advert->address, address);
    return port > 0 && port <= UINT16_MAX &&
           text_to_bytes(message_text(&message, "id"), advert->id, sizeof advert->id) &&
           (!*address || inet_pton(AF_INET, address, &parsed) == 1 ||
            inet_pton(AF_INET6, address, &parsed) == 1);
}
