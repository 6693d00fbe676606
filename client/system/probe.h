/* Asks whatever is at an address who it is, on a connection that carries nothing secret. */
#ifndef CLIENT_SYSTEM_PROBE_H
#define CLIENT_SYSTEM_PROBE_H

#include <uv.h>

#include "client/model/address.h"
#include "proto/proof.h"

enum { CONNECT_MS = 3000 };
/* The system repeats a first packet after one second, and then not for another two. A new attempt
 * is back sooner. */
enum { RECONNECT_MS = 1200 };

enum probe_verdict {
    PROBE_UNREACHED,
    PROBE_MUTE,     /* it took the connection and said nothing in time, as a frozen server does */
    PROBE_UNPROVED, /* an older server, one behind a proxy, or an impostor */
    PROBE_PROVED,
};

struct probe_result {
    struct address address;
    enum probe_verdict verdict;
    int error;             /* libuv's, for the first two verdicts */
    struct server_key key; /* for the last */
};

struct probe;
typedef void probe_callback(void *asker, const struct probe_result *result);

/* `address` is in numbers. Calls `on_result` once, on a later turn, and is gone by then. */
struct probe *probe_start(const struct address *address, uint64_t connect_ms,
                          probe_callback *on_result, void *asker);
/* Accepts NULL. */
void probe_cancel(struct probe *probe);

/* uv_tcp_connect, for an address in numbers. */
int probe_connect(uv_connect_t *request, uv_tcp_t *tcp, const struct address *address,
                  uv_connect_cb on_done);

#endif
