#include "server/flow/person.h"

#include <string.h>

#include "server/flow/goodbye.h"
#include "server/flow/handicap.h"
#include "server/flow/journal.h"
#include "server/flow/racing.h"
#include "server/flow/seating.h"
#include "server/flow/tally.h"

/* Small numbers read best, but a crowd with one name must not search through all of them. */
static void choose_name(struct room *room, const char *wanted, char *name)
{
    text_copy(name, NAME_BYTES_MAX + 1, wanted);
    for (uint32_t number = 2; seat_with_name(room, name_key(name)); number++)
        name_numbered(name, wanted, number < 10 ? number : 10 + room->last_suffix++);
}

void person_arrive(struct seat *seat, const char *wanted)
{
    choose_name(seat->room, wanted, seat->racer.name);
    seat->racer.person = name_key(seat->racer.name);
    seat_make_player(seat);
    if (strcmp(seat->racer.name, wanted) != 0 && !seat->racer.bot)
        claim_make(seat, name_key(wanted));
    handicap_greet(seat);
    host_greet(seat);
    journal_seat(seat);
}

void person_greet(struct seat *seat)
{
    const struct person *person = seat_person(seat);
    const char *name = seat->racer.name;

    if (person && (person->account.hidden || strcmp(person->account.name, name) != 0))
        tally_rename(seat->room, name, name);
}

static void rename_seat(struct seat *seat, const char *name)
{
    struct racer before = seat->racer;

    log_write(&seat->room->hub->log, "renamed", "%s: %s is now %s", seat->room->name, before.name,
              name);
    claim_withdraw(seat);
    seat_rename(seat, name);
    tally_rename(seat->room, before.name, seat->racer.name);
    handicap_greet(seat);
    host_greet(seat);
}

static bool has_raced(const struct room *room, struct key person)
{
    return evening_tally(&room->evening, person).in[SCOPE_EVENING].races > 0;
}

void person_ask_for_name(struct seat *seat, const char *name)
{
    const struct room *room = seat->room;
    struct key wanted = name_key(name), own = seat->racer.person;

    /* Unchecked, anyone could add an absent rival's points to their own. */
    if (!key_equal(wanted, own) &&
        (seat_with_name(room, wanted) || (has_raced(room, wanted) && has_raced(room, own))))
        claim_make(seat, wanted);
    else
        rename_seat(seat, name);
}

static bool has_only_removed_rows(const struct room *room, struct key person)
{
    const struct seat *seat;
    bool found = false;

    for (size_t i = 0; (seat = seat_at(room, i)); i++) {
        if (!key_equal(seat->racer.person, person))
            continue;
        if (!seat->racer.removed)
            return false;
        found = true;
    }
    return found;
}

struct seat *person_unite(struct seat *taker, const char *name)
{
    struct room *room = taker->room;
    struct seat *seat = seat_with_name(room, name_key(name));
    struct racer meanwhile = taker->racer;
    bool was_player = taker->player;

    if (!seat) {
        rename_seat(taker, name);
        return taker;
    }
    log_write(&room->hub->log, "given", "%s: the host gives the seat of %s to %s", room->name,
              seat->racer.name, meanwhile.name);
    seating_give(seat, taker);
    host_greet(seat);
    if (was_player)
        tally_rename(room, meanwhile.name, seat->racer.name);
    /* The end of the race could not learn the name from those rows. */
    if (was_player && has_only_removed_rows(room, meanwhile.person))
        tally_hide(room, meanwhile.name);
    racing_enter_late(seat);
    return seat;
}

static bool names(const struct racer *row, struct key person)
{
    return !row->removed && key_equal(row->person, person);
}

bool person_is_shown(const struct room *room, struct key person)
{
    const struct account *account = scorebook_find(&room->evening.book, person);
    const struct result *result = room->evening.result;
    const struct seat *seat;

    for (size_t i = 0; result && i < result->place_count; i++)
        if (names(&result->places[i], person))
            return true;
    for (size_t i = 0; (seat = seat_at(room, i)); i++)
        if (names(&seat->racer, person))
            return true;
    return account && !account->hidden;
}

static void remove_name(struct seat *seat)
{
    racer_remove_name(&seat->racer);
    journal_change(seat);
    room_changed(seat->room);
}

void person_hide(struct room *room, const char *name)
{
    struct key person = name_key(name);
    struct seat *seat;

    for (size_t i = 0; (seat = seat_at(room, i)); i++)
        if (names(&seat->racer, person))
            remove_name(seat);
    claims_lapse(room, person, NEVER);
    tally_hide(room, name);
}

void person_remove_seat(struct seat *seat)
{
    struct room *room = seat->room;
    struct hub *hub = room->hub;
    struct session *session = seat->session;
    struct racer row = seat->racer;
    bool was_player = seat->player;

    if (!row.left)
        hub->removed_tokens[hub->removals++ % REMOVED_TOKENS] = seat->by_token.key;
    remove_name(seat);
    seating_leave(seat);
    if (session)
        goodbye_say(session, "kicked", "The host removed you from the room");

    const struct seat *other = seat_with_name(room, row.person);
    if (other) /* the tally may have nothing else to learn their name from */
        tally_rename(room, other->racer.name, other->racer.name);
    else if (was_player)
        person_hide(room, row.name);
}
