#include "client/controls/question.h"

#include <stdlib.h>
#include <string.h>

enum { CANDIDATES_MAX = 3 * TABLE_ROWS };

struct candidates {
    size_t count;
    struct someone each[CANDIDATES_MAX];
};

static struct someone someone_of(uint32_t id, const char *name)
{
    struct someone someone = { id };

    text_copy(someone.name, sizeof someone.name, name);
    return someone;
}

static bool can_be_about(enum topic topic, const struct view *view, const struct row *row)
{
    bool standing_in = view->stands_in && view_is_host(view), own = row->id == view->id;
    bool person_here = !row->away && !row->bot && row->state != RACER_LEFT;

    if (standing_in && (row->id == view->absent_host || (own && topic != TOPIC_HAND_OVER)))
        return false;
    if (topic == TOPIC_REMOVE)
        return !own;
    if (topic == TOPIC_GIVE_WHOSE)
        return row->away;
    if (topic == TOPIC_HAND_OVER)
        return person_here && (row->id != view->host || view->stands_in);
    return person_here;
}

/* Ids give an order that holds still during a race, as ranks do not. */
static int newest_first(const void *first, const void *second)
{
    const struct someone *a = first, *b = second;

    return (a->id < b->id) - (a->id > b->id);
}

static void add_name(struct candidates *candidates, const struct view *view, const char *name)
{
    for (size_t i = 0; i < candidates->count; i++)
        if (strcmp(candidates->each[i].name, name) == 0)
            return;
    if (!table_find_name(&view->table, name))
        candidates->each[candidates->count++] = someone_of(0, name);
}

static void find_candidates(struct candidates *candidates, enum topic topic,
                            const struct view *view)
{
    const struct table *table = &view->table, *result = &view->result.table;

    candidates->count = 0;
    for (const struct row *row = table->rows; row < table->rows + table->count; row++)
        if (can_be_about(topic, view, row))
            candidates->each[candidates->count++] = someone_of(row->id, row->name);
    qsort(candidates->each, candidates->count, sizeof *candidates->each, newest_first);
    /* A watcher who has the key is in no row, and may want the role back. */
    if (topic == TOPIC_HAND_OVER && !view->is_player && (view->stands_in || !view_is_host(view)))
        candidates->each[candidates->count++] = someone_of(view->id, "yourself");
    if (topic != TOPIC_REMOVE || !view->told_rights)
        return;
    for (size_t i = 0; i < view_table(view)->count; i++)
        add_name(candidates, view, view_table(view)->entries[i].name);
    for (size_t i = 0; i < result->count; i++)
        add_name(candidates, view, result->rows[i].name);
}

/* Each question as it stands while it names nobody. */
static const char *const plain_texts[] = {
    [TOPIC_QUIT] = "Quit, and lose this board?  y/n",
    [TOPIC_RESIGN] = "Give up this race?  y/n",
    [TOPIC_STOP] = "End the race for everyone?  y/n",
    [TOPIC_CANCEL] = "Call it off? It counts for nobody.  y/n",
    [TOPIC_CLEAR] = "Clear everyone's wins and points?  y/n",
    [TOPIC_REMOVE] = "Remove whom? Tab chooses.",
    [TOPIC_HAND_OVER] = "Who is to be the host? Tab chooses.",
    [TOPIC_GIVE_WHOSE] = "Who is back? Tab chooses.",
    [TOPIC_GIVE_TO] = "Under which name? Tab chooses.",
};

static void put_in_words(struct question *question, const struct view *view)
{
    const struct row *row = table_find(&view->table, question->whom.id);
    const char *name = question->whom.name;
    char *text = question->text;
    size_t size = sizeof question->text;
    bool ends_seat = question->topic == TOPIC_REMOVE || question->topic == TOPIC_GIVE_TO;

    if (!*name)
        text_copy(text, size, plain_texts[question->topic]);
    else if (question->topic == TOPIC_REMOVE)
        text_format(text, size, "Remove %s?  y/n", name);
    else if (question->topic == TOPIC_HAND_OVER)
        text_format(text, size, "Make %s the host?  y/n", name);
    else if (question->topic == TOPIC_GIVE_WHOSE)
        text_format(text, size, "Is it %s who is back?  y/n", name);
    else
        text_format(text, size, "Is %s the %s who is away?  y/n", name, question->away.name);

    question->cost[0] = '\0';
    if (ends_seat && row && row->state != RACER_WAITING && row->state != RACER_LEFT)
        text_format(question->cost, sizeof question->cost, "%s's board is lost", name);
}

static const char *why_nobody(enum topic topic)
{
    if (topic == TOPIC_GIVE_WHOSE)
        return "Nobody is away, so there is no board to give back.";
    return topic == TOPIC_GIVE_TO ? "Let them join first, under any name." : "Nobody else is here.";
}

/* Chooses the person with this id, if the question can be about them. */
static void open_question(struct question *question, uint32_t id, struct client *client,
                          uint64_t now_ms)
{
    struct candidates candidates;

    find_candidates(&candidates, question->topic, &client->view);
    for (size_t i = 0; id && i < candidates.count; i++)
        if (candidates.each[i].id == id)
            question->whom = candidates.each[i];
    put_in_words(question, &client->view);
    if (!candidates.count) {
        view_notify(&client->view, why_nobody(question->topic), now_ms);
        question->topic = TOPIC_NONE;
    }
}

static void ask_to_whom(struct question *question, struct client *client, uint64_t now_ms)
{
    *question = (struct question){ TOPIC_GIVE_TO, .away = question->whom };
    open_question(question, 0, client, now_ms);
}

void question_ask(struct question *question, enum topic topic, uint32_t id, struct client *client,
                  uint64_t now_ms)
{
    *question = (struct question){ topic };
    if (topic >= TOPIC_REMOVE)
        open_question(question, id, client, now_ms);
    else
        put_in_words(question, &client->view);
    if (question->topic == TOPIC_GIVE_WHOSE && question->whom.id)
        ask_to_whom(question, client, now_ms);
}

void question_try_next(struct question *question, const struct view *view)
{
    const struct someone *whom = &question->whom;
    struct candidates candidates;
    size_t next = 0;

    find_candidates(&candidates, question->topic, view);
    for (size_t i = 0; i + 1 < candidates.count; i++)
        if (candidates.each[i].id == whom->id && strcmp(candidates.each[i].name, whom->name) == 0)
            next = i + 1;
    question->whom = candidates.count ? candidates.each[next] : (struct someone){ 0 };
    put_in_words(question, view);
}

bool question_needs_person(const struct question *question)
{
    return question->topic >= TOPIC_REMOVE && !*question->whom.name;
}

static void decide_about(struct client *client, const char *verb, const struct someone *someone,
                         uint32_t to)
{
    struct payload command;

    payload_start(&command, verb);
    if (someone->id)
        payload_number(&command, "id", someone->id);
    else
        payload_text(&command, "name", someone->name);
    if (to)
        payload_number(&command, "to", to);
    client_give(client, TAG_OTHER, &command);
}

void question_agree(struct question *question, struct client *client, uint64_t now_ms)
{
    enum topic topic = question->topic;

    question->topic = TOPIC_NONE;
    switch (topic) {
    case TOPIC_NONE:
        break;
    case TOPIC_QUIT:
        client_quit(client, now_ms);
        break;
    case TOPIC_RESIGN:
        client_command(client, TAG_RESIGN, "RESIGN");
        break;
    case TOPIC_STOP:
        client_command(client, TAG_OTHER, "STOP");
        break;
    case TOPIC_CANCEL:
        client_command(client, TAG_OTHER, "CANCEL");
        break;
    case TOPIC_CLEAR:
        client_command(client, TAG_OTHER, "CLEAR");
        break;
    case TOPIC_REMOVE:
        decide_about(client, "KICK", &question->whom, 0);
        break;
    case TOPIC_HAND_OVER:
        decide_about(client, "HOST", &question->whom, 0);
        break;
    case TOPIC_GIVE_WHOSE:
        ask_to_whom(question, client, now_ms);
        break;
    case TOPIC_GIVE_TO:
        decide_about(client, "GIVE", &question->away, question->whom.id);
        break;
    }
}

struct question question_of_claim(const struct view *view)
{
    const struct table *table = &view->table;
    struct question claim = { TOPIC_NONE };

    for (const struct row *row = table->rows; row < table->rows + table->count; row++) {
        if (!*row->claims || !view_may(view, "GIVE") || (claim.topic && claim.whom.id < row->id))
            continue;

        const struct row *away = table_find_name(table, row->claims);
        if (can_be_about(TOPIC_GIVE_TO, view, row) &&
            (!away || can_be_about(TOPIC_REMOVE, view, away)))
            claim = (struct question){ TOPIC_GIVE_TO, someone_of(row->id, row->name),
                                       someone_of(0, row->claims) };
    }
    if (claim.topic)
        put_in_words(&claim, view);
    return claim;
}

void question_deny(const struct question *claim, struct client *client)
{
    decide_about(client, "DENY", &claim->whom, 0);
}
