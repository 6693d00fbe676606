/* Only the static client has this file. It runs on machines that it was not built for, whose
 * descriptions of terminals may be missing or lie where this ncurses does not look. So it brings
 * one along: xterm's, which nearly every terminal of today understands. */
#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

__attribute__((constructor)) static void fall_back_on_xterm(void)
{
    enum { HARDCOPY = 1 }; /* of the errors of setupterm, the one for a terminal that it knows */
    const char *name = getenv("TERM");
    int error;

    if (!name || !*name)
        return;
    if (setupterm(NULL, STDOUT_FILENO, &error) == OK) {
        del_curterm(cur_term);
    } else if (error != HARDCOPY) {
        /* ncurses takes a whole description in place of a folder's name. */
        setenv("TERMINFO", SPARE_TERMINFO, 1);
        setenv("TERM", "xterm-256color", 1);
    }
}
