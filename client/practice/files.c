#include "client/practice/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "proto/record/writer.h"
#include "proto/settings.h"

enum { RULES_VERSION = 1 };

/* A path that does not fit is empty, and so names no file. */
struct path path_in(const char *folder, const char *name)
{
    struct path path;

    if (!*folder ||
        snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

static int is_record(const struct dirent *entry)
{
    const char *suffix = strrchr(entry->d_name, '.');

    return suffix && strcmp(suffix, RECORD_SUFFIX) == 0;
}

void files_each_record(const char *folder, void (*visit)(const char *path, void *context),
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

const char *files_write(const char *path, struct span bytes, int mode)
{
    char draft[sizeof(struct path) + sizeof ".XXXXXX"];

    snprintf(draft, sizeof draft, "%s.XXXXXX", path);

    int fd = *path ? mkstemp(draft) : -1;
    if (fd < 0)
        return strerror(*path ? errno : ENOENT);
    errno = ENOSPC; /* what a write means when it stops short */

    bool written = write(fd, bytes.bytes, bytes.len) == (ssize_t)bytes.len &&
                   fchmod(fd, (mode_t)mode) == 0 && fsync(fd) == 0 && rename(draft, path) == 0;
    const char *fault = written ? NULL : strerror(errno);
    close(fd);
    if (!written)
        unlink(draft);
    return fault;
}

const char *files_write_rules(const char *path, const struct rules *rules)
{
    struct payload line;

    payload_start(&line, "RULES");
    payload_number(&line, "version", RULES_VERSION);
    settings_describe(rules, &line);
    line.text[line.len] = '\n';
    return files_write(path, (struct span){ line.text, line.len + 1 }, 0600);
}

bool files_read_rules(const char *path, struct rules *rules)
{
    FILE *file = fopen(path, "re");
    struct payload line;
    struct message message;

    if (!file)
        return false;
    bool read = fgets(line.text, sizeof line.text, file);
    fclose(file);
    if (!read)
        return false;
    line.len = strcspn(line.text, "\r\n");
    line.text[line.len] = '\0';
    return message_parse(&message, &line) && message_is(&message, "RULES") &&
           message_number(&message, "version") == RULES_VERSION && settings_read(rules, &message);
}
