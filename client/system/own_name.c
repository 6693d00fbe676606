#include "client/system/own_name.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/system/line_file.h"
#include "client/system/state_folder.h"

enum { NAME_VERSION = 1 };

void own_name_recall(char name[NAME_BYTES_MAX + 1])
{
    const struct passwd *user = getpwuid(getuid());
    struct line_file file;
    bool kept = line_file_load(&file, state_place("name").text, "NAME", NAME_VERSION);
    const char *names[] = { kept ? message_get(&file.message, "text") : NULL, getenv("USER"),
                            getenv("LOGNAME"), user ? user->pw_name : NULL, "player" };

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i] && !name_parse_new(names[i], name))
            return;
}

void own_name_remember(const char *name)
{
    struct payload line;

    line_file_start(&line, "NAME", NAME_VERSION);
    payload_text(&line, "text", name);
    line_file_save(state_path("name").text, &line);
}
