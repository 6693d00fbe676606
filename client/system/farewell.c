#include "client/system/farewell.h"

#include <stdio.h>
#include <string.h>

void farewell_print_result(const struct view *view, const struct venue *venue)
{
    const struct race_result *result = &view->result;
    char sentence[NOTICE_SIZE];

    if (!result->known)
        return;
    race_result_tell(result, sentence, sizeof sentence);
    puts(sentence);
    if (*result->champion.name)
        printf("%s is the champion, with %u point%s.\n", result->champion.name,
               result->champion.points, text_plural(result->champion.points));
    if (*result->record && venue->records)
        printf("The record is %s/%s\n", venue->records, result->record);
    else if (*result->record && strcmp(venue->copy_of, result->record) == 0)
        puts(venue->copy);
}

/* Names come last, where their widths cannot put a column out of line. */
void farewell_print_evening(const struct view *view)
{
    const struct evening_table *evening = &view->evening;

    if (!evening->races || !evening->count)
        return;
    printf("\nThe evening, after %u race%s:\n", evening->races, text_plural(evening->races));
    printf("%5s %4s %6s %9s %10s  %s\n", "races", "wins", "points", "best time", "best score",
           "name");
    for (size_t i = 0; i < evening->count; i++) {
        const struct evening_entry *entry = &evening->entries[i];

        printf("%5u %4u %6u %9s %10u  %s\n", entry->races, entry->wins, entry->points,
               entry->best_ms ? text_tenths(entry->best_ms).text : "-", entry->best_score,
               entry->name);
    }
    if (evening->people > evening->count)
        printf("and %zu more\n", evening->people - evening->count);
}
