/* race2048 join, watch and list. */
#include <stdio.h>

#include "client/commands/commands.h"
#include "client/system/finder.h"

static bool find_server(struct options *options)
{
    const struct finder *finder = finder_search();

    if (finder_listing_count(!options->room_given) > 1)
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
    struct listing listing;

    (void)options;
    finder_search();
    for (size_t i = 0; (listing = finder_listing(i, true)).server; i++)
        printf("%-21s %s  %s\n", address_format(&listing.server->address).text, listing.figures,
               listing.title);
    return 0;
}
