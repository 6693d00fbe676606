#include "server/flow/tally.h"

#include <stdlib.h>
#include <string.h>

#include "server/flow/journal.h"
#include "server/tell/broadcast.h"

static void complain_of_memory(struct room *room)
{
    log_write(&room->hub->log, "memory", "%s: out of memory for the tally", room->name);
}

static void update_presence(struct room *room, struct key person)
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
        update_presence(room, sheet->placings[i].person);
    free(sheet);
}

static void amend_place(struct racer *place, const struct amendment *amendment)
{
    if (!key_equal(place->person, amendment->person) || place->removed)
        return;
    if (amendment->kind == AMEND_HIDE) {
        racer_remove_name(place);
    } else if (amendment->kind == AMEND_NAME) {
        place->person = amendment->to_person;
        memcpy(place->name, amendment->to, sizeof place->name);
    }
}

void tally_apply(struct room *room, const struct amendment *amendment)
{
    struct evening *evening = &room->evening;

    /* An account that is merged into another is freed, and must be in no list by then. */
    evening_set_present(evening, amendment->person, true);
    if (!scorebook_amend(&evening->book, amendment))
        complain_of_memory(room);
    update_presence(room, amendment->person);
    update_presence(room, amendment->to_person);
    for (size_t i = 0; evening->result && i < evening->result->place_count; i++)
        amend_place(&evening->result->places[i], amendment);
    if (evening->result && amendment->kind == AMEND_LENGTH)
        evening->result->crowns = evening->book.match.over;
    /* A new ROOM is what makes screens ask for the result and the tables again. */
    room_announce(room);
}

static void amend(struct room *room, const struct amendment *amendment)
{
    struct filed_amendment filed = { journal_header(room), ++room->evening.amendments, *amendment };
    struct payload line;

    tally_apply(room, amendment);
    amendment_describe(&line, &filed);
    broadcast_amendment(room, &line);
    journal_amendment(room, &line);
}

static void amend_person(struct room *room, enum amendment_kind kind, const char *name,
                         const char *to)
{
    struct amendment amendment = { kind, name_key(name), name_key(to) };
    const struct evening *evening = &room->evening;

    text_copy(amendment.name, sizeof amendment.name, name);
    text_copy(amendment.to, sizeof amendment.to, to);
    if (room->phase == PHASE_RACING || evening->result || evening->book.people.root)
        amend(room, &amendment);
}

void tally_rename(struct room *room, const char *name, const char *to)
{
    amend_person(room, AMEND_NAME, name, to);
}

void tally_hide(struct room *room, const char *name)
{
    amend_person(room, AMEND_HIDE, name, name);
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
    room_announce(room);
}
