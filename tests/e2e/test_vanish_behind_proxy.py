"""A browser that vanishes behind nginx. The wait is long, so it has a file to itself."""

import contextlib
import socket

import network
import test_proxies
from harness import eventually
from network import Machine
from relay import in_background
from web import commands, masked, upgrade
from wire import PATIENCE_S

PING, PONG = 9, 10
VANISHED_S = 31
# The server rounds up to a whole second, and the machine may be busy.
SLACK_S = 3


class Browser:
    """Joins from another machine, and then only answers pings, as a page in the background does."""

    def __init__(self, test, machine, name):
        ours, theirs = socket.socketpair()
        with theirs:
            test.spawn(*machine.under, "nc", machine.here, 443, stdin=theirs, stdout=theirs)
        ours.settimeout(PATIENCE_S)
        self.socket = test.encrypt(ours)
        self.stream = self.socket.makefile("rb")
        self.pongs = 0
        self.socket.sendall(upgrade("/2048/ws", "race.example", Origin="https://race.example"))
        test.assertIn(b" 101 ", self.stream.readline())
        while self.stream.readline().strip():
            pass
        self.socket.sendall(commands("FEED off", f"JOIN {name}"))
        while b"WELCOME" not in self.read_frame()[1]:
            pass
        self.socket.settimeout(None)
        in_background(self.answer_pings)

    def read_frame(self):
        first, size = self.stream.read(2)
        if size == 126:
            size = int.from_bytes(self.stream.read(2), "big")
        return first & 15, self.stream.read(size)

    def answer_pings(self):
        # At the end of the stream, read_frame has nothing to unpack.
        with self.socket, self.stream, contextlib.suppress(OSError, ValueError):
            while True:
                opcode, payload = self.read_frame()
                if opcode == PING:
                    self.socket.sendall(masked(payload, PONG))
                    self.pongs += 1


class BehindNginx(test_proxies.NginxTest):
    def test_a_host_who_vanishes_is_away_in_time_and_a_quiet_guest_stays(self):
        self.start()
        lost, kept = Machine(self, 1), Machine(self, 2)
        host = Browser(self, lost, "host")
        quiet = Browser(self, kept, "quiet")
        eve = self.game.seat("WATCH")
        eventually(lambda: host.pongs, "a ping")

        lost.plug(False)
        eventually(lambda: "away" in eve.rows()["host"], "the host away",
                   patience_s=VANISHED_S + SLACK_S)
        # The pings also keep nginx from closing the link, as it would after a quiet minute.
        self.assertGreaterEqual(quiet.pongs, 5)
        self.assertNotIn("away", eve.rows()["quiet"])
        self.assertIn("vanished:1", eve.ask("STATS", "STATS")["closes"])
        self.assertEqual(self.game.seat("WATCH").hears("ROOM")["host"], eve.rows()["quiet"]["id"])


if __name__ == "__main__":
    network.main()
