/* race2048 join and race2048 watch. */
#include "client/commands/commands.h"
#include "client/commands/live.h"
#include "client/commands/menu.h"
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
    return live_run(&(struct live_setup){ MODE_MATCH, options->address }, options);
}

int cmd_watch(struct options *options)
{
    options->watch = true;
    return cmd_join(options);
}
