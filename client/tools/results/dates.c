#include "client/tools/results/dates.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "core/util/buffer.h"
#include "core/util/text.h"

enum { YEAR_0 = 1900, YEAR_LEAST = 1970 };

static const char *const day_forms[] = {
    "%Y-%m-%d", "%Y/%m/%d", "%Y.%m.%d", "%Y%m%d",   "%d.%m.%Y", "%d/%m/%Y",  "%m/%d/%Y",
    "%d-%m-%Y", "%m-%d-%Y", "%d %b %Y", "%d-%b-%Y", "%b %d %Y", "%b %d, %Y", "%Y年%m月%d日",
};

static bool is_real_day(struct tm date)
{
    int day = date.tm_mday;

    timegm(&date); /* makes 30 February a day in March */
    return date.tm_mday == day && date.tm_year + YEAR_0 >= YEAR_LEAST;
}

/* The time of day, with or without seconds, if there is one. Returns what follows, or NULL. */
static const char *read_time(const char *text, struct tm *date)
{
    if (!*text || *text == 'Z')
        return text;
    text = strptime(text + (*text == 'T'), " %H:%M", date);
    return text && *text == ':' ? strptime(text, ":%S", date) : text;
}

static bool has_form(const char *text, const char *day_form, time_t *when)
{
    struct tm date = { .tm_isdst = -1 };
    const char *rest = strptime(text, day_form, &date);

    /* A time is set off from its day, or the digits of one could be taken for the other's. */
    if (!rest || isdigit((unsigned char)*rest))
        return false;
    rest = read_time(rest, &date);
    if (!rest || (*rest && strcmp(rest, "Z") != 0) || !is_real_day(date))
        return false;
    *when = *rest ? timegm(&date) : mktime(&date);
    return true;
}

static time_t midnight_before(time_t now, int days_ago)
{
    struct tm date;

    localtime_r(&now, &date);
    return mktime(&(struct tm){ .tm_year = date.tm_year,
                                .tm_mon = date.tm_mon,
                                .tm_mday = date.tm_mday - days_ago,
                                .tm_isdst = -1 });
}

static void tidy(char *to, size_t size, const char *text)
{
    size_t len = strlen(text_copy(to, size, text + strspn(text, " ")));

    while (len && to[len - 1] == ' ')
        to[--len] = '\0';
    for (size_t i = 0; i < len; i++)
        to[i] = (char)toupper((unsigned char)to[i]);
}

const char *date_parse(const char *text, time_t now, time_t *when)
{
    static const char *const recent_days[] = { "today", "yesterday", NULL };
    char tidied[64];
    bool found = false;

    tidy(tidied, sizeof tidied, text);
    int days_ago = text_choice(tidied, recent_days);
    if (days_ago >= 0) {
        *when = midnight_before(now, days_ago);
        return NULL;
    }
    for (size_t day = 0; day < COUNT_OF(day_forms); day++) {
        time_t reading;
        if (!has_form(tidied, day_forms[day], &reading))
            continue;
        if (found && reading != *when)
            return "the day or the month could be first; give the year first, as in 2026-03-04";
        *when = reading;
        found = true;
    }
    return found ? NULL
                 : "give a date such as 2026-03-14, \"2026-03-14 18:00\", today or yesterday";
}

time_t date_of_record(const char *text)
{
    time_t when;
    return has_form(text, "%Y-%m-%d", &when) ? when : 0;
}

struct date_text date_format(time_t when)
{
    struct date_text date = { "" };
    struct tm local;

    if (localtime_r(&when, &local))
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    return date;
}
