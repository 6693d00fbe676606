/* race2048: the player's program. Each subcommand has a cmd_*.c of its own. */
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <uv.h>

#include "client/commands/options.h"
#include "client/system/fail.h"

int main(int argc, char **argv)
{
    static struct options options;
    subcommand *run = options_parse(&options, argv + (argc > 0));

    signal(SIGPIPE, SIG_IGN);
    if (sodium_init() < 0 || !uv_default_loop())
        fail(STATUS_FAILED,
             "cannot start libsodium or libuv; check the limits on memory and files");

    int status = run(&options);
    if (fflush(stdout) != 0 && status == 0)
        fail(STATUS_FAILED, "cannot write the output; check where it goes");
    return status;
}
