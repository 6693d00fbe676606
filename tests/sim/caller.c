#include "tests/sim/caller.h"

#include <inttypes.h>

#include "tests/sim/witness.h"

bool callers_are_talkative;

bool caller_is_connected(const struct peer *peer)
{
    return peer && !peer->shut && !peer->closed;
}

const struct message *caller_read(struct peer *peer)
{
    static struct message message;
    const char *frame = peer->received.bytes + peer->taken;
    size_t len = strcspn(frame, "\r\n"), prefix = len ? strcspn(frame, " ") + 1 : 0;
    struct payload payload = payload_of((struct span){ frame + prefix, len - prefix });

    peer->taken += len + strspn(frame + len, "\r\n");
    REQUIRE(message_parse(&message, &payload), "the message is malformed");
    return &message;
}

const struct message *caller_ask(struct peer *peer, const char *format, ...)
{
    char command[200], payload[256];
    const struct message *message;

    FORMAT_INTO(command, format);
    if (callers_are_talkative)
        printf("%8" PRIu64 " #%zu > %s\n", hub_now(&sim.hub), witness_number(peer), command);
    peer->taken = peer->received.len;
    witness_expect(peer, "q");
    peer_send(peer, text_format(payload, sizeof payload, "%s tag=q", command));
    sim_settle();
    do
        message = caller_read(peer);
    while (*message->verb && !message_get(message, "tag"));
    return message;
}
