#include "client/model/lists.h"

#include <string.h>

/* The clock is only set when it is further out than a network would put it, or it would stutter. */
enum { CLOCK_SLACK_MS = 500 };

static void take_standings(struct view *view)
{
    struct table *table = &view->table;

    *table = view->incoming.table;
    /* An older server does not count them, but the rows show most of those who are away. */
    if (!view->counts_people) {
        table->present = table->players;
        for (size_t i = 0; i < table->count; i++)
            if (table->rows[i].away && table->present)
                table->present--;
    }

    /* Nor does it name a leader. */
    if (!view->revision && table->count && table->rows[0].best)
        table->lead.id = table->rows[0].id;
    table_complete(table, view->id);

    const struct row *own = table_find(table, view->id);
    if (own && !view->readies_awaited)
        view->ready = own->ready;
    view_note_leader(view);
}

static void take_result_table(struct view *view)
{
    struct race_result *result = &view->result;

    result->table = view->incoming.table;

    /* A seat may have run out since the race, and its id gone to someone else. The name stays. */
    const struct row *own = view->is_player ? table_find_name(&result->table, view->name) : NULL;
    result->own_id = own ? own->id : 0;
}

static void finish_list(struct view *view)
{
    if (view->incoming.kind == INCOMING_STANDINGS || view->incoming.kind == INCOMING_FINAL)
        take_standings(view);
    if (view->incoming.kind == INCOMING_RESULT || view->incoming.kind == INCOMING_FINAL)
        take_result_table(view);
}

static void begin_list(struct view *view, const struct message *message)
{
    struct table *table = &view->incoming.table;

    view->incoming.awaited = message_number(message, "rows");
    table->count = 0;
    table_read_lead(table, message);
    table->players = MAX(message_number(message, "players"), view->incoming.awaited);
    table->present = message_number(message, "present");
    table->ready = message_number(message, "ready");
    table->watchers = message_number(message, "watchers");
    if (!view->incoming.awaited)
        finish_list(view);
}

void lists_hear_row(struct view *view, const struct message *message)
{
    struct incoming *incoming = &view->incoming;

    if (!incoming->awaited)
        return;
    if (incoming->kind == INCOMING_TALLY)
        tally_table_add(&view->tables[incoming->scope], message);
    else
        table_add(&incoming->table, message, incoming->kind != INCOMING_STANDINGS);
    if (--incoming->awaited == 0)
        finish_list(view);
}

/* Time in which the server did not run is not race time, and only the server knows of it. */
static void set_clock(struct view *view, uint64_t race_ms)
{
    uint64_t own_ms = view_clock_ms(view, view->heard_ms);

    if (MAX(own_ms, race_ms) - MIN(own_ms, race_ms) > CLOCK_SLACK_MS)
        view->go_ms = view->heard_ms - race_ms;
}

void lists_hear_scores(struct view *view, const struct message *message)
{
    bool final = message_number(message, "final") && view->result.known;

    if (view->phase == PHASE_RACING && message_get(message, "ms"))
        set_clock(view, message_ms(message));
    view->counts_people = message_get(message, "people") != NULL;
    view->people = message_number(message, "people");
    view->incoming.kind = final ? INCOMING_FINAL : INCOMING_STANDINGS;
    begin_list(view, message);
}

void lists_conclude(struct view *view, bool audited)
{
    struct race_result *result = &view->result;
    const struct row *own = table_find(&result->table, result->own_id);

    view->place_before = own && audited ? own->place : 0;
    result->missed = !audited;
    result->finding = (struct finding){ VERDICT_UNKNOWN };
    result->table.count = 0;
    result->own_id = 0;
    view->results++;
    if (!audited)
        return;
    result->finding = audit_judge(&view->audit, &result->seed);
    result->commit = view->audit.commit;
    view->audit.begun = false; /* its boards stay, for a review */
    view->races_ended++;
}

/* Whether the race was seen to begin and not to end. A new seat may be on a new server, whose race
 * of that number is another. */
static bool was_under_audit(const struct view *view, const struct race_result *result)
{
    const struct audit *audit = &view->audit;

    return audit->begun && audit->race == result->race &&
           (!view->new_seat || memcmp(&audit->commit, &result->commit, sizeof audit->commit) == 0);
}

void lists_hear_result(struct view *view, const struct message *message)
{
    struct race_result *result = &view->result;
    bool is_new = !race_result_is_of(result, message);
    struct commit promised = result->commit;

    race_result_read(result, message);
    result->known = result->race && view->phase == PHASE_LOBBY;
    if (result->race && is_new)
        lists_conclude(view, was_under_audit(view, result));
    else if (!result->missed)
        result->commit = promised; /* the one that this client checked is the one to show */
    view->incoming.kind = INCOMING_RESULT;
    begin_list(view, message);
}

void lists_hear_tally(struct view *view, const struct message *message)
{
    /* An older server has one table, which is the match's whenever one is set. */
    int usual = view->rules.best_of > 1 ? SCOPE_MATCH : SCOPE_EVENING;
    enum scope scope = (enum scope)field_choice(message, "table", scope_words, usual);
    struct tally_table *table = &view->tables[scope];

    table->races = message_number(message, "races");
    table->people = message_number(message, "people");
    table->target = message_number(message, "target");
    table->count = 0;
    COPY_FIELD(table->evening, message, "evening");
    if (!field_is(message, "tag", TAG_EVENING))
        view->on_show = scope;
    view->incoming.kind = INCOMING_TALLY;
    view->incoming.scope = scope;
    begin_list(view, message);
}
