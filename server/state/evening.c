#include "server/state/evening.h"

#include <stdlib.h>
#include <string.h>

struct person *evening_person(const struct evening *evening, struct key name_key)
{
    return OWNER(tree_find(&evening->people, name_key), struct person, by_name);
}

struct person *evening_person_at_rank(const struct evening *evening, size_t rank)
{
    return OWNER(tree_at(&evening->table, rank - 1), struct person, by_rank);
}

struct person *evening_person_at(const struct evening *evening, size_t position)
{
    return OWNER(tree_at(&evening->people, position), struct person, by_name);
}

struct person *evening_add_person(struct evening *evening, struct key name_key, const char *name)
{
    struct person *person = evening_person(evening, name_key);

    if (person)
        return person;
    person = malloc(sizeof *person);
    if (!person)
        return NULL;
    *person = (struct person){ .evening = evening, .serial = ++evening->hub->last_serial };
    text_copy(person->name, sizeof person->name, name);
    tree_put(&evening->people, &person->by_name, name_key);
    return person;
}

void evening_rank(struct person *person)
{
    struct evening *evening = person->evening;
    uint32_t first = evening->by_match ? person->match_points : person->wins;
    uint32_t second = evening->by_match ? person->match_wins : person->points;

    if (person->hidden || (!person->races && !person->wins)) {
        tree_remove(&evening->table, &person->by_rank);
        return;
    }
    /* The lowest key ranks first, so both figures are turned upside down. */
    uint64_t figures = (uint64_t)(UINT32_MAX - first) << 32 | (UINT32_MAX - second);
    tree_put(&evening->table, &person->by_rank, (struct key){ figures, person->serial });
}

uint32_t evening_match_race(const struct evening *evening)
{
    return evening->match_over ? 1 : evening->match_races + 1;
}

void evening_order_by_match(struct evening *evening, bool by_match)
{
    struct person *person;

    if (evening->by_match == by_match)
        return;
    evening->by_match = by_match;
    for (size_t i = 0; (person = evening_person_at(evening, i)); i++)
        evening_rank(person);
}

static void leave_the_absent(struct person *person)
{
    if (!list_linked(&person->absent))
        return;
    list_remove(&person->absent);
    person->evening->hub->absent_count--;
}

static void forget(struct person *person)
{
    leave_the_absent(person);
    tree_remove(&person->evening->people, &person->by_name);
    tree_remove(&person->evening->table, &person->by_rank);
    free(person);
}

void evening_set_present(struct person *person, bool present)
{
    struct hub *hub = person->evening->hub;

    leave_the_absent(person);
    if (present)
        return;
    list_append(&hub->absent_people, &person->absent);
    hub->absent_count++;
    if (hub->absent_count > ABSENT_PEOPLE_MAX)
        forget(OWNER(list_first(&hub->absent_people), struct person, absent));
}

void evening_clear(struct evening *evening)
{
    struct person *person;

    while ((person = evening_person_at(evening, 0)))
        forget(person);
    free(evening->result);
    *evening = (struct evening){ .hub = evening->hub };
}

struct result *result_new(size_t places)
{
    return calloc(1, sizeof(struct result) + places * sizeof(struct racer));
}

size_t result_bytes(const struct result *result)
{
    return result ? sizeof *result + result->place_count * sizeof(struct racer) : 0;
}

void result_add_earlier(struct result *result, uint32_t race, const char *record)
{
    struct earlier_record *newest = &result->earlier[EARLIER_RECORDS - 1];

    if (!*record || strlen(record) >= sizeof newest->name)
        return;
    memmove(result->earlier, result->earlier + 1, sizeof result->earlier - sizeof *newest);
    newest->race = race;
    text_copy(newest->name, sizeof newest->name, record);
}

const char *result_record_of(const struct result *result, uint32_t race)
{
    if (race == result->race)
        return result->record;
    for (size_t i = 0; i < EARLIER_RECORDS; i++)
        if (result->earlier[i].race == race)
            return result->earlier[i].name;
    return "";
}
