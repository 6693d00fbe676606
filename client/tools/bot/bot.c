#include "client/tools/bot/bot.h"

enum {
    RESULT_PAUSE_MS = 3000, /* so that people can read a result before bots start the next race */
    READY_AGAIN_MS = 1000,  /* after a READY that may be refused */
    OPENING_MOVES = 6,
};

const char *const skill_words[] = { "easy", "normal", "hard", NULL };

/* Not for anything that matters: it only makes bots differ from each other. */
static uint32_t roll(struct bot *bot, const struct view *view, uint32_t sides)
{
    bot->chance = (bot->chance + view->id + 1) * UINT64_C(6364136223846793005);
    return (uint32_t)(bot->chance >> 33) % sides;
}

static bool person_is_ready(const struct table *table)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->rows[i].ready && !table->rows[i].bot)
            return true;
    return false;
}

/* A person who is only away has not left. An older server does not count people, but lists them. */
static bool only_bots_remain(const struct view *view)
{
    const struct table *table = &view->table;

    if (view->counts_people)
        return view->people == 0;
    for (size_t i = 0; i < table->count; i++)
        if (!table->rows[i].bot && table->rows[i].state != RACER_LEFT)
            return false;
    return table->count && table->count == table->players && !table->watchers;
}

/* All get the same tiles, so bots that opened alike would play one and the same game. */
enum direction bot_choose(struct bot *bot, const struct view *view)
{
    if (view->game.moves < OPENING_MOVES && !view->rules.start.size)
        return (enum direction)roll(bot, view, DIRECTIONS);
    return search_move(&view->game.board, bot->skill);
}

/* Each pause is from 60% to 140% of the mean, so that a bot does not tick like a clock. */
static void pace(struct bot *bot, const struct view *view, uint64_t now_ms)
{
    uint64_t mean_us = UINT64_C(1000000000) / bot->moves_per_1000_s;

    /* Time spent thinking counts towards the pause, but a long wait is not made up for. */
    if (bot->next_us + mean_us + 1000 < now_ms * 1000)
        bot->next_us = now_ms * 1000;
    bot->next_us += mean_us * (60 + roll(bot, view, 81)) / 100;
}

static uint64_t make_move(struct bot *bot, struct client *client, uint64_t now_ms)
{
    const struct view *view = &client->view;

    if (now_ms < bot->next_us / 1000)
        return bot->next_us / 1000;
    if (view->state == RACER_STUCK)
        client_retry(client, now_ms);
    else if (!board_stuck(&view->game.board))
        client_move(client, bot_choose(bot, view), now_ms);
    pace(bot, view, now_ms);
    return NEVER;
}

static uint64_t get_ready(struct bot *bot, struct client *client, uint64_t now_ms)
{
    if (bot->follows && !person_is_ready(&client->view.table))
        return NEVER;
    if (now_ms < bot->ready_ms)
        return bot->ready_ms;
    bot->ready_ms = now_ms + READY_AGAIN_MS;
    client_ready(client, true);
    return NEVER;
}

uint64_t bot_think(struct bot *bot, struct client *client, uint64_t now_ms)
{
    const struct view *view = &client->view;

    if (client->state != CLIENT_SEATED || client->unanswered)
        return NEVER;
    if (bot->races_seen != view->races_ended) {
        bot->races_seen = view->races_ended;
        bot->ready_ms = bot->follows ? now_ms : now_ms + RESULT_PAUSE_MS;
        if (view->is_player && view->result.reason != END_CANCELLED)
            bot->races_played++;
    }
    if ((bot->races && bot->races_played >= bot->races) || (bot->follows && only_bots_remain(view)))
        client_quit(client, now_ms);
    else if (view_can_move(view))
        return make_move(bot, client, now_ms);
    else if (view->phase == PHASE_LOBBY && view->is_player && !view->ready)
        return get_ready(bot, client, now_ms);
    return NEVER;
}
