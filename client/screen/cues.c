#include "client/screen/cues.h"

static enum moment moment_of(const struct view *view)
{
    if (view->phase == PHASE_LOBBY)
        return view->result.known && !view->result.missed ? MOMENT_RESULT : MOMENT_NONE;
    if (view->phase == PHASE_COUNTDOWN || view->resume_ms)
        return MOMENT_COUNTDOWN;
    return view_can_move(view) && !view->paused ? MOMENT_PLAYING : MOMENT_WAITING;
}

bool cues_update(enum moment *moment, const struct view *view)
{
    enum moment before = *moment;

    *moment = moment_of(view);
    return *moment != before && *moment != MOMENT_NONE && *moment != MOMENT_WAITING;
}

static struct sentence state_of(const struct view *view, uint64_t now_ms)
{
    const struct race_result *result = &view->result;
    const struct row *own = table_find(&view->table, view->id);
    struct sentence state = { "Racing" };

    if (moment_of(view) == MOMENT_COUNTDOWN)
        return (struct sentence){ "Get ready!" };
    if (view->phase == PHASE_LOBBY && result->known && !result->missed && !view->table.ready)
        return sentence_headline(&result->winner, result->reason,
                                 result->winner.id == result->own_id);
    if (view->phase == PHASE_LOBBY)
        text_format(state.text, sizeof state.text, "%u of %u ready", view->table.ready,
                    view->table.present);
    else if (view->paused)
        text_copy(state.text, sizeof state.text, "Paused");
    else if (view_in_last_seconds(view, now_ms))
        text_format(state.text, sizeof state.text, "%s left!",
                    text_clock(view_left_ms(view, now_ms) + 999).text);
    else if (own && view_can_move(view))
        text_format(state.text, sizeof state.text, "Go! Rank %u of %u", own->rank,
                    view->table.players);
    return state;
}

struct sentence cues_title(const struct view *view, uint64_t now_ms)
{
    struct sentence title = { "race2048" };

    if (view->described)
        text_format(title.text, sizeof title.text, "%s - race2048", state_of(view, now_ms).text);
    return title;
}
