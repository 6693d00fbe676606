/* race2048 review: on the screen, or as text where there is none. */
#include <stdio.h>
#include <unistd.h>

#include "client/system/fail.h"
#include "client/system/terminal.h"
#include "client/tools/records/record_file.h"
#include "client/tools/review/job.h"
#include "client/tools/review/scene.h"
#include "client/tools/review/words.h"
#include "client/tools/tools.h"
#include "core/rank.h"
#include "proto/words.h"

enum { LINE_COLUMNS = 66, LINE_ROWS = 11, PROGRESS_MS = 100 };

/* The review covers a scene that has nothing to show, so leaving it ends the program. */
static uint64_t leave(struct scene *scene, struct box window, uint64_t now_ms)
{
    (void)scene;
    (void)window;
    (void)now_ms;
    terminal_finish();
    return NEVER;
}

static void print_board(const struct board *board)
{
    for (int i = 0; i < board_cells(board); i++) {
        if (board->cells[i])
            printf("%7u", tile_value(board->cells[i]));
        else
            printf("%7s", ".");
        if ((i + 1) % board->size == 0)
            putchar('\n');
    }
}

static void print_move(const char *label, enum direction direction, struct chance chance)
{
    printf("   %s %-5s %3d%%  (%u of %u games)\n", label, direction_words[direction],
           chance_per_cent(chance), chance.wins, chance.games);
}

static void print_mistake(const struct review *review, size_t number)
{
    const struct mistake *mistake = &review->mistakes[number];
    const struct played_move *move = history_at(&review->history, mistake->index);
    struct board better = review_better_board(review, mistake);
    int cost = mistake_cost(mistake);

    printf("\n%zu. At %s, which cost %d percentage point%s:\n", number + 1,
           review_name_move(review, mistake->index).text, cost, text_plural(cost));
    print_board(&move->before.board);
    print_move("Played", move->direction, mistake->after_made);
    print_move("Better", mistake->better, mistake->after_better);
    printf("   After %s, before the new tile:\n", direction_words[mistake->better]);
    print_board(&better);
}

/* A row for every ten per cent, and under them each mistake's number. */
static void print_line(const struct review *review)
{
    size_t length = history_length(&review->history);
    char marks[LINE_COLUMNS];
    int columns[MISTAKES_MAX];

    printf("\nThe chance over all %zu move%s:\n", length, text_plural((int64_t)length));
    for (int row = LINE_ROWS - 1; row >= 0; row--) {
        printf("%4d%% ", 100 * row / (LINE_ROWS - 1));
        for (int column = 0; column < LINE_COLUMNS; column++) {
            double chance = review_chance_at(review, column / (double)(LINE_COLUMNS - 1));
            putchar((int)(chance * (LINE_ROWS - 1) + 0.5) == row ? '*' : ' ');
        }
        puts("|");
    }
    for (int column = 0; column < LINE_COLUMNS; column++)
        marks[column] = '-';
    review_place_marks(review, LINE_COLUMNS, columns);
    for (size_t i = 0; i < review->mistake_count; i++)
        marks[columns[i]] = (char)('1' + i);
    printf("      %.*s+\n", LINE_COLUMNS, marks);
}

/* Someone who sends the text to a file still sees the progress. */
static void wait_for(const struct review_job *job)
{
    while (isatty(STDERR_FILENO) && uv_run(uv_default_loop(), UV_RUN_NOWAIT)) {
        fprintf(stderr, "%3u%%\r", job->review->per_cent_done);
        uv_sleep(PROGRESS_MS);
    }
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    if (isatty(STDERR_FILENO))
        fputs("    \r", stderr);
}

static void print_review(const struct review *review)
{
    printf("The moves that cost %s most\n%s\n", review->history.name, review_explain(review).text);
    if (!review->mistake_count)
        puts("\n" REVIEW_NO_MISTAKE);
    for (size_t number = 0; number < review->mistake_count; number++)
        print_mistake(review, number);
    print_line(review);
}

static void print_review_of(struct history *history)
{
    struct review_job *job = review_job_start(history);

    if (!job)
        fail(STATUS_FAILED, REVIEW_NO_MEMORY);
    wait_for(job);
    print_review(job->review);
    review_job_free(job);
}

/* Unless one is named: the user, or the best placed person, or the best placed bot. */
static const struct racer *choose_racer(struct recording *recording, const struct options *options)
{
    struct race *race = &recording->reader.race;
    const struct racer *own = recording_find(recording, options->name);

    if (own || options->named)
        return record_file_racer(options->file, recording, options->name);
    for (size_t rank = 1; rank <= rank_count(race); rank++)
        if (!rank_at(race, rank)->bot)
            return rank_at(race, rank);
    if (!rank_count(race))
        fail(STATUS_FAILED, "%s has no player; give another record", options->file);
    return rank_at(race, 1);
}

int cmd_review(struct options *options)
{
    static struct recording recording;
    static struct history history;

    if (!options->file)
        options->file = record_file_last(options->name, options->named);
    recording_init(&recording);
    record_file_read(options->file, &recording.reader, NULL, true);

    const struct racer *racer = choose_racer(&recording, options);
    if (!recording_history(&recording, racer, 0, &history))
        fail(STATUS_FAILED, "there is no memory for a game this long; close something first");
    if (!history_length(&history))
        fail(STATUS_FAILED, "%s made no move in %s; --name chooses another player", racer->name,
             options->file);
    recording_fini(&recording);
    if (!terminal_is_there()) {
        print_review_of(&history);
        return 0;
    }
    terminal_open("send the output to a file or a pipe for plain text");

    const char *fault = review_cover(&history);
    if (fault)
        fail(STATUS_FAILED, "%s", fault);
    terminal_run(&(struct scene){ .draw = leave });
    terminal_close();
    return 0;
}
