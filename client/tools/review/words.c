#include "client/tools/review/words.h"

#include "core/util/text.h"

struct review_words review_name_move(const struct review *review, size_t index)
{
    const struct game *before = &history_at(&review->history, index)->before;
    struct review_words words;

    if (review->history.last.life > 1)
        text_format(words.text, sizeof words.text, "move %u, life %u", before->moves + 1,
                    before->life);
    else
        text_format(words.text, sizeof words.text, "move %u", before->moves + 1);
    return words;
}

struct review_words review_explain(const struct review *review)
{
    struct review_words words;
    char why[96] = "";

    if (review->goal != review->history.target)
        text_format(why, sizeof why, " It next to never makes the target, %u.",
                    review->history.target);
    text_format(words.text, sizeof words.text,
                "A chance is how often the normal bot makes %u from there, on random tiles.%s",
                review->goal, why);
    return words;
}

static bool is_taken(const int *columns, size_t count, int column)
{
    for (size_t i = 0; i < count; i++)
        if (columns[i] == column)
            return true;
    return false;
}

void review_place_marks(const struct review *review, int width, int columns[MISTAKES_MAX])
{
    size_t length = history_length(&review->history);

    for (size_t i = 0; i < review->mistake_count; i++) {
        int column = (int)(review->mistakes[i].index * (size_t)(width - 1) / length);
        int inwards = column < width / 2 ? 1 : -1;

        while (is_taken(columns, i, column))
            column += inwards;
        columns[i] = column;
    }
}
