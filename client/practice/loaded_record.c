#include "client/practice/loaded_record.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "client/system/record_file.h"
#include "client/system/state_folder.h"

static void write_line(struct record_writer *writer, const char *line, size_t len)
{
    struct loaded_record *record = OWNER(writer, struct loaded_record, writer);

    if (!buffer_append(&record->bytes, line, len))
        record->out_of_memory = true;
}

void loaded_record_init(struct loaded_record *record)
{
    *record = (struct loaded_record){ .writer.write = write_line };
    recording_init(&record->recording);
}

void loaded_record_read(struct loaded_record *record, const char *path)
{
    loaded_record_init(record);
    record->status = record_file_try(path, &record->recording.reader, &record->bytes);
}

void loaded_record_fini(struct loaded_record *record)
{
    recording_fini(&record->recording);
    buffer_fini(&record->bytes);
}

bool loaded_record_is_sound(const struct loaded_record *record)
{
    return record->status == RECORD_WHOLE || record->status == RECORD_UNFINISHED;
}

void loaded_record_complete(struct loaded_record *record)
{
    struct record_reader *reader = &record->recording.reader;

    record->bytes.len = (size_t)reader->good_bytes; /* without a last line that is torn */
    if (record->bytes.bytes[record->bytes.len - 1] != '\n')
        write_line(&record->writer, "\n", 1);
    record_complete(reader, &record->writer);
}

const char *loaded_record_save(const struct loaded_record *record, const char *path, int mode)
{
    if (record->out_of_memory)
        return strerror(ENOMEM);
    int error =
        file_replace(path, (struct span){ record->bytes.bytes, record->bytes.len }, (mode_t)mode);

    return error ? strerror(error) : NULL;
}

static int is_record(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');

    return suffix && strcmp(suffix, RECORD_SUFFIX) == 0;
}

void each_record_in(const char *folder, void (*visit)(const char *path, void *context),
                    void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_record, alphasort);

    for (int i = 0; i < count; i++) {
        visit(path_in(folder, entries[i]->d_name).text, context);
        free(entries[i]);
    }
    free(entries);
}
