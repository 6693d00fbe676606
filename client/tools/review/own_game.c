/* The review of this seat's game in the race that has just ended. It is made from the boards that
 * this client saw; or if it missed some, as after a reconnection, from the race's record. */
#include "client/tools/review/scene.h"

#include <string.h>

#include "client/tools/records/record_file.h"
#include "client/tools/tools.h"

static bool from_record(const struct race_result *result, const char *path, struct history *history)
{
    struct recording recording;

    recording_init(&recording);

    bool whole = record_file_try(path, &recording.reader, NULL) == RECORD_WHOLE;
    const struct recorded_seat *seat = record_reader_seat(&recording.reader, result->own_id);
    bool found = whole && seat && seed_keeps(&recording.reader.race.seed, &result->commit) &&
                 recording_history(&recording, &seat->racer, 0, history);
    recording_fini(&recording);
    return found;
}

/* A move is a step that follows from the one before. The rest are deals, bumps and gaps. */
static bool from_audit(const struct audit *audit, struct history *history)
{
    const struct audit_step *steps = (const struct audit_step *)(const void *)audit->steps.bytes;

    for (size_t i = 1; i < audit->steps.len / sizeof *steps; i++) {
        const struct game *before = &steps[i - 1].game, *after = &steps[i].game;
        enum direction direction = (enum direction)steps[i].direction;
        struct board slid = before->board;

        /* The boards are the server's word, and a review must not take a false one for granted. */
        if (steps[i].direction == AUDIT_NO_MOVE || after->moves != before->moves + 1 ||
            !board_slide(&slid, direction).moved ||
            board_top_tile(&before->board) >= history->target)
            continue;
        if (!history_add(history, before, direction, after)) {
            history_fini(history);
            return false;
        }
    }
    return true;
}

const char *review_own_game(const struct view *view, const char *path)
{
    const struct race_result *result = &view->result;
    bool saw_all = result->finding.verdict == VERDICT_FAIR && !result->finding.unchecked;
    struct history history;

    if (!saw_all && from_record(result, path, &history))
        return review_cover(&history);
    history = (struct history){ .target = view->audit.rules.target };
    memcpy(history.name, view->name, sizeof history.name);
    if (!result->missed && !from_audit(&view->audit, &history))
        return REVIEW_NO_MEMORY;
    return review_cover(&history);
}
