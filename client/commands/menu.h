/* Choosing among the servers on the LAN. */
#ifndef CLIENT_COMMANDS_MENU_H
#define CLIENT_COMMANDS_MENU_H

#include "client/system/options.h"

enum pick { PICK_SERVER, PICK_HOST, PICK_SOLO, PICK_NOTHING };

/* Offers hosting and playing alone too, unless `servers_only`. A server's address, and the name if
 * the user changes it, are put in `options`. */
enum pick menu_run(struct options *options, bool servers_only);

#endif
