#include "server/flow/finish.h"

#include <stdlib.h>
#include <string.h>

#include "core/rank.h"
#include "server/flow/handicap.h"
#include "server/flow/journal.h"
#include "server/flow/seating.h"
#include "server/flow/tally.h"
#include "server/tell/broadcast.h"

/* Without memory the result is still told, and only cannot be asked for later. */
static void keep_result(struct evening *evening, struct race *race, const struct result *ending)
{
    size_t places = MIN(rank_count(race), PLACES_MAX);
    struct result *before = evening->result, *result = result_new(places);

    if (result) {
        *result = *ending;
        result->has_winner = race->winner;
        for (size_t rank = 1; rank <= places; rank++)
            result->places[result->place_count++] = *rank_at(race, rank);
    }
    if (result && before) {
        memcpy(result->earlier, before->earlier, sizeof result->earlier);
        result_add_earlier(result, before->race, before->record);
    }
    free(before);
    evening->result = result;
}

void finish_count(struct room *room, struct race *race, struct result *ending)
{
    ending->race = room->race_number++;
    ending->players = (uint32_t)rank_count(race);
    ending->rules = race->rules;
    ending->seed = race->seed;
    tally_count_race(room, race, ending);
    keep_result(&room->evening, race, ending);
    room_announce(room);
}

void finish_race(struct room *room, enum end_reason reason)
{
    struct race *race = &room->race;
    struct result ending = { .reason = reason,
                             .ms = room_clock_ms(room),
                             .fixed_seed = room->fixed_seed };

    if (reason != END_CANCELLED)
        race_end(race);
    journal_result(room, reason);
    journal_announce(room, &ending);
    finish_count(room, race, &ending);
    if (reason != END_CANCELLED)
        handicap_learn(room);
    log_write(&room->hub->log, "end", "%s: race %u ends after %s (%s), won by %s", room->name,
              ending.race, text_clock(ending.ms).text, reason_words[reason],
              race->winner ? race->winner->name : "nobody");

    /* The result ends with the ROOM of the next race, so that is made ready first. */
    room_set_phase(room, PHASE_LOBBY);
    room_promise_seed(room);
    broadcast_result(room, room->evening.result ? room->evening.result : &ending);

    journal_close(room, true);
    seating_update_all(room);
    handicap_assign(room);
}
