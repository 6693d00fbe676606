/* race2048 host.
 *
 * The server outlives its host's window. A host who closes that and types the same command again
 * wants the guests back, and not a second server beside theirs. So the server holds the lock on a
 * note of its flags and its address, for as long as it runs. */
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "client/commands/commands.h"
#include "client/system/launch.h"
#include "client/system/line_file.h"
#include "client/system/state_folder.h"
#include "client/system/terminal.h"
#include "client/system/token_file.h"

#ifdef RACE2048_WEB
#define WEB_FLAGS "--web", "8048+",
#else
#define WEB_FLAGS
#endif

enum { NOTE_VERSION = 1 };

static const char *greeting;

/* A race that is on before its host has sat down came from a record. */
static uint64_t greet(struct client *client, uint64_t now_ms)
{
    static bool seen;

    if (seen || !client->view.described)
        return NEVER;
    seen = true;
    if (!greeting && client->view.phase == PHASE_RACING)
        greeting = "An unfinished race is picked up.";
    if (greeting)
        view_notify(&client->view, greeting, now_ms);
    return NEVER;
}

static struct key with_word(struct key key, const char *word)
{
    struct key both[] = { key, word ? key_of(word, strlen(word)) : (struct key){ 0 } };

    return key_of(both, sizeof both);
}

/* It stands for all that the server is started with. */
static void digest_flags(const struct options *options, char *text, size_t size)
{
    struct key key = with_word(with_word((struct key){ 0 }, options->records), options->password);

    for (char **flag = options->server_flags; *flag; flag++)
        key = with_word(key, *flag);
    text_format(text, size, "%016" PRIx64, key.major);
}

/* Whether the server that holds the note has these flags, and a seat that this user left. */
static bool find_own_server(const char *path, const char *flags, const struct options *options,
                            struct address *address)
{
    struct client_config seat = { .name = options->watch ? NULL : options->name,
                                  .room = options->room,
                                  .host_key = options->host_key };
    struct message note;

    return line_file_load(&note, path, "HOSTING", NOTE_VERSION) &&
           strcmp(message_text(&note, "flags"), flags) == 0 &&
           !address_parse(address, message_text(&note, "address"), NULL) &&
           token_file_was_left(address, &seat);
}

/* `note` is locked, or negative. It is written in place, since the lock goes with the file. */
static struct address start_server(const struct options *options, const char *flags, int note)
{
    struct path log = state_make_path("host.log");
    struct address address = launch_server((const char *[]){ "--port", "2048+", WEB_FLAGS NULL },
                                           options, log.text, note);
    struct payload line;

    if (strcmp(address.host, "::") == 0 || strcmp(address.host, "0.0.0.0") == 0)
        text_copy(address.host, sizeof address.host, "127.0.0.1");
    line_file_start(&line, "HOSTING", NOTE_VERSION);
    payload_word(&line, "flags", flags);
    payload_text(&line, "address", address_format(&address).text);
    if (note >= 0 && ftruncate(note, 0) == 0)
        dprintf(note, "%.*s\n", (int)line.len, line.text);
    return address;
}

int cmd_host(struct options *options)
{
    struct path usual = state_make_path("records"), path = state_make_path("hosting");
    struct live_setup setup = { .on_news = greet };
    int note = open(path.text, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    bool held = note >= 0 && flock(note, LOCK_EX | LOCK_NB) != 0;
    char flags[DIGITS_MAX + 1];

    if (!options->records && *usual.text)
        options->records = usual.text;
    digest_flags(options, flags, sizeof flags);
    terminal_open("without one, run race2048-server");
    if (held && find_own_server(path.text, flags, options, &setup.address)) {
        greeting = "Your race was still on, so you are back in it.";
    } else {
        setup.address = start_server(options, flags, held ? -1 : note);
        setup.bots = options->bots;
    }
    if (note >= 0)
        close(note);
    return live_run(&setup, options);
}
