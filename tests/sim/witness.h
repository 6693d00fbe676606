/* Listens to everything that the server says to anyone, and holds it against the protocol and a
 * second 2048. It knows the seeds, because it sees them being drawn. */
#ifndef TESTS_WITNESS_H
#define TESTS_WITNESS_H

#include "tests/sim/sim.h"

#define REQUIRE(holds, ...) ((holds) ? (void)0 : witness_object(__VA_ARGS__))

/* Ends the program, saying how to see the same again. */
PRINTF_LIKE(1) _Noreturn void witness_object(const char *format, ...);

/* After sim_start. A `talkative` witness prints every message. */
void witness_begin(uint64_t seed, bool talkative);
/* What a talkative witness calls this connection. */
size_t witness_number(struct peer *peer);
/* A command with this tag is on its way, so one answer is due. */
void witness_expect(struct peer *peer, const char *tag);
/* Its bytes may no longer mean what they seem to, so answers are no longer counted. */
void witness_excuse(struct peer *peer);
/* Once all is quiet: every command has been answered. */
void witness_check_answered(struct peer *peer);
/* Whether this is the board that the player with this id has in the race with this commitment. */
bool witness_agrees(const struct commit *commit, uint32_t id, const struct game *game);
/* Before sim_stop: checks the records. */
void witness_end(void);

/* What all the runs so far have come to. */
extern struct testimony {
    uint64_t moves, races, wins, resumes, draws, pauses, champions, traced, parts;
} testimony;

#endif
