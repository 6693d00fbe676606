/* Where games that are played alone are stored. docs/practice.md lists the files. */
#ifndef CLIENT_TOOLS_SOLO_GAME_FILE_H
#define CLIENT_TOOLS_SOLO_GAME_FILE_H

#include "client/tools/records/recording.h"
#include "client/tools/solo/solo_rules.h"
#include "proto/files/file.h"
#include "proto/sentences.h"

/* The record of the game that is on. Starts as GAME_FILE_NONE. */
struct game_file {
    struct record_writer writer; /* adds to the bytes */
    struct buffer bytes;
    char name[128];
    struct rules rules; /* that the game began under, before any playing on */

    struct path folder; /* in playing/; empty until it is made */
    int lock;           /* on that folder */
    int fd;             /* of the record in it; negative until it is written */
    uint64_t written;
};

#define GAME_FILE_NONE ((struct game_file){ .lock = -1, .fd = -1 })

/* Starts `recording` from the record so far. */
enum record_status game_file_read(const struct game_file *file, struct recording *recording);
/* Empties the record, to be written anew under the same name. */
void game_file_rewind(struct game_file *file);
/* Gives it a folder of its own. One for a race that is not `solo` has no rules, so that nothing in
 * it is offered or counts as a best. Returns 0 or an errno, as the next does. */
int game_file_make_folder(struct game_file *file, bool solo);
/* Writes what the disk lacks of a solo game. If that fails, nothing is lost by trying again. */
int game_file_save(struct game_file *file);
/* Each lets go of the folder, and removes it unless it is to `stay`. The second also frees the
 * record. */
void game_file_unlock(struct game_file *file, bool stay);
void game_file_close(struct game_file *file, bool stay);

/* Takes the latest kept game that suits what is asked, and reads its bytes; false if there is none.
 * Any game that it finds to be over is archived in `records`. */
bool game_file_find(struct game_file *file, const struct asked_rules *asked, const char *records);
/* Puts a record that has a move in the folder `records`, and first ends its race if it is
 * unfinished. Unless `rules` is NULL, it may set a best under them. Returns what could not be
 * saved, and why; or an empty sentence. */
struct sentence game_file_archive(const struct game_file *file, const char *records,
                                  const struct rules *rules);

#endif
