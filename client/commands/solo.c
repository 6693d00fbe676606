/* race2048 solo: a race of one, on a server of its own. With one life, a stuck board ends it. */
#include "client/commands/commands.h"
#include "client/commands/live.h"
#include "client/system/launch.h"
#include "client/system/terminal.h"

int cmd_solo(struct options *options)
{
    static const char *const flags[] = { "--title", "solo",    "--countdown", "0", "--lives",
                                         "1",       "--grace", "1",           NULL };

    terminal_open("run it in one");
    return live_run(&(struct live_setup){ MODE_SOLO, launch_private_server(flags, options) },
                    options);
}
