#include "client/model/upkeep.h"

#include <string.h>

#include "proto/settings.h"

/* Any ROOM may mean a new table, but a host who holds a key down sends thirty a second. */
enum { ASK_EVERY_MS = 1000 };

static void on_room(struct upkeep *upkeep, const struct view *view)
{
    bool missed_an_end =
        view->audit.begun && (view->phase != PHASE_RACING || view->race != view->audit.race);

    upkeep->result_due |= view->has_matches && (upkeep->follows_evening || missed_an_end);
    upkeep->tally_due |= view->has_matches && upkeep->follows_evening;
    /* To be ready for one race is not to be ready for the next, or for other rules. */
    upkeep->ready_due = upkeep->ready_lost && view->is_player && view->phase == PHASE_LOBBY &&
                        view->race == upkeep->race &&
                        !settings_differing(&view->rules, &upkeep->rules);
    upkeep->ready_lost = false;
    download_follow(&upkeep->download, view->race);
}

void upkeep_hear(struct upkeep *upkeep, const struct view *view, const struct message *message)
{
    const struct race_result *result = &view->result;
    const char *tag = message_text(message, "tag");

    if (message_is(message, "WELCOME") || message_is(message, "END"))
        upkeep->ask_ms = 0; /* a ROOM follows, and this one must not wait */
    else if (message_is(message, "ROOM"))
        on_room(upkeep, view);
    else if (message_is(message, "TALLY"))
        upkeep->evening_due = strcmp(message_text(message, "table"), "match") == 0;
    else if (strcmp(tag, TAG_RECORD) == 0 && message_is(message, "ERR"))
        download_fail(&upkeep->download, message_text(message, "text"));
    download_hear(&upkeep->download, message);

    /* A record is for those who were there, which a client that was started again learns only from
     * its place in the result. */
    bool was_there = result->race >= upkeep->download.next_race || result->own_id;
    if (upkeep->fetches_records && view->has_matches && result->known && was_there)
        download_want(&upkeep->download, result->race, result->record);
}

void upkeep_lose_link(struct upkeep *upkeep, const struct view *view)
{
    download_lose_link(&upkeep->download);
    if (view->ready) {
        upkeep->ready_lost = true;
        upkeep->race = view->race;
        upkeep->rules = view->rules;
    }
}

const char *upkeep_next(struct upkeep *upkeep, struct payload *command, uint64_t now_ms)
{
    if (upkeep->result_due && now_ms >= upkeep->ask_ms) {
        upkeep->result_due = false;
        upkeep->ask_ms = now_ms + ASK_EVERY_MS;
        payload_start(command, "RESULT");
        return TAG_QUIET;
    }
    if (upkeep->tally_due && !upkeep->result_due) {
        upkeep->tally_due = false;
        payload_start(command, "TALLY");
        return TAG_QUIET;
    }
    if (upkeep->evening_due) {
        upkeep->evening_due = false;
        payload_start(command, "TALLY table=evening");
        return TAG_EVENING;
    }
    if (upkeep->download.state == DOWNLOAD_DUE) {
        upkeep->download.state = DOWNLOAD_ASKED;
        payload_start(command, "RECORD");
        payload_number(command, "from", upkeep->download.text.len);
        payload_number(command, "race", upkeep->download.race);
        return TAG_RECORD;
    }
    return NULL;
}
