/* The client without client/tools/. That it links shows that nothing else needs them. */
#include "client/commands/commands.h"
#include "proto/option.h"

static int play_alone(struct options *options)
{
    (void)options;
    return STATUS_USAGE;
}

static const char *review(const struct view *view, const char *path)
{
    (void)view;
    (void)path;
    return "This client has no tools.";
}

int main(int argc, char **argv)
{
    static const struct command commands[] = {
        { "", cmd_start, NOTHING, { "name" }, "find races" },
        { "host", cmd_host, SERVER_FLAGS, { "name" }, "host one" },
        { "join", cmd_join, ADDRESS, { "name" }, "join one" },
        { "watch", cmd_watch, ADDRESS, { 0 }, "watch one" },
        { "list", cmd_list, NOTHING, { 0 }, "list them" },
        { 0 },
    };

    (void)argc;
    return command_line_run(commands, &(struct tools){ play_alone, review }, argv);
}
