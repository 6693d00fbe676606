/* ncurses only draws: keys come from keyboard.c, and signals from libuv. Anything that may have
 * changed the picture marks it stale, and it is drawn once, just before the loop waits. The
 * terminal's modes are given back on every way out: closing, Ctrl-Z, a failure, and a crash. */
#include "client/system/terminal.h"

#include <curses.h>
#include <err.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>
#include <uv.h>

#include "client/keys/keys.h"
#include "proto/option.h"

/* Few terminfo entries list these, and a terminal that lacks them passes them over. */
#define MARK_PASTES "\033[?2004h"
#define UNMARK_PASTES "\033[?2004l"
#define SAVE_TITLE "\033[22;2t"
#define RESTORE_TITLE "\033[23;2t"
#define REPORT_MOUSE "\033[?1000h\033[?1006h"
#define RELEASE_MOUSE "\033[?1006l\033[?1000l"

static const int signal_numbers[] = {
    SIGTSTP, SIGCONT, SIGWINCH, SIGINT, SIGTERM, SIGHUP, SIGQUIT
};

/* A process has one terminal. */
static struct {
    SCREEN *screen;
    struct scene *scene, *cover;
    bool lost;
    bool stale, holds_mouse;
    char title[256]; /* empty while the window has its own */
    uv_prepare_t before_wait;
    uv_timer_t redraw;
    uv_signal_t signals[COUNT_OF(signal_numbers)];
} terminal;

uint64_t terminal_now_ms(void)
{
    uv_update_time(uv_default_loop());
    return uv_now(uv_default_loop());
}

static struct scene *top_scene(void)
{
    return terminal.cover ? terminal.cover : terminal.scene;
}

/* Not through ncurses or stdio, as this is also called on a crash. */
static void request(const char *modes)
{
    ssize_t written = write(STDOUT_FILENO, modes, strlen(modes));
    (void)written; /* a terminal that has gone needs no modes */
}

void terminal_hold_mouse(bool hold)
{
    if (hold != terminal.holds_mouse)
        request(hold ? REPORT_MOUSE : RELEASE_MOUSE);
    terminal.holds_mouse = hold;
}

void terminal_ring(void)
{
    beep();
}

void terminal_set_title(const char *title)
{
    char clean[sizeof terminal.title], sequence[sizeof clean + 16];

    if (strcmp(text_copy(clean, sizeof clean, title), terminal.title) == 0)
        return;
    if (!*terminal.title)
        request(SAVE_TITLE);
    memcpy(terminal.title, clean, sizeof clean);
    for (char *at = clean; !ink.unicode && *at; at++)
        if (*at & 0x80)
            *at = '?';
    snprintf(sequence, sizeof sequence, "\033]2;%s\a", clean);
    request(sequence);
}

static void give_back(void)
{
    if (*terminal.title)
        request(RESTORE_TITLE);
    terminal.title[0] = '\0';
    terminal_hold_mouse(false);
    request(UNMARK_PASTES);
    endwin();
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
    (void)prepare;
    if (!terminal.stale || !terminal.scene)
        return;
    terminal.stale = false;
    erase();

    uint64_t now = terminal_now_ms();
    uint64_t next = top_scene()->draw(top_scene(), (struct box){ 0, 0, COLS, LINES }, now);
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
    if (terminal.scene && terminal.scene->interrupt)
        terminal.scene->interrupt(terminal.scene, terminal_now_ms());
    else if (terminal.scene)
        terminal_finish();
}

void terminal_lose(void)
{
    terminal.lost = true;
    interrupt();
}

bool terminal_was_lost(void)
{
    return terminal.lost;
}

/* After a stop that cannot be caught, the shell may have changed any mode without our knowing. */
static void take_back(void)
{
    if (!terminal.screen)
        return;
    give_back();
    refresh();
    request(MARK_PASTES);
}

static void on_signal(uv_signal_t *signal, int number)
{
    if (number == SIGTSTP) {
        if (terminal.scene && terminal.scene->hide)
            terminal.scene->hide(terminal.scene, terminal_now_ms());
        /* With our handler out of the way the signal stops us, and raise returns on `fg`. */
        give_back();
        uv_signal_stop(signal);
        raise(SIGTSTP);
        uv_signal_start(signal, on_signal, SIGTSTP);
    }
    if (number == SIGTSTP || number == SIGCONT)
        take_back();
    if (number == SIGTSTP || number == SIGCONT || number == SIGWINCH)
        repaint();
    else if (number == SIGHUP)
        terminal_lose();
    else
        interrupt();
}

void terminal_press(int key)
{
    if (!terminal.scene)
        return;
    if (key == CONTROL('C'))
        interrupt();
    else if (key == CONTROL('Z'))
        kill(0, SIGTSTP); /* as the terminal itself would */
    else if (key == CONTROL('L'))
        repaint();
    else if (top_scene()->press)
        top_scene()->press(top_scene(), key, terminal_now_ms());
    terminal_touch();
}

static void on_crash(int number)
{
    give_back();
    raise(number);
}

/* Returns whether the terminal can be taken to show Unicode. */
static bool choose_locale(void)
{
    /* A locale that is named but not installed is nearly always a UTF-8 one brought over ssh. */
    const char *name = setlocale(LC_CTYPE, "");
    bool ascii = name && (strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0);

    /* Where only ASCII is promised, only that is shown; but what is typed is likely to be UTF-8. */
    if (!name || ascii)
        setlocale(LC_CTYPE, "C.UTF-8");
    return !ascii && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* A type that this machine has no description of, as is usual over ssh, is a new one, and those
 * all understand xterm's sequences. */
static const char *choose_type(void)
{
    const char *types[] = { getenv("TERM"), "xterm-256color", "xterm", "vt100" };
    int error;

    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (setupterm(types[i], STDOUT_FILENO, &error) != OK)
            continue;
        bool moves_cursor = tigetstr("cup");
        del_curterm(cur_term);
        if (!moves_cursor)
            errx(STATUS_FAILED, "cannot draw on a terminal of the type %s; try TERM=xterm-256color",
                 types[i]);
        return types[i];
    }
    errx(STATUS_FAILED, "this machine has no descriptions of terminals; install ncurses-base, or "
                        "set TERMINFO to a folder of them");
}

static int choose_colours(void)
{
    const char *no_colour = getenv("NO_COLOR");

    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return 0;
    use_default_colors();
    if (no_colour && *no_colour)
        return 0;
    return COLORS == 256 ? 256 : 8;
}

static void watch(uv_loop_t *loop)
{
    static const int crashes[] = { SIGABRT, SIGSEGV, SIGBUS, SIGFPE };
    struct sigaction crash = { .sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND }, before;
    int status = keyboard_open();

    if (status < 0)
        errx(STATUS_FAILED, "cannot read keys from this terminal: %s", uv_strerror(status));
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
        errx(STATUS_FAILED, "this needs a terminal for input and output, with TERM set; %s",
             remedy);

    bool unicode = choose_locale();
    const char *type = choose_type();
    watch(uv_default_loop()); /* first, so that ncurses leaves these signals alone */
    if (!(terminal.screen = newterm(type, stdout, stdin)))
        errx(STATUS_FAILED, "cannot start drawing on this terminal, of the type %s", type);
    ink_choose(choose_colours(), unicode);
    raw(); /* or Ctrl-S, a slip of the finger away from a move, would freeze the screen */
    noecho();
    curs_set(0);
    typeahead(-1);
    request(MARK_PASTES);
}

void terminal_run(struct scene *scene)
{
    terminal.scene = scene;
    terminal_touch();
    while (terminal.scene)
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

void terminal_cover(struct scene *cover)
{
    terminal.cover = cover;
    terminal_touch();
}

void terminal_uncover(void)
{
    struct scene *cover = terminal.cover;

    terminal.cover = NULL;
    if (cover && cover->hide)
        cover->hide(cover, terminal_now_ms());
    terminal_touch();
}

void terminal_finish(void)
{
    terminal_uncover();
    terminal.scene = NULL;
    uv_stop(uv_default_loop());
}

void terminal_close(void)
{
    if (!terminal.screen)
        return;
    flushinp(); /* moves that were too late must not reach the shell */
    give_back();
    terminal.screen = NULL;
}
