/* race2048-server: sets the edges up around the hub, and runs the one loop. */
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/disk/store.h"
#include "server/flow/shutdown.h"
#include "server/net/beacon.h"
#include "server/net/proxy.h"
#include "server/net/tcp.h"
#include "server/system/console.h"
#include "server/web/web.h"

enum {
    /* The standard streams, libuv's, the listeners, the disk's, and goodbyes past the limit. */
    OWN_FILES = 40,
    INHERITED_MAX = 4096,
    FIRST_PERSON_MS = 10000,
    EMPTY_MS = 1000,
    STOPPING_MS = 3000,
};

/* Only this file knows the whole. Each edge is handed the parts that it needs. */
struct server {
    struct options options;
    struct loop loop;
    struct io io;
    struct listener game;
    struct proxy proxy;
    struct web web;
    struct beacon beacon;
    struct recorder recorder;
    struct disk_store store;
    struct identity identity;
    struct public_address public_address;

    uv_signal_t interrupt, terminate;
    uv_prepare_t count_people;
    struct alarm empty;
    uint64_t stopped_ms;

    struct hub hub;
};

static struct server *enter(uv_loop_t *loop)
{
    return OWNER(loop_enter(loop), struct server, hub);
}

/* Whoever started the server may have left it descriptors besides the standard three. */
static rlim_t count_inherited_files(void)
{
    rlim_t count = 0;

    for (int fd = STDERR_FILENO + 1; fd < INHERITED_MAX; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

/* Returns how many files are left for connections and records. */
static uint32_t raise_file_limit(void)
{
    struct rlimit limit = { 1024, 1024 };
    rlim_t taken = OWN_FILES + count_inherited_files();

    getrlimit(RLIMIT_NOFILE, &limit);
    /* Some systems refuse their own hard limit. */
    for (rlim_t wanted = MIN(limit.rlim_max, 1 << 24); wanted > limit.rlim_cur; wanted /= 2)
        if (setrlimit(RLIMIT_NOFILE, &(struct rlimit){ wanted, limit.rlim_max }) == 0)
            limit.rlim_cur = wanted;
    if (limit.rlim_cur <= taken)
        fail(STATUS_FAILED, "the limit on open files is too low; raise it with ulimit -n");
    return (uint32_t)MIN(limit.rlim_cur - taken, UINT32_MAX);
}

static size_t resident_bytes(void)
{
    size_t bytes = 0;

    uv_resident_set_memory(&bytes);
    return bytes;
}

/* The loop ends by itself once the last goodbye and the last record are written. */
static void shut_down(struct server *server, const char *why)
{
    if (server->hub.sessions.stopping)
        return;
    server->stopped_ms = hub_now(&server->hub);
    log_write(&server->hub.log, "server", "shutting down: %s", why);
    alarm_set(&server->hub.alarms, &server->empty, NEVER);
    listener_close(&server->game);
    listener_close(&server->web.listener);
    beacon_close(&server->beacon);
    store_prepare_to_close(&server->store);
    shutdown_hub(&server->hub);
}

static void on_signal(uv_signal_t *signal, int number)
{
    struct server *server = enter(signal->loop);

    /* A disk that hangs can keep the last records from ever being written. */
    if (server->hub.sessions.stopping && hub_now(&server->hub) > server->stopped_ms + STOPPING_MS)
        _exit(STATUS_FAILED);
    shut_down(server, number == SIGINT ? "interrupted" : "terminated");
}

static void on_empty(struct alarm *alarm)
{
    struct server *server = OWNER(alarm, struct server, empty);

    shutdown_stop_races(&server->hub);
    shut_down(server, "the last person has gone");
}

/* For --exit-when-empty, before each wait of the loop. */
static void count_people(uv_prepare_t *prepare)
{
    struct server *server = enter(prepare->loop);
    struct hub *hub = &server->hub;

    if (hub->sessions.stopping)
        return;
    if (hub->count[COUNT_PEOPLE])
        alarm_set(&hub->alarms, &server->empty, NEVER);
    else if (!alarm_is_set(&server->empty))
        alarm_set(&hub->alarms, &server->empty, hub_now(hub) + EMPTY_MS);
}

static void watch_signal(uv_loop_t *loop, uv_signal_t *signal, int number)
{
    uv_signal_init(loop, signal);
    uv_signal_start(signal, on_signal, number);
    uv_unref((uv_handle_t *)signal);
}

static void watch_for_the_end(struct server *server)
{
    uv_loop_t *loop = &server->loop.uv;

    watch_signal(loop, &server->interrupt, SIGINT);
    watch_signal(loop, &server->terminate, SIGTERM);
    if (!server->options.exit_when_empty)
        return;
    server->empty.ring = on_empty;
    alarm_set(&server->hub.alarms, &server->empty, hub_now(&server->hub) + FIRST_PERSON_MS);
    /* libuv runs the newest of these first, so the loop sees the alarm before it waits. */
    uv_prepare_init(loop, &server->count_people);
    uv_prepare_start(&server->count_people, count_people);
    uv_unref((uv_handle_t *)&server->count_people);
}

static void say_ready(struct server *server)
{
    const char *host = server->public_address.networks.addresses[0].text;
    uint16_t port = ip_port(&server->game.address);

    printf("listening on %s\n", ip_name_and_port(&server->game.address).text);
    if (server->options.web)
        printf("web on http://%s/\n",
               ip_name_with_port(host, ip_port(&server->web.listener.address)).text);
    fflush(stdout);
    log_write(&server->hub.log, "server", "to play, type: race2048 join %s, or: nc %s %u",
              ip_name_with_port(host, port).text, host, port);
}

/* The evening comes first, as a race that is picked up goes on in its room. */
static void open_disk(struct server *server)
{
    const struct options *options = &server->options;
    uv_loop_t *loop = &server->loop.uv;

    recorder_open(&server->recorder, loop, options->records);
    server->io.journals = &server->recorder.journals;
    server->io.store = &server->store.store;
    store_open(&server->store, loop, &server->recorder, ip_port(&server->game.address),
               options->fresh, &server->identity);
    catch_up_run(&server->recorder);
    recovery_run(&server->recorder, &server->store.server_dir, options->fresh);
}

static void open_edges(struct server *server)
{
    const struct options *options = &server->options;
    uv_loop_t *loop = &server->loop.uv;

    connection_provide(&server->io);
    listener_open(&server->game, loop,
                  proxy_in_front(&server->proxy, &tcp_transport, options->proxy), options->bind,
                  options->port);
    randombytes_buf(&server->identity, sizeof server->identity);
    public_address_init(&server->public_address, loop, &server->game.address, &server->identity);
    server->io.locator = &server->public_address.locator;
    if (options->web) {
        web_open(&server->web, loop, options, &server->public_address);
        server->io.inviter = &server->web.invites.inviter;
    }
    /* Looking a name up may have taken a while, which a race that is picked up must not lose. */
    uv_update_time(loop);
    watch_for_the_end(server);
    if (options->records)
        open_disk(server);
    if (!options->no_discovery)
        beacon_open(&server->beacon, loop, &server->game.address, &server->identity);
}

int main(int argc, char **argv)
{
    /* Both are too large for the stack. */
    static struct draws draws;
    static struct server server;
    struct config *config = &server.options.config;

    (void)argc;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is one more way for a disk to be full */
    options_parse(&server.options, argv);
    config->max_files = raise_file_limit();
    if (sodium_init() < 0 || !loop_init(&server.loop, &server.hub) || !console_open(config->trace))
        fail(STATUS_FAILED, "cannot start libsodium, libuv or a thread; check the limits on memory "
                            "(ulimit -v), processes (ulimit -u) and files (ulimit -n)");

    server.io = (struct io){
        .random = randombytes_buf, .log = console_log, .memory = resident_bytes, .draws = &draws
    };
    hub_init(&server.hub, config, &server.io, uv_now(&server.loop.uv));
    open_edges(&server);
    say_ready(&server);

    uv_run(&server.loop.uv, UV_RUN_DEFAULT);
    store_close(&server.store);
    log_summarise(&server.hub.log);
    console_close();
    return loop_fini(&server.loop) ? 0 : STATUS_FAILED;
}
