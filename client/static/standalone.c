/* Only the static client has this file. It runs on machines that it was not built for, so before
 * main it stops relying on two things that they may lack, or have in another version. */
#include <curses.h>
#include <stdlib.h>
#include <term.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <nss.h>

/* To look up a user or a host, even a static glibc loads the machine's plug-ins, and those of
 * another version can crash it. These sources are built in. */
__attribute__((constructor)) static void load_no_plug_ins(void)
{
    __nss_configure_lookup("passwd", "files");
    __nss_configure_lookup("hosts", "files dns");
}
#endif

/* The descriptions of terminals may be missing, or lie where this ncurses does not look. So one is
 * brought along: xterm's, which nearly every terminal of today understands. */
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
