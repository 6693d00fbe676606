/* CSV as RFC 4180 has it, made to open rightly in a spreadsheet. */
#include <string.h>

#include "client/league/dates.h"
#include "client/league/report.h"
#include "core/rank.h"
#include "core/util/text.h"
#include "proto/words.h"

/* Without it, Excel takes UTF-8 for the system's old encoding. */
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static const char *const tiles_words[] = { "fresh", "known" };

/* Whether a spreadsheet would take this for a formula, a number, a date or a truth value. */
static bool passes_for_a_value(const char *text)
{
    static const char *const truths[] = { "true", "false", NULL };
    bool only_figures = strspn(text, "0123456789 .,:/-+%$()eE") == strlen(text);

    return strchr("=+-@", *text) || (only_figures && strpbrk(text, "0123456789")) ||
           text_choice(text, truths) >= 0;
}

/* Quotes do not stop a formula from running; an apostrophe in front does. */
static void print_text(const char *text)
{
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";

    printf("%s%s", quote, passes_for_a_value(text) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"')
            putchar('"');
        putchar(*text);
    }
    printf("%s,", quote);
}

static void print_seconds(uint64_t ms)
{
    if (ms != NEVER)
        printf("%.3f", (double)ms / 1000);
    putchar(',');
}

static void begin(bool each)
{
    printf(BYTE_ORDER_MARK "%s\r\n",
           each ? "name,date,room,race,place,wins,points,time,score,state,target,tiles"
                : "name,races,wins,points,best_time,best_score,best_time_target,tiles");
}

static void print_race(struct record_reader *record, time_t when)
{
    struct race *race = &record->race;

    for (size_t rank = 1, place = 1; rank <= rank_count(race); rank++) {
        const struct racer *racer = rank_at(race, rank);
        if (!league_counts(racer))
            continue;
        print_text(racer->name);
        printf("%s,", date_format(when).text);
        print_text(record->header.room);
        printf("%u,%zu,%d,%u,", record->header.race, place++, racer == race->winner, racer->points);
        print_seconds(racer->state == RACER_WON ? racer->won_ms : NEVER);
        printf("%u,%s,%u,%s\r\n", racer->best.score, state_words[racer->state], race->rules.target,
               tiles_words[record->header.fixed_seed ? TILES_KNOWN : TILES_FRESH]);
    }
}

static void print_member(const struct member *member, enum tiles tiles)
{
    print_text(member->name);
    printf("%u,%u,%u,", member->races, member->wins, member->points);
    print_seconds(member->best_ms);
    printf("%u,", member->best_score);
    if (member->best_ms != NEVER)
        printf("%u", member->best_target);
    printf(",%s\r\n", tiles_words[tiles]);
}

/* A file has one set of columns, so it holds the races or the league, and not both. */
static void end(const struct league leagues[KINDS_OF_TILES], bool each)
{
    const struct member *member;

    if (each)
        return;
    for (enum tiles tiles = 0; tiles < KINDS_OF_TILES; tiles++)
        for (size_t place = 1; (member = league_member_at(&leagues[tiles], place)); place++)
            print_member(member, tiles);
}

const struct report report_csv = { begin, print_race, end };
