/* race2048 demo: four bots on a private server, watched on the screen or in plain lines. */
#include <stdio.h>

#include "client/system/fail.h"
#include "client/system/launch.h"
#include "client/system/terminal.h"
#include "client/tools/tools.h"
#include "proto/sentences.h"

enum { BOTS = 4, BOTS_DUE_MS = 10000, RESULT_MS = 2500, PROGRESS_MS = 1000 };

static struct address server;

/* Brings the bots in, starts them, and leaves `linger_ms` after the result. */
static uint64_t run_demo(struct client *client, uint64_t now_ms, uint64_t linger_ms)
{
    char count[DIGITS_MAX];
    const char *flags[] = { "--count", text_format(count, sizeof count, "%d", BOTS),
                            "--skill", "hard",
                            "--speed", "72",
                            NULL };
    static uint64_t bots_due_ms, leave_ms;
    const struct view *view = &client->view;
    const char *fault;

    if (client->state != CLIENT_SEATED)
        return NEVER;
    if (view->result.known) {
        leave_ms = leave_ms ? leave_ms : now_ms + linger_ms;
        if (now_ms < leave_ms)
            return leave_ms;
        client_quit(client, now_ms);
    } else if (!bots_due_ms) {
        bots_due_ms = now_ms + BOTS_DUE_MS;
        if ((fault = launch_bots(&server, view->room, client->config.password, flags)))
            fail(STATUS_FAILED, "cannot start the bots (%s); install race2048 again", fault);
    } else if (view->phase == PHASE_LOBBY && !client->unanswered) {
        if (view->table.players >= BOTS)
            client_command(client, TAG_OTHER, "START");
        else if (now_ms >= bots_due_ms)
            fail(STATUS_FAILED, "the bots did not get seats; try without server flags");
    }
    return NEVER;
}

static uint64_t on_news_on_screen(struct client *client, uint64_t now_ms)
{
    return run_demo(client, now_ms, RESULT_MS);
}

static void print_progress(const struct view *view, uint64_t now_ms)
{
    printf("%s", text_clock(now_ms - view->go_ms).text);
    for (const struct row *row = view->table.rows; row < view->table.rows + view->table.count;
         row++)
        printf("  %6s %5u (%4u)", row->name, row->best, row->tile);
    putchar('\n');
    fflush(stdout);
}

static uint64_t on_news_in_lines(struct link *link, uint64_t now_ms)
{
    static uint64_t printed;
    const struct view *view = &link->client.view;

    if (view->phase == PHASE_RACING && (now_ms - view->go_ms) / PROGRESS_MS > printed) {
        printed = (now_ms - view->go_ms) / PROGRESS_MS;
        print_progress(view, now_ms);
    }
    if (link->client.state == CLIENT_DONE)
        uv_stop(uv_default_loop());
    return run_demo(&link->client, now_ms, 0);
}

static int run_in_lines(const struct options *options)
{
    static struct link link;
    struct client_config config = {
        NULL, options->room, options->password, options->host_key, .feed_ms = 100, .feed_rows = BOTS
    };
    struct addrinfo *candidates = link_resolve(&server);
    const struct race_result *result = &link.client.view.result;

    puts("Four bots race on the same tiles. Each line: the time, then name, score (best tile).");
    link.on_news = on_news_in_lines;
    link_start(&link, candidates, &config);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    uv_freeaddrinfo(candidates);
    if (*link.client.trouble)
        link_fail(&link, &server);
    puts(sentence_result(&result->winner, result->reason).text);
    return 0;
}

int cmd_demo(struct options *options)
{
    /* With a short grace time the server does not outlast a demo that is killed. */
    static const char *const flags[] = {
        "--title", "demo", "--countdown", "0", "--grace", "1", NULL
    };

    server = launch_private_server(flags, options);
    options->watch = true;
    if (!terminal_is_there())
        return run_in_lines(options);
    return live_run(&(struct live_setup){ server, .private = true, .on_news = on_news_on_screen },
                    options);
}
