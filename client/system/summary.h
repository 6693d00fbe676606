/* The screen is gone when the client quits, so what is worth keeping from it is printed. */
#ifndef CLIENT_SYSTEM_SUMMARY_H
#define CLIENT_SYSTEM_SUMMARY_H

#include "client/screen/screen.h"

/* The last race's result, and where its record is. */
void summary_print_result(const struct view *view, const struct server_info *server_info);
/* The evening's table as `results` prints it, and the champion. Nothing, if no race has counted. */
void summary_print_evening(const struct view *view, const struct server_info *server_info);

#endif
