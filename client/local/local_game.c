#include "client/local/local_game.h"

#include "core/util/text.h"

void local_add_racer(struct local_game *game, struct racer *racer)
{
    racer->id = game->race.entered + 1;
    race_add(&game->race, racer);
    /* A record wants a different token hash for each seat. No token has these. */
    if (game->record)
        record_seat(game->record, 0, racer,
                    &(struct record_seat){ { racer->id, 0 }, .player = true });
    local_step(game, &(struct event){ EVENT_ENTER, racer });
}

void local_begin(struct local_game *game, const struct rules *rules, const struct seed *seed,
                 const char *name, const struct record_header *header, struct record_writer *record)
{
    *game = (struct local_game){ .record = record, .race_number = header ? header->race : 0 };
    text_copy(game->player.name, sizeof game->player.name, name);
    race_begin(&game->race, rules, seed);
    if (record)
        record_begin(record, header, &game->race);
    local_add_racer(game, &game->player);
}

uint64_t local_clock_ms(const struct local_game *game, uint64_t now_ms)
{
    if (game->stopped_at != NEVER)
        return game->stopped_at;
    return MIN(now_ms - game->go_ms, race_deadline_ms(&game->race));
}

void local_run_clock(struct local_game *game, uint64_t now_ms)
{
    game->go_ms = now_ms - local_clock_ms(game, now_ms);
    game->stopped_at = NEVER;
}

void local_stop_clock(struct local_game *game, uint64_t now_ms)
{
    game->stopped_at = local_clock_ms(game, now_ms);
}

bool local_step(struct local_game *game, const struct event *event)
{
    if (game->over || event->ms > race_deadline_ms(&game->race) || race_forbids(&game->race, event))
        return false;

    struct turn turn = race_step(&game->race, event);
    if (event->kind == EVENT_MOVE && !turn.slide.moved)
        return false;
    if (event->racer == &game->player)
        game->turn = turn;
    if (game->record)
        record_event(game->record, event->ms, event);
    return true;
}

bool local_play(struct local_game *game, enum event_kind kind, enum direction direction,
                uint64_t now_ms)
{
    local_watch_clock(game, now_ms);
    return local_step(
        game, &(struct event){ kind, &game->player, direction, local_clock_ms(game, now_ms) });
}

bool local_in_play(const struct local_game *game)
{
    const struct racer *player = &game->player;

    return !game->over && (player->state == RACER_RACING ||
                           (player->state == RACER_STUCK && race_life_left(&game->race, player)));
}

uint64_t local_watch_clock(struct local_game *game, uint64_t now_ms)
{
    uint64_t deadline_ms = race_deadline_ms(&game->race);

    if (local_clock_ms(game, now_ms) == deadline_ms)
        local_end(game, END_TIME, now_ms);
    return game->stopped_at != NEVER || deadline_ms == NEVER ? NEVER : game->go_ms + deadline_ms;
}

void local_end(struct local_game *game, enum end_reason reason, uint64_t now_ms)
{
    struct race *race = &game->race;

    if (game->over)
        return;
    local_stop_clock(game, now_ms);
    game->over = true;
    game->reason = race->winner ? END_TARGET : reason;
    race_end(race);
    if (!game->record)
        return;
    record_end(game->record, game->stopped_at, game->reason);
    record_result(game->record, race,
                  result_lines_of(race, game->race_number, game->reason, game->stopped_at));
}
