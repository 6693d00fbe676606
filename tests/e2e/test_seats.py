"""Seats that outlive their client."""

import os
import signal
import stat
import unittest

from harness import Test
from window import Window


class Seats(Test):
    def test_after_ctrl_c_the_command_that_is_printed_gets_the_board_back(self):
        window = Window(self, f"race2048 join {self.server().address} --name 'A B' --room b")
        window.races_alone()
        window.types("daw")
        window.shows("Score 12")
        window.presses("C-c")
        window.exits(0)
        window.run(window.matches(r"^  (race2048 join .*)")[1])
        window.shows("Score 12")

    def test_a_killed_client_gets_its_seat_back_and_a_second_one_its_own(self):
        server = self.server()
        first = Window(self, f"race2048 join {server.address}")
        first.shows("0 of 1 ready")
        second = Window(self, f"race2048 join {server.address}")
        first.shows("ada2")
        first.presses("Enter")
        second.shows("Score 0")
        second.types("daw")
        second.shows("Score 12")
        tokens = list((self.state / "seats").iterdir())
        self.assertEqual([stat.S_IMODE(token.stat().st_mode) for token in tokens], [0o600] * 2)

        os.kill(second.program(), signal.SIGKILL)
        first.shows("away")
        second = Window(self, f"race2048 join localhost:{server.port}")
        second.shows("Score 12", "Rank 1/2")
        for window in (first, second):
            window.presses("q", "y")
            window.exits(0)
        self.assertEqual(list((self.state / "seats").iterdir()), [])


if __name__ == "__main__":
    unittest.main()
