"""The terminal client behind a network that stalls and cuts, and before a server that stops."""

import os
import signal
import unittest

from harness import CLIENT, Test, eventually
from relay import Relay
from window import Window

ROUND = ["Left", "Down", "Right", "Up"]


class SlowLink(Test):
    def racing(self, *flags):
        """On a board so large that every key of ROUND moves it."""
        self.game = self.server("--size", 8, *flags)
        self.relay = Relay(self.game.port)
        self.addCleanup(self.relay.close)
        window = Window(self, f"race2048 join {self.relay.address}")
        window.shows("0 of 1 ready")
        self.eve = self.game.seat("WATCH")
        window.presses("Enter")
        window.shows("Score 0")
        window.presses(*ROUND)
        self.server_has(4)
        window.shows("Moves 4")
        return window

    def server_has(self, moves):
        eventually(lambda: self.eve.rows()["ada"]["moves"] == str(moves), self.eve.rows)

    def test_play_goes_on_through_a_stall_and_a_cut_and_the_mark_moves_nothing(self):
        window = self.racing()
        self.relay.stall()
        window.presses(*ROUND)
        window.shows("Moves 8")

        def board():
            return [line[:40] for line in window.screen().splitlines()[1:-2]]
        before = board()
        window.shows("slow link")
        self.assertEqual(board(), before)
        window.shows("Reconnecting... Your moves still count")
        window.presses(*ROUND)
        window.shows("Moves 12")
        self.relay.cut()
        self.server_has(12)
        window.matches(r"\d ms *$")
        window.presses("e", "y")
        window.shows("tiles verified: 12 moves replayed")

    def test_at_the_end_of_the_window_the_screen_says_that_keys_do_not_count(self):
        window = self.racing("--ahead", 3)
        self.relay.stall()
        window.presses(*ROUND[:3])
        window.shows("Moves 7", "do not count")
        window.presses(*ROUND)
        window.presses("g")
        window.shows("Give up")
        self.relay.resume()
        window.presses("y")
        self.eve.hears("END")
        self.server_has(7)

    def test_a_client_that_ctrl_z_stopped_is_away_until_fg(self):
        window = self.racing()
        window.presses("C-z")
        self.eve.hears("ROW", name="ada", away=1)
        window.run("fg")
        window.shows("Moves 4")
        window.presses(*ROUND)
        self.server_has(8)

    def test_followers_come_back_after_the_server_was_frozen(self):
        window = self.racing("--target", 131072)
        self.spawn(CLIENT, "bot", self.game.address, "--follow", "--speed", 10)
        self.eve.hears("ROW", name="Abacus")
        os.kill(self.game.process.pid, signal.SIGSTOP)
        try:
            window.shows("Reconnecting")
            # A new seat is given up after as long as the bot's first attempt to come back is.
            self.assertIn("No greeting", self.call(CLIENT, "bot", self.game.address, status=1))
        finally:
            os.kill(self.game.process.pid, signal.SIGCONT)
        moves = int(self.eve.rows()["Abacus"]["moves"])
        eventually(lambda: int(self.eve.rows()["Abacus"]["moves"]) > moves + 5, self.eve.rows)


if __name__ == "__main__":
    unittest.main()
