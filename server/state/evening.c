#include "server/state/evening.h"

#include <stdlib.h>
#include <string.h>

void evening_init(struct evening *evening, struct hub *hub)
{
    *evening = (struct evening){ hub, .book.account_size = sizeof(struct person) };
}

struct person *evening_person(const struct evening *evening, struct key person)
{
    return OWNER(scorebook_find(&evening->book, person), struct person, account);
}

struct person *evening_add_person(struct evening *evening, struct key person, const char *name)
{
    return OWNER(scorebook_open(&evening->book, person, name), struct person, account);
}

struct tally evening_tally(const struct evening *evening, struct key person)
{
    const struct account *account = scorebook_find(&evening->book, person);

    return account ? account->has : (struct tally){ 0 };
}

static void leave_the_absent(struct person *person)
{
    if (!list_linked(&person->absent))
        return;
    list_remove(&person->absent);
    person->evening->hub->absent_count--;
}

void evening_set_present(struct evening *evening, struct key key, bool present)
{
    struct person *person = evening_person(evening, key);
    struct hub *hub = evening->hub;

    if (person)
        leave_the_absent(person);
    if (!person || present)
        return;
    person->evening = evening;
    list_append(&hub->absent_people, &person->absent);
    if (++hub->absent_count <= ABSENT_PEOPLE_MAX)
        return;

    struct person *oldest = OWNER(list_first(&hub->absent_people), struct person, absent);
    leave_the_absent(oldest);
    scorebook_forget(&oldest->evening->book, &oldest->account);
}

void evening_clear(struct evening *evening)
{
    struct account *account;

    for (size_t i = 0; (account = scorebook_at(&evening->book, i)); i++)
        leave_the_absent(OWNER(account, struct person, account));
    scorebook_clear(&evening->book);
    free(evening->result);
    evening->result = NULL;
    evening->id[0] = '\0';
}

struct result *result_new(size_t places)
{
    return calloc(1, sizeof(struct result) + places * sizeof(struct racer));
}

struct winner result_winner(const struct result *result)
{
    return winner_of(result->has_winner ? &result->places[0] : NULL, result->ms);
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
