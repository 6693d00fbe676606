"""Playing alone: bests, games that are kept, and playing on."""

import os
import re
import resource
import signal
import unittest

from harness import CLIENT
from samples import NEARLY_STUCK, SAMPLE, TWO_MOVES
from solo import SoloTest, make_256, win
from window import Window


class Alone(SoloTest):
    def test_bests_are_shown_fall_and_are_remembered_for_those_rules(self):
        window = Window(self, f"race2048 solo {TWO_MOVES}")
        window.matches(r"256 +0:02 +-")
        win(window)
        window.presses("r")
        window.shows("Best score 1024")
        window.matches(r"512 +- +0:0\d\.\d")
        window.presses("Left")
        window.shows("New best time to 256")
        window.presses("Left")
        window.shows("You win!", "R try again")
        best = window.matches(r"512 +(0:0\d)\.\d +0:0\d\.\d +-\d\.\d")[1]
        window.quits()
        self.assertEqual(len(self.archived()), 2)
        for record in self.archived():
            self.assertIn("ada wins, first to 512", self.call(CLIENT, "verify", record))
        self.assertFalse((self.state / "records").exists())

        window.run(f"race2048 solo {TWO_MOVES}")
        window.shows("Best score 1024")
        window.matches(rf"512 +- +{best}")
        window.quits()
        window.run("race2048 solo --target 512")
        window.shows("Best score 0")

    def test_known_tiles_set_no_best(self):
        window = Window(self, f"race2048 solo {TWO_MOVES} --seed demo")
        window.shows("Known tiles")
        win(window)
        window.quits()
        self.assertEqual((len(self.archived()), self.bests()), (1, []))
        self.assertIn("no best game yet", self.call(CLIENT, "ghost", status=1))

    def test_a_game_that_is_quit_goes_on_a_week_later_with_its_clock(self):
        window = Window(self, f"race2048 solo {TWO_MOVES}")
        make_256(window)
        window.quits()
        window.shows("Your game is kept")
        kept, = self.state.glob("solo/playing/*/*.race")
        quit_ms = int(re.findall(r" ms=(\d+)", kept.read_text())[-1])
        week_ago = kept.stat().st_mtime - 7 * 86400
        os.utime(kept, (week_ago, week_ago))

        window.run("race2048 solo --size 5")
        window.shows("Score 0")
        window.quits()
        window.run("race2048 solo")
        window.shows("Go on with your game", "Score 512")
        window.presses("Enter")
        window.shows("Best score 512", "to 512")
        window.presses("Left")
        window.shows("You win!", "R try again")
        window.quits()
        record, = self.archived()
        self.assertIn("in 2 moves", self.call(CLIENT, "verify", record))
        self.assertRegex(record.read_text(), rf"\nPAUSE ms={quit_ms} .*\n(.*\n)*MOVE ")

    def test_a_game_outlives_a_kill_and_a_new_game_ends_it(self):
        window = Window(self, f"race2048 solo {TWO_MOVES}")
        make_256(window)
        for answer in ("Enter", None):
            os.kill(window.program(), signal.SIGKILL)
            window.exits(137)
            window = Window(self, f"race2048 solo {TWO_MOVES}")
            window.shows("Go on with your game", "A new game ends this one")
            if answer:
                window.presses(answer)
                window.shows("Score 512", "Best score")
            self.assertEqual((self.archived(), self.bests()), ([], []))
        window.presses("n")
        window.shows("Score 0", "Best score 512")
        self.assertIn("Verified", self.call(CLIENT, "verify", *self.archived()))

    def test_a_game_that_is_thrown_away_is_not_offered(self):
        window = Window(self, f"race2048 solo {TWO_MOVES} --records mine/games")
        make_256(window)
        window.presses("r")
        window.shows("Start a new game?")
        window.presses("y")
        window.shows("Score 0")
        window.quits()
        self.assertEqual(len(list(self.folder.glob("mine/games/*.race"))), 1)
        window.run(f"race2048 solo {TWO_MOVES}")
        window.shows("Score 0", "Best score 512")

    def test_two_at_once_have_a_game_each(self):
        first = Window(self, f"race2048 solo {TWO_MOVES}")
        make_256(first)
        win(Window(self, f"race2048 solo {TWO_MOVES}"))
        first.presses("Left")
        first.shows("You win!")

    def test_one_may_play_on_after_the_target_also_another_day(self):
        window = Window(self, "race2048 solo --start 128,128,0/64,64,0/0,0,0 --target 256")
        window.shows("Score 0")
        window.presses("Left")
        window.shows("You win!", "C play on")
        window.presses("c")
        window.shows("to 512", "Score 384", "Moves 1")
        window.presses("Right")
        window.shows("Moves 2")
        window.quits()
        window.run("race2048 solo")
        window.shows("Go on with your game", "to 512", "Moves 2")
        window.presses("Enter")
        window.shows("Best score")
        window.presses("r")
        window.shows("Start a new game?")
        window.presses("y")
        window.shows("to 256", "Score 0")

    def test_starting_opens_no_record_but_those_that_hold_a_best(self):
        window = Window(self, f"race2048 solo {TWO_MOVES}")
        win(window)
        for _ in range(3):
            window.presses("r")
            win(window)
        window.quits()
        self.assertEqual(len(self.archived()), 4)
        self.assertLessEqual(len(self.bests()), 3)
        # Whoever opened this would wait for ever.
        os.mkfifo(self.state / "solo/records/trap.race")
        window.run(f"race2048 solo {TWO_MOVES}")
        window.shows("Score 0", "Best score 1024")

    def test_it_is_one_process_and_speaks_of_no_race_or_link(self):
        window = Window(self, f"race2048 solo {NEARLY_STUCK} --seed demo")
        window.shows("Score 0")
        self.assertEqual(self.programs(), [window.program()])
        self.assertNotIn("link", window.screen())
        window.presses("Right")
        window.shows("Game over")
        window.quits()
        window.shows("No move is left")
        self.assertNotIn("Nobody", window.screen())

    def test_a_pause_and_ctrl_z_stop_the_clock_and_hide_the_board(self):
        window = Window(self, f"race2048 solo {TWO_MOVES}")
        window.shows("Score 0")
        window.presses("p")
        window.shows("Paused")
        self.assertNotIn("128", window.screen())
        window.presses("Left", "p")
        window.shows("Score 0")
        window.presses("C-z")
        window.shows("Stopped")
        # Another game's clock shows how long this one has been stopped.
        Window(self, "race2048 solo").shows("0:02")
        window.run("fg")
        window.shows("Paused")
        window.presses("Space")
        win(window)
        record, = self.archived()
        self.assertIn("Verified", self.call(CLIENT, "verify", record))
        holds = re.findall(r"HOLD ms=(\d+) on=(\d)", record.read_text())
        self.assertEqual([on for _, on in holds], list("1010"))
        self.assertEqual((holds[0][0], holds[2][0]), (holds[1][0], holds[3][0]))

    def test_time_runs_out_and_a_spare_life_can_be_used(self):
        window = Window(self, f"race2048 solo {NEARLY_STUCK}"
                        " --seed demo --lives 2 --time-limit 4")
        window.shows("Life 1/2")
        window.presses("Right")
        window.shows("R to retry")
        window.presses("r")
        window.shows("Life 2/2", "Time is up, with a score of 0.")
        self.assertIn("END ms=4000 reason=time", self.archived()[0].read_text())

    def test_a_full_disk_is_told_of_and_nothing_is_lost_if_there_is_room_again(self):
        def allow(size):
            limits = (size, resource.RLIM_INFINITY)
            resource.prlimit(window.program(), resource.RLIMIT_FSIZE, limits)

        for frees_room in (True, False):
            window = Window(self, f"trap '' XFSZ; race2048 solo {TWO_MOVES}")
            if not frees_room:
                window.shows("Go on with your game", "Score 512")
                window.presses("n")
            window.shows("Score 0")
            allow(0)
            window.presses("Left")
            window.shows("Score 512", "This game is not saved: File too large")
            self.assertNotIn("New best", window.screen())
            if frees_room:
                allow(resource.RLIM_INFINITY)
                window.quits()
                window.shows("Your game is kept")
        window.presses("q")
        window.shows("Quit, and lose this board?")
        window.presses("y")
        window.exits(1)
        window.shows("is not saved", "has room")
        self.assertNotIn("kept", window.screen())

    def test_a_home_that_cannot_be_written_in_sets_no_best(self):
        window = Window(self, f"XDG_STATE_HOME=/dev/null race2048 solo {TWO_MOVES}")
        window.shows("This game is not saved")
        win(window)
        window.shows("The record is not saved")
        self.assertNotIn("New best", window.screen())
        window.presses("q")
        window.exits(1)

    def test_a_flag_that_only_a_server_can_honour_starts_one(self):
        window = Window(self, f"race2048 solo {TWO_MOVES} --trace")
        window.shows("Score 0")
        self.assertEqual(len(self.programs()), 2)
        window.presses("Left", "Left")
        window.shows("You win!", "Q quit")
        window.quits()
        self.assertEqual((len(self.archived()), len(self.bests())), (1, 1))
        window.run(f"race2048 ghost {SAMPLE} --trace --countdown 0")
        window.shows("Finish for a place! ghost Zoë")
        window.presses("C-c")
        window.exits(0)
        self.assertEqual((len(self.archived()), len(self.bests())), (2, 1))
        window.run("race2048 solo --nonsense")
        window.exits(2)

    def test_review_and_replay_take_the_last_game(self):
        self.assertIn("no game of ada", self.call(CLIENT, "review", status=1))
        window = Window(self, f"race2048 solo {TWO_MOVES}")
        win(window)
        window.presses("r")
        make_256(window)
        self.assertIn("over all 1 move", self.call(CLIENT, "review"))
        window.presses("Left")
        window.shows("You win!")
        # A later race that the user had no part in is passed over.
        (self.state / "records").mkdir()
        (self.state / "records/other.race").write_bytes(SAMPLE.read_bytes())
        self.assertIn("over all 2 moves", self.call(CLIENT, "review"))
        Window(self, "race2048 replay").shows("race 1 in main", "ada wins, first to 512")
        self.assertIn("cost bot most", self.call(CLIENT, "review", "--name", "bot"))

    def test_solo_is_lost_and_tried_again(self):
        window = Window(self, f"race2048 solo {NEARLY_STUCK}", (40, 16))
        window.shows("Score 0")
        window.presses("Right")
        window.shows("Game over", "R try again")
        window.presses("r")
        window.shows("Score 0")
        window.presses("r")
        window.shows("Start a new game?")
        window.presses("n", "?")
        window.shows("two alike merge")
        window.presses("C-c")
        window.exits(0)
        self.assertEqual(self.programs(), [])


if __name__ == "__main__":
    unittest.main()
