"""Racing the ghosts of a record."""

import re
import unittest

from harness import CLIENT
from samples import SAMPLE, TWO_MOVES
from solo import SoloTest, make_256, win
from window import Window


class Ghosts(SoloTest):
    def test_ghosts_move_as_their_players_did(self):
        window = Window(self, f"race2048 ghost {SAMPLE} --countdown 0")
        window.shows("ghost bot")
        window.shows("Finish for a place!")
        window.presses("g")
        window.shows("Give up")
        window.presses("y")
        window.shows('ghost Zoë "Z" L wins!', "R race again")
        window.quits()
        record, = self.archived()
        result = self.call(CLIENT, "verify", record)
        self.assertRegex(result, r'1 +416 +416 +256 +4 +2 .* won +ghost Zoë "Z" L')
        self.assertRegex(result, r"32 +32 +128 +1 +1 .* resigned +ghost bot")
        self.assertIn("fixed seed", result)
        self.assertGreaterEqual(int(re.search(r"WINNER .* ms=(\d+)", record.read_text())[1]), 4150)
        self.assertEqual(self.bests(), [])

    def test_with_no_file_the_ghost_is_one_s_own_best(self):
        window = Window(self, f"race2048 solo {TWO_MOVES}")
        window.matches(r"256 +0:03")
        win(window)
        window.quits()
        bests = self.bests()
        window.run("race2048 ghost --countdown 0")
        window.shows("ghost ada", "Score 0")
        window.presses("Left", "Left")
        window.shows("You win!", "R race again")
        window.presses("r")
        window.shows("Finish for a place! ghost ada won")
        window.presses("Left", "Left")
        window.shows("ghost ada wins!", "R race again")
        window.matches(r"2▸ada +\d+ .* 0:\d\d\.\d")
        window.quits()
        self.assertEqual(self.bests(), bests)

    def test_sixty_ghosts_with_long_names_end_as_their_players_did(self):
        server = self.server("--records", self.folder, "--size", 3, "--target", 1024, "--lives", 1,
                             "--min-players", 60, "--max-rate", 0)
        self.call(CLIENT, "bot", server.address, "--count", 60, "--speed", 200, "--races", 1,
                  "--skill", "easy", "--name", "長" * 24)
        server.stop()
        original, = self.folder.glob("*.race")
        window = Window(self, f"race2048 ghost {original} --countdown 0")
        window.shows("Score 0")
        window.presses("g")
        window.shows("Give up")
        window.presses("y")
        window.shows("R race again")
        window.quits()

        def rows(record):
            found = re.findall(r"^ *\d+ +(\d+ +\d+ +\d+ +\d+) .* stuck +(.*)",
                               self.call(CLIENT, "verify", record), re.M)
            return sorted(figures for figures, _ in found), [name for _, name in found]
        figures, names = rows(*self.archived())
        self.assertEqual(figures, rows(original)[0])
        self.assertEqual(len({name for name in names if name.startswith("ghost 長")}), 60)

    def test_ghosts_of_a_game_that_was_stopped_do_not_keep_the_race_open(self):
        window = Window(self, f"race2048 solo {TWO_MOVES} --records here")
        make_256(window)
        window.quits()
        window.run("race2048 solo")
        window.shows("Go on with your game")
        window.presses("Enter")
        window.shows("Best score")
        window.presses("r")
        window.shows("Start a new game?")
        window.presses("y")
        window.shows("Score 0")
        window.quits()
        self.assertIn("Verified", self.call(CLIENT, "verify", *self.folder.glob("here/*.race")))
        window.run("race2048 ghost --countdown 0")
        window.shows("Score 0")
        window.presses("g")
        window.shows("Give up")
        window.presses("y")
        window.shows("ghost ada wins!")

    def test_ghost_refuses_what_it_cannot_race(self):
        cut = self.folder / "cut.race"
        cut.write_text("".join(SAMPLE.read_text().splitlines(keepends=True)[:12]))
        self.assertIn("unfinished", self.call(CLIENT, "ghost", cut, status=1))
        self.assertIn("its own tiles", self.call(CLIENT, "ghost", SAMPLE, "--size", 5, status=2))


if __name__ == "__main__":
    unittest.main()
