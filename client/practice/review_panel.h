/* A review on the screen, with practice from its boards. It lies over whichever scene opened it,
 * which hands it the keys and the window for as long as it is open. */
#ifndef CLIENT_PRACTICE_REVIEW_PANEL_H
#define CLIENT_PRACTICE_REVIEW_PANEL_H

#include "client/practice/drill.h"
#include "client/practice/review_job.h"

/* Starts zeroed, which is closed. */
struct review_panel {
    struct review_job *job;
    size_t chosen; /* the mistake that is shown */
    bool drilling, help;
    struct drill drill;
};

/* Takes over `history`. Returns NULL, or a sentence on why there can be no review. */
const char *review_panel_open(struct review_panel *panel, struct history *history);
/* At any time, and at once. */
void review_panel_close(struct review_panel *panel);

static inline bool review_panel_is_open(const struct review_panel *panel)
{
    return panel->job != NULL;
}

/* It may close itself. */
void review_panel_press(struct review_panel *panel, int key);
/* Returns when to be drawn again, or NEVER. */
uint64_t review_panel_draw(const struct review_panel *panel, struct box window, uint64_t now_ms);

#endif
