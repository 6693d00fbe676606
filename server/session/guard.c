#include "server/session/guard.h"

#include <sodium.h>
#include <string.h>

#include "server/session/session.h"

enum { COMMAND_BURST = 10000, GUESSES_A_CONNECTION = 3, GUESSES_A_MINUTE = 60 };
enum { GOODBYES_PAST_THE_LIMIT = 16 }; /* descriptors kept for telling callers `full` */

bool guard_charge(struct session *session, uint32_t commands)
{
    struct hub *hub = session->hub;
    uint32_t rate = hub->config.max_rate;

    if (!rate || meter_take(&session->commands, hub_now(hub), rate, COMMAND_BURST, commands))
        return true;
    session_expel(session, "too-fast", "Too many commands; send at most %u a second", rate);
    return false;
}

/* The entry for this address, or else the one with the fewest guesses to forget. */
static struct guesser *find_guesser(struct hub *hub, const char *address)
{
    struct guesser *spare = hub->guard.guessers;

    for (size_t i = 0; i < COUNT_OF(hub->guard.guessers); i++) {
        struct guesser *guesser = &hub->guard.guessers[i];
        if (guesser->until_ms <= hub_now(hub))
            guesser->guesses = 0;
        if (strcmp(guesser->address, address) == 0)
            return guesser;
        if (guesser->guesses < spare->guesses)
            spare = guesser;
    }
    text_copy(spare->address, sizeof spare->address, address);
    spare->guesses = 0;
    return spare;
}

/* Hashing first hides the lengths too. */
static bool same_secret(const char *a, const char *b)
{
    struct key first = key_of(a, strlen(a)), second = key_of(b, strlen(b));
    return sodium_memcmp(&first, &second, sizeof first) == 0;
}

enum secret guard_secret(struct session *session, const char *given, const char *secret)
{
    struct hub *hub = session->hub;
    struct guesser *guesser = find_guesser(hub, session->address);

    /* Past the limit even the right one is denied; else the limit would not slow a search. */
    if (guesser->guesses < GUESSES_A_MINUTE) {
        if (same_secret(given, secret))
            return SECRET_RIGHT;
        if (guesser->guesses++ == 0)
            guesser->until_ms = hub_now(hub) + 60000;
        hub_log(hub, "wrong-password", "%s gave a wrong password or host key", session->address);
        if (++session->guesses <= GUESSES_A_CONNECTION)
            return SECRET_WRONG;
    }
    session_expel(session, "denied", "Too many wrong passwords; ask the host, and wait a minute");
    return SECRET_DENIED;
}

void guard_files(struct hub *hub)
{
    uint64_t files = (uint64_t)hub->connections + hub->journals + hub->closing_journals;
    struct list *link;

    /* The newcomer is the last of the unseated, so it goes only if there is no other. */
    if (files > hub->config.max_files && (link = list_first(&hub->unseated))) {
        session_expel(OWNER(link, struct session, place), "full",
                      "The server has too many connections; try again later");
        files--;
    }
    if (files + hub->closing_connections >
            (uint64_t)hub->config.max_files + GOODBYES_PAST_THE_LIMIT &&
        (link = list_first(&hub->closing)))
        session_abort(OWNER(link, struct session, place), NULL);
}
