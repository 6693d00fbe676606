/* The load: a crowd of players on loopback, who make real moves in real races. It knows the seed,
 * so every move that it sends ahead is one that moves. It does the same work whichever server it
 * faces, and prints what it measured as one line of JSON.
 *
 *     bench_load WORK race|web|floor|redis PORT PID PLAYERS ROOM_SIZE IN_FLIGHT PER_SECOND SECONDS
 *         WATCHERS
 *
 * WORK is `moves` as race2048 makes them, `plain` for the same without draws dealt ahead, `count`
 * for SECONDS rounds of one move each without standings, or `steps`. `web` is the server through
 * its page's port. The watchers sit idle in a room of their own.
 */
#include <arpa/inet.h>
#include <inttypes.h>
#include <netinet/tcp.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

#include "core/game.h"
#include "core/util/text.h"
#include "proto/frame.h"
#include "proto/words.h"
#include "tests/bench/browser.h"
#include "tests/unit/support/dice.h"

enum contender { RACE, WEB, FLOOR, REDIS };
enum verb { BOARD, SCORES, WELCOME, GO, WINNER, BYE, OK, ERR, DRAW, PONG, VERBS };
enum { HEAD_BYTES = 16, LATENCY_US_MAX = 1000000 };

#define PATIENCE_S 60.0

struct player {
    int fd;
    int unanswered;
    double sent_s, standings_s;
    struct game game;
    struct browser browser;
    size_t head_len;
    char head[HEAD_BYTES + 1]; /* of the line that is being read */
};

static enum contender contender;
static struct player *players;
static int count, watchers, room_size, in_flight, per_second, poller;
static pid_t server;
static struct seed seed;
static struct dice dice;
static bool flowing; /* each answer brings on the next move */
static uint64_t heard[VERBS], sent, standings;
static uint32_t latencies[LATENCY_US_MAX];
static double longest_gap_s;

static void check(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "bench_load: %s\n", what);
    exit(1);
}

static double seconds_on(clockid_t clock)
{
    struct timespec time;

    check(clock_gettime(clock, &time) == 0, "the server has gone");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static double now_s(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

static double server_cpu_s(void)
{
    clockid_t clock;

    check(clock_getcpuclockid(server, &clock) == 0, "the server has gone");
    return seconds_on(clock);
}

static bool races(void)
{
    return contender == RACE || contender == WEB;
}

static char *add_frame(char *to, const char *payload)
{
    if (contender == WEB)
        return browser_add_frame(to, payload);
    to += frame_write(to, payload, strlen(payload));
    *to = '\n';
    return to + 1;
}

static void put(const struct player *player, const char *bytes, size_t len)
{
    check(write(player->fd, bytes, len) == (ssize_t)len, "a write failed");
}

static void say(const struct player *player, const char *payload)
{
    char frame[FRAME_MAX];
    put(player, frame, add_frame(frame, payload) - frame);
}

static const char *next_command(struct game *game)
{
    static const char *const moves[] = { "MOVE dir=left tag=m", "MOVE dir=right tag=m",
                                         "MOVE dir=up tag=m", "MOVE dir=down tag=m" };
    enum direction direction = dice_roll(&dice, DIRECTIONS);

    if (board_stuck(&game->board)) {
        game_deal(game, &rules_default, &seed, game->life + 1);
        return "RETRY tag=m";
    }
    while (!game_move(game, &seed, NULL, direction).slide.moved)
        direction = (direction + 1) % DIRECTIONS;
    return moves[direction];
}

static void send_moves(struct player *player, int moves)
{
    char bytes[4096], *end = bytes;

    for (int i = 0; i < moves; i++) {
        const char *command = next_command(&player->game);
        end = contender == REDIS ? stpcpy(end, "*2\r\n$4\r\nINCR\r\n$1\r\nn\r\n")
                                 : add_frame(end, command);
    }
    if (!player->unanswered)
        player->sent_s = now_s();
    player->unanswered += moves;
    sent += moves;
    put(player, bytes, end - bytes);
}

static enum verb verb_of(const char *line)
{
    static const char *const words[] = { "BOARD", "SCORES", "WELCOME", "GO",   "WINNER",
                                         "BYE",   "OK",     "ERR",     "DRAW", "PONG" };
    const char *word = line + strspn(line, "0123456789 ");
    enum verb verb = BOARD;

    if (contender == REDIS)
        return *line == ':' ? BOARD : ERR;
    if (*word == 'R') /* rows are most of the lines */
        return VERBS;
    while (verb < VERBS && strncmp(word, words[verb], strlen(words[verb])) != 0)
        verb++;
    return verb;
}

static void hear(struct player *player, enum verb verb, double now)
{
    check(verb != ERR, "the server refused a command");
    heard[verb]++;
    if (verb == BOARD && player->unanswered && --player->unanswered == 0)
        latencies[MIN((size_t)((now - player->sent_s) * 1e6), LATENCY_US_MAX - 1)]++;
    if (verb == SCORES && player < players + count) {
        standings++;
        longest_gap_s = MAX(longest_gap_s, player->standings_s ? now - player->standings_s : 0);
        player->standings_s = now;
    }
}

static void receive(struct player *player)
{
    static char buffer[1 << 16];
    char *bytes = buffer + 1;
    ssize_t len = read(player->fd, bytes, sizeof buffer - 1);
    double now = now_s();

    if (len <= 0)
        close(player->fd);
    else if (contender == WEB)
        len = (ssize_t)browser_unwrap(&player->browser, bytes--, len);
    for (const char *at = bytes, *end = bytes + len; at < end;) {
        const char *line_end = memchr(at, '\n', end - at);
        size_t kept =
            MIN((size_t)((line_end ? line_end : end) - at), HEAD_BYTES - player->head_len);
        memcpy(player->head + player->head_len, at, kept);
        player->head[player->head_len += kept] = '\0';
        if (!line_end)
            break;
        enum verb verb = verb_of(player->head);
        if (verb != VERBS)
            hear(player, verb, now);
        player->head_len = 0;
        at = line_end + 1;
    }
    if (flowing && !player->unanswered && player < players + count)
        send_moves(player, in_flight);
}

static int listen_for_ms(int ms)
{
    struct epoll_event events[64];
    int ready = epoll_wait(poller, events, COUNT_OF(events), ms);

    for (int i = 0; i < ready; i++)
        receive(events[i].data.ptr);
    return ready;
}

static void await(enum verb verb, uint64_t total)
{
    for (double deadline = now_s() + PATIENCE_S; heard[verb] < total; listen_for_ms(100))
        check(now_s() < deadline, "the server did not answer everyone");
}

/* Two of the longest intervals between standings, so that each step begins with none owed. */
static void let_it_settle(void)
{
    for (double until = now_s() + 2.2; now_s() < until;)
        listen_for_ms(10);
}

static void dial(struct player *player, int port)
{
    struct sockaddr_in address = { AF_INET, htons(port), { htonl(INADDR_LOOPBACK) } };
    int on = 1;

    player->fd = socket(AF_INET, SOCK_STREAM, 0);
    check(connect(player->fd, (struct sockaddr *)&address, sizeof address) == 0, "cannot connect");
    setsockopt(player->fd, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    epoll_ctl(poller, EPOLL_CTL_ADD, player->fd, &(struct epoll_event){ EPOLLIN, { player } });
    if (contender == WEB)
        put(player, BROWSER_REQUEST, strlen(BROWSER_REQUEST));
}

static void join(int port)
{
    char text[64];

    for (int i = 0; i < count + watchers; i++) {
        struct player *player = &players[i];
        dial(player, port);
        game_deal(&player->game, &rules_default, &seed, 1);
        if (i >= count) {
            say(player, "FEED rows=100");
            say(player, "WATCH hall");
        } else if (races()) {
            say(player, text_format(text, sizeof text, "JOIN player%d room=r%d", i, i / room_size));
        } else {
            send_moves(player, 1);
        }
        listen_for_ms(0);
    }
    await(races() ? WELCOME : BOARD, count + watchers);
}

static void all_say(const char *command, enum verb answer)
{
    uint64_t total = heard[answer] + count;

    for (int i = 0; i < count; i++) {
        say(&players[i], command);
        listen_for_ms(0);
    }
    await(answer, total);
}

/* At a steady pace the players take turns, evenly spread over each second. */
static void play_for(double seconds)
{
    static uint64_t turn;
    uint64_t first_turn = turn;
    double start = now_s();

    while (now_s() < start + seconds) {
        while (turn < first_turn + (uint64_t)((now_s() - start) * per_second * count))
            send_moves(&players[turn++ % count], 1);
        listen_for_ms(1);
    }
}

static size_t latency_us_at(double share)
{
    uint64_t total = 0, below = 0;
    size_t us = 0;

    for (size_t i = 0; i < LATENCY_US_MAX; i++)
        total += latencies[i];
    while ((double)(below += latencies[us]) < share * (double)total)
        us++;
    return us;
}

static void start_races(bool with_draws)
{
    if (races() && with_draws)
        all_say("DRAWS", OK);
    if (races()) {
        all_say("READY", GO);
        await(BOARD, count);
        all_say("PING within=60000", PONG);
    }
    heard[BOARD] = sent = 0;
}

/* The same work on any machine, for counting instructions. */
static void count_moves(int port, int rounds)
{
    join(port);
    if (races())
        all_say("FEED off", OK);
    start_races(true);
    for (int round = 0; round < rounds; round++) {
        for (int i = 0; i < count; i++)
            send_moves(&players[i], in_flight);
        await(BOARD, sent);
    }
    printf("{\"moves\": %" PRIu64 "}\n", sent);
}

static void measure_moves(int port, double seconds, bool with_draws)
{
    join(port);
    start_races(with_draws);
    flowing = !per_second;
    for (int i = 0; flowing && i < count; i++)
        send_moves(&players[i], in_flight);
    play_for(per_second ? 2 : seconds / 3);

    uint64_t answers = heard[BOARD];
    double cpu_s = server_cpu_s();
    memset(latencies, 0, sizeof latencies);
    longest_gap_s = 0;
    standings = 0;
    play_for(seconds);
    printf("{\"cpu_us\": %f, \"standings\": %f, \"gap_s\": %f, ",
           (server_cpu_s() - cpu_s) * 1e6 / (double)(heard[BOARD] - answers),
           (double)standings / count / seconds, longest_gap_s);
    flowing = false;
    await(BOARD, sent);
    check(!with_draws || !races() || heard[DRAW] > sent / 2, "no draws were dealt");
    printf("\"p50_us\": %zu, \"p99_us\": %zu}\n", latency_us_at(0.5), latency_us_at(0.99));
}

/* The server's time a player since the last step, with the standings that this one caused. */
static void report_step(const char *name)
{
    static double before_s;

    let_it_settle();
    printf("\"%s_us\": %f, ", name, (server_cpu_s() - before_s) * 1e6 / count);
    before_s = server_cpu_s();
}

/* The server's start position is one move left from the target, and it needs START. */
static void measure_steps(int port)
{
    putchar('{');
    report_step("empty");
    join(port);
    report_step("join");
    if (contender == RACE) {
        all_say("READY", OK);
        report_step("ready");
        say(players, "START");
        await(GO, count);
        report_step("start");
    }
    double start = now_s();
    if (contender == RACE)
        say(players, "MOVE left");
    else
        put(players, "!\n", 2);
    await(contender == RACE ? WINNER : SCORES, count);
    printf("\"reach_ms\": %f, ", (now_s() - start) * 1e3);
    report_step("winner");
    if (contender == RACE) {
        all_say("QUIT", BYE);
        report_step("leave");
    }
    printf("\"players\": %d}\n", count);
}

int main(int argc, char **argv)
{
    static const char *const contenders[] = { "race", "web", "floor", "redis", NULL };
    double numbers[8];

    check(argc == 3 + COUNT_OF(numbers) && sodium_init() >= 0, "the top of load.c has its usage");
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        numbers[i] = strtod(argv[3 + i], NULL);
    contender = text_choice(argv[2], contenders);
    server = (int)numbers[1];
    count = (int)numbers[2];
    room_size = (int)numbers[3];
    in_flight = (int)numbers[4];
    per_second = (int)numbers[5];
    watchers = (int)numbers[7];
    seed = seed_from_text("bench");
    poller = epoll_create1(0);
    check((players = calloc(count + watchers, sizeof *players)), "out of memory");
    if (strcmp(argv[1], "steps") == 0)
        measure_steps((int)numbers[0]);
    else if (strcmp(argv[1], "count") == 0)
        count_moves((int)numbers[0], (int)numbers[6]);
    else
        measure_moves((int)numbers[0], numbers[6], strcmp(argv[1], "plain") != 0);
    return 0;
}
