/* A race only runs forwards. Whoever wants to go back in one keeps copies of its reader. */
#include <stdlib.h>

#include "proto/record/reader.h"

static bool copy_seat(struct record_reader *copy, const struct record_reader *reader,
                      const struct recorded_seat *from)
{
    struct recorded_seat *seat = malloc(sizeof *seat);

    if (!seat)
        return false;
    *seat = *from;
    seat->by_id = seat->by_token = seat->racer.rank = (struct node){ 0 };
    tree_put(&copy->seats, &seat->by_id, from->by_id.key);
    if (node_in_tree(&from->by_token))
        tree_put(&copy->tokens, &seat->by_token, from->by_token.key);
    if (seat->seat.player)
        race_add(&copy->race, &seat->racer);
    if (reader->race.winner == &from->racer)
        copy->race.winner = &seat->racer;
    return true;
}

bool record_reader_copy(struct record_reader *copy, const struct record_reader *reader)
{
    *copy = *reader;
    copy->on_line = NULL;
    /* Whatever points to a seat must point to the copy's own. */
    copy->seats = copy->tokens = copy->race.ranking = (struct tree){ 0 };
    copy->race.boards = 0;
    copy->race.unranked = copy->race.winner = copy->event.racer = NULL;
    for (size_t i = 0; i < tree_count(&reader->seats); i++) {
        struct node *node = tree_at(&reader->seats, i);
        if (!copy_seat(copy, reader, OWNER(node, struct recorded_seat, by_id))) {
            record_reader_fini(copy);
            return false;
        }
    }
    return true;
}
