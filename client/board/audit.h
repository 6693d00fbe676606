/* Checks the server's word. Every board and dealt draw of a race is kept until the seed is
 * revealed; then the seed must be the one that was promised, and must give exactly those. */
#ifndef CLIENT_BOARD_AUDIT_H
#define CLIENT_BOARD_AUDIT_H

#include "client/board/dealt.h"
#include "core/game.h"
#include "core/util/buffer.h"

enum verdict {
    VERDICT_UNKNOWN, /* the race was not seen from its GO */
    VERDICT_FAIR,
    VERDICT_WRONG_SEED,
    VERDICT_WRONG_TILES,
};

struct finding {
    enum verdict verdict;
    uint32_t moves;     /* that were checked */
    uint32_t draws;     /* that were dealt ahead, and checked */
    uint32_t unchecked; /* moves whose answers were never seen, as after a restart */
};

struct audit_step {
    struct game game;
    int direction; /* as for audit_note */
};

/* Starts zeroed. */
struct audit {
    bool begun;
    uint32_t race;
    struct commit commit;
    struct rules rules;
    struct buffer steps, draws;
    uint32_t unkept; /* moves past the memory allowed */
};

enum { AUDIT_NO_MOVE = -1 };

void audit_begin(struct audit *audit, uint32_t race, const struct commit *commit,
                 const struct rules *rules);
/* `direction` is that of the move which this board answers, or AUDIT_NO_MOVE. */
void audit_note(struct audit *audit, const struct game *game, int direction);
void audit_note_draw(struct audit *audit, const struct dealt_draw *draw);
struct finding audit_judge(const struct audit *audit, const struct seed *seed);
void audit_fini(struct audit *audit);

#endif
