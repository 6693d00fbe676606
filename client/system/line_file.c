#include "client/system/line_file.h"

#include <stdio.h>
#include <string.h>

#include "proto/files/file.h"

void line_file_start(struct payload *line, const char *verb, uint32_t version)
{
    payload_start(line, verb);
    payload_number(line, "version", version);
}

int line_file_save(const char *path, struct payload *line)
{
    line->text[line->len] = '\n';
    return file_replace(path, (struct span){ line->text, line->len + 1 }, 0600);
}

bool line_file_load(struct message *message, const char *path, const char *verb, uint32_t version)
{
    struct payload line;
    FILE *stream = fopen(path, "re");

    if (!stream)
        return false;
    bool read = fgets(line.text, sizeof line.text, stream);
    fclose(stream);
    if (!read)
        return false;
    line.len = strcspn(line.text, "\r\n");
    line.text[line.len] = '\0';
    return message_parse(message, &line) && message_is(message, verb) &&
           message_number(message, "version") == version;
}
