/* race2048: the player's program. Each subcommand has a file of its own in commands/. */
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <uv.h>

#include "client/commands/command_line.h"
#include "client/system/fail.h"

int main(int argc, char **argv)
{
    static struct options options;
    subcommand *run = command_line_parse(&options, argv + (argc > 0));

    /* A write to a server that has gone must be an error to handle, not the end of us. */
    signal(SIGPIPE, SIG_IGN);
    if (sodium_init() < 0 || !uv_default_loop())
        fail(STATUS_FAILED,
             "cannot start libsodium or libuv; check the limits on memory and files");

    int status = run(&options);
    if (fflush(stdout) != 0 && status == 0)
        fail(STATUS_FAILED, "cannot write the output; check where it goes");
    return status;
}
