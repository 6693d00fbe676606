#include "client/system/summary.h"

#include <stdio.h>
#include <string.h>

#include "client/system/fail.h"
#include "client/system/table_text.h"
#include "proto/sentences.h"

void summary_print_result(const struct view *view, const struct server_info *server_info)
{
    const struct race_result *result = &view->result;

    if (!result->known)
        return;
    puts(sentence_result(&result->winner, result->reason).text);
    if (*result->record && server_info->records)
        printf("The record is %s/%s\n", server_info->records, result->record);
    else if (*result->record && strcmp(server_info->copy_of, result->record) == 0)
        puts(server_info->copy);
}

/* The reader's own entry may come from far below, and would get a wrong place. */
static void load_table(struct scorebook *book, const struct tally_table *table)
{
    *book = (struct scorebook){ .races = table->races, .target = table->target };
    for (size_t i = 0; i < MIN(table->count, TABLE_TOP_ROWS); i++) {
        const struct tally_entry *entry = &table->entries[i];
        struct account *account = scorebook_open(book, (struct key){ i, 0 }, entry->name);

        if (account)
            scorebook_credit(book, account, &entry->has);
    }
}

static void print_how_to_get_it(const struct view *view, const struct server_info *server_info,
                                const char *id)
{
    if (*id && server_info->records)
        printf("To print it again: %s results --evening %s \"%s\"\n", own_command(), id,
               server_info->records);
    else if (*id && server_info->copies)
        printf("To print %s: %s results --evening %s\n",
               server_info->copies >= view_table(view)->races ? "it again"
                                                              : "it for the races you saw",
               own_command(), id);
    else
        puts("To see it again, join again and press T.");
}

void summary_print_evening(const struct view *view, const struct server_info *server_info)
{
    const struct match_champion *champion = &view->result.champion;
    const struct tally_table *table = &view->tables[SCOPE_EVENING];
    struct scorebook book;

    /* The match's table has the evening's figures too, and may be all that has come. */
    if (table->races != view_table(view)->races)
        table = view_table(view);
    if (!table->races || !table->count)
        return;
    puts("");
    load_table(&book, table);
    table_text_print(&book, false, view->fixed_seed);
    if (table->people > scorebook_size(&book))
        printf("and %zu more\n", table->people - scorebook_size(&book));
    scorebook_clear(&book);
    puts("");
    if (*champion->name)
        puts(sentence_champion(champion->name, champion->points, champion->wins).text);
    print_how_to_get_it(view, server_info, table->evening);
}
