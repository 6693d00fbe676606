#include "server/flow/tally.h"

#include <stdlib.h>
#include <string.h>

#include "server/flow/journal.h"
#include "server/tell/broadcast.h"

static void complain_of_memory(struct room *room)
{
    log_write(&room->hub->log, "memory", "%s: out of memory for the tally", room->name);
}

static void review_presence(struct room *room, struct key person)
{
    evening_set_present(&room->evening, person, seat_with_name(room, person));
}

void tally_count_race(struct room *room, struct race *race, struct result *result)
{
    struct scorebook *book = &room->evening.book;
    struct sheet *sheet = sheet_of(race, result->reason);

    if (!sheet || !scorebook_count(book, sheet))
        complain_of_memory(room);
    if (!sheet)
        return;
    if (scorebook_is_match_race(sheet)) {
        result->match_race = book->match.races;
        result->crowns = book->match.over;
    }
    for (size_t i = 0; i < sheet->count; i++)
        review_presence(room, sheet->placings[i].person);
    free(sheet);
}

static void hide_in_result(struct result *result, struct key person)
{
    for (size_t i = 0; i < result->place_count; i++)
        if (key_equal(result->places[i].person, person))
            racer_remove_name(&result->places[i]);
}

void tally_apply(struct room *room, const struct amendment *amendment)
{
    struct evening *evening = &room->evening;

    if (!scorebook_amend(&evening->book, amendment))
        complain_of_memory(room);
    review_presence(room, amendment->person);
    if (evening->result && amendment->kind == AMEND_HIDE)
        hide_in_result(evening->result, amendment->person);
    if (evening->result && amendment->kind == AMEND_LENGTH)
        evening->result->crowns = evening->book.match.over;
    room_evening_changed(room);
}

static void amend(struct room *room, const struct amendment *amendment)
{
    struct filed_amendment filed = { journal_header(room), ++room->evening.amendments, *amendment };
    struct payload line;

    tally_apply(room, amendment);
    amendment_describe(&line, &filed);
    broadcast_amendment(room, &line);
    journal_amendment(room, &line);
    /* A new ROOM is what makes screens ask for the result and the tables again. */
    room_outdate(room);
}

static struct amendment amendment_about(enum amendment_kind kind, const struct racer *racer)
{
    struct amendment amendment = { kind, racer->person, racer->person };

    memcpy(amendment.name, racer->name, sizeof amendment.name);
    memcpy(amendment.to, racer->name, sizeof amendment.to);
    return amendment;
}

void tally_greet(struct seat *seat)
{
    const struct person *person = seat_person(seat);
    struct amendment again = amendment_about(AMEND_NAME, &seat->racer);

    /* The table spells a name as its owner last did. */
    if (person && (person->account.hidden || strcmp(person->account.name, again.name) != 0))
        amend(seat->room, &again);
}

static void remove_name(struct seat *seat)
{
    racer_remove_name(&seat->racer);
    journal_change(seat);
    room_reshape(seat->room);
}

void tally_hide(struct seat *seat)
{
    struct room *room = seat->room;
    struct amendment hiding = amendment_about(AMEND_HIDE, &seat->racer);
    const struct seat *newest = seat_with_name(room, hiding.person);
    struct seat *other;

    remove_name(seat);
    if (!seat->player || (newest && newest != seat))
        return;
    for (size_t i = 0; (other = seat_at(room, i)); i++)
        if (key_equal(other->racer.person, hiding.person) && !other->racer.removed)
            remove_name(other);
    /* Before the first race there is nothing else that could have the name. */
    if (room->phase == PHASE_RACING || room->evening.result)
        amend(room, &hiding);
}

bool tally_match_is_decided(const struct room *room)
{
    return room->phase == PHASE_LOBBY &&
           scorebook_would_decide(&room->evening.book, room->rules.best_of);
}

void tally_end_match(struct room *room)
{
    amend(room, &(struct amendment){ AMEND_LENGTH, .best_of = room->rules.best_of });
}

void tally_clear(struct room *room)
{
    evening_clear(&room->evening);
    room_reshape(room);
    room_evening_changed(room);
}
