"""Whether what the terminal client shows can be read: by people, on any theme, and by a camera."""

import re
import unittest

from camera import photograph, scan
from cells import CREAM, DARK, LIGHT, SLATE, cells_of, contrast
from harness import Test, eventually
from samples import EVERY_TILE, SAMPLE, TO_EIGHT
from window import Window

# With 8 colours the theme decides what each one looks like, so only the plainest two are judged.
MODES = {"": (DARK, LIGHT, SLATE, CREAM), "LANG=C": (DARK, LIGHT), "TERM=xterm": (DARK, LIGHT),
         "NO_COLOR=1": (DARK, LIGHT)}
BLOCKS = " ▀▂▄▆█"


class Legibility(Test):
    def join(self, server, prefix="", size=(80, 24)):
        window = Window(self, f"{prefix} race2048 join {server.address}", size)
        window.shows("0 of 1 ready")
        return window

    def assert_readable(self, window, prefix, *texts):
        window.shows(*texts)
        for theme in MODES[prefix]:
            pale = {(cell.character, cell.fore, cell.back) for cell in cells_of(window, theme)
                    if cell.character not in BLOCKS and contrast(cell.fore, cell.back) < 3}
            self.assertEqual(pale, set(), f"{prefix} {theme}\n{window.screen()}")

    def test_all_text_has_a_contrast_of_three_on_light_and_dark(self):
        for prefix in MODES:
            server = self.server(*EVERY_TILE.split())
            window = self.join(server, prefix, (120, 36))
            bob = server.seat("JOIN bob")
            bob.ask("READY")
            self.assert_readable(window, prefix, "1 of 2 ready")
            for keys, text in [(["Enter"], "Score 0"), (["Right"], "Moves 1"), (["?"], "merge"),
                               (["Escape"], "Moves 1"), (["g"], "Give up"), (["y"], "gave up"),
                               (["Left"], "Warm-up"), (["f"], "commit="), (["Space"], "Warm-up"),
                               (["e", "y"], "verified")]:
                window.presses(*keys)
                self.assert_readable(window, prefix, text)
            window = Window(self, f"{prefix} race2048 replay {SAMPLE}")
            window.shows("race 7")
            window.presses("End")
            self.assert_readable(window, prefix, "wins, first to 256")

    def test_the_qr_code_scans_in_every_colour_mode_and_has_its_margin(self):
        for prefix in MODES:
            server = self.server("--web", 0)
            window = self.join(server, prefix, (120, 44) if prefix == "LANG=C" else (80, 24))
            window.shows("Scan to join")
            for theme in (DARK, LIGHT):
                self.assertEqual(scan(window, theme),
                                 f"http://127.0.0.1:{server.web_port}/", prefix)
            # Down to the first dark module, the rows that are light from one side to the other.
            module = 2 if prefix == "LANG=C" else 1
            rows = ["".join(".#"[dot > 200] for dot in row) for row in photograph(window)]
            top = next(y for y, row in enumerate(rows) if "#" * 25 in row)
            left, right = re.search("#{25,}", rows[top]).span()
            code = [row[left:right] for row in rows[top:top + right - left]]
            for side in (code, code[::-1], list(zip(*code)), list(zip(*code))[::-1]):
                self.assertEqual({dot for line in side[:4 * module] for dot in line}, {"#"})

    def test_every_name_is_seen_and_told_from_the_others(self):
        names = ["李小龍", "李小明", "🩷", "🩵", "Zoë", "Zoé", "Zoe", "a\u2800b", "a b",
                 "Alexandria the Great 1", "Alexandria the Great 2",
                 "Alexandria Mary Schmidt", "Alexandria Anne Schmidt"]
        for prefix in ("", "LANG=C"):
            server = self.server("--boards", "none")
            window = self.join(server, prefix)
            for name in names:
                server.seat(f'JOIN "{name}"')
            window.shows("0 of 14 ready")
            window.presses("Enter")

            def shown():
                return re.findall(r" \d+ (\S+(?: \S+)*) +0 +4 ", window.screen())
            eventually(lambda: len(shown()) == len(names), window.screen)
            self.assertEqual(len(set(shown())), len(names), window.screen())
            self.assertNotRegex("".join(shown()), "[?\u2800]")
        self.assertEqual(self.connect(server.port).ask("JOIN \u2800", "ERR")["code"], "bad-value")

    def test_numbers_in_the_smallest_tiles_stay_apart(self):
        start = "16384,32768,65536,1024,2048,4096,8192,512" + "/0,0,0,0,0,0,0,0" * 7
        window = self.join(self.server("--start", start, "--target", 131072), size=(40, 16))
        window.presses("Enter")
        window.matches(r"16k +32k +64k +1024 +2048 +4096 +8192 +512")

    def test_in_a_race_the_board_has_nearly_all_the_colour_and_the_edge_is_clear(self):
        server = self.server()
        window = self.join(server)
        rivals = [server.seat(f"JOIN p{number}") for number in range(4)]
        window.presses("Enter")
        window.shows("Score 0")
        rivals[0].plays(*TO_EIGHT)
        window.shows("Rank 2/5")
        cells = list(cells_of(window, DARK))
        board_ends = max(cell.x for cell in cells if cell.character == "▆")
        beside = [cell for cell in cells if cell.x > board_ends + 1]
        self.assertLess(sum(cell.back != DARK.back for cell in beside), len(beside) / 20)
        self.assertEqual({cell.character for cell in cells if cell.x == 79} - {" "}, set())


if __name__ == "__main__":
    unittest.main()
