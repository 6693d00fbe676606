/* Ada, who sits at the real client in the client's tests. */
#ifndef TESTS_SIM_ADA_H
#define TESTS_SIM_ADA_H

#include "tests/sim/guest.h"
#include "tests/sim/talk.h"

extern struct guest ada;
extern const struct view *const view;

/* With a fresh client, but the bot that the test has given her. */
void arrives(struct client_config config);
/* As `race2048 join` does. */
void joins(void);
/* She joins, and starts a race. */
void races(void);
/* She joins after bob, who is therefore the host, and is returned. */
struct peer *joins_bob(void);
/* She does that, and he starts a race. */
struct peer *races_bob(void);
/* The server and she run after each key, but no time passes. */
void presses(const char *keys);
/* Lets that much time pass. */
void waits(uint64_t ms);
/* A message that the server did not send. */
void is_told(const char *payload);
/* How often she has sent this text since she arrived. */
unsigned has_said(const char *text);
/* The page that her screen would show. */
enum page her_page(void);

#endif
