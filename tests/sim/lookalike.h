/* Which names are one name, by docs/protocol.md, "People". It knows only the letters that the
 * crowds use. */
#ifndef TESTS_SIM_LOOKALIKE_H
#define TESTS_SIM_LOOKALIKE_H

#include <stdbool.h>

bool lookalike(const char *one, const char *other);

#endif
