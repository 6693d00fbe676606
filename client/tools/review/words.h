/* What a review says in words, the same on the screen and in plain text. */
#ifndef CLIENT_TOOLS_REVIEW_WORDS_H
#define CLIENT_TOOLS_REVIEW_WORDS_H

#include "client/tools/review/review.h"

struct review_words {
    char text[256];
};

/* "move 12" or "move 12, life 2", for a move of the history. */
struct review_words review_name_move(const struct review *review, size_t index);
/* Whose chances they are, and of what. */
struct review_words review_explain(const struct review *review);
/* Where each mistake's number stands under a line that is `width` columns wide. One whose place is
 * taken moves aside. */
void review_place_marks(const struct review *review, int width, int columns[MISTAKES_MAX]);

#define REVIEW_NO_MISTAKE "No move was found that cost any chance."

#endif
