#include "client/model/result.h"

#include <string.h>

struct winner winner_read(const struct message *message, const char *ms_key)
{
    struct winner winner = {
        .id = message_number(message, "id"),
        .made_target = strcmp(message_text(message, "by"), "target") == 0,
        .life.tile = message_number(message, "tile"),
        .life.score = message_number(message, "score"),
        .life.moves = message_number(message, "moves"),
        .ms = message_number(message, ms_key),
    };

    COPY_FIELD(winner.name, message, "name");
    return winner;
}

static struct seed seed_of(const struct message *message)
{
    struct seed seed = { 0 };

    text_to_bytes(message_text(message, "seed"), seed.bytes, sizeof seed.bytes);
    return seed;
}

void race_result_read_end(struct race_result *result, const struct message *message)
{
    result->race = message_number(message, "race");
    result->seed = seed_of(message);
    result->reason = (enum end_reason)field_choice(message, "reason", reason_words, END_STOPPED);
    result->ms = message_ms(message);
    COPY_FIELD(result->record, message, "record");
    COPY_FIELD(result->record_error, message, "record_error");
}

void race_result_read(struct race_result *result, const struct message *message)
{
    race_result_read_end(result, message);
    text_to_bytes(message_text(message, "commit"), result->commit.bytes,
                  sizeof result->commit.bytes);
    result->fixed_seed = message_number(message, "fixed_seed");
    result->best_of = message_number(message, "best_of");
    result->match_race = message_number(message, "match_race");
    result->winner = winner_read(message, "won_ms");
    COPY_FIELD(result->champion.name, message, "champion");
    result->champion.points = message_number(message, "champion_points");
    result->champion.wins = message_number(message, "champion_wins");
}

bool race_result_is_of(const struct race_result *result, const struct message *message)
{
    struct seed seed = seed_of(message);

    /* With a fixed seed only the length tells two servers' races apart. */
    return result->race == message_number(message, "race") && result->ms == message_ms(message) &&
           memcmp(seed.bytes, result->seed.bytes, sizeof seed.bytes) == 0;
}

void race_result_tell(const struct race_result *result, char *text, size_t size)
{
    const struct winner *winner = &result->winner;
    enum end_reason reason = winner->id && winner->made_target ? END_TARGET : result->reason;

    /* The others may have played on after the winner, so the race's length is not the time. */
    tell_result(text, size, winner->id ? winner->name : NULL, winner->life, reason,
                winner->id ? winner->ms : result->ms);
}
