/* For a guest who has a terminal and no race2048: the line to type, and the script that the line
 * runs, which fetches the static client and joins. */
#ifndef SERVER_WEB_FETCH_H
#define SERVER_WEB_FETCH_H

#include "server/web/url.h"

/* Their paths under the page's. The program has the same name in the server's folder. */
#define FETCH_SCRIPT "join"
#define FETCH_PROGRAM "race2048-static"

struct url_text fetch_line(const struct url *page, const char *room);

/* `rest` is what follows FETCH_SCRIPT in the path. False if that is neither a room nor nothing. */
bool fetch_script(char *script, size_t size, const struct url *page, uint16_t game_port,
                  struct span rest);

#endif
