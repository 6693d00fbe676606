/* The settings that a host can turn in the lobby, one level below the presets. */
#ifndef CLIENT_CONTROLS_KNOBS_H
#define CLIENT_CONTROLS_KNOBS_H

#include "client/model/view.h"

struct knob {
    const char *key; /* the setting's */
    const char *label;
    const char *help;
    const char *zero; /* what 0 is called, if it has a name */
    enum { UNIT_NUMBER, UNIT_SQUARE, UNIT_SECONDS, UNIT_SWITCH } unit;
    uint32_t steps[16]; /* rising; any zeros after them are not steps */
};

extern const struct knob knobs[];
/* This one stands beside the presets. */
extern const struct knob match_knob;

/* How many of `knobs` this server has. */
size_t knob_count(const struct view *view);
uint32_t knob_value(const struct knob *knob, const struct rules *rules);
/* The next of `knob`'s steps above or below `value`; `value` itself if there is none. */
uint32_t knob_step(const struct knob *knob, uint32_t value, bool up);

#endif
