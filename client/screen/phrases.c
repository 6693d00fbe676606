#include "client/screen/phrases.h"

#include <sodium.h>
#include <string.h>

struct phrase phrase_goal(const struct rules *rules)
{
    struct phrase goal;

    if (rules_are_for_score(rules))
        text_format(goal.text, sizeof goal.text, "best score in %s",
                    text_clock(rules_time_limit_ms(rules)).text);
    else
        text_format(goal.text, sizeof goal.text, "first to %u", rules->target);
    return goal;
}

PRINTF_LIKE(2) static void add_words(struct phrase *phrase, const char *format, ...)
{
    size_t len = strlen(phrase->text);
    char words[sizeof phrase->text];

    FORMAT_INTO(words, format);
    text_copy(phrase->text + len, sizeof phrase->text - len, words);
}

struct phrase phrase_rules(const struct rules *rules)
{
    struct phrase phrase = { "" };

    add_words(&phrase, "%u%s%u, %s", rules->size, glyph("×", "x"), rules->size,
              phrase_goal(rules).text);
    if (rules->time_limit_s && !rules_are_for_score(rules))
        add_words(&phrase, " in %s", text_clock(rules_time_limit_ms(rules)).text);
    if (rules->lives)
        add_words(&phrase, ", %u %s", rules->lives, rules->lives == 1 ? "life" : "lives");
    if (rules->finish_s)
        add_words(&phrase, ", %s to finish", text_clock(rules->finish_s * UINT64_C(1000)).text);
    if (rules->auto_handicap)
        add_words(&phrase, ", handicaps");
    return phrase;
}

struct phrase phrase_match(uint32_t match_race, uint32_t best_of)
{
    struct phrase phrase = { "" };

    if (best_of > 1 && match_race > best_of)
        add_words(&phrase, "Race %u, a tie-break", match_race);
    else if (best_of > 1)
        add_words(&phrase, "Race %u of %u", match_race, best_of);
    return phrase;
}

void paint_promise(struct box *area, const struct commit *commit, bool fixed_seed)
{
    struct box line = take_bottom(area, 1);
    char hex[2 * sizeof commit->bytes + 1];

    sodium_bin2hex(hex, sizeof hex, commit->bytes, sizeof commit->bytes);
    paint(&line, ink.faint, "commit=%s", hex);
    if (!fixed_seed)
        return;
    line = take_bottom(area, 1);
    paint(&line, ink.accent, "These tiles are known: %s",
          line.w < 72 ? "a fixed seed." : "the seed is fixed, so they can be rehearsed.");
}
