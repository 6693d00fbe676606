#include "server/flow/finish.h"

#include <stdlib.h>
#include <string.h>

#include "core/rank.h"
#include "server/flow/journal.h"
#include "server/flow/match.h"
#include "server/flow/seating.h"
#include "server/flow/tally.h"
#include "server/tell/broadcast.h"

/* `result` has room for `places` of them. */
static void fill_in(struct result *result, size_t places, struct room *room, enum end_reason reason)
{
    const struct result *before = room->evening.result;
    struct race *race = &room->race;

    if (before) {
        memcpy(result->earlier, before->earlier, sizeof result->earlier);
        result_add_earlier(result, before->race, before->record);
    }
    result->race = room->race_number;
    result->reason = reason;
    result->players = (uint32_t)rank_count(race);
    result->ms = room_clock_ms(room);
    result->rules = race->rules;
    result->seed = race->seed;
    result->fixed_seed = room->fixed_seed;
    result->has_winner = race->winner && places > 0;
    journal_announce(room, result);
    for (size_t rank = 1; rank <= places; rank++)
        result->places[result->place_count++] = *rank_at(race, rank);
}

void finish_race(struct room *room, enum end_reason reason)
{
    struct race *race = &room->race;
    size_t places = MIN(rank_count(race), PLACES_MAX);
    /* Without memory the result is still told, and only cannot be asked for later. */
    struct result *kept = result_new(places), unkept = { 0 };
    struct result *result = kept ? kept : &unkept;

    if (reason != END_CANCELLED) {
        race_end(race);
        tally_count_race(room);
        match_judge(room, result);
    }
    journal_result(room, reason);
    tally_update_seats(room);
    fill_in(result, kept ? places : 0, room, reason);
    free(room->evening.result);
    room->evening.result = kept;
    room_evening_changed(room);
    log_write(&room->hub->log, "end", "%s: race %u ends after %s (%s), won by %s", room->name,
              result->race, text_clock(result->ms).text, reason_words[reason],
              race->winner ? race->winner->name : "nobody");

    /* The result ends with the ROOM of the next race, so that is made ready first. */
    room_set_phase(room, PHASE_LOBBY);
    room->race_number++;
    room_promise_seed(room);
    broadcast_result(room, result);

    journal_close(room, true);
    seating_review_all(room);
    tally_follow_rules(room);
}
