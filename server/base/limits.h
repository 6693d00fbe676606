/* The limits that keep one client from costing the others anything. docs/security.md lists them
 * with what happens beyond each. */
#ifndef SERVER_BASE_LIMITS_H
#define SERVER_BASE_LIMITS_H

enum {
    /* Input. */
    READ_BYTES = 4096, /* the most that a driver should read at a time */
    COMMANDS_A_TURN = 64,
    COMMAND_BURST = 10000,
    GUESSES_A_CONNECTION = 3,
    GUESSES_A_MINUTE = 60,

    /* Output. Past BACKLOG_PAUSE a reader's commands wait and its standings are skipped. */
    BACKLOG_PAUSE = 64 * 1024,
    BACKLOG_MAX = 1024 * 1024,
    BACKLOGS_MAX = 256 * 1024 * 1024,

    /* Time. */
    UNSEATED_MS = 120000,
    HTTP_REQUEST_MS = 10000,
    STALL_MS = 30000,
    /* A peer is given up after this long without an answer. A sender tries again at intervals that
     * double, so after a stall of 15 s its next attempt may not come before 30 s. */
    VANISHED_S = 31,
    FIRST_PROBE_S = 5,
    PAUSE_MAX_MS = 2 * 3600 * 1000,
    LAG_MS = 300, /* a longer round trip is a bad link */

    /* What is remembered of those who are not there. Beyond each, the oldest is forgotten. */
    EMPTY_ROOM_MS = 12 * 3600 * 1000,
    EMPTY_ROOMS_BYTES = 16 * 1024 * 1024,
    ABSENT_PEOPLE_MAX = 50000,
    CLAIMS_MAX = 64, /* in a room */

    /* Descriptors that are kept for telling callers `full`. */
    GOODBYES_PAST_THE_LIMIT = 16,
};

#endif
