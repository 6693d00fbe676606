/* A game that is on has a folder in playing/, with the rules that it began under and its record so
 * far. The client holds a lock on the folder, and adds to the record after every key. So a game
 * that is kept is simply a folder that nobody has locked, however its client ended.
 *
 * The record in memory is the true one, and the file is only ever behind it. When the game ends,
 * the record is copied to the records folder and to the bests, and only then is its folder removed.
 * Whatever a crash or a full disk leaves half done is finished by the next search for a kept game.
 */
#include "client/tools/solo/game_file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/system/fail.h"
#include "client/system/state_folder.h"
#include "client/tools/solo/bests.h"
#include "core/rank.h"

#define RULES_FILE "rules"

enum { FOLDERS_OPEN_MAX = 4 };

static void add_line(struct record_writer *writer, const char *line, size_t len)
{
    if (!buffer_append(&OWNER(writer, struct game_file, writer)->bytes, line, len))
        fail(STATUS_FAILED, "out of memory; close something and run the same command again");
}

static struct span bytes_of(const struct game_file *file)
{
    return (struct span){ file->bytes.bytes, file->bytes.len };
}

enum record_status game_file_read(const struct game_file *file, struct recording *recording)
{
    return recording_read(recording, bytes_of(file));
}

void game_file_rewind(struct game_file *file)
{
    if (file->fd >= 0)
        close(file->fd);
    file->fd = -1;
    buffer_fini(&file->bytes);
    file->writer = (struct record_writer){ .write = add_line };
}

static int lock_folder(struct game_file *file, const char *folder)
{
    file->lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (file->lock < 0 || flock(file->lock, LOCK_EX | LOCK_NB) != 0)
        return errno;
    snprintf(file->folder.text, sizeof file->folder.text, "%s", folder);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void game_file_unlock(struct game_file *file, bool stay)
{
    if (*file->folder.text && !stay)
        nftw(file->folder.text, remove_entry, FOLDERS_OPEN_MAX, FTW_DEPTH | FTW_PHYS);
    if (file->lock >= 0)
        close(file->lock);
    file->lock = -1;
    file->folder.text[0] = '\0';
}

void game_file_close(struct game_file *file, bool stay)
{
    game_file_rewind(file);
    game_file_unlock(file, stay);
}

int game_file_make_folder(struct game_file *file, bool solo)
{
    struct path folder = state_path("solo/playing/XXXXXX");
    int error = path_make_folders(folder, 0700);

    if (!error)
        error = mkdtemp(folder.text) ? lock_folder(file, folder.text) : errno;
    if (!error && solo)
        error = solo_rules_save(path_in(folder.text, RULES_FILE).text, &file->rules);
    if (error)
        game_file_unlock(file, false);
    return error;
}

int game_file_save(struct game_file *file)
{
    struct span unwritten = bytes_of(file);
    int error = *file->folder.text ? 0 : game_file_make_folder(file, true);
    struct path path = path_in(file->folder.text, file->name);

    if (error)
        return error;
    if (file->fd >= 0) {
        span_skip(&unwritten, (size_t)file->written);
        return file_write_at(file->fd, unwritten, &file->written);
    }
    /* A game that was taken up again is there already, and must not be lost half way. */
    if ((error = file_replace(path.text, unwritten, 0600)))
        return error;
    file->written = unwritten.len;
    file->fd = open(path.text, O_WRONLY | O_CLOEXEC);
    return file->fd < 0 ? errno : 0;
}

static bool may_set_best(const struct record_reader *reader, const struct rules *rules)
{
    struct rules played = reader->race.rules;

    played.target = MIN(played.target, rules->target); /* it may have been played on */
    return !reader->header.fixed_seed && solo_rules_equal(&played, rules);
}

/* A damaged record is archived as it is, for what can be saved of it. */
struct sentence game_file_archive(const struct game_file *file, const char *records,
                                  const struct rules *rules)
{
    struct game_file copy = { .writer.write = add_line };
    struct path path = path_in(records, file->name);
    struct sentence fault = { "" };
    struct recording recording;
    enum record_status status = game_file_read(file, &recording);
    struct record_reader *reader = &recording.reader;
    bool sound = record_is_sound(status);
    int error = 0;

    if (!sound || reader->moves) {
        /* This leaves out a last line that is torn. */
        add_line(&copy.writer, file->bytes.bytes,
                 sound ? (size_t)reader->good_bytes : file->bytes.len);
        if (status == RECORD_UNFINISHED) {
            if (copy.bytes.bytes[copy.bytes.len - 1] != '\n')
                add_line(&copy.writer, "\n", 1);
            record_complete(reader, &copy.writer);
        }
        if ((error = path_make_folders(path, 0700)) ||
            (error = file_replace(path.text, bytes_of(&copy), 0644)))
            text_format(fault.text, sizeof fault.text, "The record is not saved: %s",
                        strerror(error));
        else if (sound && rules && may_set_best(reader, rules) &&
                 (error = bests_offer(rules, file->name, bytes_of(&copy))))
            text_format(fault.text, sizeof fault.text, "Bests are not saved: %s", strerror(error));
    }
    buffer_fini(&copy.bytes);
    recording_fini(&recording);
    return fault;
}

struct search {
    const struct asked_rules *asked;
    const char *records;
    struct game_file *latest;

    struct game_file folder; /* the one being looked through, with the game that is kept in it */
    bool solo;
    size_t seen, left; /* records in it */
};

/* The player's state will not do: a server that loses its client has the player leave. */
static bool can_go_on(struct record_reader *reader)
{
    const struct racer *player = rank_at(&reader->race, 1);

    if (rank_count(&reader->race) != 1 || !reader->moves || player->state == RACER_WON ||
        reader->ms >= rules_time_limit_ms(&reader->race.rules))
        return false;
    return !board_stuck(&player->game.board) || race_life_left(&reader->race, player);
}

static void archive_found(struct search *search, struct game_file *found)
{
    const struct rules *rules = search->solo ? &search->folder.rules : NULL;

    if (!*game_file_archive(found, search->records, rules).text &&
        unlink(path_in(search->folder.folder.text, found->name).text) == 0)
        search->left--;
    buffer_fini(&found->bytes);
}

/* A record that cannot be read may be a later release's, and is left alone. */
static void look_at_record(const char *path, void *context)
{
    struct search *search = context;
    struct game_file found = GAME_FILE_NONE, *kept = &search->folder;
    struct recording recording;
    int error = file_read(path, SIZE_MAX, &found.bytes);
    enum record_status status = game_file_read(&found, &recording);
    bool sound = record_is_sound(status);

    search->seen++;
    search->left++;
    text_copy(found.name, sizeof found.name, path_name(path));
    if (error || status == RECORD_UNREADABLE) {
        buffer_fini(&found.bytes);
    } else if (search->solo && sound && can_go_on(&recording.reader)) {
        /* Names begin with the time, so any that was kept before is an earlier game. */
        if (kept->bytes.len)
            archive_found(search, kept);
        kept->bytes = found.bytes;
        memcpy(kept->name, found.name, sizeof kept->name);
    } else {
        archive_found(search, &found);
    }
    recording_fini(&recording);
}

static bool suits(const struct game_file *file, const struct asked_rules *asked)
{
    struct recording recording;

    if (asked->any && !solo_rules_equal(&file->rules, &asked->rules))
        return false;
    if (!asked->seed)
        return true;

    struct seed seed = seed_from_text(asked->seed);
    game_file_read(file, &recording);
    recording_fini(&recording);
    return memcmp(&recording.reader.race.seed, &seed, sizeof seed) == 0;
}

/* A folder without a record stays, as another client may just have made it. */
static void look_in_folder(const char *path, void *context)
{
    struct search *search = context;
    struct game_file *folder = &search->folder;
    struct path rules = path_in(path, RULES_FILE);

    *folder = GAME_FILE_NONE;
    search->seen = search->left = 0;
    search->solo = access(rules.text, F_OK) == 0;
    if (lock_folder(folder, path) == 0 &&
        (!search->solo || solo_rules_load(rules.text, &folder->rules)))
        folder_each(path, RECORD_SUFFIX, look_at_record, search);
    if (folder->bytes.len && suits(folder, search->asked) &&
        strcmp(folder->name, search->latest->name) > 0) {
        game_file_close(search->latest, true);
        *search->latest = *folder;
    } else {
        game_file_close(folder, search->left || !search->seen);
    }
}

bool game_file_find(struct game_file *file, const struct asked_rules *asked, const char *records)
{
    struct search search = { asked, records, file };

    *file = GAME_FILE_NONE;
    folder_each(state_path("solo/playing").text, "", look_in_folder, &search);
    return file->bytes.len > 0;
}
