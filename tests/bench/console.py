"""The terminal client on an 80x24 terminal that the benchmark can read, and time, by itself.

The terminal has 256 colours but only one way to move the cursor, so that little need be emulated.
"""

import codecs
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
import time

from measure import BUILD

ROWS, COLUMNS = 24, 80
# Where the numbers of a 4x4 board are, in a race.
TILE_ROWS, TILE_LEFTS, TILE_COLUMNS = range(4, 20, 5), range(2, 33, 10), 9
PATIENCE_S = 30
DESCRIPTION = r"""bench|a terminal that is easy to emulate,
    am, xenl, msgr, cols#80, lines#24, colors#256, pairs#32767, clear=\E[J, cup=\E[%p1%d;%p2%dH,
    setaf=\E[38;5;%p1%dm, setab=\E[48;5;%p1%dm, op=\E[39;49m, bold=\E[1m, sgr0=\E[m,
"""
PIECE = re.compile(r"\033\[([?\d;]*)([A-Za-z])|([^\033]+)|\033\][^\a]*\a")
KEYS = {"left": b"\033[D", "right": b"\033[C", "up": b"\033[A", "down": b"\033[B"}


class Console:
    def __init__(self, address, name):
        self.folder = tempfile.TemporaryDirectory()
        env = {**os.environ, "TERM": "bench", "LANG": "C.UTF-8", "TERMINFO": self.folder.name,
               "XDG_STATE_HOME": self.folder.name}
        subprocess.run(["tic", "-"], input=DESCRIPTION, text=True, env=env, check=True)
        self.terminal, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
        self.program = subprocess.Popen([BUILD / "race2048", "join", address, "--name", name],
                                        stdin=theirs, stdout=theirs, env=env)
        os.close(theirs)
        self.decoder = codecs.getincrementaldecoder("utf-8")()
        self.unread = ""
        self.clear()

    def __enter__(self):
        return self

    def __exit__(self, *failure):
        self.program.kill()
        self.program.wait()
        os.close(self.terminal)
        self.folder.cleanup()

    def clear(self):
        self.lines = [" " * COLUMNS] * ROWS
        self.row = self.column = 0

    def print(self, text):
        while text and self.row < ROWS:
            line, part = self.lines[self.row], text[:COLUMNS - self.column]
            self.lines[self.row] = line[:self.column] + part + line[self.column + len(part):]
            text = text[len(part):]
            self.row, self.column = divmod(self.row * COLUMNS + self.column + len(part), COLUMNS)

    def read(self, until):
        """Takes in what comes before that time, if anything does. Returns when it came."""
        if not select.select([self.terminal], [], [], max(until - time.monotonic(), 0))[0]:
            return None
        came = time.monotonic()
        self.unread += self.decoder.decode(os.read(self.terminal, 65536))
        at = 0
        while piece := PIECE.match(self.unread, at):
            numbers, command, text = piece.groups()
            at = piece.end()
            if text:
                self.print(text)
            elif command == "H":
                self.row, self.column = map(int, numbers.split(";"))
            elif command == "J":
                self.clear()
        self.unread = self.unread[at:]
        return came

    def cells(self):
        """The player's own board, as the protocol writes it but with commas only."""
        return ",".join(self.lines[row][left:left + TILE_COLUMNS].strip() or "0"
                        for row in TILE_ROWS for left in TILE_LEFTS)

    def wait_for(self, cells):
        """Returns when the output came that made the board so."""
        came = deadline = time.monotonic()
        deadline += PATIENCE_S
        while self.cells() != cells:
            came = self.read(deadline)
            assert came, f"never saw {cells} on:\n" + "\n".join(self.lines)
        return came

    def idle(self, until):
        while time.monotonic() < until:
            self.read(until)

    def press(self, direction):
        """Returns when."""
        pressed = time.monotonic()
        os.write(self.terminal, KEYS[direction])
        return pressed
