#include "client/controls/question.h"

static const char *text_of(enum topic topic, const struct client *client)
{
    switch (topic) {
    case TOPIC_QUIT:
        return client->state == CLIENT_SEATED ? "Quit, and lose this board?"
                                              : "Stop waiting, and quit?";
    case TOPIC_RESIGN:
        return "Give up this race?";
    case TOPIC_NEW_GAME:
        return "Start a new game?";
    case TOPIC_STOP:
        return "End the race for everyone?";
    case TOPIC_CANCEL:
        return "Call it off? It counts for nobody.";
    default:
        return "Clear everyone's wins and points?";
    }
}

void question_ask(struct question *question, enum topic topic, const struct client *client)
{
    *question = (struct question){ topic };
    text_format(question->text, sizeof question->text, "%s  y/n", text_of(topic, client));
}

static bool can_be_about(enum topic topic, const struct view *view, const struct row *row)
{
    bool person_here = !row->away && !row->bot;

    if (row->state == RACER_LEFT)
        return false;
    if (topic == TOPIC_GIVE_WHOSE)
        return row->away;
    if (topic == TOPIC_GIVE_TO)
        return person_here;
    return row->id != view->id && (topic == TOPIC_REMOVE || person_here);
}

/* The newest seat below this id that the question can be about; 0 if there is none. Ids give an
 * order that holds still during a race, as ranks do not. */
static uint32_t newest_below(enum topic topic, const struct view *view, uint32_t limit)
{
    const struct table *table = &view->table;
    uint32_t newest = 0;

    for (const struct row *row = table->rows; row < table->rows + table->count; row++)
        if (row->id < limit && can_be_about(topic, view, row))
            newest = MAX(newest, row->id);
    return newest;
}

static const char *name_of(const struct view *view, uint32_t id)
{
    const struct row *row = table_find(&view->table, id);

    return row ? row->name : "";
}

static void put_in_words(struct question *question, const struct view *view)
{
    const char *name = name_of(view, question->id);
    char *text = question->text;
    size_t size = sizeof question->text;

    if (question->topic == TOPIC_REMOVE)
        text_format(text, size, "Remove %s?  y/n", name);
    else if (question->topic == TOPIC_HAND_OVER)
        text_format(text, size, "Make %s the host?  y/n", name);
    else if (question->topic == TOPIC_GIVE_WHOSE)
        text_format(text, size, "Is it %s who is back?  y/n", name);
    else
        text_format(text, size, "Give %s's seat to %s?  y/n", name_of(view, question->away_id),
                    name);
}

static const char *why_nobody(enum topic topic)
{
    if (topic == TOPIC_GIVE_WHOSE)
        return "Nobody is away, so no seat is on offer.";
    return topic == TOPIC_GIVE_TO ? "Let them join first, under any name." : "Nobody else is here.";
}

static void choose_person(struct question *question, uint32_t id, struct client *client,
                          uint64_t now_ms)
{
    const struct view *view = &client->view;
    uint32_t newest = newest_below(question->topic, view, UINT32_MAX);

    question->id = id ? id : newest;
    question->has_others = newest_below(question->topic, view, newest) != 0;
    put_in_words(question, view);
    if (!question->id) {
        view_notify(&client->view, why_nobody(question->topic), now_ms);
        question->topic = TOPIC_NONE;
    }
}

static void ask_to_whom(struct question *question, struct client *client, uint64_t now_ms)
{
    *question = (struct question){ TOPIC_GIVE_TO, .away_id = question->id };
    choose_person(question, 0, client, now_ms);
}

void question_ask_about(struct question *question, enum topic topic, uint32_t id,
                        struct client *client, uint64_t now_ms)
{
    const struct row *row = table_find(&client->view.table, id);
    bool chosen = row && can_be_about(topic, &client->view, row);

    *question = (struct question){ topic };
    choose_person(question, chosen ? id : 0, client, now_ms);
    if (question->topic == TOPIC_GIVE_WHOSE && (chosen || !question->has_others))
        ask_to_whom(question, client, now_ms);
}

void question_try_next(struct question *question, struct client *client, uint64_t now_ms)
{
    uint32_t next = newest_below(question->topic, &client->view, question->id);

    choose_person(question, next, client, now_ms);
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
    case TOPIC_NEW_GAME:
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
        client_command(client, TAG_OTHER, "KICK %u", question->id);
        break;
    case TOPIC_HAND_OVER:
        client_command(client, TAG_OTHER, "HOST %u", question->id);
        break;
    case TOPIC_GIVE_WHOSE:
        ask_to_whom(question, client, now_ms);
        break;
    case TOPIC_GIVE_TO:
        client_command(client, TAG_OTHER, "GIVE %u to=%u", question->away_id, question->id);
        break;
    }
}
