#include "server/base/health.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

uint8_t health_count(struct causes *causes, const char *name)
{
    uint8_t i = 0;

    while (causes->each[i].name && strcmp(causes->each[i].name, name) != 0)
        i++;
    /* The names are all in the source, and fewer than the places. */
    assert(i + 1U < COUNT_OF(causes->each));
    causes->each[i].name = name;
    causes->each[i].count++;
    causes->total++;
    return (uint8_t)(i + 1);
}

const char *health_cause(const struct causes *causes, uint8_t number)
{
    return causes->each[number - 1].name;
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
