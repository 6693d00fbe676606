#include "proto/csv.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "core/util/buffer.h"
#include "core/util/text.h"

#define DIGITS "0123456789"
#define AMONG_FIGURES DIGITS " .,:/-+%$()eE"

/* The length of the word for a month or a half of the day that `text` begins with, or 0. */
static size_t date_word_length(const char *text)
{
    static const char *const words[] = { "january",  "february",  "march",  "april",   "may",
                                         "june",     "july",      "august", "october", "november",
                                         "december", "september", "am",     "pm" };
    size_t len = strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

    /* Three letters or more of a month will do. */
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (len >= MIN(strlen(words[i]), 3) && strncasecmp(text, words[i], len) == 0)
            return len;
    return 0;
}

/* Whether a spreadsheet would take this for a formula, a number, a date or a truth value. */
static bool passes_for_a_value(const char *text)
{
    static const char *const truths[] = { "true", "false", NULL };
    const char *rest = text + strspn(text, AMONG_FIGURES);

    rest += date_word_length(rest);
    rest += strspn(rest, AMONG_FIGURES);
    return strchr("=+-@", *text) || (!*rest && strpbrk(text, DIGITS)) ||
           text_choice(text, truths) >= 0;
}

/* Quotes do not stop a formula from running; an apostrophe in front does. */
struct csv csv_text(const char *text)
{
    bool quoted = strpbrk(text, "\",;");
    struct csv cell = { "" };
    char *at = stpcpy(cell.text, quoted ? "\"" : "");

    if (passes_for_a_value(text))
        *at++ = '\'';
    for (size_t i = 0; text[i] && i < NAME_BYTES_MAX; i++) {
        if (text[i] == '"')
            *at++ = '"';
        *at++ = text[i];
    }
    if (quoted)
        *at = '"';
    return cell;
}

struct csv csv_seconds(uint64_t ms)
{
    struct csv cell = { "" };

    if (ms != NEVER)
        text_format(cell.text, sizeof cell.text, "%" PRIu64 ".%03" PRIu64, ms / 1000, ms % 1000);
    return cell;
}

const char *csv_tiles(bool fixed_seed)
{
    return fixed_seed ? "known" : "fresh";
}

struct csv csv_table_line(const struct scorebook *book, const struct account *account,
                          bool fixed_seed, bool league)
{
    const struct tally *has = &account->has;
    const struct totals *totals = &has->in[SCOPE_EVENING];
    struct csv line;

    /* With a precision of 0, a target of 0 leaves its cell empty. */
    snprintf(line.text, sizeof line.text, "%.150s,%u,%u,%u,%.24s,%u,%.0u,%s,%zu,%u,%s",
             csv_text(account->name).text, totals->races, totals->wins, totals->points,
             csv_seconds(has->best_ms ? has->best_ms : NEVER).text, has->best, has->best_target,
             csv_tiles(fixed_seed), scorebook_place(book, SCOPE_EVENING, account), has->titles,
             league ? "league" : "evening");
    return line;
}
