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

/* As many as keep the answer no longer than the query. */
static void write_rooms(struct payload *out, const struct advert *advert)
{
    char list[DISCOVERY_QUERY_BYTES] = "", item[ROOM_NAME_MAX + 32];
    size_t len = 0;

    for (const struct advert_room *room = advert->rooms; room < advert->rooms + advert->room_count;
         room++) {
        text_format(item, sizeof item, "%s%s:%u:%s", len ? "," : "", room->name, room->players,
                    phase_words[room->phase]);
        if (out->len + sizeof " rooms=" + len + strlen(item) > DISCOVERY_QUERY_BYTES)
            break;
        len += strlen(text_copy(list + len, sizeof list - len, item));
    }
    if (len)
        payload_word(out, "rooms", list);
}

static enum phase phase_of(const char *word)
{
    int phase = text_choice(word, phase_words);

    return phase < 0 ? PHASE_LOBBY : (enum phase)phase;
}

static void read_rooms(struct advert *advert, const char *text)
{
    char list[PAYLOAD_MAX + 1], *rest = list;

    text_copy(list, sizeof list, text);
    while (rest && advert->room_count < ADVERT_ROOMS_MAX) {
        struct advert_room *room = &advert->rooms[advert->room_count];
        char *item = strsep(&rest, ",");
        const char *name = strsep(&item, ":"), *players = strsep(&item, ":"),
                   *phase = strsep(&item, ":");
        uint64_t count;

        if (!phase || room_name_parse(name, room->name) ||
            !text_to_number(players, UINT32_MAX, &count))
            continue;
        room->players = (uint32_t)count;
        room->phase = phase_of(phase);
        advert->room_count++;
    }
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
    write_rooms(out, advert);
}

bool discovery_read_advert(struct span datagram, struct advert *advert)
{
    struct message message;
    struct in6_addr parsed;

    if (!read_datagram(datagram, "SERVER", &message))
        return false;

    const char *address = message_text(&message, "address");
    uint32_t port = message_number(&message, "port");

    *advert = (struct advert){
        .port = (uint16_t)port,
        .players = message_number(&message, "players"),
        .phase = phase_of(message_text(&message, "phase")),
        .locked = message_number(&message, "locked"),
    };
    text_copy(advert->title, sizeof advert->title, message_text(&message, "title"));
    text_copy(advert->address, sizeof advert->address, address);
    read_rooms(advert, message_text(&message, "rooms"));
    return port > 0 && port <= UINT16_MAX &&
           text_to_bytes(message_text(&message, "id"), advert->id, sizeof advert->id) &&
           (!*address || inet_pton(AF_INET, address, &parsed) == 1 ||
            inet_pton(AF_INET6, address, &parsed) == 1);
}
