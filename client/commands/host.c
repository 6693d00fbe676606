/* race2048 host. */
#include <string.h>

#include "client/commands/commands.h"
#include "client/commands/live.h"
#include "client/system/launch.h"
#include "client/system/state_folder.h"
#include "client/system/terminal.h"

#ifdef RACE2048_WEB
#define WEB_FLAGS "--web", "8048+",
#else
#define WEB_FLAGS
#endif

/* A race that is on before its host has sat down came from a record. */
static uint64_t explain_restored_race(struct client *client, uint64_t now_ms)
{
    static bool seen;

    if (!seen && client->view.described && client->view.phase == PHASE_RACING)
        view_notify(&client->view, "An unfinished race is picked up.", now_ms);
    seen |= client->view.described;
    return NEVER;
}

int cmd_host(struct options *options)
{
    struct path usual = state_path("records"), log = state_path("host.log");
    const char *flags[] = { "--port", "2048+", WEB_FLAGS NULL };
    struct live_setup setup = { MODE_MATCH, .bots = options->bots,
                                .on_news = explain_restored_race };

    if (!options->records && *usual.text)
        options->records = usual.text;
    terminal_open("without one, run race2048-server");
    setup.address = launch_server(flags, options, log.text);
    if (strcmp(setup.address.host, "::") == 0 || strcmp(setup.address.host, "0.0.0.0") == 0)
        text_copy(setup.address.host, sizeof setup.address.host, "127.0.0.1");
    return live_run(&setup, options);
}
