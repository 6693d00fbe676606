/* Printing a table in plain, narrow columns that can be pasted into a chat. */
#ifndef CLIENT_SYSTEM_TABLE_TEXT_H
#define CLIENT_SYSTEM_TABLE_TEXT_H

#include "core/scorebook.h"

/* The evening's table of `book`, which may be a `league`. */
void table_text_print(const struct scorebook *book, bool league, bool fixed_seed);
/* A race's places, but for those who were removed. */
void table_text_print_sheet(const struct sheet *sheet);

#endif
