/* Paths and whole files, for both programs. This is the one part of proto/ that does I/O, and is a
 * library of its own, which the logic does not link. All of it blocks. Whatever returns an int
 * returns 0 or an errno. */
#ifndef PROTO_FILES_FILE_H
#define PROTO_FILES_FILE_H

#include <sys/types.h>

#include "proto/record/reader.h"

struct path {
    char text[4096];
};

/* Empty, and so the path of no file, if the folder is empty or the two do not fit. */
struct path path_in(const char *folder, const char *name);
/* Without its folders. */
const char *path_name(const char *path);
bool path_ends_with(const char *path, const char *suffix);
/* Makes each folder on the way to a file, as mkdir -p would, and sees that the last is writable. */
int path_make_folders(struct path path, mode_t mode);
/* Calls `visit` with the path of everything in the folder whose name has this ending and does not
 * begin with a dot, in the order of their names. */
void folder_each(const char *folder, const char *suffix,
                 void (*visit)(const char *path, void *context), void *context);
void folder_each_backwards(const char *folder, const char *suffix,
                           void (*visit)(const char *path, void *context), void *context);

/* Writes `bytes` at `*offset`, and moves that on by as much as was written. */
int file_write_at(int fd, struct span bytes, uint64_t *offset);
/* Whoever reads the file, and whenever the power fails, it is either the old one or the new; and
 * once this has returned it is the new. */
int file_replace(const char *path, struct span bytes, mode_t mode);
/* Appends a whole file to `bytes`; EFBIG if it has more than `max`. */
int file_read(const char *path, size_t max, struct buffer *bytes);
/* Feeds a file to `reader`, to its end or to a fault, and adds it to `copy` unless that is NULL. */
enum record_status file_read_record(int fd, struct record_reader *reader, struct buffer *copy);

#endif
