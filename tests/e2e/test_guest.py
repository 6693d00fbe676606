"""What a guest who has read nothing sees and hears: the warm-up, the cues and the result."""

import unittest

from harness import CLIENT, Test, eventually
from samples import TWO_MOVES
from window import Window


class Guest(Test):
    def guest(self, *flags, size=(80, 24), prefix=""):
        server = self.server(*flags)
        bob = server.seat("JOIN bob")
        window = Window(self, f"{prefix}race2048 join {server.address}", size)
        window.shows("0 of 2 ready")
        return window, bob

    def has_title(self, window, title):
        def shown():
            return window.ask("#{pane_title}")
        eventually(lambda: shown() == title, shown)

    def listen(self, window):
        """Gives a function that counts the bells since then. A title ends in that byte too."""
        output = self.folder / f"output{window.shell}"
        output.touch()
        window.tmux("pipe-pane", f"cat >>{output}")
        return lambda: output.read_bytes().count(b"\a") - output.read_bytes().count(b"\033]2;")

    def test_the_lobby_has_the_warm_up_and_the_invitation_is_a_key_away(self):
        for size in ((80, 24), (40, 16)):
            window, _ = self.guest(size=size)
            window.shows("Warm-up: it does not count", "two alike merge", "Press Space", "bob host")
            self.assertNotRegex(window.screen(), "race2048 join|commit=")
            window.presses("i")
            window.shows("race2048 join")
            window.presses("f")
            window.shows("commit=d7f0b37d", "fingerprint")

    def test_a_latecomer_sees_the_wall_until_they_move(self):
        server = self.server("--closed")
        server.seat("JOIN bob").ask("START")
        window = Window(self, f"race2048 join {server.address}")
        window.shows("You are in the next", "warm up")
        self.assertNotIn("Warm-up", window.screen())
        window.presses("Left")
        window.shows("Warm-up: it does not count", "bob")
        window.presses("u")
        eventually(lambda: "Warm-up" not in window.screen(), window.screen)

    def test_the_title_and_the_bell_follow_the_race_and_muting_is_remembered(self):
        flags = (*TWO_MOVES.split(), "--countdown", 1, "--time-limit", 12)
        window, bob = self.guest(*flags, prefix=r"printf '\e]2;mine\a'; ")
        bells = self.listen(window)
        self.has_title(window, "0 of 2 ready - race2048")
        bob.ask("START")
        self.has_title(window, "Get ready! - race2048")
        self.has_title(window, "Go! Rank 2 of 2 - race2048")
        window.shows("0:09 left!")
        bob.plays("left", "left")
        self.has_title(window, "bob wins! - race2048")
        eventually(lambda: bells() == 3, bells)
        window.shows("Q quit")
        window.presses("!")
        window.shows("The bell is off")
        window.quits()
        self.has_title(window, "mine")

        window, bob = self.guest(*TWO_MOVES.split())
        bells = self.listen(window)
        bob.ask("START")
        window.shows("Score 0")
        window.presses("?")
        window.shows("turn the bell on")
        self.assertEqual(bells(), 0)

    def test_the_gap_is_shown_and_the_result_has_one_true_line(self):
        window, bob = self.guest(*TWO_MOVES.split())
        for keys, line in [(["Down"], "1024 points behind bob."),
                           (["Left"], "Your best score of the evening: 512."),
                           (["Left", "Left"], "Your best score of the evening: 1024."),
                           ([], "bob wins")]:
            bob.ask("START")
            window.shows("Score 0")
            for count, key in enumerate(keys, 1):
                window.presses(key)
                window.matches(f"Moves {count}|You win")
            if len(keys) < 2:
                bob.plays("left", "left")
            window.shows(line, "V review")
        self.assertNotRegex(window.screen(), "✓|commit=|You reached")

    def test_the_table_scrolls_and_is_printed_to_fit_a_narrow_window(self):
        server = self.server(*TWO_MOVES.split())
        bob = server.seat("JOIN bob")
        for number in range(20):
            server.seat(f"JOIN {'x' * 22}{number:02}")
        window = Window(self, f"{CLIENT} join {server.address}", (40, 16))
        window.shows("0 of 22 ready")
        bob.ask("START")
        bob.plays("left", "left")
        window.shows("bob wins!", "Q quit")
        window.presses("t")
        window.shows("Any key goes back", " 1 bob")
        window.presses(*["Down"] * 15)
        window.matches(r"x19 ")
        self.assertNotIn(" 1 bob", window.screen())
        window.presses("Space", "q")
        window.exits(0)
        self.assertRegex(window.tmux("capture-pane", "-p"), r"\n 2 x{22}19 +0 +0\n")
        window.shows("To see it again")

    def test_a_client_that_is_not_on_the_path_says_how_to_start_it(self):
        window = Window(self, f"{CLIENT} join {self.server().address}", (200, 24))
        window.races_alone()
        window.presses("C-c")
        window.shows(f"  {CLIENT} join 127.0.0.1")


if __name__ == "__main__":
    unittest.main()
