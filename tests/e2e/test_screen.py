"""What the terminal client shows."""

import re
import socket
import unittest

from cells import columns
from harness import Test, eventually
from samples import EVERY_TILE, NEARLY_STUCK, TO_EIGHT
from window import Window
from wire import framed


def backgrounds(screen):
    """The background colour under each number."""
    colour, found = None, {}
    for escape, number in re.findall(r"\033\[([\d;]*)m|(\d+)", screen.split("\n", 2)[2]):
        if number:
            found[int(number)] = colour
        elif re.fullmatch(r"48;5;\d+|4\d", escape):
            colour = escape
    return found


class Screen(Test):
    def racing(self, server, *rivals, size=(80, 24)):
        window = Window(self, f"race2048 join {server.address}", size)
        window.shows("0 of 1 ready")
        seats = [server.seat(f"JOIN {name}") for name in rivals]
        window.presses("Enter")
        window.shows("Score 0")
        return window, *seats

    def test_every_tile_can_be_read_in_every_kind_of_terminal(self):
        values = [2 ** power for power in range(1, 17)]
        for prefix, colours in [("", 16), ("TERM=xterm", 7), ("NO_COLOR=1", 1), ("LANG=C", 16)]:
            window = Window(self, f"{prefix} race2048 solo {EVERY_TILE}")
            window.shows("65536", "new game")
            found = backgrounds(window.screen(colours=True))
            self.assertEqual(len({found[value] for value in values}), colours, prefix)
            self.assertEqual(window.screen().isascii(), prefix == "LANG=C")
            if prefix == "NO_COLOR=1":
                self.assertNotRegex(window.screen(colours=True), r"\033\[[34][0-8]")

    def test_the_new_tile_and_a_merge_are_marked(self):
        window = Window(self, "race2048 solo --seed demo")
        window.shows("Score 0")
        window.presses("Right", "Left")
        window.matches(r"^( +)\+ .*\n\1 {1,4}4 ")
        window.matches(r"^(.*)• .*\n.* 2 ")

    def test_a_small_window_holds_the_largest_board_and_a_large_one_large_tiles(self):
        window, _ = self.racing(self.server("--size", 8), "bob", size=(40, 16))
        window.shows("Rank 1/2", "bob", "give up")
        self.assertEqual(window.screen().count("·"), 62)
        window.tmux("resize-window", "-x", 30, "-y", 10)
        window.shows("Window too small")
        window, _ = self.racing(self.server(), "bob", size=(200, 60))
        window.shows("█", "▂" * 25)

    def test_names_of_any_script_line_up(self):
        names = ["李小龍", "Zoe\u0308", "李" * 24]
        window, *rivals = self.racing(self.server("--boards", "none"), *names)
        for rival in rivals:
            rival.plays(*TO_EIGHT)
        eventually(lambda: window.screen().count(" 12    8 ") == 3, window.screen)
        ends = {columns(line.split(" 12 ")[0]) for line in window.screen().splitlines()
                if " 12    8 " in line}
        self.assertEqual(len(ends), 1, window.screen())

    def test_a_new_leader_and_a_rival_near_the_target_are_announced(self):
        window, bob = self.racing(self.server("--target", 16), "bob")
        window.presses("Right", "Left")
        window.matches(r"ada +★ +4 ")
        bob.plays(*TO_EIGHT)
        window.shows("bob takes the lead!", "Rank 2/2")
        window.matches(r"bob +★")
        self.assertNotIn("close", window.screen())
        bob.plays("right", "left")
        window.shows("bob is close, with 8!")

    def test_stuck_offers_a_retry_and_then_the_others_boards(self):
        window, bob = self.racing(self.server(*NEARLY_STUCK.split(), "--lives", 2), "bob")
        window.presses("Right")
        window.shows("this board is lost. R to retry")
        window.presses("r")
        window.shows("Life 2/2")
        window.presses("Right")
        window.shows("Your last board is lost", "Life 2/2", "2 bob", "warm up")

    def test_a_result_leads_to_a_rematch_and_the_wins_add_up(self):
        window, bob = self.racing(self.server("--target", 8), "bob")
        for wins in (1, 2):
            window.types("daw")
            window.shows("You win!", "tiles verified: 3 moves")
            window.matches(rf"1▸ada +12 +8 +0:\d\d\.\d +{wins}")
            bob.ask("READY")
            window.shows("1 of 2 ready for a rematch", "Space rematch")
            window.presses("Space")
            window.shows("Score 0")

    def test_a_projector_holds_thirty_boards(self):
        server = self.server()
        window = Window(self, f"race2048 watch {server.address}", (160, 45))
        window.shows("1 watching")
        names = [f"p{number:02}" for number in range(30)]
        for name in names:
            server.seat(f"JOIN {name}")
        window.presses("Enter")
        eventually(lambda: window.screen().count("·") == 30 * 14, window.screen)
        window.shows(*names)
        window.tmux("resize-window", "-x", 80, "-y", 24)
        window.shows("the first 12 of 30")

    def test_a_password_is_asked_for_and_not_shown(self):
        window = Window(self, f"race2048 join {self.server('--password', 'sésame').address}")
        window.shows("This race needs a password")
        window.tmux("pipe-pane", f"cat >{self.folder}/output")
        window.types("\033[99~barley\n")
        window.shows("That password is wrong")
        window.types("sésame\n")
        window.shows("0 of 1 ready")
        self.assertNotRegex((self.folder / "output").read_text(), "barley|same")
        window = Window(self, f"race2048 join {self.server('--password', 'p').address}")
        window.shows("Esc give up")
        window.presses("Escape")
        window.exits(0)

    def test_a_hostile_server_cannot_reach_the_terminal_and_its_cheating_is_shown(self):
        trick = "\033]2;owned\007\u009b2J"
        with socket.create_server(("127.0.0.1", 0)) as listener:
            window = Window(self, f"race2048 join 127.0.0.1:{listener.getsockname()[1]}")
            with listener.accept()[0] as victim:
                for payload in [f"HELLO title={trick}", f"WELCOME id=1 name={trick} role=player",
                                f"ROOM phase=racing race=1 commit={'0' * 64}", "GO race=1",
                                f"WINNER id=2 name={trick}", f"END seed={'1' * 64} record={trick}"]:
                    victim.sendall(framed(payload))
                window.shows("MISMATCH", "?]2;owned???2J wins!")
                window.presses("q")
        window.exits(0)
        self.assertNotIn("owned", window.ask("#{pane_title}"))


if __name__ == "__main__":
    unittest.main()
