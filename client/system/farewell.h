/* The screen is gone when the client quits, so what is worth keeping from it is printed. */
#ifndef CLIENT_SYSTEM_FAREWELL_H
#define CLIENT_SYSTEM_FAREWELL_H

#include "client/screen/screen.h"

/* The last race's result, and where its record is. */
void farewell_print_result(const struct view *view, const struct venue *venue);
/* The evening's table as `results` prints it, and the champion. Nothing, if no race has counted. */
void farewell_print_evening(const struct view *view, const struct venue *venue);

#endif
