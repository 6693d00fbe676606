#include "server/flow/match.h"

#include "core/rank.h"
#include "server/state/seat.h"

void match_begin_race(struct room *room)
{
    struct evening *evening = &room->evening;
    struct person *person;
    struct seat *seat;

    if (!evening->match_races || (!evening->match_over && room->rules.best_of > 1))
        return;
    for (size_t i = 0; (person = evening_person_at(evening, i)); i++) {
        person->match_points = 0;
        person->match_wins = 0;
        evening_rank(person);
    }
    for (size_t i = 0; (seat = seat_at(room, i)); i++)
        seat->racer.match_points = 0;
    evening->match_races = 0;
    evening->match_over = false;
    room_evening_changed(room);
}

/* Whether the leader stays ahead even if the runner-up wins every race that is left, and the leader
 * gets nothing. With none left this asks whether there is a tie, which one more race must break. */
static bool cannot_be_caught(const struct person *leader, const struct person *runner_up,
                             uint64_t races_left, uint64_t rivals)
{
    uint64_t points = runner_up->match_points + races_left * rivals;
    uint64_t wins = runner_up->match_wins + races_left;

    return leader->match_points > points ||
           (leader->match_points == points && leader->match_wins > wins);
}

void match_judge(struct room *room, struct result *result)
{
    static const struct person latecomer = { 0 };
    struct evening *evening = &room->evening;
    uint32_t best_of = room->race.rules.best_of;

    if (best_of <= 1)
        return;
    result->match_race = ++evening->match_races;

    const struct person *leader = evening_person_at_rank(evening, 1);
    const struct person *runner_up = evening_person_at_rank(evening, 2);
    uint32_t races_left = best_of - MIN(evening->match_races, best_of);
    /* The races to come are taken to be as full as this one, and to have two racers at least. */
    size_t rivals = MAX(rank_count(&room->race), 2) - 1;
    if (!leader ||
        !cannot_be_caught(leader, runner_up ? runner_up : &latecomer, races_left, rivals))
        return;

    evening->match_over = true;
    text_copy(result->champion, sizeof result->champion, leader->name);
    result->champion_points = leader->match_points;
    result->champion_wins = leader->match_wins;
    log_write(&room->hub->log, "champion", "%s: %s is the champion", room->name, leader->name);
}
