/* Where the server is, and whether it is the one that a client knew. */
#include "server/commands/handlers.h"

enum { SYSTEM_COST = 50 }; /* listing the networks, or signing, takes as long as so many commands */

static bool refuse_nowhere(struct request *request)
{
    return refuse(request, "not-allowed", NULL, "this server is on no network");
}

bool command_address(struct request *request)
{
    struct locator *locator = request->hub->io->locator;
    struct payload address;

    if (!locator)
        return refuse_nowhere(request);
    if (request->argument) {
        const char *fault = locator->choose(locator, request->session, request->argument);
        if (fault)
            return refuse(request, "not-allowed", "use", "%s", fault);
        request->cost += SYSTEM_COST;
    }
    payload_start(&address, "ADDRESS");
    locator->describe(locator, request->session, &address);
    return answer(request, &address);
}

bool command_prove(struct request *request)
{
    struct locator *locator = request->hub->io->locator;
    struct challenge challenge = { 0 };
    struct payload proof;

    if (!locator)
        return refuse_nowhere(request);
    if (!request->argument ||
        !text_to_bytes(request->argument, challenge.nonce, sizeof challenge.nonce))
        return refuse(request, "bad-value", "nonce", "PROVE takes %zu random bytes in hex",
                      sizeof challenge.nonce);
    payload_start(&proof, "PROOF");
    locator->prove(locator, request->session, &challenge, &proof);
    request->cost += SYSTEM_COST;
    return answer(request, &proof);
}
