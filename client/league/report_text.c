/* Plain, narrow columns that can be pasted into a chat. */
#include <string.h>
#include <utf8proc.h>

#include "client/league/dates.h"
#include "client/league/report.h"
#include "core/rank.h"
#include "core/util/text.h"
#include "proto/words.h"

struct shown_name {
    char text[NAME_BYTES_MAX + sizeof "\u200e"];
    int columns;
};

static struct shown_name show_name(const char *name)
{
    struct shown_name shown = { 0 };
    bool right_to_left = false;
    int32_t code;

    if (name_parse_new(name, shown.text))
        text_copy(shown.text, sizeof shown.text, "(blank)");
    size_t len = strlen(shown.text);
    for (size_t at = 0; at < len;) {
        at += text_character(shown.text + at, len - at, &code);
        int direction = utf8proc_get_property(code)->bidi_class;
        right_to_left |= direction == UTF8PROC_BIDI_CLASS_R || direction == UTF8PROC_BIDI_CLASS_AL;
        shown.columns += utf8proc_charwidth(code);
    }
    /* Without this mark, a chat would turn the figures after a Hebrew or Arabic name around. */
    if (right_to_left)
        memcpy(shown.text + len, "\u200e", sizeof "\u200e");
    return shown;
}

static void print_place_and_name(size_t place, int place_columns, const char *name, int columns)
{
    struct shown_name shown = show_name(name);

    printf("%*zu %s%*s", place_columns, place, shown.text, columns - shown.columns, "");
}

static int columns_of_number(size_t number)
{
    char digits[DIGITS_MAX];
    return (int)text_from_number(digits, number);
}

static void begin(bool each)
{
    (void)each;
}

static void print_race(struct record_reader *record, time_t when)
{
    struct race *race = &record->race;
    int place_columns = columns_of_number(rank_count(race)), name_columns = 0;
    char sentence[256];

    for (size_t rank = 1; rank <= rank_count(race); rank++)
        name_columns = MAX(name_columns, show_name(rank_at(race, rank)->name).columns);
    tell_race_result(sentence, sizeof sentence, race, record->reason, record->ms);
    printf("%s, race %u in %s%s\n%s\n", date_format(when).text, record->header.race,
           record->header.room, record->header.fixed_seed ? ", on known tiles" : "", sentence);

    for (size_t rank = 1, place = 1; rank <= rank_count(race); rank++) {
        const struct racer *racer = rank_at(race, rank);
        if (!league_counts(racer))
            continue;
        print_place_and_name(place++, place_columns, racer->name, name_columns);
        printf("  %*u %-6s  score %u", place_columns, racer->points,
               racer->points == 1 ? "point" : "points", racer->best.score);
        if (racer->state == RACER_WON)
            printf(" in %s", text_tenths(racer->won_ms).text);
        puts(racer_gave_up(racer) ? ", gave up" : "");
    }
    puts("");
}

/* A time means little without its target, so that is named unless every race had the same. */
static const char *describe_time(char *text, size_t size, const struct league *league,
                                 const struct member *member)
{
    if (member->best_ms == NEVER)
        return "-";
    if (league->target)
        return text_format(text, size, "%s", text_tenths(member->best_ms).text);
    return text_format(text, size, "%s to %u", text_tenths(member->best_ms).text,
                       member->best_target);
}

static void print_league(const struct league *league, const char *remark)
{
    int place_columns = columns_of_number(tree_count(&league->places));
    int name_columns = (int)strlen("name"), time_columns = (int)strlen("best time");
    const struct member *member;
    char time[48];

    for (size_t place = 1; (member = league_member_at(league, place)); place++) {
        name_columns = MAX(name_columns, show_name(member->name).columns);
        time_columns =
            MAX(time_columns, (int)strlen(describe_time(time, sizeof time, league, member)));
    }
    printf("%u race%s%s\n", league->races, text_plural(league->races), remark);
    printf("%*s %-*s  races  wins  points  %*s  best score\n", place_columns, "#", name_columns,
           "name", time_columns, "best time");
    for (size_t place = 1; (member = league_member_at(league, place)); place++) {
        print_place_and_name(place, place_columns, member->name, name_columns);
        printf("  %5u  %4u  %6u  %*s  %10u\n", member->races, member->wins, member->points,
               time_columns, describe_time(time, sizeof time, league, member), member->best_score);
    }
}

static void end(const struct league leagues[KINDS_OF_TILES], bool each)
{
    const struct league *fresh = &leagues[TILES_FRESH], *known = &leagues[TILES_KNOWN];

    (void)each;
    if (fresh->races)
        print_league(fresh, "");
    if (fresh->races && known->races)
        puts("");
    if (known->races)
        print_league(known, " on known tiles, from a fixed seed");
}

const struct report report_text = { begin, print_race, end };
