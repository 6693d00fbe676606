#include "client/system/launch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <uv.h>

#include "client/system/fail.h"
#include "proto/files/file.h"
#include "proto/rule_flags.h"

enum { ARGUMENTS_MAX = 256, TARGET_SIZE = 16, LOG_BYTES_KEPT = 1024 * 1024 };

struct arguments {
    size_t count;
    const char *words[ARGUMENTS_MAX + 1];
};

struct child {
    uv_process_t process;
    struct child *next;
};

static struct child *children;

static void add(struct arguments *arguments, const char *const *words)
{
    for (; *words; words++) {
        if (arguments->count == ARGUMENTS_MAX)
            fail(STATUS_USAGE, "there are too many flags; give each once");
        arguments->words[arguments->count++] = *words;
    }
}

/* The server refuses --size 3 with its usual target, which is not a choice that the user made. */
static void add_missing_target(struct arguments *arguments, char digits[TARGET_SIZE])
{
    uint32_t target = rule_flags_missing_target((char **)arguments->words);

    if (target)
        add(arguments,
            (const char *[]){ "--target", text_format(digits, TARGET_SIZE, "%u", target), NULL });
}

static struct path beside_this_program(const char *name)
{
    struct path path = { "" };
    size_t size = sizeof path.text / 2;

    uv_exepath(path.text, &size);
    char *slash = strrchr(path.text, '/');
    snprintf(slash ? slash + 1 : path.text, sizeof path.text / 2, "%s", name);
    return path;
}

/* Unlike a flag, the environment cannot be read by other users. */
static void pass_on(const char *variable, const char *secret)
{
    if (secret)
        setenv(variable, secret, 1);
    else
        unsetenv(variable);
}

static void on_exit_of(uv_process_t *process, int64_t status, int signal)
{
    (void)status;
    (void)signal;
    uv_close((uv_handle_t *)process, NULL);
}

/* Its standard streams are these descriptors, or nothing where they are negative. */
static int spawn(struct arguments *arguments, int input, int output, int error)
{
    uv_stdio_container_t streams[] = {
        { input < 0 ? UV_IGNORE : UV_INHERIT_FD, .data.fd = input },
        { output < 0 ? UV_IGNORE : UV_INHERIT_FD, .data.fd = output },
        { error < 0 ? UV_IGNORE : UV_INHERIT_FD, .data.fd = error }
    };
    uv_process_options_t options = { .exit_cb = on_exit_of,
                                     .file = arguments->words[0],
                                     .args = (char **)arguments->words,
                                     .flags = UV_PROCESS_DETACHED,
                                     .stdio_count = COUNT_OF(streams),
                                     .stdio = streams };
    struct child *child = malloc(sizeof *child);

    if (!child)
        return UV_ENOMEM;
    child->next = children;
    children = child;

    int result = uv_spawn(uv_default_loop(), &child->process, &options);
    if (result != 0)
        uv_close((uv_handle_t *)&child->process, NULL);
    uv_unref((uv_handle_t *)&child->process);
    return result;
}

/* Waits for each, so that none is still there when the shell prompts again. */
void launch_end_private_server(void)
{
    for (struct child *child = children; child; child = child->next) {
        if (!uv_is_active((uv_handle_t *)&child->process))
            continue;
        if (uv_process_kill(&child->process, SIGTERM) == 0)
            waitpid(child->process.pid, NULL, 0);
        uv_close((uv_handle_t *)&child->process, NULL);
    }
}

static FILE *open_log(const char *path)
{
    struct stat status;
    bool long_enough = stat(path, &status) == 0 && status.st_size > LOG_BYTES_KEPT;
    FILE *log = fopen(path, long_enough ? "w+e" : "a+e");

    if (!log && !(log = tmpfile()))
        fail(STATUS_FAILED, "cannot make a file for the server's log; check that /tmp has room");
    fseek(log, 0, SEEK_END);
    return log;
}

/* The server has ended without listening. Its last line says why, and its status is passed on. */
static _Noreturn void relay_failure(FILE *log, long start)
{
    char line[2048] = "it ended without a word; try race2048-server on its own";
    int status = 0;

    waitpid(children->process.pid, &status, 0);
    uv_close((uv_handle_t *)&children->process, NULL);
    fseek(log, start, SEEK_SET);
    while (fgets(line, sizeof line, log))
        line[strcspn(line, "\n")] = '\0';

    const char *cause = strstr(line, "race2048-server: ") == line ? strchr(line, ' ') + 1 : line;
    fail(WIFEXITED(status) && WEXITSTATUS(status) == STATUS_USAGE ? STATUS_USAGE : STATUS_FAILED,
         "%s", cause);
}

struct address launch_server(const char *const *flags, const struct options *options,
                             const char *log_path, int held)
{
    static const char ready[] = "listening on ";
    struct path program = beside_this_program("race2048-server");
    struct arguments arguments = { 2, { program.text, "--exit-when-empty" } };
    FILE *log = open_log(log_path);
    long start = ftell(log);
    struct address address;
    uv_file ends[2];
    char line[512] = "", target[TARGET_SIZE];

    add(&arguments, flags);
    add(&arguments,
        (const char *[]){ options->records ? "--records" : NULL, options->records, NULL });
    add(&arguments, (const char *const *)options->server_flags);
    add_missing_target(&arguments, target);
    pass_on(PASSWORD_VARIABLE, options->password);
    pass_on(HOST_KEY_VARIABLE, options->host_key);

    int error = uv_pipe(ends, 0, 0);
    if (error || (error = spawn(&arguments, held, ends[1], fileno(log))))
        fail(STATUS_FAILED, "cannot run %s (%s); it must be installed beside race2048",
             program.text, uv_strerror(error));
    close(ends[1]);

    FILE *output = fdopen(ends[0], "r");
    if (!output || !fgets(line, sizeof line, output))
        relay_failure(log, start);
    line[strcspn(line, "\n")] = '\0';
    if (strstr(line, ready) != line || address_parse(&address, line + strlen(ready), NULL))
        fail(STATUS_FAILED, "%s did not say where it listens; install both programs again",
             program.text);
    fclose(output);
    fclose(log);
    return address;
}

struct address launch_private_server(const char *const *flags, const struct options *options)
{
    struct arguments all = { 5, { "--bind", "127.0.0.1", "--port", "0", "--no-discovery" } };

    add(&all, flags);
    atexit(launch_end_private_server);
    return launch_server(all.words, options, "", -1);
}

const char *launch_bots(const struct address *server, const char *room, const char *password,
                        const char *const *flags)
{
    struct path program = beside_this_program("race2048");
    struct address_text address = address_format(server);
    struct arguments arguments = {
        6, { program.text, "bot", address.text, "--follow", "--room", room }
    };

    add(&arguments, flags);
    pass_on(PASSWORD_VARIABLE, password);
    pass_on(HOST_KEY_VARIABLE, NULL);

    int error = spawn(&arguments, -1, -1, -1);
    return error ? uv_strerror(error) : NULL;
}
