#include "tests/sim/talk.h"

#include "tests/unit/support/scribe.h"

int talk_begin(void **state)
{
    struct config config = config_default;

    (void)state;
    config.seed = "demo";
    config.countdown_ms = 0;
    sim_start(&config, 1);
    return 0;
}

int talk_end(void **state)
{
    (void)state;
    sim_stop();
    return sim.hub.seats || sim.hub.sessions.open_count || alarms_next_ms(&sim.hub.alarms) != NEVER;
}

void forgets(struct peer *peer)
{
    peer->taken = peer->received.len;
}

const char *unread_by(struct peer *peer)
{
    const char *text = peer->received.bytes + peer->taken;
    forgets(peer);
    return text;
}

struct peer *caller(void)
{
    struct peer *peer = sim_connect("192.0.2.1");
    hears(peer, "HELLO protocol=1");
    return peer;
}

struct peer *typist(void)
{
    struct peer *peer = caller();
    peer->typed = true;
    return peer;
}

void says(struct peer *peer, const char *format, ...)
{
    char payload[2 * PAYLOAD_MAX];

    FORMAT_INTO(payload, format);
    peer_send(peer, payload);
    sim_settle();
}

struct peer *talk_ask(struct peer *peer, const char *command)
{
    forgets(peer);
    says(peer, "%s", command);
    return peer;
}

void types(struct peer *peer, struct span bytes)
{
    peer_write(peer, bytes);
    sim_settle();
}

void hangs_up(struct peer *peer)
{
    peer_drop(peer);
    sim_settle();
}

struct peer *seated(const char *command)
{
    struct peer *peer = caller();

    asks(peer, command, "WELCOME");
    forgets(peer);
    return peer;
}

struct peer *resumed(const struct peer *before)
{
    struct peer *peer = caller();
    says(peer, "RESUME %s", token_of(before));
    return peer;
}

void talk_start(struct peer **peers)
{
    asks(peers[0], "START", "OK");
    sim_advance_ms(sim.hub.config.countdown_ms);
    for (; *peers; peers++) {
        hears_later(*peers, "GO");
        forgets(*peers);
    }
}

void talk_play(struct peer *peer, const char **directions)
{
    for (; *directions; directions++) {
        says(peer, "MOVE %s", *directions);
        hears(peer, "BOARD moved=1");
    }
}

void race_won_by(struct peer *winner, struct peer *host)
{
    start_race(host);
    forgets(winner);
    plays(winner, TO_EIGHT);
}

void host_wins(struct peer *host)
{
    asks(host, "SET target=8", "OK");
    race_won_by(host, host);
    forgets(host);
}

void start_from(const char *cells)
{
    struct rules *rules = &sim.hub.config.rules;

    rules->start = board_of(cells);
    rules->size = rules->start.size;
    rules->target = 512;
}

void assert_record_is_whole(void)
{
    struct record_reader reader;

    assert_true(sim.records->finished);
    if (read_record_text(&reader, contents(&sim.records->text)) != RECORD_WHOLE)
        fail_msg("%s", reader.fault);
    record_reader_fini(&reader);
}

const char *token_of(const struct peer *peer)
{
    static char token[128];
    const char *field = strstr(peer->received.bytes, " token=");

    assert_true(field && sscanf(field, " token=%127s", token) == 1);
    return token;
}

/* An empty payload when there is no more. */
static struct payload next_payload(struct peer *peer)
{
    const char *line = peer->received.bytes + peer->taken;
    size_t len = strcspn(line, "\r\n"), digits = strspn(line, "0123456789");

    peer->taken += len + strspn(line + len, "\r\n");
    if (!digits)
        return payload_of((struct span){ line, len });
    assert_int_equal(strtoul(line, NULL, 10), len - digits - 1);
    return payload_of((struct span){ line + digits + 1, len - digits - 1 });
}

/* A field that is expected to be "" must be absent. */
static bool matches(const struct message *heard, const struct message *expected)
{
    for (size_t i = 0; i < expected->count; i++)
        if (!has_field(heard, expected->fields[i].key, expected->fields[i].value))
            return false;
    return message_is(heard, expected->verb);
}

static bool is_standings(const struct message *message)
{
    return message_is(message, "SCORES") || message_is(message, "ROW");
}

const struct message *talk_hear(struct peer *peer, const char *expected, bool later,
                                const char *file, int line)
{
    static struct message heard;
    const struct message *wanted = message_of(expected);
    struct payload payload;

    do {
        payload = next_payload(peer);
        assert_true(message_parse(&heard, &payload));
    } while (payload.len && (!*heard.verb || (is_standings(&heard) && !is_standings(wanted)) ||
                             (later && !matches(&heard, wanted))));
    if (!matches(&heard, wanted)) {
        print_error("expected: %s\nreceived: %s\n", expected,
                    payload.len ? payload.text : "nothing");
        _fail(file, line);
    }
    return &heard;
}
