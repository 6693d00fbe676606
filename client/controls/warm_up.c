#include "client/controls/warm_up.h"

bool warm_up_is_possible(const struct view *view)
{
    return view->described && view->phase != PHASE_COUNTDOWN && !view_has_stake(view);
}

bool warm_up_is_open(const struct warm_up *warm_up, const struct view *view)
{
    if (!warm_up_is_possible(view))
        return false;
    if (view->phase == PHASE_RACING)
        return warm_up->in_race;
    return warm_up->in_lobby || (view->is_player && !view_is_host(view));
}

void warm_up_toggle(struct warm_up *warm_up, const struct view *view)
{
    if (view->phase == PHASE_LOBBY)
        warm_up->in_lobby = !warm_up->in_lobby;
    else
        warm_up->in_race = !warm_up->in_race;
}

/* The client's secret is random, and never leaves this machine. The seed is a hash of it. */
void warm_up_update(struct warm_up *warm_up, const struct client *client)
{
    const struct view *view = &client->view;

    if (view->phase != PHASE_RACING)
        warm_up->in_race = false;
    if (!view->described || warm_up->game.race.rules.size == view->rules.size)
        return;

    struct key key = key_of(&client->config.secret, sizeof client->config.secret);
    struct seed seed = { 0 };
    key_to_bytes(key, seed.bytes);
    local_begin(&warm_up->game, &(struct rules){ view->rules.size, TILE_MAX }, &seed, "", NULL,
                NULL);
}

/* Nothing is timed, so its clock is left standing. */
void warm_up_move(struct warm_up *warm_up, const struct view *view, enum direction direction,
                  uint64_t now_ms)
{
    struct local_game *game = &warm_up->game;

    /* It stays open for a guest who becomes the host, whose next key would change a setting. */
    if (view->phase == PHASE_LOBBY)
        warm_up->in_lobby = true;
    else
        warm_up->in_race = true;
    warm_up->moved_ms = now_ms;
    local_play(game, game->player.state == RACER_STUCK ? EVENT_RETRY : EVENT_MOVE, direction, 0);
}
