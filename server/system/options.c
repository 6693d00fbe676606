#include "server/system/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "proto/rule_flags.h"
#include "server/system/console.h"

/* The options, and the flags that need more reading before they become options. */
struct given {
    struct options options;
    const char *port, *web, *title;
    struct rule_flags rules;
    bool help, version;
};

#define AT(field) .offset = offsetof(struct given, field)

static const struct option flags[] = {
    { "bind", "ADDR", "listen on this address only (all)", OPTION_TEXT, AT(options.bind) },
    { "port", "N[+]", "0: any free one; N+: the first free from N (2048)", OPTION_TEXT, AT(port) },
    { "web", "PORT[+]", "serve the page for browsers on this port", OPTION_TEXT, AT(web) },
    { "url", "URL", "the page's address, as guests reach it", OPTION_TEXT, AT(options.url) },
    { "proxy", "ADDR,...", "take guests' addresses from these, by PROXY", OPTION_TEXT,
      AT(options.proxy) },
    { "title", "TEXT", "what the server is listed as (the host name)", OPTION_TEXT, AT(title) },
    { "password", "TEXT", "needed to take a seat; or RACE2048_PASSWORD", OPTION_TEXT,
      AT(options.config.password) },
    { "host_key", "TEXT", "needed to be host; or RACE2048_HOST_KEY", OPTION_TEXT,
      AT(options.config.host_key) },
    { "seed", "TEXT", "give every race the same tiles", OPTION_TEXT, AT(options.config.seed) },
    { "countdown", "SECONDS", "from the start to GO (3)", OPTION_THOUSANDTHS,
      AT(options.config.countdown_ms), 0, 3600 },
    { "grace", "SECONDS", "wait for a player who is away or stuck (60)", OPTION_THOUSANDTHS,
      AT(options.config.grace_ms), 0, 86400 },
    { "max_seats", "N", "players and watchers in all rooms (16384)", OPTION_NUMBER,
      AT(options.config.max_seats), 1, 10000000 },
    { "max_rate", "N", "commands a second for a client; 0: off (2000)", OPTION_NUMBER,
      AT(options.config.max_rate), 0, 10000000 },
    { "records", "DIR", "record races there, and resume unfinished ones", OPTION_TEXT,
      AT(options.records) },
    { "fresh", "", "start without the stored evening and its races", OPTION_SWITCH,
      AT(options.fresh) },
    { "no_discovery", "", "do not answer searches on the LAN", OPTION_SWITCH,
      AT(options.no_discovery) },
    { "exit_when_empty", "", "exit once the last person has gone", OPTION_SWITCH,
      AT(options.exit_when_empty) },
    { "one_match", "", "after a champion, only START begins a race", OPTION_SWITCH,
      AT(options.config.one_match) },
    { "trace", "", "log every message, with secrets masked", OPTION_SWITCH,
      AT(options.config.trace) },
    { "help", "", "print this and exit", OPTION_SWITCH, AT(help) },
    { "version", "", "print the version and exit", OPTION_SWITCH, AT(version) },
    { 0 },
};

static void print_flags(const struct option *table)
{
    for (; table->key; table++)
        puts(flag_help(table).text);
}

static void print_help(void)
{
    puts("Usage: race2048-server [FLAGS]\n\n"
         "Runs races at 2048 for race2048, netcat and browsers. Defaults are in brackets.\n");
    print_flags(flags);
    puts("\nThe settings that a new room starts with:");
    print_flags(settings);
    print_flags(rule_flags_table);
}

static void take_flags(struct given *given, char **argv)
{
    struct option_text error;

    while (*argv) {
        enum flag_status status = flag_take(flags, given, &argv, &error);
        if (status == FLAG_UNKNOWN)
            status = rule_flags_take(&given->rules, &argv, &error);
        if (status == FLAG_BAD)
            fail(STATUS_USAGE, "%s", error.text);
        if (status == FLAG_UNKNOWN && strcmp(*argv, "-h") != 0)
            fail(STATUS_USAGE, "%.*s is not a flag; race2048-server --help lists them",
                 (int)strcspn(*argv, "="), *argv);
        if (status == FLAG_UNKNOWN)
            given->help = *argv++;
    }
}

static struct port read_port(const char *flag, const char *text)
{
    size_t len = strlen(text);
    bool or_next = len && text[len - 1] == '+';
    char digits[16];
    uint64_t number;

    text_format(digits, sizeof digits, "%.*s", (int)(len - or_next), text);
    if (!text_to_number(digits, UINT16_MAX, &number))
        fail(STATUS_USAGE, "%s %s: give a port from 0 to 65535", flag, text);
    return (struct port){ (uint16_t)number, or_next, flag };
}

static void settle_title(struct options *options, const char *title)
{
    char host_name[UV_MAXHOSTNAMESIZE];
    size_t size = sizeof host_name;

    if (!title)
        text_copy(options->title, sizeof options->title,
                  uv_os_gethostname(host_name, &size) == 0 ? host_name : "race2048");
    else if (strcmp(text_copy(options->title, sizeof options->title, title), title) != 0)
        fail(STATUS_USAGE, "--title: give at most %d bytes of UTF-8 without control characters",
             TITLE_BYTES_MAX);
    options->config.title = options->title;
}

void options_parse(struct options *options, char **argv)
{
    struct given given = { .options.config = config_default, .port = "2048" };
    struct config *config = &options->config;
    struct option_text error;
    const char *fault;

    take_flags(&given, argv + 1);
    if (given.help)
        print_help();
    else if (given.version)
        puts("race2048-server " RACE2048_VERSION);
    if (given.help || given.version)
        exit(0);

    *options = given.options;
    options->port = read_port("--port", given.port);
    options->web = given.web;
    if (given.web)
        options->web_port = read_port("--web", given.web);
    else if (options->url)
        fail(STATUS_USAGE, "--url is the page's address, and without --web there is no page");
    if (!rule_flags_settle(&given.rules, &config->rules, &error))
        fail(STATUS_USAGE, "%s", error.text);
    config->given = given.rules.given;
    settle_title(options, given.title);
    if ((fault = secret_settle(&config->password, getenv(PASSWORD_VARIABLE))))
        fail(STATUS_USAGE, "--password: %s", fault);
    if ((fault = secret_settle(&config->host_key, getenv(HOST_KEY_VARIABLE))))
        fail(STATUS_USAGE, "--host-key: %s", fault);
}
