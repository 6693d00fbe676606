"""The terminal client with the keyboards and terminals that people have."""

import re
import unittest

from harness import Test, eventually
from window import Window


class Keyboards(Test):
    def racing(self, prefix=""):
        self.game = self.server("--trace", "--size", 8, "--max-rate", 0)
        window = Window(self, f"{prefix} race2048 join {self.game.address}")
        window.races_alone()
        return window

    def assert_moves(self, window, expected):
        """Closes with a known pair of arrows, so that all before it has been dealt with."""
        def sent():
            return "".join(re.findall(r"> MOVE dir=(\w)", self.game.log()))
        window.presses("Up", "Up", "Down", "Down")
        eventually(lambda: sent().endswith("uudd"), sent)
        self.assertEqual(sent(), expected + "uudd")
        self.assertNotRegex(self.game.log(), "> (RESIGN|STOP|QUIT)")

    def paste(self, window, text, marked=True):
        window.tmux("set-buffer", text)
        window.tmux("paste-buffer", *["-p"] * marked)

    def test_letters_move_the_same_in_either_case_and_are_never_arrows(self):
        window = self.racing()
        window.types("wasdWASDhjklHJKLBC")
        window.presses("Up")
        self.assert_moves(window, "uldruldrldurlduru")

    def test_every_way_to_send_an_arrow_is_one_move_and_no_other_sequence_is(self):
        window = self.racing()
        window.types("\033[A\033OB\033[1;9C\033[199~\033[5;5S")
        window.presses("Escape", "F1", "S-Left")
        window.types("\033[")
        window.types("A")
        self.assert_moves(window, "udrlu")

    def test_a_burst_of_keys_is_as_many_moves(self):
        window = self.racing()
        window.presses(*["Left", "Down", "Right", "Up"] * 150)
        self.assert_moves(window, "ldru" * 150)

    def test_a_marked_paste_does_nothing_in_a_race(self):
        window = self.racing()
        for text in ["shall we ask dad", "energy", "hey", "wasd", "q", "y\n\003", "sad " * 3000]:
            self.paste(window, text)
        window.shows("Pasted text is ignored")
        self.assert_moves(window, "")

    def test_a_paste_that_the_terminal_does_not_mark_does_nothing_either(self):
        for text in ["shall we ask dad", "energy", "hey"]:
            window = self.racing()
            self.paste(window, text, marked=False)
            window.shows("Pasted text is ignored")
            self.assert_moves(window, "")

    def test_a_field_takes_a_paste_and_the_keypad(self):
        server = self.server("--password", "hey Цы 42")
        window = Window(self, f"race2048 join {server.address}")
        window.shows("needs a password")
        window.presses("x", "C-u")
        self.paste(window, "hey Цы \n")
        window.presses("KP4")
        window.types("\033Or\033OM")
        window.shows("0 of 1 ready")

    def test_reports_and_answers_are_not_keys(self):
        window = self.racing()
        window.types("\033[I\033[Masd\033[<65;9;9M\033]11;rgb:dada/adad/eeee\033\\\033[[A\033d")
        self.assert_moves(window, "")

    def test_the_wheel_is_kept_from_moving_but_only_in_a_race(self):
        def mouse_is(held):
            eventually(lambda: window.ask("#{mouse_any_flag}") == held, f"the mouse flag {held}")
        window = self.racing()
        mouse_is("1")
        window.presses("C-z")
        window.shows("status=")
        mouse_is("0")
        window.run("fg")
        mouse_is("1")
        self.paste(window, "w")
        window.shows("Pasted text is ignored")
        window.presses("e", "y")
        mouse_is("0")

    def test_azerty_moves_and_is_told_how(self):
        window = self.racing()
        window.types("q")
        window.shows("Quit, and lose", "AZERTY? Press Z")
        window.types("zqsd")
        window.shows("Esc quit")
        self.assert_moves(window, "uldr")
        window.presses("Escape")
        window.shows("Quit, and lose")
        window.types("y")
        window.exits(0)

    def test_russian_moves_in_any_locale_and_other_keys_get_a_hint(self):
        for prefix in ("", "LANG=C"):
            window = self.racing(prefix)
            window.types("цфыв")
            window.types("ЦФЫВ")
            self.assert_moves(window, "uldr" * 2)
        window.types("的")
        window.shows("Use the arrows, or switch to English")
        window.types("u")
        window.shows("Move with the arrows or WASD")

    def test_a_terminal_without_a_description_plays(self):
        window = self.racing("TERM=xterm-yet-to-be-written")
        self.assert_moves(window, "")
        self.assertIn("48;5;", window.screen(colours=True))


if __name__ == "__main__":
    unittest.main()
