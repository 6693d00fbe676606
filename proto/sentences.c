#include "proto/sentences.h"

PRINTF_LIKE(1) static struct sentence say(const char *format, ...)
{
    struct sentence sentence;

    FORMAT_INTO(sentence.text, format);
    return sentence;
}

struct sentence sentence_goal(const struct rules *rules)
{
    if (rules_are_for_score(rules))
        return say("best score in %s", text_clock(rules_time_limit_ms(rules)).text);
    return say("first to %u", rules->target);
}

struct sentence sentence_rules(const struct rules *rules, const char *times)
{
    struct sentence all =
        say("%u%s%u, %s", rules->size, times, rules->size, sentence_goal(rules).text);

    if (rules->time_limit_s && !rules_are_for_score(rules))
        all = say("%s in %s", all.text, text_clock(rules_time_limit_ms(rules)).text);
    if (rules->lives)
        all = say("%s, %u %s", all.text, rules->lives, rules->lives == 1 ? "life" : "lives");
    if (rules->finish_s)
        all = say("%s, %s to finish", all.text, text_clock(rules->finish_s * UINT64_C(1000)).text);
    if (rules->auto_handicap)
        all = say("%s, handicaps", all.text);
    if (rules->closed)
        all = say("%s, no latecomers", all.text);
    return all;
}

struct sentence sentence_match_race(uint32_t match_race, uint32_t best_of)
{
    if (best_of <= 1 || !match_race)
        return (struct sentence){ "" };
    return match_race > best_of ? say("Tie-break") : say("Race %u of %u", match_race, best_of);
}

struct sentence sentence_headline(const struct winner *winner, enum end_reason reason, bool own)
{
    if (reason == END_CANCELLED)
        return say("Called off");
    if (!winner->id)
        return say("Nobody wins");
    if (winner->removed)
        return say("The winner was removed");
    return own ? say("You win!") : say("%s wins!", winner->name);
}

struct sentence sentence_result(const struct winner *winner, enum end_reason reason)
{
    const struct figures *life = &winner->life;
    const char *ending = reason == END_TIME    ? "Time is up"
                         : reason == END_STUCK ? "Nobody is still playing"
                                               : "The race was stopped";

    if (reason == END_CANCELLED)
        return say("The race was called off. It counts for nobody.");
    if (!winner->id)
        return say("%s. Nobody wins.", ending);
    if (winner->removed)
        return say("The winner was removed by the host.");
    if (!winner->made_target)
        return say("%s. %s wins with the best score, %u.", ending, winner->name, life->score);
    return say("%s wins, first to %u, in %u move%s and %s.", winner->name, life->tile, life->moves,
               text_plural(life->moves), text_tenths(winner->ms).text);
}

struct sentence sentence_last_race(const struct winner *winner, enum end_reason reason)
{
    if (reason == END_CANCELLED)
        return say("The last race was called off.");
    if (winner->removed)
        return say("The winner of the last race was removed.");
    return say("%s won the last race.", winner->id ? winner->name : "Nobody");
}

struct sentence sentence_champion(const char *name, uint32_t points, uint32_t wins)
{
    return say("%s is the champion, with %u point%s and %u win%s.", name, points,
               text_plural(points), wins, text_plural(wins));
}
