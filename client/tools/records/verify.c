/* race2048 verify. */
#include <inttypes.h>
#include <stdio.h>

#include "client/tools/records/record_file.h"
#include "client/tools/tools.h"
#include "core/rank.h"
#include "proto/sentences.h"

/* Names come last, where their widths cannot put a column out of line. */
static void print_ranking(struct race *race)
{
    printf("%4s %8s %8s %6s %6s %4s %4s  %-8s  %s\n", "rank", "best", "score", "tile", "moves",
           "life", "wins", "state", "name");
    for (size_t rank = 1; rank <= rank_count(race); rank++) {
        const struct racer *racer = rank_at(race, rank);
        printf("%4zu %8u %8u %6u %6u %4u %4u  %-8s  %s\n", rank, racer->best.score,
               racer->game.score, board_top_tile(&racer->game.board), racer->game.moves,
               racer->game.life, racer->recorded_wins + (racer == race->winner),
               state_words[racer->state], racer->name);
    }
}

int cmd_verify(struct options *options)
{
    static struct record_reader reader;
    struct race *race = &reader.race;
    struct payload commit;

    record_file_read(options->file, &reader, NULL, false);
    printf("Race %u in room %s, %s: %ux%u, first to %u\n\n", reader.header.race, reader.header.room,
           reader.header.date, race->rules.size, race->rules.size, race->rules.target);
    print_ranking(race);

    struct winner winner = winner_of(race->winner, reader.ms);
    printf("\n%s\nVerified: the result follows from the seed and the %" PRIu64 " moves.\n",
           sentence_result(&winner, reader.reason).text, reader.moves);

    struct commit promised = seed_commit(&race->seed);
    payload_start(&commit, "The seed keeps the promise");
    payload_hex(&commit, "commit", promised.bytes, sizeof promised.bytes);
    puts(commit.text);
    if (reader.header.fixed_seed)
        puts("The server had a fixed seed, so the tiles could be known beforehand.");
    record_reader_fini(&reader);
    return 0;
}
