#include "client/model/follow_up.h"

#include "proto/settings.h"

/* Any ROOM may mean a new table, but a host who holds a key down sends thirty a second. */
enum { ASK_EVERY_MS = 1000 };

static void on_room(struct follow_up *follow_up, const struct view *view)
{
    bool missed_an_end =
        view->audit.begun && (view->phase != PHASE_RACING || view->race != view->audit.race);

    follow_up->result_due |= view->has_matches && (follow_up->follows_evening || missed_an_end);
    follow_up->tally_due |= view->has_matches && follow_up->follows_evening;
    /* To be ready for one race is not to be ready for the next, or for other rules. */
    follow_up->ready_due = follow_up->ready_lost && view->is_player && view->phase == PHASE_LOBBY &&
                           view->race == follow_up->race &&
                           !settings_differing(&view->rules, &follow_up->rules);
    follow_up->ready_lost = false;
    download_follow(&follow_up->download, view->race);
}

void follow_up_hear(struct follow_up *follow_up, const struct view *view,
                    const struct message *message)
{
    const struct race_result *result = &view->result;

    if (message_is(message, "WELCOME") || message_is(message, "END"))
        follow_up->ask_ms = 0; /* a ROOM follows, and this one must not wait */
    else if (message_is(message, "ROOM"))
        on_room(follow_up, view);
    else if (message_is(message, "TALLY"))
        follow_up->evening_due = field_is(message, "table", "match");
    else if (field_is(message, "tag", TAG_RECORD) && message_is(message, "ERR"))
        download_fail(&follow_up->download, message_text(message, "text"));
    download_hear(&follow_up->download, message);

    /* A record is for those who were there, which a client that was started again learns only from
     * its place in the result. */
    bool was_there = result->race >= follow_up->download.next_race || result->own_id;
    if (follow_up->fetches_records && view->has_matches && result->known && was_there)
        download_want(&follow_up->download, result->race, result->record);
}

void follow_up_lose_link(struct follow_up *follow_up, const struct view *view)
{
    download_lose_link(&follow_up->download);
    if (view->ready) {
        follow_up->ready_lost = true;
        follow_up->race = view->race;
        follow_up->rules = view->rules;
    }
}

const char *follow_up_next(struct follow_up *follow_up, struct payload *command, uint64_t now_ms)
{
    if (follow_up->result_due && now_ms >= follow_up->ask_ms) {
        follow_up->result_due = false;
        follow_up->ask_ms = now_ms + ASK_EVERY_MS;
        payload_start(command, "RESULT");
        return TAG_QUIET;
    }
    if (follow_up->tally_due && !follow_up->result_due) {
        follow_up->tally_due = false;
        payload_start(command, "TALLY");
        return TAG_QUIET;
    }
    if (follow_up->evening_due) {
        follow_up->evening_due = false;
        payload_start(command, "TALLY table=evening");
        return TAG_EVENING;
    }
    if (follow_up->download.state == DOWNLOAD_DUE) {
        follow_up->download.state = DOWNLOAD_ASKED;
        payload_start(command, "RECORD");
        payload_number(command, "from", follow_up->download.text.len);
        payload_number(command, "race", follow_up->download.race);
        return TAG_RECORD;
    }
    return NULL;
}
