/* The name that this user last raced under, kept in the state folder so that they stay one person
 * in a league. */
#ifndef CLIENT_SYSTEM_OWN_NAME_H
#define CLIENT_SYSTEM_OWN_NAME_H

#include "proto/name.h"

/* The one that was remembered, or else their user name. */
void own_name_recall(char name[NAME_BYTES_MAX + 1]);
/* Without a state folder it is not remembered. */
void own_name_remember(const char *name);

#endif
