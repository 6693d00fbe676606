/* What reaches someone who is looking at another window: the bell, and the window's title. */
#ifndef CLIENT_SCREEN_CUES_H
#define CLIENT_SCREEN_CUES_H

#include "client/model/view.h"
#include "proto/sentences.h"

enum moment { MOMENT_NONE, MOMENT_COUNTDOWN, MOMENT_WAITING, MOMENT_PLAYING, MOMENT_RESULT };

/* Brings `*moment`, which starts zeroed, up to date. Returns whether the bell is to ring for that.
 */
bool cues_update(enum moment *moment, const struct view *view);
struct sentence cues_title(const struct view *view, uint64_t now_ms);

#endif
