/* What the server's flags decide, as far as the logic needs to know. */
#ifndef SERVER_BASE_CONFIG_H
#define SERVER_BASE_CONFIG_H

#include "core/rules.h"

struct config {
    struct rules rules; /* of a new room */
    uint32_t given;     /* the set of settings that came as flags; see proto/settings.h */
    const char *title;
    const char *password; /* NULL for none, like the two below */
    const char *host_key;
    const char *seed;
    uint32_t countdown_ms;
    uint32_t grace_ms;
    uint32_t max_seats;
    uint32_t max_rate;
    uint32_t max_files; /* connections and open records together */
    bool trace;
    bool one_match; /* once there is a champion, no race starts by itself */
};

extern const struct config config_default;

#endif
