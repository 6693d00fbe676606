#include "server/web/fetch.h"

#include <stdio.h>
#include <string.h>

#include "core/util/text.h"
#include "proto/name.h"

/* It is all functions, so that a script that is cut short does nothing. It asks no proxy, since the
 * client could not play through one. The file is written by cat, as a curl from a snap may not
 * write to a hidden folder; a pipe hides its first status, so each side reports on descriptor 3.
 * The shell is reading the script from its standard input, so the keys come from the terminal that
 * the output goes to. The client shows its own path in the commands that it suggests. If it fails,
 * as when a firewall lets only the page through, it has named the cause itself. */
static const char body[] =
    "give_up() {\n"
    "    printf '%s\\n' \"$@\" \"Open $page?room=$room in a browser instead.\" >&2\n"
    "    rm -f \"$new\"\n"
    "    exit 1\n"
    "}\n"
    "get() {\n"
    "    curl -fsSg --noproxy '*' \"$@\" \"${page}" FETCH_PROGRAM "\"\n"
    "}\n"
    "join_race() {\n"
    "    folder=${XDG_CACHE_HOME:-${HOME:-$PWD}/.cache}/race2048\n"
    "    case $folder in /*) ;; *) folder=$PWD/$folder ;; esac\n"
    "    new=$folder/new.$$\n"
    "    unsaved=\"race2048 could not be saved in $folder.\"\n"
    "    unfetched=\"race2048 could not be fetched from $host.\"\n"
    "    mkdir -p \"$folder\" || give_up \"$unsaved\"\n"
    "    failed=$({ { get || echo get >&3; } | cat >\"$new\" || echo save >&3; } 3>&1)\n"
    "    case $failed in *save*) give_up \"$unsaved\" ;; get) give_up \"$unfetched\" ;; esac\n"
    "    chmod +x \"$new\" && [ -x \"$new\" ] || give_up \"No program may run from $folder.\"\n"
    "    said=$(\"$new\" --version 2>&1) || give_up \\\n"
    "        \"This race2048 is for Linux on " RACE2048_PROCESSOR ".\" \\\n"
    "        \"It does not run here ($said).\"\n"
    "    mv -f \"$new\" \"$folder/race2048\" || give_up \"$unsaved\"\n"
    "    case $host in *.local) # a static program has no multicast DNS\n"
    "        said=$(get -I -w ' %{remote_ip}') || give_up \"$unfetched\"\n"
    "        host=${said##* }\n"
    "    esac\n"
    "    \"$folder/race2048\" join \"$host\" \"$port\" --room \"$room\" \"$@\" <&1\n"
    "    status=$?\n"
    "    [ $status != 1 ] || give_up\n"
    "    exit $status\n"
    "}\n"
    "join_race \"$@\"\n";

/* The line is typed by hand, so it leaves out what curl assumes. -x '' is the shortest way past a
 * proxy, which seldom reaches the LAN. Only the brackets of an IPv6 address need quotes. */
struct url_text fetch_line(const struct url *page, const char *room)
{
    bool usual = strcmp(room, DEFAULT_ROOM) == 0;
    const char *quote = page->host[0] == '[' ? "'" : "";
    struct url_text line;

    text_format(line.text, sizeof line.text, "curl -fsSx '' %s%s%s%s" FETCH_SCRIPT "%s%s%s | sh",
                quote, page->secure ? "https://" : "", url_authority(page).text, page->path,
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
             "# Fetches race2048 and joins. To run it: curl -fsSx '' THIS_ADDRESS | sh\n"
             "page='%s' host='%s' port=%u room='%s'\n%s",
             url_format(page).text, page->host, game_port, room, body);
    return true;
}
