#include "client/system/probe.h"

#include <sodium.h>
#include <stdlib.h>

#include "client/system/fail.h"
#include "core/util/tree.h"
#include "proto/frame.h"

struct probe {
    probe_callback *on_result;
    void *asker;
    bool over;
    struct probe_result result;
    struct challenge challenge;
    struct frame_reader reader;

    uv_tcp_t tcp;
    uv_timer_t timer;
    uv_connect_t connecting;
    uv_shutdown_t shutting;
    char bytes[FRAME_MAX]; /* the question, and then the answers */
};

static void on_all_closed(uv_handle_t *timer)
{
    struct probe *probe = OWNER(timer, struct probe, timer);

    frame_reader_fini(&probe->reader);
    free(probe);
}

static void on_socket_closed(uv_handle_t *tcp)
{
    uv_close((uv_handle_t *)&OWNER(tcp, struct probe, tcp)->timer, on_all_closed);
}

void probe_cancel(struct probe *probe)
{
    if (!probe || probe->over)
        return;
    probe->over = true;
    uv_timer_stop(&probe->timer);
    uv_close((uv_handle_t *)&probe->tcp, on_socket_closed);
}

static void conclude(struct probe *probe, enum probe_verdict verdict)
{
    if (probe->over)
        return;
    probe_cancel(probe);
    probe->result.verdict = verdict;
    probe->on_result(probe->asker, &probe->result);
}

static void fail_to_reach(struct probe *probe, int error)
{
    probe->result.error = error;
    conclude(probe, PROBE_UNREACHED);
}

/* A server that is full or shutting down says BYE, which tells nothing of who it is. */
static void hear(struct probe *probe, const struct payload *payload)
{
    struct message message;

    message_parse(&message, payload);
    if (message_is(&message, "BYE"))
        conclude(probe, PROBE_MUTE);
    else if (!message_is(&message, "HELLO"))
        conclude(probe, proof_holds(&message, &probe->challenge, &probe->result.key)
                            ? PROBE_PROVED
                            : PROBE_UNPROVED);
}

static void on_allocate(uv_handle_t *tcp, size_t suggested, uv_buf_t *buffer)
{
    struct probe *probe = OWNER(tcp, struct probe, tcp);

    (void)suggested;
    *buffer = uv_buf_init(probe->bytes, sizeof probe->bytes);
}

static void on_read(uv_stream_t *tcp, ssize_t len, const uv_buf_t *buffer)
{
    struct probe *probe = OWNER(tcp, struct probe, tcp);
    struct span input = { buffer->base, (size_t)MAX(len, 0) };
    struct payload payload;

    if (len < 0)
        conclude(probe, PROBE_MUTE);
    while (input.len && !probe->over) {
        enum frame_status status = frame_read(&probe->reader, &input, &payload);
        if (status == FRAME_PAYLOAD)
            hear(probe, &payload);
        else if (status != FRAME_MORE)
            conclude(probe, PROBE_UNPROVED);
    }
}

static void on_time_up(uv_timer_t *timer);

static void on_connected(uv_connect_t *request, int status)
{
    struct probe *probe = OWNER(request, struct probe, connecting);
    uv_stream_t *stream = (uv_stream_t *)&probe->tcp;
    struct payload question;

    if (status != 0 || probe->over) {
        fail_to_reach(probe, status);
        return;
    }
    probe->result.verdict = PROBE_MUTE;
    uv_timer_start(&probe->timer, on_time_up, CONNECT_MS, 0);
    payload_start(&question, "PROVE");
    payload_hex(&question, "nonce", probe->challenge.nonce, sizeof probe->challenge.nonce);

    size_t len = frame_write(probe->bytes, question.text, question.len);
    probe->bytes[len++] = '\n';
    uv_buf_t frame = uv_buf_init(probe->bytes, (unsigned)len);
    uv_try_write(stream, &frame, 1);
    /* A proxy that waits for JOIN to pick a server then waits no longer. */
    uv_shutdown(&probe->shutting, stream, NULL);
    uv_read_start(stream, on_allocate, on_read);
}

static void on_time_up(uv_timer_t *timer)
{
    struct probe *probe = OWNER(timer, struct probe, timer);

    conclude(probe, probe->result.verdict);
}

int probe_connect(uv_connect_t *request, uv_tcp_t *tcp, const struct address *address,
                  uv_connect_cb on_done)
{
    struct sockaddr_storage ip;

    if (uv_ip4_addr(address->host, address->port, (struct sockaddr_in *)&ip) != 0 &&
        uv_ip6_addr(address->host, address->port, (struct sockaddr_in6 *)&ip) != 0)
        return UV_EINVAL;
    return uv_tcp_connect(request, tcp, (struct sockaddr *)&ip, on_done);
}

struct probe *probe_start(const struct address *address, uint64_t connect_ms,
                          probe_callback *on_result, void *asker)
{
    struct probe *probe = allocate_or_fail(sizeof *probe);

    *probe = (struct probe){
        .on_result = on_result,
        .asker = asker,
        .result.address = *address,
        .challenge = { .host = probe->result.address.host, .port = address->port },
        .reader.framing = FRAMING_LENGTH,
    };
    randombytes_buf(probe->challenge.nonce, sizeof probe->challenge.nonce);
    uv_tcp_init(uv_default_loop(), &probe->tcp);
    uv_timer_init(uv_default_loop(), &probe->timer);

    int error = probe_connect(&probe->connecting, &probe->tcp, address, on_connected);
    probe->result.error = error ? error : UV_ETIMEDOUT;
    uv_timer_start(&probe->timer, on_time_up, error ? 0 : connect_ms, 0);
    return probe;
}
