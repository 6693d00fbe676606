/* race2048 list. */
#include <stdio.h>

#include "client/commands/commands.h"
#include "client/system/finder.h"

int cmd_list(struct options *options)
{
    const struct finder *finder = finder_search();
    char figures[64];

    (void)options;
    for (const struct found *found = finder->servers; found < finder->servers + finder->count;
         found++) {
        found_describe(found, figures, sizeof figures);
        printf("%-21s %s  %s\n", address_format(&found->address).text, figures,
               found->advert.title);
    }
    return 0;
}
