/* Showing any bytes as one harmless line, with parts of them masked. All masking is done before the
 * line is cut to length, so the cut cannot leave half a secret. */
#ifndef SERVER_SESSION_MASK_H
#define SERVER_SESSION_MASK_H

#include "proto/frame.h"
#include "server/base/config.h"

enum { MASK_INPUT_MAX = 2 * FRAME_MAX, MASK_SHOWN_MAX = 512 };

struct mask {
    struct span text; /* borrowed */
    bool hidden[MASK_INPUT_MAX];
};

struct masked {
    char text[MASK_SHOWN_MAX + 64];
};

/* With nothing hidden yet. */
void mask_init(struct mask *mask, struct span text);
/* Hides all but the first `len` bytes. */
void mask_after(struct mask *mask, size_t len);
/* Hides the values of these keys; the list ends with NULL. */
void mask_values(struct mask *mask, const char *const *keys);
/* Hides the password, the host key and whatever could be a token or a seed, wherever they stand. If
 * the text is `broken_off`, it may end in the middle of one. Returns whether anything is hidden. */
bool mask_secrets(struct mask *mask, const struct config *config, bool broken_off);
/* Each hidden stretch is `***`. Backslashes, control characters and bytes that are not UTF-8 are
 * escaped as in C. */
struct masked mask_show(const struct mask *mask);

#endif
