#include "client/tools/results/report.h"

#include <string.h>

#include "client/system/table_text.h"
#include "client/tools/results/dates.h"
#include "proto/csv.h"
#include "proto/sentences.h"

/* Without it, Excel takes UTF-8 for the system's old encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static bool has_name(const struct sheet *sheet, const char *name)
{
    for (size_t i = 0; i < sheet->count; i++)
        if (strcmp(sheet->placings[i].name, name) == 0)
            return true;
    return false;
}

static void print_race(const struct league_race *race)
{
    const struct winner *winner = &race->winner;

    printf("%s, race %u in %s%s\n", date_format(race->when).text, race->header.race,
           race->header.room, race->header.fixed_seed ? ", on known tiles" : "");
    /* A winner who is left out is not named. */
    if (!winner->id || winner->removed || has_name(race->sheet, winner->name))
        puts(sentence_result(winner, race->reason).text);
    table_text_print_sheet(race->sheet);
    puts("");
}

void report_text(const struct league *league, bool each)
{
    const struct scorebook *fresh = &league->books[TILES_FRESH];
    const struct scorebook *known = &league->books[TILES_KNOWN];
    const struct league_race *race;
    const struct league_title *title;

    for (size_t i = 0; each && (race = league_race_at(league, i)); i++)
        if (race->sheet->count)
            print_race(race);
    if (fresh->races)
        table_text_print(fresh, league->evenings[TILES_FRESH] > 1, false);
    if (fresh->races && known->races)
        puts("");
    if (known->races)
        table_text_print(known, league->evenings[TILES_KNOWN] > 1, true);
    for (size_t i = 0; (title = league_title_at(league, i)); i++)
        printf("%s%s, best of %u%s: %s\n", i ? "" : "\n", date_format(title->when).text,
               title->best_of, title->tiles == TILES_KNOWN ? " on known tiles" : "",
               sentence_champion(title->name, title->points, title->wins).text);
}

static void print_csv_race(const struct league_race *race)
{
    const struct sheet *sheet = race->sheet;

    for (size_t i = 0; i < sheet->count; i++) {
        const struct placing *placing = &sheet->placings[i];
        if (placing->removed)
            continue;
        printf("%s,%s,%s,%u,%u,%d,%u,%s,%u,%s,%u,%s\r\n", csv_text(placing->name).text,
               date_format(race->when).text, csv_text(race->header.room).text, race->header.race,
               placing->place, placing->wins, placing->points,
               csv_seconds(placing->state == RACER_WON ? placing->won_ms : NEVER).text,
               placing->score, state_words[placing->state], sheet->target,
               csv_tiles(race->header.fixed_seed));
    }
}

static void print_csv_table(const struct league *league, enum tiles tiles)
{
    const struct scorebook *book = &league->books[tiles];
    const struct account *account;

    for (size_t rank = 1; (account = scorebook_at_rank(book, SCOPE_EVENING, rank)); rank++)
        printf(
            "%s\r\n",
            csv_table_line(book, account, tiles == TILES_KNOWN, league->evenings[tiles] > 1).text);
}

/* A file has one set of columns, so it holds the races or the tables, and not both. */
void report_csv(const struct league *league, bool each)
{
    const struct league_race *race;

    printf(BYTE_ORDER_MARK "%s\r\n",
           each ? "name,date,room,race,place,wins,points,time,score,state,target,tiles"
                : CSV_TABLE_HEADING);
    for (size_t i = 0; each && (race = league_race_at(league, i)); i++)
        print_csv_race(race);
    for (enum tiles tiles = 0; !each && tiles < KINDS_OF_TILES; tiles++)
        print_csv_table(league, tiles);
}
