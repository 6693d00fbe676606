/* race2048-server: sets the edges up around the hub, and runs the one loop. */
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/resource.h>

#include "server/disk/recovery.h"
#include "server/net/connection.h"
#include "server/system/console.h"
#include "server/web/web.h"

enum {
    OWN_FILES = 40, /* the standard streams, libuv's, the listeners, and goodbyes past the limit */
    FIRST_PERSON_MS = 10000,
    EMPTY_MS = 1000,
};

static uint32_t raise_file_limit(void)
{
    struct rlimit limit = { 1024, 1024 };

    getrlimit(RLIMIT_NOFILE, &limit);
    /* Some systems refuse their own hard limit. */
    for (rlim_t wanted = MIN(limit.rlim_max, 1 << 24); wanted > limit.rlim_cur; wanted /= 2)
        if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){ wanted, limit.rlim_max }) == 0)
            limit.rlim_cur = wanted;
    if (limit.rlim_cur <= OWN_FILES)
        fail(STATUS_FAILED, "the limit on open files is too low; raise it with ulimit -n");
    return (uint32_t)MIN(limit.rlim_cur - OWN_FILES, UINT32_MAX);
}

/* The loop ends by itself once the last goodbye and the last record are written. */
static void shut_down(struct server *server, const char *why)
{
    if (server->hub.stopping)
        return;
    hub_log(&server->hub, "server", "shutting down: %s", why);
    uv_timer_stop(&server->empty);
    listener_close(&server->game);
    listener_close(&server->web);
    beacon_close(&server->beacon);
    hub_shutdown(&server->hub);
}

static void on_signal(uv_signal_t *signal, int number)
{
    shut_down(server_enter(signal->loop), number == SIGINT ? "interrupted" : "terminated");
}

static void on_empty(uv_timer_t *timer)
{
    struct server *server = server_enter(timer->loop);

    hub_stop_races(&server->hub);
    shut_down(server, "the last person has gone");
}

static void on_wake(uv_timer_t *timer)
{
    struct server *server = server_enter(timer->loop);

    server->wake_ms = NEVER;
    alarms_ring(&server->hub.alarms);
}

/* One timer serves every alarm, and none runs while there is nothing to wait for. */
static void before_wait(uv_prepare_t *prepare)
{
    struct server *server = server_enter(prepare->loop);
    struct hub *hub = &server->hub;
    uint64_t next_ms = alarms_next_ms(&hub->alarms), now = hub_now(hub);

    if (next_ms == NEVER)
        uv_timer_stop(&server->wake);
    else if (next_ms != server->wake_ms)
        uv_timer_start(&server->wake, on_wake, next_ms > now ? next_ms - now : 0, 0);
    server->wake_ms = next_ms;

    if (!server->options.exit_when_empty || hub->stopping)
        return;
    if (hub->tally[TALLY_PEOPLE])
        uv_timer_stop(&server->empty);
    else if (!uv_is_active((uv_handle_t *)&server->empty))
        uv_timer_start(&server->empty, on_empty, EMPTY_MS, 0);
}

static void watch_signal(struct server *server, uv_signal_t *signal, int number)
{
    uv_signal_init(&server->loop, signal);
    uv_signal_start(signal, on_signal, number);
    uv_unref((uv_handle_t *)signal);
}

static void start_handles(struct server *server)
{
    uv_update_time(&server->loop);
    server_enter(&server->loop);
    server->wake_ms = NEVER;
    uv_timer_init(&server->loop, &server->wake);
    uv_timer_init(&server->loop, &server->empty);
    if (server->options.exit_when_empty)
        uv_timer_start(&server->empty, on_empty, FIRST_PERSON_MS, 0);
    uv_prepare_init(&server->loop, &server->before_wait);
    uv_prepare_start(&server->before_wait, before_wait);
    uv_unref((uv_handle_t *)&server->before_wait);
    watch_signal(server, &server->interrupt, SIGINT);
    watch_signal(server, &server->terminate, SIGTERM);
}

static void say_ready(struct server *server)
{
    union ip lan = ip_on_lan(&server->game.address), page = ip_on_lan(&server->web.address);

    printf("listening on %s\n", ip_name_and_port(&server->game.address).text);
    if (server->options.web)
        printf("web on http://%s/\n", ip_name_and_port(&page).text);
    fflush(stdout);
    if (ip_is_wildcard(&lan))
        uv_ip4_addr("127.0.0.1", ip_port(&lan), &lan.v4);
    hub_log(&server->hub, "server", "to play, type: race2048 join %s, or: nc %s %u",
            ip_name_and_port(&lan).text, ip_name(&lan).text, ip_port(&lan));
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

int main(int argc, char **argv)
{
    static struct draws draws;
    static struct server server;
    struct options *options = &server.options;

    (void)argc;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is one more way for a disk to be full */
    options_parse(options, argv);
    options->config.max_files = raise_file_limit();
    if (sodium_init() < 0 || uv_loop_init(&server.loop) != 0)
        fail(STATUS_FAILED,
             "cannot start libsodium or libuv; check the limits on memory and files");
    server.world = (struct world){ .random = randombytes_buf, .log = log_line, .draws = &draws };
    connection_provide(&server.world);
    hub_init(&server.hub, &options->config, &server.world, uv_now(&server.loop));

    if (options->web)
        web_provide(&server.world);
    listener_open(&server.game, &server, options->port, false);
    if (options->web)
        listener_open(&server.web, &server, options->web_port, true);
    if (options->records)
        recorder_open(&server);
    start_handles(&server);
    if (options->records)
        recovery_run(&server);
    if (!options->no_discovery)
        beacon_open(&server);
    say_ready(&server);

    uv_run(&server.loop, UV_RUN_DEFAULT);
    logbook_summarise(&server.hub);
    uv_walk(&server.loop, close_handle, NULL);
    uv_run(&server.loop, UV_RUN_DEFAULT);
    return uv_loop_close(&server.loop) == 0 ? 0 : STATUS_FAILED;
}
