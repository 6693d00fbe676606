/* Every role at every moment: the terminal offers what the server accepts, and that is what the
 * manual says. The page is held to the same table. */
#include "client/controls/orders.h"
#include "server/state/seat.h"
#include "tests/sim/ada.h"

struct situation {
    char server[8], role[16], moment[16];
    const char *verbs;
};

/* Every command is in a form that its handler takes. Seat 1 is the first host's, 2 is bob's and 3
 * is away. */
static const char *const commands[] = {
    "START",  "SET lives=2", "HANDICAP 2 seconds=5", "CLEAR",  "STOP",  "CANCEL",
    "PAUSE",  "KICK 3",      "GIVE 3 to=4",          "HOST 2", "READY", "NAME Adele",
    "RESIGN",
};

static bool is(const char *word, const char *other)
{
    return strcmp(word, other) == 0;
}

static void seat_ada(const struct situation *at)
{
    const char *role = at->role;
    bool gives_key = is(at->server, "key") &&
                     (is(role, "host") || is(role, "key-holder") || is(role, "stand-in"));
    bool plays = !is(role, "watcher") && !is(role, "projector");

    arrives((struct client_config){ plays ? "ada" : NULL, .host_key = gives_key ? "chalk" : NULL });
    /* A terminal is never a projector by itself. */
    seat_with_id(room_find(&sim.hub, "main"), view->id)->display = is(role, "projector");
}

static void set_up(const struct situation *at)
{
    const char *moment = at->moment;

    talk_begin(NULL);
    sim.hub.config.host_key = is(at->server, "key") ? "chalk" : NULL;
    sim.hub.config.countdown_ms = 1000;
    sim.hub.config.rules.target = 8;
    sim.hub.config.rules.finish_s = 60;

    struct peer *first = seated("JOIN first key=chalk"), *bob = seated("JOIN bob");
    hangs_up(seated("JOIN gone"));
    struct peer *cy = seated("JOIN cy");
    seat_ada(at);
    if (!is(moment, "lobby"))
        says(first, "START");
    if (!is(moment, "lobby") && !is(moment, "countdown"))
        waits(1000);
    if (is(moment, "paused"))
        says(first, "PAUSE");
    forgets(bob);
    if (is(moment, "won"))
        plays(bob, TO_EIGHT);
    if (strstr(at->role, "host"))
        says(first, "HOST %u", view->id);
    if (is(at->role, "stand-in")) {
        /* She is next in line only while the older seats are away. */
        hangs_up(bob);
        hangs_up(cy);
        hangs_up(first);
    }
    waits(600);
}

static bool is_listed(const char *verbs, const char *verb)
{
    char padded[160], word[32];

    return strstr(text_format(padded, sizeof padded, " %s ", verbs),
                  text_format(word, sizeof word, " %s ", verb));
}

/* A refusal of its arguments comes from behind the gate. */
static bool passes_the_gate(const char *command)
{
    size_t from = ada.peer->received.len;

    client_command(&ada.client, "try", "%s", command);
    sim_settle();

    const char *heard = ada.peer->received.bytes + from;
    return !strstr(heard, "ERR code=not-allowed") && !strstr(heard, "ERR code=wrong-phase");
}

static void check_key(const char *verb, bool allowed)
{
    for (const struct order *order = orders; order->key; order++) {
        if (!is(order->verb, verb))
            continue;
        assert_int_equal(order_is_offered(order, view), allowed);
        if (allowed || order_for_key(view, order->key) != order)
            return;
        ada.client.view.notice[0] = '\0';
        presses((char[]){ (char)order->key, '\0' });
        assert_int_equal(ada.controls.question.topic, TOPIC_NONE);
        assert_string_not_equal(view->notice, "");
    }
}

static void check(const struct situation *at, const char *command)
{
    char verb[16];

    text_format(verb, sizeof verb, "%.*s", (int)strcspn(command, " "), command);
    set_up(at);

    bool allowed = is_listed(at->verbs, verb), offered = view_may(view, verb);
    if (offered == allowed)
        check_key(verb, allowed);
    if (offered != allowed || passes_the_gate(command) != allowed)
        fail_msg("%s %s %s: %s should be %s; it is %soffered", at->server, at->role, at->moment,
                 verb, allowed ? "taken" : "refused", offered ? "" : "not ");
    guest_fini(&ada);
    assert_int_equal(talk_end(NULL), 0);
}

TEST(the_terminal_offers_exactly_what_the_server_accepts)
{
    FILE *file = fopen(TEST_DATA "rights.txt", "r");
    struct situation at;
    size_t situations = 0;
    char line[200];
    int used;

    while (fgets(line, sizeof line, file)) {
        line[strcspn(line, "\n")] = '\0';
        if (*line == '#' ||
            sscanf(line, "%7s %15s %15s%n", at.server, at.role, at.moment, &used) < 3)
            continue;
        at.verbs = line + used;
        situations++;
        for (size_t i = 0; i < COUNT_OF(commands); i++)
            check(&at, commands[i]);
    }
    fclose(file);
    assert_int_equal(situations, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_terminal_offers_exactly_what_the_server_accepts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
