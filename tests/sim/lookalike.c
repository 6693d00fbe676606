#include "tests/sim/lookalike.h"

#include <ctype.h>
#include <string.h>

#include "tests/unit/support/check.h"

/* What is written, and the byte that stands for how it looks; 0 if it does not show. */
static const struct {
    const char *written;
    int seen;
} looks[] = {
    { "\u0430", 'a' }, /* Cyrillic */
    { "\u0391", 'a' }, /* a Greek capital */
    { "\u03bf", 'o' }, /* Greek */
    { "\u00e9", 1 },   /* an e with its accent, */
    { "\u00c9", 1 },   /* the capital, */
    { "e\u0301", 1 },  /* and the same in two parts */
    { "\u200b", 0 },
};

/* Passes the next thing that shows, and returns it; 0 at the end. */
static int take(const char **text)
{
    int seen = 0;

    while (!seen && **text) {
        size_t len = 1;

        seen = **text == ' ' && (*text)[1] == ' ' ? 0 : tolower((unsigned char)**text);
        for (size_t i = 0; i < COUNT_OF(looks); i++) {
            const char *written = looks[i].written;

            if (**text == *written && strncmp(*text, written, strlen(written)) == 0) {
                seen = looks[i].seen;
                len = strlen(written);
            }
        }
        *text += len;
    }
    return seen;
}

bool lookalike(const char *one, const char *other)
{
    for (int seen; (seen = take(&one)) == take(&other);)
        if (!seen)
            return true;
    return false;
}
