#include "client/system/table_text.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <utf8proc.h>

#include "core/util/buffer.h"
#include "core/util/text.h"
#include "proto/name.h"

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

void table_text_print_sheet(const struct sheet *sheet)
{
    const struct placing *end = sheet->placings + sheet->count;
    int place_columns = columns_of_number(sheet->count), name_columns = 0;

    for (const struct placing *placing = sheet->placings; placing < end; placing++)
        if (!placing->removed)
            name_columns = MAX(name_columns, show_name(placing->name).columns);
    for (const struct placing *placing = sheet->placings; placing < end; placing++) {
        if (placing->removed)
            continue;
        print_place_and_name(placing->place, place_columns, placing->name, name_columns);
        printf("  %*u %-6s  score %u", place_columns, placing->points,
               placing->points == 1 ? "point" : "points", placing->score);
        if (placing->state == RACER_WON)
            printf(" in %s", text_tenths(placing->won_ms).text);
        puts(state_gave_up(placing->state) ? ", gave up" : "");
    }
}

/* A time means little without its target, so that is named unless every race had the same. */
static struct clock_text best_time(const struct scorebook *book, const struct tally *has)
{
    struct clock_text time = { "-" };

    if (has->best_ms && (book->target || !has->best_target))
        time = text_tenths(has->best_ms);
    else if (has->best_ms)
        text_format(time.text, sizeof time.text, "%s to %u", text_tenths(has->best_ms).text,
                    has->best_target);
    return time;
}

/* A file or a pipe gets all of it. */
static bool fits(int columns)
{
    struct winsize size;

    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || !size.ws_col || columns <= size.ws_col;
}

/* A narrow window does without the bests, and then the races. */
void table_text_print(const struct scorebook *book, bool league, bool fixed_seed)
{
    int place_columns = columns_of_number(scorebook_size(book));
    int name_columns = (int)strlen("name"), time_columns = (int)strlen("best time");
    const struct account *account;

    for (size_t rank = 1; (account = scorebook_at_rank(book, SCOPE_EVENING, rank)); rank++) {
        name_columns = MAX(name_columns, show_name(account->name).columns);
        time_columns = MAX(time_columns, (int)strlen(best_time(book, &account->has).text));
    }
    printf("The %s's table: %u race%s%s\n", league ? "league" : "evening", book->races,
           text_plural(book->races), fixed_seed ? " on known tiles, from a fixed seed" : "");

    int least = place_columns + 1 + name_columns + (int)strlen("  wins  points");
    bool races = fits(least + (int)strlen("  races"));
    bool bests = fits(least + (int)strlen("  races    best score") + time_columns);
    printf("%*s %-*s%s points", place_columns, "#", name_columns, "name",
           races ? "  races  wins " : " wins");
    if (bests)
        printf("  %*s  best score", time_columns, "best time");
    for (size_t rank = 1; (account = scorebook_at_rank(book, SCOPE_EVENING, rank)); rank++) {
        const struct totals *totals = &account->has.in[SCOPE_EVENING];

        putchar('\n');
        print_place_and_name(scorebook_place(book, SCOPE_EVENING, account), place_columns,
                             account->name, name_columns);
        if (races)
            printf("  %5u  %4u  %6u", totals->races, totals->wins, totals->points);
        else
            printf(" %4u %6u", totals->wins, totals->points);
        if (bests)
            printf("  %*s  %10u", time_columns, best_time(book, &account->has).text,
                   account->has.best);
    }
    putchar('\n');
}
