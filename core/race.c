#include "core/race.h"

#include <assert.h>

#include "core/rank.h"

void race_add(struct race *race, struct racer *racer)
{
    racer->rank = (struct node){ 0 };
    racer->unranked = false;
    rank_touch(race, racer);
}

void race_remove(struct race *race, struct racer *racer)
{
    rank_settle(race);
    tree_remove(&race->ranking, &racer->rank);
    if (race->winner == racer)
        race->winner = NULL;
}

void race_begin(struct race *race, const struct rules *rules, const struct seed *seed)
{
    size_t count = rank_count(race);

    /* Marking a racer does not move it, so the positions hold until the ranking is settled. */
    for (size_t i = 0; i < count; i++) {
        struct racer *racer = OWNER(tree_at(&race->ranking, i), struct racer, rank);
        racer->state = RACER_WAITING;
        racer->game = (struct game){ 0 };
        racer->best = (struct figures){ 0 };
        rank_touch(race, racer);
    }
    rank_settle(race);
    race->rules = *rules;
    race->seed = *seed;
    race->winner = NULL;
    race->steps = race->entered = 0;
}

bool race_life_left(const struct race *race, const struct racer *racer)
{
    return !race->rules.lives || racer->game.life < race->rules.lives;
}

const char *race_forbids(const struct race *race, const struct event *event)
{
    enum racer_state state = event->racer->state;

    if (race->winner)
        return "the race has been won";
    if (event->kind == EVENT_ENTER)
        return state == RACER_WAITING ? NULL : "you have been dealt a board already";
    if (state == RACER_WAITING || state == RACER_LEFT)
        return "you have no board in this race; wait for the next one";
    if (event->kind == EVENT_LEAVE)
        return NULL;
    if (state == RACER_RESIGNED)
        return "you have resigned this race; wait for the next one";
    if (event->kind == EVENT_RESIGN)
        return NULL;
    if (state == RACER_RACING)
        return event->kind == EVENT_MOVE ? NULL : "your board still has a move; play on";
    if (!race_life_left(race, event->racer))
        return "your last board is stuck; wait for the race to end";
    return event->kind == EVENT_RETRY ? NULL : "your board is stuck; RETRY deals a new one";
}

static struct figures figures_of(const struct game *game)
{
    return (struct figures){ game->life, game->score, board_top_tile(&game->board), game->moves };
}

static struct turn move(struct race *race, struct racer *racer, enum direction direction)
{
    struct game *game = &racer->game;
    struct turn turn = game_move(game, &race->seed, race->draws, direction);
    struct figures now = figures_of(game);

    /* The best life is the one with the highest score. While that is this one, its other figures
     * follow it too. */
    if (now.score > racer->best.score) {
        racer->best.life = now.life;
        racer->best_step = ++race->steps;
        rank_touch(race, racer);
    }
    if (racer->best.life == now.life)
        racer->best = now;

    if (now.tile >= race->rules.target) {
        racer->state = RACER_WON;
        race->winner = racer;
        rank_touch(race, racer);
    } else if (board_stuck(&game->board)) {
        racer->state = RACER_STUCK;
    }
    return turn;
}

static void deal(const struct race *race, struct racer *racer)
{
    game_deal(&racer->game, &race->rules, &race->seed, racer->game.life + 1);
    racer->state = RACER_RACING;
}

struct turn race_step(struct race *race, const struct event *event)
{
    struct racer *racer = event->racer;

    assert(!race_forbids(race, event));
    switch (event->kind) {
    case EVENT_MOVE:
        return move(race, racer, event->direction);
    case EVENT_ENTER:
        race->entered++;
        deal(race, racer);
        break;
    case EVENT_RETRY:
        deal(race, racer);
        break;
    case EVENT_RESIGN:
    case EVENT_LEAVE:
        racer->state = event->kind == EVENT_RESIGN ? RACER_RESIGNED : RACER_LEFT;
        rank_touch(race, racer);
        break;
    }
    return (struct turn){ 0 };
}

void race_end(struct race *race)
{
    struct racer *first = rank_at(race, 1);

    /* A win on score needs a rival to have been beaten, and something to have been scored. */
    if (!race->winner && race->entered >= 2 && first && first->best.score && !racer_gave_up(first))
        race->winner = first;
    if (race->winner)
        race->winner->wins++;
}

struct figures racer_winning_life(const struct racer *racer)
{
    return racer->state == RACER_WON ? figures_of(&racer->game) : racer->best;
}
