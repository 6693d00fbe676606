/* Reading the command line: the subcommand, its flags and its operand; and --help. */
#include "client/commands/commands.h"

#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/system/fail.h"
#include "client/system/preferences.h"

/* The options, and the flags that need more reading before they become options. */
struct given {
    struct options options;
    const char *name, *room, *without;
    size_t without_count;
    bool help, version;
};

#define AT(field) .offset = offsetof(struct given, field)

static const struct option flags[] = {
    { "name", "TEXT", "what the others see (your last, or your user name)", OPTION_TEXT, AT(name) },
    { "room", "NAME", "one server holds many rooms (main; for results, all)", OPTION_TEXT,
      AT(room) },
    { "password", "TEXT", "of a locked race; or RACE2048_PASSWORD", OPTION_TEXT,
      AT(options.password) },
    { "host_key", "TEXT", "makes you the host; or RACE2048_HOST_KEY", OPTION_TEXT,
      AT(options.host_key) },
    { "bots", "N", "add opponents who play at a human pace (0)", OPTION_NUMBER, AT(options.bots), 0,
      BOTS_MAX },
    { "watch", "", "host without playing", OPTION_SWITCH, AT(options.watch) },
    { "records", "DIR", "where to record races (for host, the state folder)", OPTION_TEXT,
      AT(options.records) },
    { "count", "N", "how many bots (1)", OPTION_NUMBER, AT(options.count), 1, 1000 },
    { "skill", "easy|normal|hard", "how well they play (normal)", OPTION_TEXT, AT(options.skill) },
    { "speed", "MOVES_PER_SECOND", "how fast; 0: flat out (2)", OPTION_THOUSANDTHS,
      AT(options.moves_per_1000_s), 0, 1000 },
    { "races", "N", "quit after this many (0: never)", OPTION_NUMBER, AT(options.races), 0,
      UINT32_MAX },
    { "follow", "", "get ready after a person, and leave with the last", OPTION_SWITCH,
      AT(options.follow) },
    { "since", "DATE", "only races from then on, as 2026-03-14 or today", OPTION_TEXT,
      AT(options.since) },
    { "evening", "ID", "only that evening, whose id is printed on quitting", OPTION_TEXT,
      AT(options.evening) },
    { "without", "NAME", "count as if they had not raced; once for each", OPTION_TEXT,
      AT(without) },
    { "no_bots", "", "the same for every bot", OPTION_SWITCH, AT(options.no_bots) },
    { "each", "", "list each race", OPTION_SWITCH, AT(options.each) },
    { "csv", "", "write for a spreadsheet", OPTION_SWITCH, AT(options.csv) },
    { "help", "", "print this and exit", OPTION_SWITCH, AT(help) },
    { "version", "", "print the version and exit", OPTION_SWITCH, AT(version) },
    { 0 },
};

/* --help and --version, the last fields of `struct given`, go with every subcommand. */
static bool takes(const struct command *command, const struct option *flag)
{
    return text_choice(flag->key, command->flags) >= 0 ||
           flag->offset >= offsetof(struct given, help);
}

static bool takes_server_flags(const struct command *command)
{
    return command->operand == SERVER_FLAGS || command->operand == FILE_OR_SERVER_FLAGS;
}

static struct option_text usage_of(const struct command *command)
{
    static const char *const operands[] = { "",           " [ADDRESS]",      " FILE",  " [FILE]",
                                            " [PATH...]", " [SERVER FLAGS]", " [FILE]" };
    struct option_text usage;

    text_format(usage.text, sizeof usage.text, "race2048%s%s%s", *command->word ? " " : "",
                command->word, operands[command->operand]);
    return usage;
}

static void print_help(const struct command *commands, const struct command *command)
{
    bool all = command == commands;

    puts(all ? "Race friends at 2048 on a LAN. Everyone gets the same tiles.\n\nUsage:" : "Usage:");
    for (const struct command *each = commands; each->word; each++)
        if (all || each == command)
            printf("  %-29s %s\n", usage_of(each).text, each->help);
    puts(all ? "\nFlags; race2048 COMMAND --help shows which a command takes:" : "\nFlags:");
    for (const struct option *flag = flags; flag->key; flag++)
        if (all || takes(command, flag))
            puts(flag_help(flag).text);
    if (all || command->operand == ADDRESS)
        puts("\nADDRESS is host, host:port, [IPv6]:port, host port, or the page's address.");
    if (all || command->operand == PATHS)
        puts("\nPATH is the FILE of a record, or a FOLDER of them.");
    if (command->operand == A_FILE_OR_NONE)
        puts("\nWith no FILE given, it is your last game.");
    if (command->operand == FILE_OR_SERVER_FLAGS)
        puts("\nWith no FILE given, [SERVER FLAGS] can say under which rules you set that best.");
    if (all || takes_server_flags(command))
        puts("\nrace2048-server --help lists the SERVER FLAGS, such as --target 512.");
}

static const struct command *take_command(const struct command *commands, char ***argv)
{
    const char *word = **argv;

    if (!word || *word == '-')
        return commands;
    ++*argv;
    for (size_t i = 0; commands[i].word; i++)
        if (strcmp(commands[i].word, word) == 0)
            return &commands[i];
    if (strcmp(word, "server") == 0)
        fail(STATUS_USAGE, "the server is a program of its own; type: race2048-server");
    if (strpbrk(word, ".:") && !strstr(word, ".race"))
        fail(STATUS_USAGE, "%s is not a command; to race there, type: %s join %s", word,
             own_command(), word);
    fail(STATUS_USAGE, "%s is not a command; %s --help lists them", word, own_command());
}

/* A flag of another subcommand is a mistake, and must not be passed on to the server. */
static bool is_ours(char **argv)
{
    struct given unused;
    struct option_text error;
    return flag_take(flags, &unused, &argv, &error) != FLAG_UNKNOWN;
}

static void check(const char *flag, const char *fault)
{
    if (fault)
        fail(STATUS_USAGE, "%s: %s", flag, fault);
}

/* --without is the one flag that adds up. */
static void add_to_without(struct given *given)
{
    static char names[WITHOUT_MAX][NAME_BYTES_MAX + 1];

    if (given->without_count == WITHOUT_MAX)
        fail(STATUS_USAGE, "--without: give at most %d names", WITHOUT_MAX);

    char *name = names[given->without_count];
    check("--without", name_parse(given->without, name));
    given->options.without[given->without_count++] = name;
    given->without = NULL;
}

/* Moves what is not one of the command's flags to the front of `argv`, and ends it with NULL. */
static void take_flags(struct given *given, const struct command *command, char **argv)
{
    struct option own[COUNT_OF(flags)] = { 0 }, *end = own;
    struct option_text error;
    char **rest = argv;

    for (const struct option *flag = flags; flag->key; flag++)
        if (takes(command, flag))
            *end++ = *flag;
    while (*argv) {
        enum flag_status status = flag_take(own, given, &argv, &error);
        if (status == FLAG_BAD)
            fail(STATUS_USAGE, "%s", error.text);
        if (given->without)
            add_to_without(given);
        if (status == FLAG_TAKEN)
            continue;
        if (strcmp(*argv, "-h") == 0)
            given->help = true;
        else if (**argv == '-' && (!takes_server_flags(command) || is_ours(argv)))
            fail(STATUS_USAGE, "%.*s is not a flag here; %s %s%s--help lists them",
                 (int)strcspn(*argv, "="), *argv, own_command(), command->word,
                 *command->word ? " " : "");
        *rest++ = *argv++;
    }
    *rest = NULL;
}

/* The shell has split what was pasted at its blanks: into a host and a port, and perhaps the colon
 * between them. Returns the words that are left. */
static char **take_address(struct options *options, char **words)
{
    size_t count = !words[1] ? 1 : words[2] && strcmp(words[1], ":") == 0 ? 3 : 2;
    char text[PASTED_ADDRESS_SIZE] = "";

    /* Not text_format, which would turn a tab or a line end into a question mark. */
    for (size_t i = 0, len = 0; i < count; i++, len = strlen(text))
        snprintf(text + len, sizeof text - len, "%s%s", i ? " " : "", words[i]);

    const char *fault = address_parse_pasted(&options->address, options->room, text);
    if (fault)
        fail(STATUS_USAGE, "bad address %s: %s", text, fault);
    return words + count;
}

static void take_operand(struct options *options, const struct command *command, char **words)
{
    bool may_have_file =
        command->operand == FILE_OR_SERVER_FLAGS || command->operand == A_FILE_OR_NONE;

    if (may_have_file && *words && **words != '-')
        options->file = *words++;
    options->paths = options->server_flags = words;
    if (takes_server_flags(command) || command->operand == PATHS)
        return;
    if (command->operand == A_FILE && !(options->file = *words++))
        fail(STATUS_USAGE, "%s needs a record; the form is: %s", command->word,
             usage_of(command).text);
    if (command->operand == ADDRESS && *words)
        words = take_address(options, words);
    if (*words)
        fail(STATUS_USAGE, "%s is one word too many; the form is: %s", *words,
             usage_of(command).text);
}

/* Returns the subcommand to run. Exits after --help, --version or a usage error. */
static subcommand *parse(const struct command *commands, struct options *options, char **argv)
{
    struct given given = {
        .options = { .count = 1, .skill = "normal", .moves_per_1000_s = 2000 },
    };
    const struct command *command = take_command(commands, &argv);

    take_flags(&given, command, argv);
    if (given.help)
        print_help(commands, command);
    else if (given.version)
        puts("race2048 " RACE2048_VERSION);
    if (given.help || given.version)
        exit(0);

    *options = given.options;
    take_operand(options, command, argv);
    options->named = given.name;
    if (given.name)
        check("--name", name_parse_new(given.name, options->name));
    else
        preferred_name(options->name);
    options->room_given = given.room;
    /* The address may have named a room. */
    if (given.room || !*options->room)
        check("--room", room_name_parse(given.room ? given.room : DEFAULT_ROOM, options->room));
    check("--password", secret_settle(&options->password, getenv(PASSWORD_VARIABLE)));
    check("--host-key", secret_settle(&options->host_key, getenv(HOST_KEY_VARIABLE)));
    return command->run;
}

int command_line_run(const struct command *commands, const struct tools *tools, char **argv)
{
    static struct options options;

    own_command_set(*argv);

    subcommand *run = parse(commands, &options, argv + (*argv != NULL));

    /* A write to a server that has gone must be an error to handle, not the end of us. */
    signal(SIGPIPE, SIG_IGN);
    if (sodium_init() < 0 || !uv_default_loop())
        fail(STATUS_FAILED,
             "cannot start libsodium or libuv; check the limits on memory and files");
    options.tools = tools;

    int status = run(&options);
    if (fflush(stdout) != 0 && status == 0)
        fail(STATUS_FAILED, "cannot write the output; check where it goes");
    return status;
}
