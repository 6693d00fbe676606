#include "server/web/fetch.h"

#include <stdio.h>
#include <string.h>

#include "core/util/text.h"
#include "proto/name.h"

/* It is all one function, so that a script that is cut short does nothing. It needs no program
 * but curl: without chmod, curl itself makes the copy that may be run. The shell is reading the
 * script from its standard input, so the keys come from the terminal that the output goes to. */
static const char body[] =
    "join_race() {\n"
    "    program=${XDG_CACHE_HOME:-${HOME:-$PWD}/.cache}/race2048/race2048\n"
    "    rm -f \"$program\" 2>&-\n"
    "    address=$(curl -fsSg --create-dirs -o \"$program\" -w '%{remote_ip}' \\\n"
    "        \"${page}" FETCH_PROGRAM "\") || return\n"
    "    case $host in *.local) host=$address ;; esac # a static program has no multicast DNS\n"
    "    if ! chmod +x \"$program\" 2>&-; then\n"
    "        curl -sST \"$program\" --create-file-mode 700 \"file://$program-run\" || return\n"
    "        program=$program-run\n"
    "    fi\n"
    "    if ! said=$(\"$program\" --version 2>&1); then\n"
    "        echo \"This race2048 is for Linux on " RACE2048_PROCESSOR ".\" >&2\n"
    "        echo \"It does not run here ($said).\" >&2\n"
    "        echo \"Open $page?room=$room in a browser instead.\" >&2\n"
    "        return 1\n"
    "    fi\n"
    "    exec \"$program\" join \"$host\" \"$port\" --room \"$room\" \"$@\" <&1\n"
    "}\n"
    "join_race \"$@\"\n";

/* The line is typed by hand, so it leaves out what curl assumes, and has nothing that needs quotes
 * but the brackets of an IPv6 address. */
struct url_text fetch_line(const struct url *page, const char *room)
{
    bool usual = strcmp(room, DEFAULT_ROOM) == 0;
    const char *quote = page->host[0] == '[' ? "'" : "";
    struct url_text line;

    text_format(line.text, sizeof line.text, "curl -fsS %s%s%s%s" FETCH_SCRIPT "%s%s%s | sh", quote,
                page->secure ? "https://" : "", url_authority(page).text, page->path,
                usual ? "" : "/", usual ? "" : room, quote);
    return line;
}

bool fetch_script(char *script, size_t size, const struct url *page, uint16_t game_port,
                  struct span rest)
{
    char asked[2 * ROOM_NAME_MAX] = DEFAULT_ROOM;
    char room[ROOM_NAME_MAX + 1];

    if (rest.len > strlen("/"))
        text_format(asked, sizeof asked, "%.*s", (int)rest.len - 1, rest.bytes + 1);
    if (!*page->host || room_name_parse(asked, room) != NULL)
        return false;
    snprintf(script, size,
             "# Fetches race2048 and joins. To run it: curl -fsS THIS_ADDRESS | sh\n"
             "page='%s' host='%s' port=%u room='%s'\n%s",
             url_format(page).text, page->host, game_port, room, body);
    return true;
}
