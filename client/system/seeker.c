#include "client/system/seeker.h"

#include <stdlib.h>
#include <string.h>

#include "client/system/fail.h"
#include "client/system/finder.h"
#include "core/util/tree.h"

enum {
    ROUND_MS = 400,
    ROUNDS = CONNECT_MS / ROUND_MS + 1,
    ROUNDS_WITH_STRANGER = 3, /* more likely the server was started anew than that it has moved */
    LEADS_MAX = 8,
};

/* An address that is being asked. */
struct lead {
    struct seeker *seeker;
    struct probe *probe; /* NULL if this place is free */
    struct address address;
};

struct seeker {
    probe_callback *on_result;
    void *asker;
    struct server_key key;
    struct probe_result at_last; /* what is where the server was */
    struct lead leads[LEADS_MAX];
    unsigned rounds;
    uv_udp_t udp;
    uv_timer_t timer;
};

bool seeker_found(const struct probe_result *result, const struct server_key *key)
{
    return result->verdict == PROBE_PROVED && memcmp(&result->key, key, sizeof *key) == 0;
}

static void on_all_closed(uv_handle_t *timer)
{
    free(OWNER(timer, struct seeker, timer));
}

static void on_socket_closed(uv_handle_t *udp)
{
    uv_close((uv_handle_t *)&OWNER(udp, struct seeker, udp)->timer, on_all_closed);
}

void seeker_cancel(struct seeker *seeker)
{
    if (!seeker)
        return;
    for (size_t i = 0; i < LEADS_MAX; i++)
        probe_cancel(seeker->leads[i].probe);
    uv_timer_stop(&seeker->timer);
    uv_close((uv_handle_t *)&seeker->udp, on_socket_closed);
}

static void conclude(struct seeker *seeker, const struct probe_result *result)
{
    seeker_cancel(seeker);
    seeker->on_result(seeker->asker, result);
}

static void on_probed(void *asker, const struct probe_result *result)
{
    struct lead *lead = asker;
    struct seeker *seeker = lead->seeker;

    lead->probe = NULL;
    if (seeker_found(result, &seeker->key))
        conclude(seeker, result);
    else if (address_equal(&result->address, &seeker->at_last.address))
        seeker->at_last = *result;
}

/* Asks for a proof there, unless that is under way already or too many are. */
static void follow(struct seeker *seeker, const struct address *address)
{
    struct lead *spare = NULL;

    for (struct lead *lead = seeker->leads; lead < seeker->leads + LEADS_MAX; lead++) {
        if (!lead->probe)
            spare = lead;
        else if (address_equal(&lead->address, address))
            return;
    }
    if (spare)
        *spare =
            (struct lead){ seeker, probe_start(address, RECONNECT_MS, on_probed, spare), *address };
}

static void on_answer(uv_udp_t *udp, ssize_t len, const uv_buf_t *answer,
                      const struct sockaddr *sender, unsigned flags)
{
    struct seeker *seeker = udp->data;
    struct found found;

    if (finder_read(&found, len, answer, sender, flags) &&
        memcmp(found.advert.id, seeker->key.bytes, sizeof found.advert.id) == 0)
        follow(seeker, &found.address);
}

static bool is_following(const struct seeker *seeker)
{
    for (size_t i = 0; i < LEADS_MAX; i++)
        if (seeker->leads[i].probe)
            return true;
    return false;
}

/* The first round comes after a wait, so a server that is still there is found without a search. */
static void on_round(uv_timer_t *timer)
{
    struct seeker *seeker = OWNER(timer, struct seeker, timer);
    bool stranger = seeker->at_last.verdict >= PROBE_UNPROVED;

    seeker->rounds++;
    if (seeker->rounds >= ROUNDS ||
        (stranger && seeker->rounds >= ROUNDS_WITH_STRANGER && !is_following(seeker))) {
        conclude(seeker, &seeker->at_last);
        return;
    }
    /* If no search can be made, the old address can still be tried. */
    if (seeker->rounds == 1)
        finder_listen(&seeker->udp, on_answer);
    finder_ask(&seeker->udp);
    follow(seeker, &seeker->at_last.address);
}

struct seeker *seeker_start(const struct server_key *key, const struct address *last,
                            probe_callback *on_result, void *asker)
{
    struct seeker *seeker = allocate_or_fail(sizeof *seeker);

    *seeker = (struct seeker){ .on_result = on_result,
                               .asker = asker,
                               .key = *key,
                               .at_last = { *last, PROBE_UNREACHED, UV_ETIMEDOUT } };
    uv_udp_init(uv_default_loop(), &seeker->udp);
    seeker->udp.data = seeker;
    uv_timer_init(uv_default_loop(), &seeker->timer);
    uv_timer_start(&seeker->timer, on_round, ROUND_MS, ROUND_MS);
    follow(seeker, last);
    return seeker;
}
