#include "server/state/rights.h"

static uint8_t moment_of(const struct room *room)
{
    if (room->phase == PHASE_LOBBY)
        return room->count[COUNT_PLAYERS] ? FULL_LOBBY : EMPTY_LOBBY;
    if (room->phase == PHASE_COUNTDOWN)
        return COUNTDOWN;
    if (room->race.winner)
        return room_paused(room) ? WON_PAUSED : WON_RUNNING;
    return room_paused(room) ? PAUSED : RUNNING;
}

static unsigned rights_in_place_of_host(const struct seat *seat)
{
    const struct room *room = seat->room;
    const struct config *config = &room->hub->config;

    if (!seat->player || config->host_key)
        return 0;
    if (seat->ready && 2 * room->count[COUNT_READY] > room->count[COUNT_PLAYERS])
        return READY_PLAYER;
    if (room->phase == PHASE_RACING && room_now(room) >= room->moved_ms + config->grace_ms &&
        !host_is_awaited(room))
        return IDLE_PLAYER;
    return 0;
}

static unsigned rights_of_role(const struct seat *seat)
{
    const struct room *room = seat->room;
    enum role role = host_role_of(seat);

    if (role == ROLE_HOST)
        return seat->keyed || !room->hub->config.host_key ? HOST | SURE_HOST : HOST;
    if (role == ROLE_STAND_IN)
        return room->phase == PHASE_LOBBY ? STAND_IN | LOBBY_STAND_IN : STAND_IN;
    return 0;
}

struct rights rights_of(const struct session *session)
{
    const struct seat *seat = session->seat;

    if (!seat)
        return (struct rights){ session->all->config->password ? ANYONE : ANYONE | TRUSTED, LOBBY };

    unsigned who = ANYONE | TRUSTED | SEATED | rights_of_role(seat) | rights_in_place_of_host(seat);
    if (seat->player)
        who |= PLAYER;
    if (seat->keyed)
        who |= KEY_HOLDER;
    return (struct rights){ (uint16_t)who, moment_of(seat->room) };
}
