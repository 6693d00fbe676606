#include "client/model/result.h"

#include <string.h>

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
    result->champion.earlier = message_number(message, "champion_earlier");
}

bool race_result_is_of(const struct race_result *result, const struct message *message)
{
    struct seed seed = seed_of(message);

    /* With a fixed seed only the length tells two servers' races apart. */
    return result->race == message_number(message, "race") && result->ms == message_ms(message) &&
           memcmp(seed.bytes, result->seed.bytes, sizeof seed.bytes) == 0;
}
