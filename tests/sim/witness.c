#include "tests/sim/witness.h"

#include <ctype.h>
#include <inttypes.h>
#include <sodium.h>
#include <unistd.h>

#include "proto/settings.h"
#include "proto/words.h"
#include "server/state/seat.h"
#include "tests/sim/minutes.h"
#include "tests/sim/recount.h"
#include "tests/unit/support/model.h"
#include "tests/unit/support/scribe.h"

enum { RACES_MAX = 512, BOARDS_MAX = 2048, EARS_MAX = 1024, TAGS_MAX = 1024, HEX_SIZE = 65 };

struct known_race {
    struct seed seed;
    struct commit commit;
    char seed_hex[HEX_SIZE];
    uint32_t first_to_target, winner;
    bool ended;
};

struct known_board {
    const struct known_race *race;
    uint32_t id;
    struct model model;
};

/* What one connection has heard. */
struct ear {
    uint32_t id, winner;
    bool player, racing, final, excused;
    bool paused;
    bool amending;         /* this write has an AMEND, which is sent before it is filed */
    uint64_t board_due_ms; /* on the race clock, for a handicap */
    char room[ROOM_NAME_MAX + 1];
    struct known_race *race;
    struct rules rules;
    size_t asked, answered;
    char tags[TAGS_MAX][8];
};

struct testimony testimony;

static uint64_t run_seed;
static bool prints;
static struct known_race races[RACES_MAX];
static struct known_board boards[BOARDS_MAX];
static struct ear ears[EARS_MAX];
static size_t race_count, board_count, ear_count;
static struct payload line;

void witness_object(const char *format, ...)
{
    va_list arguments;

    fflush(stdout);
    fprintf(stderr, "seed %" PRIu64 ": ", run_seed);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\nlast message: %s\nto see it again: sim_crowd %" PRIu64 "\n", line.text,
            run_seed);
    _exit(1);
}

static struct ear *ear_of(struct peer *peer)
{
    if (!peer->witness) {
        REQUIRE(ear_count < EARS_MAX, "too many connections to follow");
        peer->witness = memset(&ears[ear_count++], 0, offsetof(struct ear, tags));
    }
    return peer->witness;
}

static void on_random(struct span bytes)
{
    if (bytes.len != sizeof(struct seed))
        return;
    REQUIRE(race_count < RACES_MAX, "too many races to follow");

    struct known_race *race = memset(&races[race_count++], 0, sizeof *race);
    memcpy(race->seed.bytes, bytes.bytes, bytes.len);
    crypto_generichash(race->commit.bytes, bytes.len, race->seed.bytes, bytes.len, NULL, 0);
    sodium_bin2hex(race->seed_hex, HEX_SIZE, race->seed.bytes, bytes.len);
}

static struct known_race *race_promised(const struct commit *commit)
{
    for (size_t i = 0; i < race_count; i++)
        if (memcmp(&races[i].commit, commit, sizeof *commit) == 0)
            return &races[i];
    witness_object("no seed has this commitment");
}

static struct model *model_for(const struct known_race *race, uint32_t id)
{
    for (size_t i = board_count; i-- > 0;)
        if (boards[i].race == race && boards[i].id == id)
            return &boards[i].model;
    REQUIRE(board_count < BOARDS_MAX, "too many boards to follow");
    boards[board_count] = (struct known_board){ race, id };
    return &boards[board_count++].model;
}

static bool shows(const struct model *model, const struct game *game)
{
    return model->life == game->life && model->moves == game->moves &&
           model->score == game->score && (!game->board.size || model_shows(model, &game->board));
}

bool witness_agrees(const struct commit *commit, uint32_t id, const struct game *game)
{
    return shows(model_for(race_promised(commit), id), game);
}

static struct game game_in(const struct message *message)
{
    struct game game = { message_number(message, "life"), message_number(message, "moves"),
                         message_number(message, "score") };
    board_parse(message_text(message, "cells"), &game.board);
    return game;
}

static void hear_board(struct ear *ear, const struct message *message)
{
    REQUIRE(ear->racing && !ear->race->ended, "a board outside a race");
    REQUIRE(!ear->paused, "a board during a pause");
    /* A later command whose answer shares this write may have ended the race, and even the room. */
    const struct room *room = room_find(&sim.hub, ear->room);
    REQUIRE(!room || room->phase != PHASE_RACING || room_clock_ms(room) >= ear->board_due_ms,
            "a board before its handicap is over");
    ear->board_due_ms = 0;

    struct model *model = model_for(ear->race, ear->id);
    int direction = text_choice(message_text(message, "dir"), direction_words);
    struct game game = game_in(message);

    if (direction >= 0) {
        REQUIRE(!ear->race->first_to_target || ear->rules.finish_s, "a move after the winning one");
        REQUIRE(model_move(model, direction) == message_number(message, "moved"), "moved is wrong");
        testimony.moves++;
    } else if (game.life == model->life + 1) {
        REQUIRE(!model->life || model_stuck(model), "a new life for a board that could move");
        REQUIRE(!ear->rules.lives || game.life <= ear->rules.lives, "a life too many");
        *model = model_deal((int)ear->rules.size, ear->race->seed.bytes, game.life);
    }
    REQUIRE(shows(model, &game), "the board differs from the replay");
    bool won = model_top_tile(model) >= ear->rules.target;
    if (won && !ear->race->first_to_target)
        ear->race->first_to_target = ear->id;

    const char *state = model_stuck(model) ? "stuck" : "racing";
    REQUIRE(has_field(message, "state", "resigned") ||
                has_field(message, "state", won ? "won" : state),
            "the state differs from the replay");
}

static void hear_draw(const struct ear *ear, const struct message *message)
{
    REQUIRE(ear->racing && ear->player && !ear->paused, "a draw for someone who has no board");

    const struct model *model = model_for(ear->race, ear->id);
    uint32_t number = message_number(message, "n"), used = model->moves + 1;
    REQUIRE(message_number(message, "life") == model->life, "a draw of another life");
    REQUIRE(number > used && number <= used + ear->rules.ahead, "a draw beyond the window");
    testimony.draws++;
}

static bool may_see_boards(const struct ear *ear)
{
    return ear->rules.boards == BOARDS_ALL ||
           (ear->rules.boards == BOARDS_WATCHERS && !ear->player);
}

/* Whether `key` is anywhere in this line with a value that is not masked. */
static bool gives_away(const char *text, const char *key)
{
    while ((text = strstr(text, key))) {
        text += strlen(key);
        if (*text != '*')
            return true;
    }
    return false;
}

/* A line of MONITOR's, of something that another seat was sent. */
static void hear_trace(const struct ear *ear, const char *text)
{
    testimony.traced++;
    REQUIRE(!gives_away(text, " order=") && !gives_away(text, " token="),
            "MONITOR shows a draw or a token");
    REQUIRE(!ear->racing || may_see_boards(ear) ||
                (!gives_away(text, "cells=") && !gives_away(text, " dir=")),
            "MONITOR shows a hidden board");
}

/* A record holds its seed and every move, so only one of a race that has ended may be sent. */
static struct known_race *hear_record_line(const struct ear *ear, const struct message *message)
{
    for (struct known_race *race = races; race < races + race_count; race++) {
        if (strstr(message_text(message, "text"), race->seed_hex)) {
            const struct room *room = room_find(&sim.hub, ear->room);
            REQUIRE(!room || !seed_keeps(&room->seed, &race->commit),
                    "the record of a race that is on");
            return race;
        }
    }
    return NULL;
}

static void hear_row(const struct ear *ear, const struct message *message)
{
    uint32_t id = message_number(message, "id");
    struct game game = game_in(message);

    if (!ear->racing && !ear->final) {
        if (!ear->amending)
            recount_check(ear->room, message);
        return;
    }
    REQUIRE(!game.board.size || !ear->paused || ear->final, "a board is shown during a pause");
    REQUIRE(!game.board.size || id == ear->id || may_see_boards(ear), "a hidden board is shown");
    if (ear->final && has_field(message, "rank", "1"))
        REQUIRE(!ear->race->winner || id == ear->race->winner, "the winner is not first");

    /* A snapshot may be behind, but not the final one; and a deal may have gone unheard. */
    const struct model *model = model_for(ear->race, id);
    if (model->life && (ear->final || (game.life == model->life && game.moves >= model->moves)))
        REQUIRE(shows(model, &game), "the row differs from the replay");
}

/* Everyone must hear the same winner, at the end or in a later RESULT. */
static void settle(struct known_race *race, uint32_t winner)
{
    if (!race->ended) {
        race->ended = true;
        race->winner = winner;
        testimony.races++;
        testimony.wins += winner != 0;
    }
    REQUIRE(winner == race->winner, "two people heard different winners");
}

/* Once this has told of a race, that is over: any more of it would be played on a public seed. */
static struct known_race *hear_result(const struct message *message)
{
    struct commit commit;

    if (!text_to_bytes(message_text(message, "commit"), commit.bytes, sizeof commit.bytes))
        return NULL;
    settle(race_promised(&commit), message_number(message, "id"));
    return race_promised(&commit);
}

static void hear_go(struct ear *ear, const struct message *message)
{
    uint32_t wait_ms = message_number(message, "wait_ms");

    ear->racing = true;
    ear->board_due_ms = wait_ms ? message_ms(message) + wait_ms : 0;
    /* Whoever arrives after the winner is not told of them again. */
    if (message_get(message, "ends_ms") && !ear->winner)
        ear->winner = ear->race->first_to_target;
}

static void hear_end(struct ear *ear, const struct message *message)
{
    struct known_race *race = ear->race;

    REQUIRE(ear->racing, "an end without a race");
    REQUIRE(has_field(message, "seed", race->seed_hex), "the seed is not the one promised");
    settle(race, ear->winner);
    const struct room *room = room_find(&sim.hub, ear->room);
    if (has_field(message, "reason", "stopped") || has_field(message, "reason", "cancelled"))
        REQUIRE(!room || !host_is_awaited(room),
                "a race is ended behind the back of a host whose link dropped");
    REQUIRE(has_field(message, "reason", "target") == (race->first_to_target != 0),
            "the wrong reason");
    REQUIRE(!race->first_to_target || race->winner == race->first_to_target,
            "the first did not win");
    ear->racing = false;
    ear->final = true;
    ear->winner = 0;
}

static void hear_room(struct ear *ear, const struct message *message)
{
    struct commit commit;

    REQUIRE(text_to_bytes(message_text(message, "commit"), commit.bytes, sizeof commit.bytes) &&
                settings_read(&ear->rules, message),
            "the room is not described");
    REQUIRE(!ear->racing || ear->race == race_promised(&commit), "a race passed without its END");
    ear->race = race_promised(&commit);
    ear->final = false;
    ear->paused = message_number(message, "paused");
    testimony.pauses += ear->paused;
    REQUIRE(!ear->race->ended, "a seed that is public is used again");
}

/* Most lines have too few hex digits in a row, which spares a search for each of the seeds. */
static bool could_hold_a_seed(const char *text)
{
    size_t digits = 0;

    for (; *text && digits < HEX_SIZE - 1; text++)
        digits = isxdigit((unsigned char)*text) ? digits + 1 : 0;
    return digits == HEX_SIZE - 1;
}

static void check_secrecy(const char *text, const struct known_race *revealed)
{
    if (!could_hold_a_seed(text))
        return;
    for (size_t i = 0; i < race_count; i++)
        REQUIRE(&races[i] == revealed || !strstr(text, races[i].seed_hex), "a seed before its END");
}

static void hear(struct ear *ear, const struct message *message)
{
    const char *tag = message_get(message, "tag");

    if (message_is(message, "RESULT"))
        check_secrecy(line.text, hear_result(message));
    else if (message_is(message, "LINE"))
        check_secrecy(line.text, hear_record_line(ear, message));
    else if (line.len >= HEX_SIZE)
        check_secrecy(line.text, message_is(message, "END") ? ear->race : NULL);
    if (tag && !ear->excused)
        REQUIRE(ear->answered < ear->asked &&
                    strcmp(ear->tags[ear->answered++ % TAGS_MAX], tag) == 0,
                "an answer is out of order, or a second one");
    if (message_is(message, "WELCOME")) {
        testimony.resumes += ear->id == 0 && tag && *tag == 'r';
        ear->id = message_number(message, "id");
        text_copy(ear->room, sizeof ear->room, message_text(message, "room"));
        ear->player = has_field(message, "role", "player");
    } else if (message_is(message, "ROOM")) {
        hear_room(ear, message);
    } else if (message_is(message, "GO")) {
        hear_go(ear, message);
    } else if (message_is(message, "DRAW")) {
        hear_draw(ear, message);
    } else if (message_is(message, "ENTRY")) {
        recount_check(ear->room, message);
    } else if (message_is(message, "AMEND")) {
        ear->amending = true;
    } else if (message_is(message, "PART")) {
        testimony.parts++;
    } else if (*line.text == '#' && strstr(line.text, " < ")) {
        hear_trace(ear, line.text);
    } else if (message_is(message, "CHAMPION")) {
        testimony.champions++;
    } else if (message_is(message, "BOARD")) {
        hear_board(ear, message);
    } else if (message_is(message, "ROW")) {
        hear_row(ear, message);
    } else if (message_is(message, "WINNER")) {
        REQUIRE(!ear->winner, "a second winner");
        ear->winner = message_number(message, "id");
    } else if (message_is(message, "END")) {
        hear_end(ear, message);
    }
}

static void on_write(struct peer *peer, struct span bytes)
{
    struct ear *ear = ear_of(peer);
    struct message message;

    ear->amending = false;
    while (bytes.len) {
        const char *end = memchr(bytes.bytes, '\n', bytes.len);
        if (*bytes.bytes == *TELNET_WONT_TIMING_MARK) {
            span_skip(&bytes, strlen(TELNET_WONT_TIMING_MARK));
            continue;
        }
        REQUIRE(end, "a write ends inside a message");
        size_t digits = strspn(bytes.bytes, "0123456789");
        const char *start = bytes.bytes + digits + (digits > 0);
        line = payload_of((struct span){ start, end - start - (end[-1] == '\r') });
        if (prints)
            printf("%8" PRIu64 " #%td < %s\n", hub_now(&sim.hub), ear - ears, line.text);
        REQUIRE(!digits || strtoul(bytes.bytes, NULL, 10) == line.len, "a frame's length is wrong");
        REQUIRE(message_parse(&message, &line), "the message is malformed");
        hear(ear, &message);
        span_skip(&bytes, end + 1 - bytes.bytes);
    }
}

size_t witness_number(struct peer *peer)
{
    return (size_t)(ear_of(peer) - ears);
}

void witness_expect(struct peer *peer, const char *tag)
{
    struct ear *ear = ear_of(peer);

    ear->excused |= ear->asked - ear->answered == TAGS_MAX;
    text_copy(ear->tags[ear->asked++ % TAGS_MAX], sizeof *ear->tags, tag);
}

void witness_excuse(struct peer *peer)
{
    ear_of(peer)->excused = true;
}

void witness_check_answered(struct peer *peer)
{
    const struct ear *ear = ear_of(peer);
    /* A typed move waits for its player's start, however late that is. */
    bool held = peer->session && peer->session->awaits_go && peer->session->seat &&
                seat_wait_ms(peer->session->seat);

    REQUIRE(peer->shut || peer->closed || held || ear->excused || ear->answered == ear->asked,
            "an answer never came");
}

void witness_begin(uint64_t seed, bool talkative)
{
    run_seed = seed;
    prints = talkative;
    race_count = board_count = ear_count = 0;
    recount_begin();
    sim.on_write = on_write;
    sim.on_random = on_random;
}

void witness_end(void)
{
    struct record_reader reader;

    check_secrecy(sim.log.bytes, NULL);
    for (const struct sim_record *record = sim.records; record; record = record->next) {
        if (minutes_is_amendment(record))
            continue;
        REQUIRE(read_record_text(&reader, contents(&record->text)) == RECORD_WHOLE &&
                    record->finished,
                "%s does not verify: %s", record->journal.name, reader.fault);

        struct commit commit = seed_commit(&reader.race.seed);
        const struct known_race *race = race_promised(&commit);
        REQUIRE(!race->ended || race->winner == (reader.race.winner ? reader.race.winner->id : 0),
                "%s names another winner", record->journal.name);
        record_reader_fini(&reader);
    }
}
