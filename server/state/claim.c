#include "server/state/claim.h"

#include <stdlib.h>

static struct claim *claim_of(const struct seat *seat)
{
    LIST_EACH (link, &seat->room->claims)
        if (OWNER(link, struct claim, among_claims)->seat == seat)
            return OWNER(link, struct claim, among_claims);
    return NULL;
}

static void forget(struct claim *claim)
{
    room_changed(claim->seat->room);
    list_remove(&claim->among_claims);
    free(claim);
}

void claim_withdraw(struct seat *seat)
{
    struct claim *claim = claim_of(seat);

    if (claim)
        forget(claim);
}

void claim_make(struct seat *seat, struct key person)
{
    struct room *room = seat->room;
    struct claim *claim = malloc(sizeof *claim);
    size_t count = 0;

    claim_withdraw(seat);
    if (!claim)
        return;
    LIST_EACH (link, &room->claims)
        count++;
    if (count == CLAIMS_MAX)
        forget(OWNER(list_first(&room->claims), struct claim, among_claims));
    *claim = (struct claim){ .seat = seat, .person = person, .made_ms = hub_now(room->hub) };
    list_append(&room->claims, &claim->among_claims);
    room_changed(room);
}

void claims_lapse(struct room *room, struct key person, uint64_t heard_ms)
{
    LIST_EACH (link, &room->claims) {
        struct claim *claim = OWNER(link, struct claim, among_claims);
        if (key_equal(claim->person, person) && claim->made_ms < heard_ms)
            forget(claim);
    }
}

const char *claim_pending(const struct seat *seat)
{
    const struct room *room = seat->room;
    const struct claim *claim = seat->session ? claim_of(seat) : NULL;

    if (!claim)
        return NULL;

    const struct seat *owner = OWNER(tree_find(&room->names, claim->person), struct seat, by_name);
    if (owner)
        return owner->session ? NULL : owner->racer.name;

    /* Without a seat to give, it takes a new name, which is for the lobby. */
    const struct account *account = scorebook_find(&room->evening.book, claim->person);
    bool is_listed = account && scorebook_rank(&room->evening.book, SCOPE_EVENING, account);
    return is_listed && room->phase == PHASE_LOBBY ? account->name : NULL;
}
