"""The faults that players report in terminal games, one test for each kind."""

import os
import re
import signal
import unittest

from harness import CLIENT, Test, eventually, proc, status_figure
from window import Window


class Terminal(Test):
    def racing(self, prefix=""):
        self.game = self.server("--size", 8)
        window = Window(self, f"{prefix}race2048 join {self.game.address}")
        window.races_alone()
        return window

    def test_quitting_and_giving_up_ask_first(self):
        window = self.racing()
        for key, question in [("q", "Quit, and lose"), ("g", "Give up"), ("e", "End the race")]:
            window.presses(key)
            window.shows(question)
            window.presses("Enter", "y")
        window.presses("Left")
        window.shows("Moves 1")
        window.presses("Q", "Y")
        window.exits(0)

    def test_a_resize_leaves_no_garbage(self):
        window = self.racing()
        window.presses("Left")
        window.shows("Moves 1")
        window.matches(r"1▸ada +0 +4")

        def picture():
            return [line.rstrip() for line in window.screen().splitlines()[1:-1]]  # no times
        before = picture()
        for width, height in [(150, 50), (3, 2), (40, 16), (80, 24)]:
            window.tmux("resize-window", "-x", width, "-y", height)
            if width > 3:
                window.matches(rf"\A.{{{width - 5}}}0:\d\d *\n(.*\n){{{height - 2}}} \? help")
        eventually(lambda: picture() == before, window.screen)

    def assert_shell_is_sound(self, window):
        eventually(lambda: window.ask("#{alternate_on}#{cursor_flag}#{keypad_flag}") == "010",
                   "the screen come back")
        flags = re.search(r"flags:\s+(\d+)", proc(window.shell, "fdinfo/0"))[1]
        self.assertFalse(int(flags, 8) & os.O_NONBLOCK)
        window.run("stty -g | cmp - ~/stty && echo sound=$((1+1))")
        window.shows("sound=2")

    def test_the_shell_is_sound_after_every_way_out(self):
        server = self.server()
        window = Window(self, "stty -g >~/stty")
        # bash would mend the terminal after a program that a signal ended; sh leaves it be.
        for way_out in ["q", "C-c", signal.SIGTERM, signal.SIGINT, signal.SIGQUIT, signal.SIGABRT]:
            window.run(f"sh -c 'ulimit -c 0; race2048 join {server.address}; stty -g >~/after'")
            window.shows("Space ready")
            if isinstance(way_out, str):
                window.presses(way_out)
            else:
                os.kill(next(p for p in self.programs() if p != server.process.pid), way_out)
            window.exits(0)
            self.assertEqual(*[(self.folder / name).read_text() for name in ("stty", "after")])
            self.assert_shell_is_sound(window)

    def test_ctrl_z_gives_the_shell_back_and_fg_the_game(self):
        window = self.racing("stty -g >~/stty; ")
        window.presses("C-z")
        window.shows("Stopped", "status=")
        self.assert_shell_is_sound(window)
        window.run("fg")
        window.shows("Score 0")
        window.presses("C-s", "Left")
        window.shows("Moves 1")

    def test_the_modes_are_right_after_a_stop_that_cannot_be_caught(self):
        window = self.racing()
        os.kill(window.program(), signal.SIGSTOP)
        window.shows("Stopped")
        window.run(r"printf '\e[?1000l\e[?1049l'; stty sane; fg")
        window.shows("Score 0")
        eventually(lambda: window.ask("#{mouse_any_flag}#{alternate_on}") == "11", "the modes")
        window.presses("a")
        window.shows("Moves 1")

    def test_a_terminal_that_goes_away_ends_the_client(self):
        self.env["LSAN_OPTIONS"] = "detect_leaks=0"  # see Window.close
        for prefix in ("", "trap '' HUP; "):
            self.racing(prefix).vanish()
            eventually(lambda: self.programs() == [self.game.process.pid], "the client go")
            self.game.stop()

    def test_without_a_terminal_it_says_so_at_once(self):
        server = self.server()
        for words in [("join", server.address), ("solo",), ("host", "--bind", "127.0.0.1")]:
            self.assertIn("needs a terminal", self.call(CLIENT, *words, status=1))
        self.call("tic", "-o", self.folder / ".terminfo", "-", text="paper|no cursor,\n cols#80,\n")
        for command, complaint in [("true | race2048 solo", "needs a terminal"),
                                   ("TERM=dumb race2048 solo", "needs a terminal"),
                                   ("TERM=paper race2048 solo", "try TERM=xterm")]:
            window = Window(self, command)
            window.exits(1)
            window.shows(complaint)

    def test_it_needs_no_user_name_and_no_state_folder(self):
        server = self.server()
        eve = server.seat("WATCH")
        Window(self, f"env -u USER -u LOGNAME -u HOME XDG_STATE_HOME=/dev/null "
                     f"race2048 join {server.address}").shows("0 of 1 ready")
        self.assertEqual(len(eve.rows()), 1)

    def test_an_idle_client_hardly_wakes_and_writes_nothing(self):
        server = self.server("--trace")
        window = Window(self, f"race2048 join {server.address}")
        window.shows("0 of 1 ready")

        def at_ping(count):
            eventually(lambda: server.log().count("< PONG") >= count, "a ping")
            return status_figure(window.program(), "voluntary_ctxt_switches")
        before = at_ping(1)
        window.tmux("pipe-pane", f"cat >{self.folder}/output")
        self.assertLess(at_ping(3) - before, 12)
        self.assertEqual((self.folder / "output").read_bytes(), b"")


if __name__ == "__main__":
    unittest.main()
