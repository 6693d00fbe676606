#include "server/tell/role.h"

#include "server/session/output.h"

enum { SENTENCE_SIZE = 2 * NAME_BYTES_MAX + 64 };

/* NULL unless the role has changed since it was last told. */
static const char *news_of_role(struct seat *seat, char text[SENTENCE_SIZE])
{
    const struct seat *holder = seat->room->host.holder;
    const char *name = holder && holder->player ? holder->racer.name : NULL;
    enum role before = seat->told_role, role = host_role_of(seat);

    seat->told_role = (uint8_t)role;
    if (role == before)
        return NULL;
    if (role == ROLE_HOST)
        return "You are the host now.";
    if (role == ROLE_STAND_IN)
        return text_format(text, SENTENCE_SIZE, "You stand in for %s, who is away.",
                           name ? name : "the host");
    return text_format(text, SENTENCE_SIZE, "You %s; %s is the host.",
                       before == ROLE_HOST ? "are no longer the host" : "no longer stand in",
                       name ? name : "someone else");
}

static const char *role_word(const struct seat *seat)
{
    enum role role = host_role_of(seat);

    if (role != ROLE_GUEST)
        return role == ROLE_HOST ? "host" : "stand-in";
    return seat->player ? "player" : "watcher";
}

/* What every seat may always do goes without saying. */
static void describe_verbs(struct payload *out, const struct command *commands, struct rights has)
{
    char verbs[256] = "", *end = verbs;

    for (const struct command *command = commands; command->verb; command++)
        if (command->needs.who >= PLAYER && rights_suffice(has, command->needs))
            end = stpcpy(stpcpy(end, end > verbs ? "," : ""), command->verb);
    payload_text(out, "verbs", verbs);
}

void role_describe(struct payload *out, struct session *session)
{
    struct rights has = rights_of(session);
    char text[SENTENCE_SIZE];
    const char *news = news_of_role(session->seat, text);

    session->told_who = has.who;
    session->told_when = has.when;
    payload_start(out, "MAY");
    payload_word(out, "role", role_word(session->seat));
    describe_verbs(out, hub_of(session)->commands, has);
    if (news)
        payload_text(out, "text", news);
}

void role_tell_changes(struct session *session)
{
    char text[SENTENCE_SIZE];
    struct payload message;

    if (session->told_when) {
        struct rights has = rights_of(session);
        if (has.who == session->told_who && has.when == session->told_when)
            return;
        role_describe(&message, session);
        output_message(session, message.text, message.len);
    } else if (session_typed(session)) {
        const char *news = news_of_role(session->seat, text);
        if (news)
            output_comment(session, "%s", news);
    }
}
