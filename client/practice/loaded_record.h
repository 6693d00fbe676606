/* A record in memory, both as its bytes and as what they say, to be written on and saved. */
#ifndef CLIENT_PRACTICE_LOADED_RECORD_H
#define CLIENT_PRACTICE_LOADED_RECORD_H

#include "client/study/recording.h"

struct loaded_record {
    enum record_status status; /* of the file, as it was read */
    struct recording recording;
    struct buffer bytes;
    struct record_writer writer; /* adds to the bytes */
    bool out_of_memory;
};

/* Each starts it afresh: empty, or from a file. */
void loaded_record_init(struct loaded_record *record);
void loaded_record_read(struct loaded_record *record, const char *path);
void loaded_record_fini(struct loaded_record *record);

/* Whether the file was whole, or unfinished but otherwise right. */
bool loaded_record_is_sound(const struct loaded_record *record);
/* Ends the race of one that is unfinished, where it stands. */
void loaded_record_complete(struct loaded_record *record);
/* Returns NULL, or why it could not. */
const char *loaded_record_save(const struct loaded_record *record, const char *path, int mode);

/* Calls `visit` with the path of each record in the folder, in the order of their names. */
void each_record_in(const char *folder, void (*visit)(const char *path, void *context),
                    void *context);

#endif
