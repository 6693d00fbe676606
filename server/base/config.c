#include "server/base/config.h"

const struct config config_default = {
    .rules = RULES_DEFAULT,
    .title = "race2048",
    .countdown_ms = 3000,
    .grace_ms = 60000,
    .max_seats = 16384,
    .max_rate = 2000,
    .max_files = UINT32_MAX,
};
