#include "tests/sim/quota.h"

#include <inttypes.h>
#include <stdio.h>

bool quota_report(uint64_t runs, const char *kind, const struct quota *quotas, size_t count)
{
    bool enough = true;

    printf("%" PRIu64 " %s:", runs, kind);
    for (size_t i = 0; i < count; i++) {
        printf("%s %" PRIu64 " %s", i ? "," : "", quotas[i].count, quotas[i].what);
        enough &= quotas[i].count * 100 >= quotas[i].least_in_100_runs * runs;
    }
    putchar('\n');
    return enough;
}
