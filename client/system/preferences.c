#include "client/system/preferences.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/system/line_file.h"
#include "client/system/state_folder.h"

enum { NAME_VERSION = 1, BELL_VERSION = 1 };

void preferred_name(char name[NAME_BYTES_MAX + 1])
{
    const struct passwd *user = getpwuid(getuid());
    struct message stored;
    bool kept = line_file_load(&stored, state_path("name").text, "NAME", NAME_VERSION);
    const char *names[] = { kept ? message_get(&stored, "text") : NULL, getenv("USER"),
                            getenv("LOGNAME"), user ? user->pw_name : NULL, "player" };

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (names[i] && !name_parse_new(names[i], name))
            return;
}

void prefer_name(const char *name)
{
    struct payload line;

    line_file_start(&line, "NAME", NAME_VERSION);
    payload_text(&line, "text", name);
    line_file_save(state_make_path("name").text, &line);
}

bool prefers_silence(void)
{
    struct message stored;

    return line_file_load(&stored, state_path("bell").text, "BELL", BELL_VERSION) &&
           message_number(&stored, "muted");
}

void prefer_silence(bool muted)
{
    struct payload line;

    line_file_start(&line, "BELL", BELL_VERSION);
    payload_number(&line, "muted", muted);
    line_file_save(state_make_path("bell").text, &line);
}
