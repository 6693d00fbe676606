#include "server/base/health.h"

#include <inttypes.h>
#include <string.h>

#include "core/util/text.h"

void health_count(struct causes *causes, const char *name)
{
    causes->total++;
    for (size_t i = 0; i < COUNT_OF(causes->each); i++) {
        struct cause *cause = &causes->each[i];
        if (!cause->name)
            cause->name = name;
        if (strcmp(cause->name, name) == 0) {
            cause->count++;
            return;
        }
    }
}

void health_describe(const struct causes *causes, const char *key, struct payload *out)
{
    char list[PAYLOAD_MAX] = "";

    for (size_t i = 0; i < COUNT_OF(causes->each) && causes->each[i].name; i++) {
        size_t len = strlen(list);
        snprintf(list + len, sizeof list - len, "%s%s:%" PRIu64, len ? "," : "",
                 causes->each[i].name, causes->each[i].count);
    }
    if (causes->total)
        payload_word(out, key, list);
}
