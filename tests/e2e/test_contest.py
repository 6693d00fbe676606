"""The manual's recipe for a contest between programs: speed must not decide it."""

import re
import subprocess
import unittest

from harness import CLIENT, TOP, Test

RECIPE = re.search(r"<!-- contest -->\n```\nrace2048 host --watch (.*?)```",
                   (TOP / "docs/hosting.md").read_text(), re.S)[1].replace("\\\n", "").split()
# Each program makes the first of its moves that is not blocked.
PROGRAMS = {"corner": ("down", "left", "right", "up"), "rocker": ("up", "down", "left", "right")}


class Contest(Test):
    def play_to_the_end(self, seat, moves):
        while True:
            boards = (seat.plays(direction) for direction in moves)
            if next(board for board in boards if board["moved"] == "1")["state"] == "stuck":
                return

    def outcome(self, order):
        """The first in `order` is so much faster that it is done before the other has moved."""
        server = self.server(*RECIPE, "--records", self.folder)
        server.seat("WATCH")
        seats = {name: server.seat(f"JOIN {name} bot=1") for name in order}
        for seat in seats.values():
            self.assertEqual(seat.ask("SET time_limit=1", "ERR")["code"], "not-allowed")
            seat.ask("READY")
        for name, seat in seats.items():
            self.assertEqual([row for row in seat.rows().values()
                              if "cells" in row and row["name"] != name], [])
            self.play_to_the_end(seat, PROGRAMS[name])
        winner = seat.hears("WINNER")["name"]
        return winner, {name: (row["best"], row["points"]) for name, row in seat.rows().items()}

    def test_the_same_program_wins_whichever_is_faster(self):
        winner, rows = self.outcome(["corner", "rocker"])
        self.assertEqual(self.outcome(["rocker", "corner"]), (winner, rows))
        self.assertEqual(winner, max(rows, key=lambda name: int(rows[name][0])))

    def test_it_ends_after_one_match_with_a_table_that_tells_the_skills_apart(self):
        server = self.server(*RECIPE, "--records", self.folder, "--best-of", 2)
        eve = server.seat("WATCH")
        for skill in ("easy", "normal"):
            self.spawn(CLIENT, "bot", server.address, "--speed", 0, "--skill", skill,
                       "--name", skill, stdout=subprocess.DEVNULL)
        self.assertEqual(eve.hears("CHAMPION")["name"], "normal")
        eve.hears("SCORES", ready=2)
        self.assertEqual(eve.ask("ROOM", "ROOM")["phase"], "lobby")
        server.stop()
        self.assertRegex(self.call(CLIENT, "results", self.folder), r"\n1 normal .*\n2 easy ")


if __name__ == "__main__":
    unittest.main()
