/* race2048 join, watch and list. */
#include <stdio.h>

#include "client/commands/commands.h"
#include "client/system/finder.h"

static bool find_server(struct options *options)
{
    const struct finder *finder = finder_search();

    if (finder->count > 1)
        return menu_run(options, true) == PICK_SERVER;
    options->address = finder->servers[0].address;
    finder_stop();
    return true;
}

int cmd_join(struct options *options)
{
    if (!options->address.port && !find_server(options))
        return 0;
    return live_run(&(struct live_setup){ options->address }, options);
}

int cmd_watch(struct options *options)
{
    options->watch = true;
    return cmd_join(options);
}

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
