/* What this user last chose, kept in the state folder: the name, so that they stay one person in a
 * league, and whether the bell rings. */
#ifndef CLIENT_SYSTEM_PREFERENCES_H
#define CLIENT_SYSTEM_PREFERENCES_H

#include "proto/name.h"

/* The one that was remembered, or else their user name. */
void preferred_name(char name[NAME_BYTES_MAX + 1]);
/* Without a state folder it is not remembered. */
void prefer_name(const char *name);

/* Whether the bell is off. */
bool prefers_silence(void);
void prefer_silence(bool muted);

#endif
