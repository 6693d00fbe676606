#include "tests/sim/warrant.h"

#include "tests/sim/caller.h"
#include "tests/sim/witness.h"

enum { VERBS_SIZE = 256 };

/* Both lists have a comma before and after each verb. */
static bool lists(const char *verbs, const char *verb)
{
    char word[24];

    return strstr(verbs, text_format(word, sizeof word, ",%s,", verb)) != NULL;
}

static const char *given_to_host(struct occasion at)
{
    if (at.stand_in && at.lobby)
        return ",START,SET,HANDICAP,KICK,GIVE,DENY,";
    if (at.stand_in)
        return at.racing ? ",PAUSE," : "";
    if (!at.host)
        return "";
    if (at.lobby)
        return ",START,SET,HANDICAP,CLEAR,KICK,GIVE,DENY,HOST,MONITOR,";
    return at.racing ? ",PAUSE,STOP,CANCEL,KICK,GIVE,DENY,HOST,MONITOR,"
                     : ",STOP,CANCEL,KICK,GIVE,DENY,HOST,MONITOR,";
}

static const char *given_to_player(struct occasion at)
{
    if (!at.player)
        return "";
    if (at.lobby)
        return ",READY,NAME,";
    if (!at.racing)
        return "";
    return at.paused ? ",RESIGN," : ",RESIGN,MOVE,RETRY,";
}

/* These also depend on who is there or ready, on when the last move was, and on a winner. */
static bool could_be_either(struct occasion at, const char *verb)
{
    if (strcmp(verb, "START") == 0)
        return at.lobby && (at.player ? !at.host && !at.stand_in : at.host || at.stand_in);
    if (strcmp(verb, "STOP") == 0)
        return at.racing && at.player && !at.host && !at.stand_in;
    return strcmp(verb, "CANCEL") == 0 && at.racing && at.host;
}

static void check_list(const char *verbs, struct occasion at)
{
    static const char *const all[] = { "START",  "SET",  "HANDICAP", "CLEAR", "PAUSE", "STOP",
                                       "CANCEL", "KICK", "GIVE",     "DENY",  "HOST",  "MONITOR",
                                       "READY",  "NAME", "RESIGN",   "MOVE",  "RETRY" };

    for (size_t i = 0; i < COUNT_OF(all); i++) {
        bool due = lists(given_to_host(at), all[i]) || lists(given_to_player(at), all[i]);

        REQUIRE(lists(verbs, all[i]) == due || could_be_either(at, all[i]), "MAY %s %s",
                due ? "lacks" : "offers", all[i]);
    }
}

static const char *role_of(struct occasion at)
{
    if (at.host || at.stand_in)
        return at.host ? "host" : "stand-in";
    return at.player ? "player" : "watcher";
}

/* MAY knows nothing of whom a command is about, or of the state of a board. */
static bool may_refuse_even_so(struct occasion at, const char *verb, const char *code)
{
    if (strcmp(code, "not-allowed") == 0 && at.stand_in &&
        lists(",SET,HANDICAP,KICK,GIVE,DENY,", verb))
        return true;
    if (strcmp(code, "wrong-phase") == 0 && lists(",GIVE,MOVE,RETRY,RESIGN,", verb))
        return true;
    return strcmp(code, "bad-value") == 0;
}

const struct message *warrant_ask(struct peer *peer, struct occasion occasion, const char *command,
                                  bool *offered)
{
    const struct message *answer = caller_ask(peer, "MAY");
    char verbs[VERBS_SIZE], verb[16];

    text_format(verb, sizeof verb, "%.*s", (int)strcspn(command, " "), command);
    text_format(verbs, sizeof verbs, ",%s,", message_text(answer, "verbs"));
    REQUIRE(has_field(answer, "role", role_of(occasion)), "the role should be %s",
            role_of(occasion));
    check_list(verbs, occasion);

    *offered = lists(verbs, verb);
    REQUIRE(message_is(caller_ask(peer, "MAY %s", verb), "OK") == *offered,
            "MAY %s disagrees with MAY", verb);
    answer = caller_ask(peer, "%s", command);

    const char *code = message_text(answer, "code");
    if (*offered)
        REQUIRE(!message_is(answer, "ERR") || may_refuse_even_so(occasion, verb, code),
                "%s is offered and then refused", command);
    else
        REQUIRE(strcmp(code, "not-allowed") == 0 || strcmp(code, "wrong-phase") == 0,
                "%s is not offered and yet let through", command);
    return answer;
}

static void describe(char text[VERBS_SIZE], const struct message *may)
{
    text_format(text, VERBS_SIZE, "%s %s", message_text(may, "role"), message_text(may, "verbs"));

    /* A player's right to it comes with time alone, and is told with their next message. */
    char *stop = strstr(text, ",STOP");
    if (stop)
        memmove(stop, stop + strlen(",STOP"), strlen(stop + strlen(",STOP")) + 1);
}

void warrant_check_told(struct peer *peer)
{
    const char *heard = peer->received.bytes, *last = NULL;
    char told[VERBS_SIZE], asked[VERBS_SIZE];

    for (const char *at = heard; (at = strstr(at + 1, " MAY role="));)
        last = at;
    if (!last)
        return;
    peer->taken = (size_t)(last - heard);
    describe(told, caller_read(peer));
    describe(asked, caller_ask(peer, "MAY"));
    REQUIRE(strcmp(told, asked) == 0, "a change of rights was not told; they were: %s", told);
}
