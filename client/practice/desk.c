#include "client/practice/desk.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <sodium.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "client/practice/bests.h"
#include "client/study/sequel.h"
#include "client/system/fail.h"
#include "client/system/record_file.h"

#define RULES_FILE "rules" /* on a desk for solo games */
#define EVENINGS_FOLDER ".evenings"

enum { LOOK_AGAIN_MS = 100, FOLDERS_OPEN_MAX = 4 };

/* A damaged record is shelved as it is, for what can be saved of it. False if the desk's copy must
 * stay. */
static bool shelve(struct desk *desk, const char *path, struct loaded_record *record, bool counts)
{
    const struct record_reader *reader = &record->recording.reader;
    struct path on_shelf = path_in(desk->shelf.text, path_name(path));

    if (record->status == RECORD_UNREADABLE)
        return false;
    if (!loaded_record_is_sound(record))
        return rename(path, on_shelf.text) == 0;
    if (!reader->moves)
        return true;
    if (record->status == RECORD_UNFINISHED)
        loaded_record_complete(record);

    const char *fault = loaded_record_save(record, on_shelf.text, 0644);
    if (!fault && counts && !reader->header.fixed_seed)
        fault = bests_offer(&desk->rules, path_name(path), record);
    if (fault)
        desk->fault = fault;
    return !fault;
}

uint64_t desk_follow(struct desk *desk, const struct race_result *result, uint64_t now_ms)
{
    struct path path = path_in(desk->folder.text, result->record);
    struct loaded_record record;

    if (!*result->record || desk->fault || access(path.text, F_OK) != 0)
        return NEVER;
    if (now_ms < desk->next_look_ms)
        return desk->next_look_ms;
    desk->next_look_ms = now_ms + LOOK_AGAIN_MS;
    loaded_record_read(&record, path.text);
    if (record.status == RECORD_WHOLE && shelve(desk, path.text, &record, desk->solo))
        unlink(path.text);
    loaded_record_fini(&record);
    return record.status == RECORD_UNFINISHED ? desk->next_look_ms : NEVER;
}

void desk_shelve_kept(struct desk *desk)
{
    struct loaded_record record;

    loaded_record_read(&record, desk->kept.text);
    if (shelve(desk, desk->kept.text, &record, true)) {
        unlink(desk->kept.text);
        desk->kept.text[0] = '\0';
    }
    loaded_record_fini(&record);
}

struct tidying {
    struct desk *desk;
    bool abandoned; /* by a client that was killed, whose server went on to end the race */
    size_t left;    /* records that are still on the desk */
};

/* A game that was stopped while its player was still there was thrown away for a new one. */
static bool is_to_keep(const struct tidying *tidying, struct loaded_record *record)
{
    const struct racer *player = sequel_player(&record->recording);

    if (!tidying->desk->solo || !loaded_record_is_sound(record) || !player ||
        !record->recording.reader.moves)
        return false;
    return (record->status == RECORD_UNFINISHED || player->left || tidying->abandoned) &&
           sequel_is_in_play(&record->recording);
}

static void tidy_one(const char *path, void *context)
{
    struct tidying *tidying = context;
    struct desk *desk = tidying->desk;
    struct loaded_record record;

    loaded_record_read(&record, path);
    if (is_to_keep(tidying, &record)) {
        /* Names begin with the time, so any that was kept before is an earlier game. */
        if (*desk->kept.text)
            desk_shelve_kept(desk);
        snprintf(desk->kept.text, sizeof desk->kept.text, "%s", path);
        tidying->left++;
    } else if (shelve(desk, path, &record, desk->solo)) {
        unlink(path);
    } else {
        tidying->left++;
    }
    loaded_record_fini(&record);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

/* A server leaves its wins, settings and last result for the next one in its folder. But the next
 * one here is for another sitting, and would refuse to pick up a game that it took to be over. */
static void forget_evening(const struct desk *desk)
{
    nftw(path_in(desk->folder.text, EVENINGS_FOLDER).text, remove_entry, FOLDERS_OPEN_MAX,
         FTW_DEPTH | FTW_PHYS);
}

/* Returns whether the desk is empty. */
static bool tidy(struct desk *desk, bool abandoned)
{
    struct tidying tidying = { desk, abandoned };

    desk->kept.text[0] = '\0';
    forget_evening(desk);
    each_record_in(desk->folder.text, tidy_one, &tidying);
    return tidying.left == 0;
}

void desk_tidy(struct desk *desk)
{
    tidy(desk, false);
}

void desk_check(const struct desk *desk)
{
    if (desk->fault)
        fail(STATUS_FAILED,
             "cannot move a record out of %s (%s); make room, and it will be moved "
             "the next time",
             desk->folder.text, desk->fault);
}

void desk_close(struct desk *desk)
{
    desk_tidy(desk);
    if (*desk->kept.text && desk->own_shelf) {
        struct loaded_record record;
        loaded_record_read(&record, desk->kept.text);
        shelve(desk, desk->kept.text, &record, false);
        loaded_record_fini(&record);
    }
    desk_check(desk);
    desk_leave(desk);
}

static void use_own_shelf(struct desk *desk, const char *shelf)
{
    struct path inside = path_in(shelf, ".");

    if (path_make_folders(inside, 0777) != 0 || access(inside.text, F_OK) != 0)
        fail(STATUS_FAILED, "--records: cannot write in %s (%s); give another folder", shelf,
             strerror(errno));
    snprintf(desk->shelf.text, sizeof desk->shelf.text, "%s", shelf);
    desk->own_shelf = true;
}

enum taking { TAKEN_EMPTY, TAKEN_WITH_RECORDS, NOT_FREE, NO_SUCH_DESK };

/* Locks the desk with this number, and clears up what its last user left. */
static enum taking take(struct desk *desk, unsigned number, bool make, const char *shelf)
{
    char name[64];

    text_format(name, sizeof name, "solo/playing/%u", number);
    *desk = (struct desk){ .folder = state_path(name), .shelf = state_path("solo/records") };
    mkdir(desk->shelf.text, 0700);
    if (make)
        mkdir(desk->folder.text, 0700);
    desk->lock = open(desk->folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (desk->lock < 0)
        return NO_SUCH_DESK;

    struct path rules = path_in(desk->folder.text, RULES_FILE);
    bool locked = flock(desk->lock, LOCK_EX | LOCK_NB) == 0;
    if (!locked && errno != EWOULDBLOCK) {
        desk_leave(desk);
        return NO_SUCH_DESK;
    }
    desk->solo = access(rules.text, F_OK) == 0;
    /* Rules that cannot be read may be a later release's. */
    if (!locked || (desk->solo && !solo_rules_load(rules.text, &desk->rules))) {
        desk_leave(desk);
        return NOT_FREE;
    }

    bool empty = tidy(desk, true);
    if (shelf)
        use_own_shelf(desk, shelf);
    return empty ? TAKEN_EMPTY : TAKEN_WITH_RECORDS;
}

void desk_leave(struct desk *desk)
{
    close(desk->lock);
    desk->lock = -1;
}

bool desk_take_empty(struct desk *desk, const struct rules *rules, const char *shelf)
{
    enum taking taking;

    for (unsigned number = 1; (taking = take(desk, number, true, shelf)) != TAKEN_EMPTY; number++) {
        if (taking == NO_SUCH_DESK)
            return false;
        if (taking == TAKEN_WITH_RECORDS)
            desk_leave(desk);
    }

    struct path path = path_in(desk->folder.text, RULES_FILE);
    desk->solo = rules != NULL;
    if (!rules) {
        unlink(path.text);
        return true;
    }
    desk->rules = *rules;
    if (!solo_rules_save(path.text, rules))
        return true;
    desk_leave(desk);
    return false;
}

static bool has_seed(const char *path, const char *seed_text)
{
    struct seed seed = seed_from_text(seed_text);
    struct record_reader reader = { 0 };

    record_file_try(path, &reader, NULL);
    record_reader_fini(&reader);
    return memcmp(&reader.race.seed, &seed, sizeof seed) == 0;
}

static bool suits(const struct desk *desk, const struct asked_rules *asked)
{
    if (!asked->any)
        return true;
    return solo_rules_equal(&desk->rules, &asked->rules) &&
           (!asked->seed || has_seed(desk->kept.text, asked->seed));
}

bool desk_take_kept(struct desk *desk, const struct asked_rules *asked, const char *shelf)
{
    struct desk other;
    enum taking taking;
    bool found = false;

    for (unsigned number = 1; (taking = take(&other, number, false, shelf)) != NO_SUCH_DESK;
         number++) {
        if (taking == NOT_FREE)
            continue;
        if (!*other.kept.text || !suits(&other, asked) ||
            (found && strcmp(path_name(other.kept.text), path_name(desk->kept.text)) < 0)) {
            desk_leave(&other);
            continue;
        }
        if (found)
            desk_leave(desk);
        *desk = other;
        found = true;
    }
    return found;
}

/* In the form of the server's names, so that the two sort together by time. */
static struct path new_record_path(const struct desk *desk)
{
    char date[DATE_SIZE], name[2 * DATE_SIZE];
    time_t now = time(NULL);

    strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime(&now));
    text_format(name, sizeof name, "%s-solo-%08x" RECORD_SUFFIX, date, randombytes_random());
    return path_in(desk->folder.text, name);
}

void desk_lay_out(struct desk *desk, struct recording *game, bool keyed, char token[TOKEN_SIZE])
{
    struct loaded_record sequel;
    struct path path = new_record_path(desk);
    uint8_t secret[KEY_BYTES];
    char hex[2 * KEY_BYTES + 1];

    randombytes_buf(secret, sizeof secret);
    text_format(token, TOKEN_SIZE, "%s.%s", game->reader.header.room,
                sodium_bin2hex(hex, sizeof hex, secret, sizeof secret));

    struct record_seat seat = { key_of(secret, sizeof secret), .player = true, .keyed = keyed };
    loaded_record_init(&sequel);
    sequel_write(game, &seat, &sequel.writer);

    const char *fault = loaded_record_save(&sequel, path.text, 0600);
    loaded_record_fini(&sequel);
    if (fault)
        fail(STATUS_FAILED, "cannot write in %s (%s); the game is kept, so make room and try again",
             desk->folder.text, fault);
    if (*desk->kept.text)
        unlink(desk->kept.text);
    desk->kept = path;
}
