/* To dial is to go through the name's addresses until one answers. For each, a server whose key is
 * known is searched for, any other on the network is asked for its key, and then comes the
 * connection that the client speaks on. Each of libuv's callbacks ends in link_update, which tells
 * the owner, keeps the token's file, and sets the one timer to the earliest of everybody's
 * deadlines. */
#include "client/system/link.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "client/system/fail.h"

/* One attempt's socket. It outlives its use, until libuv has closed it. */
struct connection {
    uv_tcp_t tcp;
    uv_connect_t connecting;
    struct link *link; /* NULL once it is given up */
    int error;         /* what to blame if it has not connected by `give_up_ms` */
};

struct chunk {
    uv_write_t request;
    char bytes[];
};

static uint64_t now_of(const struct link *link)
{
    return uv_now(link->timer.loop);
}

static void on_closed(uv_handle_t *handle)
{
    free(OWNER(handle, struct connection, tcp));
}

static void hang_up(struct client *client)
{
    struct link *link = OWNER(client, struct link, client);

    link->give_up_ms = NEVER;
    probe_cancel(link->probe);
    seeker_cancel(link->seeker);
    link->probe = NULL;
    link->seeker = NULL;
    if (!link->connection)
        return;
    link->connection->link = NULL;
    uv_close((uv_handle_t *)&link->connection->tcp, on_closed);
    link->connection = NULL;
}

/* A failed write is left for the read to report. */
static void on_written(uv_write_t *request, int status)
{
    (void)status;
    free(request);
}

static void send_bytes(struct client *client, const char *bytes, size_t len)
{
    struct link *link = OWNER(client, struct link, client);
    struct chunk *chunk = allocate_or_fail(sizeof *chunk + len);
    uv_buf_t buffer = { memcpy(chunk->bytes, bytes, len), len };

    if (uv_write(&chunk->request, (uv_stream_t *)&link->connection->tcp, &buffer, 1, on_written) !=
        0)
        free(chunk);
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    static char bytes[64 * 1024];

    (void)handle;
    (void)suggested;
    *buffer = (uv_buf_t){ bytes, sizeof bytes };
}

static void on_read(uv_stream_t *stream, ssize_t len, const uv_buf_t *buffer)
{
    struct link *link = OWNER(stream, struct connection, tcp)->link;

    if (len > 0)
        client_input(&link->client, buffer->base, (size_t)len, now_of(link));
    else if (len < 0)
        client_lost(&link->client, "The connection was closed", now_of(link));
    link_update(link);
}

static const char *explain(int error)
{
    if (error == UV_ECONNREFUSED)
        return "No server is listening there; check the address and the port, and that the host "
               "has started";
    if (error == UV_ETIMEDOUT)
        return "Nothing answers; check the address, and that the host's firewall lets the port in";
#ifdef __APPLE__
    if (error == UV_EHOSTUNREACH)
        return "There is no way there; allow your terminal in System Settings, Privacy & Security, "
               "Local Network, and check the address";
#endif
    if (error == UV_EHOSTUNREACH || error == UV_ENETUNREACH)
        return "There is no way there; check the address, and that you are on the host's network";
    return uv_strerror(error);
}

static void dial(struct client *client);

/* Once a server has been reached, no other address of the name is tried. */
static void try_next(struct link *link, int error)
{
    /* A refusal says more than a family of addresses that this machine cannot use. */
    if (link->error != UV_ECONNREFUSED)
        link->error = error;
    if (link->peer.port || !link->candidate->ai_next) {
        client_lost(&link->client, explain(link->error), now_of(link));
        return;
    }
    hang_up(&link->client);
    link->candidate = link->candidate->ai_next;
    dial(&link->client);
}

/* The seat's token is read from its file only now, when it is known which server this is. */
static void note_peer(struct link *link)
{
    const struct server_key *key = link->has_key ? &link->key : NULL;

    if (link->keeps_token && key && (!link->met || !address_equal(&link->peer, &link->target)))
        token_file_note_server(&link->target, key);
    if (link->keeps_token && !link->met) {
        token_file_take(&link->token_file, &link->target, key, &link->client.config);
        text_copy(link->client.view.token, TOKEN_SIZE, link->token_file.token);
    }
    link->peer = link->target;
    link->met = true;
}

static void on_connected(uv_connect_t *request, int status)
{
    struct connection *connection = OWNER(request, struct connection, connecting);
    struct link *link = connection->link;

    if (!link)
        return;
    if (status != 0) {
        try_next(link, status);
    } else {
        link->give_up_ms = NEVER;
        link->error = 0;
        note_peer(link);
        uv_tcp_nodelay(&connection->tcp, 1);
        uv_read_start((uv_stream_t *)&connection->tcp, on_allocate, on_read);
        client_connected(&link->client, now_of(link));
    }
    link_update(link);
}

static void connect_to_target(struct link *link)
{
    struct connection *connection = link->connection = allocate_or_fail(sizeof *connection);

    connection->link = link;
    uv_tcp_init(link->timer.loop, &connection->tcp);

    int error =
        probe_connect(&connection->connecting, &connection->tcp, &link->target, on_connected);
    /* The client must not be called back from here, so even an error waits for the timer. */
    link->give_up_ms = now_of(link) + (error                              ? 0
                                       : client_was_seated(&link->client) ? RECONNECT_MS
                                                                          : CONNECT_MS);
    connection->error = error ? error : UV_ETIMEDOUT;
}

/* A server that cannot prove itself is joined all the same, and is known only by its address. */
static void meet(struct link *link, const struct probe_result *result)
{
    link->has_key = result->verdict == PROBE_PROVED;
    link->key = result->key;
    link->met = false;
    connect_to_target(link);
}

static void on_probed(void *asker, const struct probe_result *result)
{
    struct link *link = asker;

    link->probe = NULL;
    if (result->verdict == PROBE_UNREACHED)
        try_next(link, result->error);
    else
        meet(link, result);
    link_update(link);
}

/* The search for a known server is over: it was found, something else has its address, or nothing
 * answers yet. */
static void on_sought(void *asker, const struct probe_result *result)
{
    struct link *link = asker;

    link->seeker = NULL;
    if (seeker_found(result, &link->key)) {
        link->moved |= !address_equal(&result->address, &link->target);
        link->target = result->address;
        connect_to_target(link);
    } else if (result->verdict >= PROBE_UNPROVED) {
        /* A stranger gets no token. The file stays, in case the real one comes back. */
        token_file_leave(&link->token_file);
        client_forget_seat(&link->client);
        meet(link, result);
    } else if (result->verdict == PROBE_MUTE && client_was_seated(&link->client)) {
        /* It is frozen, not gone, and keeps the seat for when it wakes. */
        dial(&link->client);
    } else {
        try_next(link, result->error);
    }
    link_update(link);
}

/* If an earlier run left a seat on the server that was there, that server is the one to look for.
 */
static void aim_at_candidate(struct link *link)
{
    const struct sockaddr *address = link->candidate->ai_addr;
    struct address *target = &link->target;

    getnameinfo(address, link->candidate->ai_addrlen, target->host, sizeof target->host, NULL, 0,
                NI_NUMERICHOST);
    /* The port lies at the same place in both families. */
    target->port = ntohs(((const struct sockaddr_in *)(const void *)address)->sin_port);
    link->has_key = link->keeps_token && !address_is_loopback(target) &&
                    token_file_recall_server(target, &link->client.config, &link->key);
}

/* Loopback does not move, so nothing is asked there, and no search ever comes of it. */
static void dial(struct client *client)
{
    struct link *link = OWNER(client, struct link, client);

    if (!link->peer.port)
        aim_at_candidate(link);
    if (link->has_key)
        link->seeker = seeker_start(&link->key, &link->target, on_sought, link);
    else if (!link->peer.port && !address_is_loopback(&link->target))
        link->probe = probe_start(&link->target, CONNECT_MS, on_probed, link);
    else
        connect_to_target(link);
}

static void on_timer(uv_timer_t *timer)
{
    struct link *link = OWNER(timer, struct link, timer);

    if (now_of(link) >= link->give_up_ms)
        try_next(link, link->connection->error);
    else
        client_tick(&link->client, now_of(link));
    link_update(link);
}

void link_update(struct link *link)
{
    uint64_t now = now_of(link), next = link->on_news(link, now);
    const struct client *client = &link->client;
    char token[TOKEN_SIZE];

    /* Whoever stops waiting for an answer may have a seat all the same, and keeps its token. */
    if (client->state == CLIENT_SEATED || client->state == CLIENT_ASKING)
        token_file_keep(&link->token_file, client_token(client, token));
    else if (client->state == CLIENT_DONE &&
             (client->seat_gone ||
              (!*client->view.token && !client->stray_resumes && *client->trouble)))
        token_file_discard(&link->token_file);
    next = MIN(next, MIN(link->client.deadline_ms, link->give_up_ms));
    if (next == NEVER)
        uv_timer_stop(&link->timer);
    else
        uv_timer_start(&link->timer, on_timer, next > now ? next - now : 0, 0);
}

struct addrinfo *link_resolve(const struct address *address)
{
    struct addrinfo hints = { .ai_socktype = SOCK_STREAM };
    uv_getaddrinfo_t request;
    char port[8];

    text_format(port, sizeof port, "%u", address->port);
    if (uv_getaddrinfo(uv_default_loop(), &request, NULL, address->host, port, &hints) != 0)
        fail(STATUS_FAILED,
             "no machine is known as %s; check the spelling, or use the numbers that the host's "
             "lobby shows",
             address->host);
    return request.addrinfo;
}

void link_start(struct link *link, const struct addrinfo *candidates,
                const struct client_config *config)
{
    static const struct client_io io = { dial, send_bytes, hang_up };

    uv_update_time(uv_default_loop());
    uv_timer_init(uv_default_loop(), &link->timer);
    link->candidate = candidates;
    link->give_up_ms = NEVER;
    client_start(&link->client, config, &io);
    randombytes_buf(&link->client.config.secret, sizeof link->client.config.secret);
    link_update(link);
}

void link_rename(struct link *link, const char *name)
{
    link->client.config.name = name;
    if (!link->keeps_token)
        return;
    token_file_discard(&link->token_file);
    token_file_take(&link->token_file, &link->target, link->has_key ? &link->key : NULL,
                    &link->client.config);
}

void link_fail(const struct link *link, const struct address *address)
{
    const struct client *client = &link->client;
    struct address_text where = address_format(address);

    if (client->state == CLIENT_NEEDS_PASSWORD)
        fail(STATUS_FAILED, "%s: %s; ask the host, and give it with --password", where.text,
             client->trouble);
    if (client_was_seated(client) && !client->seat_gone)
        fail(STATUS_FAILED, "lost the server at %s: %s; join again when it is back", where.text,
             client->trouble);
    fail(STATUS_FAILED, "%s %s: %s", client_was_seated(client) ? "left" : "cannot join", where.text,
         client->trouble);
}
