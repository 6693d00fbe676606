/* The one check of who may give a command and when, and the reason if not. */
#include "server/commands/request.h"

static bool refuse_sender(struct request *request, const struct command *command, unsigned who)
{
    const struct seat *seat = request->seat;
    const char *code = "not-allowed", *otherwise = "";

    if (!seat)
        return refuse(request, "not-seated", NULL, "%s needs a seat; first type JOIN yourname",
                      command->verb);
    if (who & PLAYER)
        return refuse(request, code, NULL, "you are watching; type JOIN yourname to play");

    const struct seat *host = host_acting(request->room), *holder = request->room->host.holder;
    if (host_role_of(seat) == ROLE_STAND_IN)
        return refuse(request, code, NULL, "you only stand in for %s; wait a moment for them",
                      holder && holder->player ? holder->racer.name : "the host");
    /* Whoever sees the key being masked can try guesses at it, as fast as they can be sent. */
    if (host == seat)
        return refuse(request, code, NULL,
                      "%s needs the host key; connect again, and add key=thehostkey",
                      command->verb);
    if (seat->player && !request->hub->config.host_key && (who & READY_PLAYER))
        otherwise = ", or a ready player once most are";
    if (seat->player && !request->hub->config.host_key && (who & IDLE_PLAYER))
        otherwise = ", or a player once nobody has moved for a while";

    const char *name = !host ? "not here now" : host->player ? host->racer.name : "who is watching";
    return refuse(request, code, NULL, "only the host (%s) can %s%s", name, command->deed,
                  otherwise);
}

/* Why a command for the moments in `needed` cannot be given `now`. */
static const char *why_not_now(unsigned needed, unsigned now)
{
    if (now & LOBBY)
        return needed & LOBBY ? "there is no player yet; wait for one to join"
                              : "no race is on; wait for the next";
    if (needed & LOBBY)
        return "that is for the lobby; wait for the race to end";
    if (now == COUNTDOWN)
        return "the race has not begun; wait for it";
    return needed & WON_RUNNING ? "the race is paused; wait for it to go on"
                                : "the race has been won, so it can only be ended";
}

bool permit(struct request *request, const struct command *command, unsigned who)
{
    struct rights has = rights_of(request->session);

    if (!(has.who & who))
        return refuse_sender(request, command, who);
    if (!(has.when & command->needs.when))
        return refuse(request, "wrong-phase", NULL, "%s",
                      why_not_now(command->needs.when, has.when));
    return true;
}
