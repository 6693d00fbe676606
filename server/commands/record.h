/* Handing the last finished race's record to those who have a seat, a part at a time. */
#ifndef SERVER_COMMANDS_RECORD_H
#define SERVER_COMMANDS_RECORD_H

#include "server/commands/request.h"

handler command_record, command_amendments;

/* The driver calls this once it has read a part, or failed to. Frees `part`. */
void record_send_part(struct part *part);
/* And this if a record that was closed could not be written after all. */
void record_lost(struct hub *hub, const struct journal *journal, const char *why);

#endif
