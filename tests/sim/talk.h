/* Tests that read as conversations. Each begins with a server on the seed "demo" and no countdown,
 * whose sim.hub.config it may change. What a peer is to hear is a verb and the fields that matter.
 */
#ifndef TESTS_TALK_H
#define TESTS_TALK_H

#include "tests/sim/sim.h"

#define CONVERSATION(test) cmocka_unit_test_setup_teardown(test, talk_begin, talk_end)

/* On the seed "demo" these moves make an 8 and score 12. */
#define TO_EIGHT "right", "left", "up"
/* A start position that `right` leaves stuck with a score of 0, and `left` cannot move. */
#define NEARLY_STUCK "8,16,8/32,64,32/16,128,0"

int talk_begin(void **state);
int talk_end(void **state);

/* Both have read past the greeting. */
struct peer *caller(void);
struct peer *typist(void);
/* A framed peer that has said `command` and read all that came of it. */
struct peer *seated(const char *command);
/* A new peer that has said RESUME with the token that `before` was given. */
struct peer *resumed(const struct peer *before);
/* The first says START, and all of them read past what follows. */
#define start_race(...) talk_start((struct peer *[]){ __VA_ARGS__, NULL })
#define plays(peer, ...) talk_play(peer, (const char *[]){ __VA_ARGS__, NULL })
/* The host starts a race, which must be to 8, and the winner plays TO_EIGHT. */
void race_won_by(struct peer *winner, struct peer *host);
/* The host sets the target to 8, wins a race, and reads past all that it brings. */
void host_wins(struct peer *host);
void start_from(const char *cells);
/* The newest record is finished, and verifies. */
void assert_record_is_whole(void);
#define assert_logged(text) assert_contains(sim.log.bytes, text)
const char *token_of(const struct peer *peer);

PRINTF_LIKE(2) void says(struct peer *peer, const char *format, ...);
void types(struct peer *peer, struct span bytes);
void hangs_up(struct peer *peer);
void forgets(struct peer *peer);
/* All that it has received and not yet read, which it then has. */
const char *unread_by(struct peer *peer);

/* The next message, passing over comments, and over standings unless they are what is expected. */
#define hears(peer, expected) talk_hear(peer, expected, false, __FILE__, __LINE__)
/* Passes over anything. */
#define hears_later(peer, expected) talk_hear(peer, expected, true, __FILE__, __LINE__)
#define hears_nothing(peer) hears(peer, "")
/* Forgets what came before, says `command` and hears `expected`. */
#define asks(peer, command, expected) hears(talk_ask(peer, command), expected)

const struct message *talk_hear(struct peer *peer, const char *expected, bool later,
                                const char *file, int line);
struct peer *talk_ask(struct peer *peer, const char *command);
void talk_start(struct peer **peers);
void talk_play(struct peer *peer, const char **directions);

#endif
