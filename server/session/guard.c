#include "server/session/guard.h"

#include <sodium.h>
#include <string.h>

bool guard_charge(struct session *session, uint32_t commands)
{
    uint32_t rate = session->all->config->max_rate;
    return !rate ||
           meter_take(&session->commands, session_now(session), rate, COMMAND_BURST, commands);
}

/* The entry for this address, or else the one with the fewest guesses to forget. */
static struct guesser *find_guesser(struct guard *guard, const char *address, uint64_t now_ms)
{
    struct guesser *spare = guard->guessers;

    for (size_t i = 0; i < COUNT_OF(guard->guessers); i++) {
        struct guesser *guesser = &guard->guessers[i];
        if (guesser->until_ms <= now_ms)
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

enum secret_verdict guard_secret(struct guard *guard, struct session *session, const char *given,
                                 const char *secret)
{
    uint64_t now = session_now(session);
    struct guesser *guesser = find_guesser(guard, session_address(session).text, now);

    /* Past the limit even the right one is denied; else the limit would not slow a search. */
    if (guesser->guesses >= GUESSES_A_MINUTE)
        return SECRET_DENIED;
    if (same_secret(given, secret))
        return SECRET_RIGHT;

    if (guesser->guesses == 0)
        guesser->until_ms = now + 60000;
    guesser->guesses++;
    session->guesses++;
    log_write(session->all->log, "wrong-password", "%s gave a wrong password or host key",
              session_address(session).text);
    return session->guesses <= GUESSES_A_CONNECTION ? SECRET_WRONG : SECRET_DENIED;
}

struct session *guard_surplus_caller(const struct sessions *all, uint32_t records)
{
    if ((uint64_t)all->open_count + records <= all->config->max_files)
        return NULL;
    /* A newcomer is the last of the unseated, so it goes only if there is no other. */
    return OWNER(list_first(&all->unseated), struct session, place);
}

struct session *guard_surplus_goodbye(const struct sessions *all, uint32_t records)
{
    uint64_t files = (uint64_t)all->open_count + all->closing_count + records;

    if (files <= (uint64_t)all->config->max_files + GOODBYES_PAST_THE_LIMIT)
        return NULL;
    return OWNER(list_first(&all->closing), struct session, place);
}
