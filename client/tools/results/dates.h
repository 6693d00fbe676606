/* Dates, as people type them and as records hold them. */
#ifndef CLIENT_TOOLS_RESULTS_DATES_H
#define CLIENT_TOOLS_RESULTS_DATES_H

#include <time.h>

/* A day with or without a time, in local time unless it ends in Z; or `today` or `yesterday`.
 * Returns NULL, or what is wrong. */
const char *date_parse(const char *text, time_t now, time_t *when);

/* The date in a record's header; 0 if it is not one. */
time_t date_of_record(const char *text);

/* In local time, such as 2026-03-14 18:05. */
struct date_text {
    char text[32];
};
struct date_text date_format(time_t when);

#endif
