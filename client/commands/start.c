/* race2048, with no subcommand. */
#include "client/commands/commands.h"
#include "client/commands/menu.h"

int cmd_start(struct options *options)
{
    static subcommand *const next[] = { cmd_join, cmd_host, cmd_solo };
    enum pick pick = menu_run(options, false);

    return pick == PICK_NOTHING ? 0 : next[pick](options);
}
