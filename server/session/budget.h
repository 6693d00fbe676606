/* What guests may make the server record. It is counted by address, so connecting again gains
 * nothing: however many connections an address has, in the long run it gets the lines that one of
 * them could cause at --max-rate. The allowance at the start is an evening's worth for a crowd. */
#ifndef SERVER_SESSION_BUDGET_H
#define SERVER_SESSION_BUDGET_H

#include "server/session/session.h"

enum { BUDGET_LINES = 2000000, BUDGET_LINES_A_FILE = 500 };

struct share {
    struct meter lines;
    uint32_t open_records;
};

/* Starts zeroed. Addresses that hash alike have one share between them. */
struct budget {
    struct share shares[1024];
};

struct share *budget_share(struct budget *budget, const struct session *session);
/* False, having taken nothing, if its address cannot afford them. */
bool budget_take(struct budget *budget, const struct session *session, uint32_t lines);

#endif
