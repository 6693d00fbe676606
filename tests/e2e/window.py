"""A shell in a real terminal, which tmux provides."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from harness import eventually, proc


class Window:
    commands = 0

    def __init__(self, test, command, size=(80, 24), under=()):
        self.test = test
        self.socket = Path(tempfile.mkdtemp(dir=test.folder)) / "tmux"
        config = self.socket.with_name("config")
        config.write_text("set -g status off\nset -g default-terminal screen-256color\n")
        self.tmux("-f", config, "new-session", "-d", "-c", test.folder,
                  "-x", size[0], "-y", size[1],
                  *under, "env", "PS1=$ ", "HISTFILE=", "bash", "--norc", "--noprofile")
        self.shell = int(self.ask("#{pane_pid}"))
        test.addCleanup(self.close)
        self.shows("$")
        self.run(command)

    def tmux(self, *words):
        return subprocess.run(["tmux", "-u", "-S", self.socket, *map(str, words)], check=True,
                              env=self.test.env, stdout=subprocess.PIPE, text=True).stdout

    def vanish(self):
        if self.socket:
            self.tmux("kill-server")
        self.socket = None

    def close(self):
        """Programs go first: the SIGCONT of a hang-up can leave LeakSanitizer waiting for ever."""
        def inside():
            return [pid for pid in self.test.programs()
                    if proc(pid, "stat").split()[5:6] == [str(self.shell)]]
        try:
            for pid in inside():
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGTERM)
            eventually(lambda: not inside(), "the window's programs end")
        finally:
            self.vanish()

    def ask(self, form):
        return self.tmux("display-message", "-p", form).strip()

    def run(self, command):
        """Returns once the screen is clear of the command and of all that came before it."""
        self.commands += 1
        self.types(f"clear; printf '\\e]7;{self.commands}\\a'; {command}; echo status=$?")
        self.presses("Enter")
        eventually(lambda: self.ask("#{pane_path}") == str(self.commands), self.screen)

    def types(self, text):
        self.tmux("send-keys", "-l", "--", text.replace(";", "\\;") if text[-1] == ";" else text)

    def presses(self, *keys):
        self.tmux("send-keys", *keys)

    def screen(self, colours=False):
        return self.tmux("capture-pane", "-p", "-e" if colours else "-J")

    def matches(self, pattern):
        return eventually(lambda: re.search(pattern, self.screen(), re.M),
                          lambda: f"{pattern!r} on:\n{self.screen()}")

    def shows(self, *texts):
        for text in texts:
            self.matches(re.escape(text))

    def exits(self, status):
        self.test.assertEqual(int(self.matches(r"status=(\d+)")[1]), status, self.screen())

    def quits(self):
        """Q ends the program, without a question and without a fault."""
        self.presses("q")
        self.exits(0)

    def races_alone(self):
        """Waits to be the only player in a lobby, and starts a race."""
        self.shows("0 of 1 ready")
        self.presses("Enter")
        self.shows("Score 0")

    def program(self):
        """The id of what the shell is running."""
        return int(proc(self.shell, f"task/{self.shell}/children").split()[0])
