/* What every screen has: a heading, a line for news, the keys, and now and then a card on top. */
#ifndef CLIENT_PAINT_LAYOUT_H
#define CLIENT_PAINT_LAYOUT_H

#include "client/keys/keys.h"
#include "client/paint/paint.h"

struct layout {
    struct box body, news, keys;
};

/* A key and what it does. */
struct hint {
    const char *key, *action;
};

struct layout layout_paint(struct box window, const char *title, const char *corner);
/* Adds a hint to the line, if it fits whole. */
void layout_hint(struct box *line, const char *key, const char *action);
/* Fills `area`, with `text` in its middle. */
void layout_banner(struct box area, struct style style, const char *text);
/* A card of hints, which end with a NULL key, under a paragraph. */
void layout_help(struct box area, const char *text, const struct hint *hints);
/* Asks for a line of text; `typed` is what to show of it. */
void layout_prompt(struct box area, const char *question, const char *typed);
/* Nothing, unless it is open. */
void layout_name_prompt(struct box area, const struct name_prompt *prompt);

#endif
