#include "server/session/budget.h"

#include "core/util/hash.h"

struct share *budget_share(struct budget *budget, const struct session *session)
{
    struct key key = key_of(&session->address, sizeof session->address);

    return &budget->shares[key.major % COUNT_OF(budget->shares)];
}

bool budget_take(struct budget *budget, const struct session *session, uint32_t lines)
{
    uint32_t rate = session->all->config->max_rate;

    return !rate || meter_take(&budget_share(budget, session)->lines, session_now(session), rate,
                               BUDGET_LINES, lines);
}
