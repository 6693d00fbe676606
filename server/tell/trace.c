#include "server/tell/trace.h"

#include <string.h>

#include "server/session/mask.h"
#include "server/tell/describe.h"
#include "server/tell/monitor.h"

#define KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })

enum { LINE_SIZE = sizeof(struct masked) + 256 };

static bool is_verb(const struct traffic *traffic, const char *verb)
{
    size_t len = strlen(verb);

    return traffic->bytes.len > len && memcmp(traffic->bytes.bytes, verb, len) == 0 &&
           traffic->bytes.bytes[len] == ' ';
}

static void hide_secrets(struct mask *mask, struct session *session, const struct traffic *traffic)
{
    bool found = mask_secrets(mask, session->all->config, traffic->way == WAY_BROKEN);

    if (traffic->way != WAY_OUT)
        session->said_secret = found;
    /* A refusal's `key` is no secret. But it may repeat part of a verb or a key, and part of a
     * secret would not be recognised. A seed counts even in END, as --seed uses it again. */
    if (traffic->way != WAY_OUT || !is_verb(traffic, "ERR"))
        mask_values(mask, KEYS("password", "key", "token", "seed"));
    else if (session->said_secret)
        mask_values(mask, KEYS("text", "key", "tag"));
}

static bool may_see_boards(const struct seat *host, const struct rules *rules)
{
    return !room_paused(host->room) && describe_may_show_cells(rules, host);
}

/* With the tiles the same for all, a player's directions are as good as their board. A direction
 * can be anywhere in a mistyped message, so nothing but the name of a command is left. */
static void hide_from_host(struct mask *mask, const struct seat *host,
                           const struct traffic *traffic)
{
    const struct room *room = host->room;
    bool blind_race = room->phase != PHASE_LOBBY && !may_see_boards(host, room_rules(room));

    if (is_verb(traffic, "DRAW"))
        mask_values(mask, KEYS("tile", "order"));
    /* Between races the boards are still the last one's, and a PLACE may be older yet. */
    if (!may_see_boards(host, &room->race.rules) || is_verb(traffic, "PLACE"))
        mask_values(mask, KEYS("cells", "best_cells", "lead_cells", "dir", "spawn"));
    if (!blind_race || traffic->way == WAY_CLOSED)
        return;
    if (traffic->way == WAY_OUT) {
        mask_values(mask, KEYS("text", "tag"));
    } else {
        bool named = traffic->verb && *traffic->bytes.bytes != ' ';
        mask_after(mask, named ? strlen(traffic->verb) + 1 : 0);
    }
}

/* Such as `#7 main/2 bob`: the connection, the room, the seat and its name. A name is what somebody
 * typed, so it is masked like a message. */
static struct masked name_session(const struct session *session)
{
    const struct seat *seat = session->seat;
    char text[DIGITS_MAX + ROOM_NAME_MAX + NAME_BYTES_MAX + 32];
    struct mask mask;

    if (seat)
        text_format(text, sizeof text, "#%u %s/%u %s", session->serial, seat->room->name,
                    seat->racer.id, seat->racer.name);
    else
        text_format(text, sizeof text, "#%u", session->serial);
    mask_init(&mask, (struct span){ text, strlen(text) });
    mask_secrets(&mask, session->all->config, false);
    return mask_show(&mask);
}

static const char *write_line(char *line, const struct session *session, enum way way,
                              const struct mask *mask)
{
    static const char *const signs[] = {
        [WAY_IN] = ">", [WAY_OUT] = "<", [WAY_BROKEN] = "> unreadable:", [WAY_CLOSED] = "closed:"
    };

    return text_format(line, LINE_SIZE, "%s %s %s", name_session(session).text, signs[way],
                       mask_show(mask).text);
}

static void tap(struct session *session, const struct traffic *traffic)
{
    bool logged = session->all->config->trace;
    bool standings =
        traffic->way == WAY_OUT && (is_verb(traffic, "SCORES") || is_verb(traffic, "ROW"));
    const struct seat *host = session->seat ? monitor_reader(session->seat, standings) : NULL;
    char line[LINE_SIZE];
    struct mask mask;

    trace_update(session);
    if (!logged && !host) {
        /* Should the answer to this be shown, nothing is known of what it may repeat. */
        session->said_secret |= traffic->way != WAY_OUT;
        return;
    }
    mask_init(&mask, traffic->bytes);
    hide_secrets(&mask, session, traffic);
    if (logged)
        session->all->io->log(write_line(line, session, traffic->way, &mask));
    if (host) {
        hide_from_host(&mask, host, traffic);
        monitor_add(host->room, write_line(line, session, traffic->way, &mask));
    }
}

void trace_update(struct session *session)
{
    bool monitored = session->seat && session->seat->room->monitor;

    session->all->tap = tap;
    session->traced = session->all->config->trace || monitored;
}

void trace_end(struct session *session)
{
    const char *cause = health_cause(&session->all->health.closes, session->cause);

    /* A connection that only fetched a file of the page has had no messages. */
    if (session->traced && session->greeted)
        tap(session, &(struct traffic){ WAY_CLOSED, { cause, strlen(cause) }, NULL });
    session->traced = false;
}
