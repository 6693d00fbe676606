#include "client/system/terminal.h"

#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#include <uv.h>

#include "client/keys/keys.h"
#include "client/system/fail.h"

enum { CONTROL_C = 3, CONTROL_L = 12, CONTROL_Z = 26, NO_KEY = -1 };

static const int signal_numbers[] = { SIGTSTP, SIGWINCH, SIGINT, SIGTERM, SIGHUP, SIGQUIT };

/* A process has one terminal. */
static struct {
    SCREEN *screen;
    struct scene *scene;
    bool stale;
    enum { PLAIN, AFTER_ESCAPE, IN_SEQUENCE } input;
    uv_poll_t keys;
    uv_prepare_t before_wait;
    uv_timer_t redraw;
    uv_signal_t signals[COUNT_OF(signal_numbers)];
} terminal;

static uint64_t now_ms(void)
{
    return uv_now(uv_default_loop());
}

void terminal_touch(void)
{
    terminal.stale = true;
}

static void on_redraw(uv_timer_t *timer)
{
    (void)timer;
    terminal_touch();
}

/* Drawing once for each turn of the loop makes a burst of keys and messages cost one picture. */
static void before_wait(uv_prepare_t *prepare)
{
    if (!terminal.stale || !terminal.scene)
        return;
    terminal.stale = false;
    erase();

    uint64_t now = uv_now(prepare->loop);
    uint64_t next = terminal.scene->draw(terminal.scene, (struct box){ 0, 0, COLS, LINES }, now);
    refresh();
    if (next == NEVER)
        uv_timer_stop(&terminal.redraw);
    else
        uv_timer_start(&terminal.redraw, on_redraw, next > now ? next - now : 0, 0);
}

static void repaint(void)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    terminal_touch();
}

static void interrupt(void)
{
    if (terminal.scene)
        terminal.scene->interrupt(terminal.scene, now_ms());
}

static void on_signal(uv_signal_t *signal, int number)
{
    if (number == SIGTSTP) {
        /* With our handler out of the way the signal stops us, and raise returns on `fg`. */
        endwin();
        uv_signal_stop(signal);
        raise(SIGTSTP);
        uv_signal_start(signal, on_signal, SIGTSTP);
        uv_update_time(signal->loop);
        refresh();
    }
    if (number == SIGTSTP || number == SIGWINCH)
        repaint();
    else
        interrupt();
}

static int special_key(wint_t code)
{
    static const int keys[][2] = {
        { KEY_LEFT, PRESS_ARROW + DIR_LEFT },
        { KEY_SLEFT, PRESS_ARROW + DIR_LEFT },
        { KEY_RIGHT, PRESS_ARROW + DIR_RIGHT },
        { KEY_SRIGHT, PRESS_ARROW + DIR_RIGHT },
        { KEY_UP, PRESS_ARROW + DIR_UP },
        { KEY_SR, PRESS_ARROW + DIR_UP },
        { KEY_DOWN, PRESS_ARROW + DIR_DOWN },
        { KEY_SF, PRESS_ARROW + DIR_DOWN },
        { KEY_ENTER, PRESS_ENTER },
        { KEY_BACKSPACE, PRESS_ERASE },
        { KEY_HOME, PRESS_HOME },
        { KEY_END, PRESS_END },
    };

    terminal.input = PLAIN;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] == (int)code)
            return keys[i][1];
    return NO_KEY;
}

/* A sequence that ncurses does not know, or that a slow link has split, arrives as characters.
 * Its last letter must not be taken for WASD. */
static int character_key(wint_t code)
{
    static const char arrows[] = "DCAB"; /* in the order of enum direction */

    if (terminal.input == AFTER_ESCAPE && (code == '[' || code == 'O')) {
        terminal.input = IN_SEQUENCE;
        return NO_KEY;
    }
    if (terminal.input == IN_SEQUENCE && code >= ' ' && code <= '~') {
        const char *arrow = strchr(arrows, (int)code);
        terminal.input = code < '@' ? IN_SEQUENCE : PLAIN;
        return arrow ? PRESS_ARROW + (int)(arrow - arrows) : NO_KEY;
    }
    terminal.input = code == PRESS_ESCAPE ? AFTER_ESCAPE : PLAIN;
    if (code == PRESS_ESCAPE)
        return NO_KEY; /* until it turns out that nothing follows */
    return code == '\r' ? PRESS_ENTER : code == '\b' ? PRESS_ERASE : (int)code;
}

static void on_keys(uv_poll_t *poll, int status, int events)
{
    wint_t code;
    int kind;

    if (status < 0 || events & UV_DISCONNECT) {
        uv_poll_stop(poll);
        interrupt();
        return;
    }
    while (terminal.scene && (kind = get_wch(&code)) != ERR) {
        int key = kind == KEY_CODE_YES ? special_key(code) : character_key(code);
        if (key == CONTROL_C)
            interrupt();
        else if (key == CONTROL_Z)
            kill(0, SIGTSTP); /* as the terminal itself would */
        else if (key == CONTROL_L)
            repaint();
        else if (key != NO_KEY)
            terminal.scene->press(terminal.scene, key, now_ms());
    }
    if (terminal.scene && terminal.input == AFTER_ESCAPE)
        terminal.scene->press(terminal.scene, PRESS_ESCAPE, now_ms());
    terminal_touch();
}

static void on_crash(int number)
{
    endwin();
    raise(number);
}

static bool choose_locale(void)
{
    /* A locale that is named but not installed is nearly always a UTF-8 one brought over ssh. */
    if (!setlocale(LC_CTYPE, ""))
        setlocale(LC_CTYPE, "C.UTF-8");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool has_cursor_addressing(void)
{
    int error;

    if (setupterm(NULL, STDOUT_FILENO, &error) != OK)
        return false;
    bool has = tigetstr("cup");
    del_curterm(cur_term);
    return has;
}

static int choose_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");

    if ((no_colour && *no_colour) || !has_colors() || start_color() == ERR || COLORS < 8)
        return 0;
    use_default_colors();
    return COLORS == 256 ? 256 : 8;
}

static void watch(uv_loop_t *loop)
{
    static const int crashes[] = { SIGABRT, SIGSEGV, SIGBUS, SIGFPE };
    struct sigaction crash = { .sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND }, before;
    int flags = fcntl(STDIN_FILENO, F_GETFL);

    /* libuv makes the terminal non-blocking, which polling does not need and a shell would keep. */
    uv_poll_init(loop, &terminal.keys, STDIN_FILENO);
    fcntl(STDIN_FILENO, F_SETFL, flags);
    uv_poll_start(&terminal.keys, UV_READABLE | UV_DISCONNECT, on_keys);
    uv_timer_init(loop, &terminal.redraw);
    uv_prepare_init(loop, &terminal.before_wait);
    uv_prepare_start(&terminal.before_wait, before_wait);
    for (size_t i = 0; i < COUNT_OF(signal_numbers); i++) {
        uv_signal_init(loop, &terminal.signals[i]);
        uv_signal_start(&terminal.signals[i], on_signal, signal_numbers[i]);
    }
    for (size_t i = 0; i < COUNT_OF(crashes); i++)
        if (sigaction(crashes[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(crashes[i], &crash, NULL);
}

bool terminal_is_there(void)
{
    const char *name = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && name && *name &&
           strcmp(name, "dumb") != 0;
}

void terminal_open(const char *remedy)
{
    if (terminal.screen)
        return;
    if (!terminal_is_there())
        fail(STATUS_FAILED, "this needs a terminal for input and output, with TERM set; %s",
             remedy);

    bool unicode = choose_locale();
    watch(uv_default_loop()); /* first, so that ncurses leaves these signals alone */
    if (!has_cursor_addressing() || !(terminal.screen = newterm(NULL, stdout, stdin)))
        fail(STATUS_FAILED, "cannot draw on a terminal of the type %s; try TERM=xterm-256color",
             getenv("TERM"));
    fail_cleans_up_with(terminal_close);
    ink_choose(choose_colours(), unicode);
    raw(); /* or Ctrl-S, a slip of the finger away from a move, would freeze the screen */
    noecho();
    nodelay(stdscr, TRUE);
    keypad(stdscr, TRUE);
    set_escdelay(25);
    curs_set(0);
    typeahead(-1);
    /* Terminals have two ways to send arrows, and terminfo lists one. */
    for (int i = 0; i < 2 * DIRECTIONS; i++)
        define_key((char[]){ '\033', "[O"[i / DIRECTIONS], "ABCD"[i % DIRECTIONS], 0 },
                   (int[]){ KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT }[i % DIRECTIONS]);
}

void terminal_run(struct scene *scene)
{
    terminal.scene = scene;
    terminal_touch();
    while (terminal.scene)
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

void terminal_finish(void)
{
    terminal.scene = NULL;
    uv_stop(uv_default_loop());
}

void terminal_close(void)
{
    if (!terminal.screen)
        return;
    flushinp(); /* moves that were too late must not reach the shell */
    endwin();
    terminal.screen = NULL;
}
