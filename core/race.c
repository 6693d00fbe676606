#include "core/race.h"

#include <assert.h>
#include <string.h>

#include "core/rank.h"
#include "core/util/buffer.h"

void race_add(struct race *race, struct racer *racer)
{
    racer->rank = (struct node){ 0 };
    racer->unranked = false;
    race->boards += racer->state != RACER_WAITING;
    rank_touch(race, racer);
}

void race_remove(struct race *race, struct racer *racer)
{
    rank_settle(race);
    race->boards -= racer->state != RACER_WAITING;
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
    race->steps = race->entered = race->boards = 0;
}

bool race_life_left(const struct race *race, const struct racer *racer)
{
    return !race->rules.lives || racer->game.life < race->rules.lives;
}

const char *race_forbids(const struct race *race, const struct event *event)
{
    enum racer_state state = event->racer->state;

    if (race->winner && !race->rules.finish_s)
        return "the race has been won";
    if (event->kind == EVENT_ENTER)
        return state == RACER_WAITING ? NULL : "you have been dealt a board already";
    if (state == RACER_WAITING || event->racer->left)
        return "you have no board in this race; wait for the next one";
    if (event->kind == EVENT_LEAVE)
        return NULL;
    if (state == RACER_WON)
        return "you have made the target; wait for the others";
    if (state == RACER_RESIGNED)
        return "you have resigned this race; wait for the next one";
    if (event->kind == EVENT_RESIGN)
        return NULL;
    if (event->ms < racer_start_ms(event->racer))
        return "you have a later start; wait for your board";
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

static struct turn move(struct race *race, const struct event *event)
{
    struct racer *racer = event->racer;
    struct game *game = &racer->game;
    struct turn turn = game_move(game, &race->seed, race->draws, event->direction);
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
        racer->won_ms = event->ms;
        racer->best_step = ++race->steps;
        if (!race->winner)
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
        return move(race, event);
    case EVENT_ENTER:
        race->entered++;
        race->boards++;
        deal(race, racer);
        break;
    case EVENT_RETRY:
        if (racer->best.life == racer->game.life)
            racer->best_board = racer->game.board;
        deal(race, racer);
        break;
    case EVENT_RESIGN:
        racer->state = RACER_RESIGNED;
        rank_touch(race, racer);
        break;
    case EVENT_LEAVE:
        /* Whoever has made the target keeps their place. */
        racer->left = true;
        if (racer->state != RACER_WON)
            racer->state = RACER_LEFT;
        rank_touch(race, racer);
        break;
    }
    return (struct turn){ 0 };
}

uint64_t race_deadline_ms(const struct race *race)
{
    uint64_t limit_ms = rules_time_limit_ms(&race->rules);

    if (!race->winner || race->winner->state != RACER_WON)
        return limit_ms;
    uint64_t finish_ms = race->winner->won_ms + race->rules.finish_s * UINT64_C(1000);
    return finish_ms < limit_ms ? finish_ms : limit_ms;
}

void race_end(struct race *race)
{
    struct racer *first = rank_at(race, 1);

    /* A win on score needs a rival to have been beaten, and something to have been scored. */
    if (!race->winner && race->entered >= 2 && first && first->best.score && !racer_gave_up(first))
        race->winner = first;
}

bool race_has_move(struct race *race)
{
    for (size_t rank = 1; rank <= rank_count(race); rank++)
        if (racer_has_moved(rank_at(race, rank)))
            return true;
    return false;
}

/* The tiles must add up to the target before they can make it, and a move adds 2.2 on average. */
bool race_is_close(const struct race *race, const struct racer *racer)
{
    enum { LACKING_MAX = 64 };
    const struct board *board = &racer->game.board;
    uint32_t target = race->rules.target;

    if (racer->state != RACER_RACING || board_top_tile(board) < target / 2)
        return false;
    return board_sum(board) + MIN(LACKING_MAX, target / 8) >= target;
}

struct figures racer_winning_life(const struct racer *racer)
{
    return racer->state == RACER_WON ? figures_of(&racer->game) : racer->best;
}

const struct board *racer_winning_board(const struct racer *racer)
{
    /* Before the first merge no life is the best, and the present one stands for it. */
    bool earlier =
        racer->state != RACER_WON && racer->best.life && racer->best.life != racer->game.life;
    return earlier ? &racer->best_board : &racer->game.board;
}

uint64_t racer_winning_ms(const struct racer *racer, uint64_t end_ms)
{
    return racer->state == RACER_WON ? racer->won_ms : end_ms;
}

void racer_remove_name(struct racer *racer)
{
    static const char name[] = "removed";

    racer->removed = true;
    memcpy(racer->name, name, sizeof name);
}
