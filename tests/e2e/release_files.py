"""For releases.py: the files of a release that stores evenings and solo games, in today's hands.

Each test has the release itself write them, so that no sample can drift from what it really wrote.
"""

import os
import re
import signal

from harness import CLIENT, SERVER, eventually, record_holding
from samples import TO_EIGHT, TWO_MOVES
from solo import make_256
from window import Window


def entries_of(seat):
    count = int(seat.ask("TALLY", "TALLY")["rows"])
    return {entry["name"]: entry for entry in (seat.hears("ENTRY") for _ in range(count))}


def only_keys_of(old, new):
    """A later release may add keys."""
    return {key: new.get(key) for key in old}


class WithItsFiles:
    """Goes beside WithRelease."""

    def record_a_rejoin(self, program):
        """Ada makes the target, quits, rejoins and makes it again, so she has two of four rows."""
        server = self.server("--records", self.folder, "--target", 8, "--finish", 60,
                             program=program)
        bob, cy, ada = (server.seat(f"JOIN {name}") for name in ("bob", "cy", "ada"))
        bob.ask("START")
        ada.plays(*TO_EIGHT)
        ada.ask("QUIT", "BYE")
        server.seat("JOIN ada").plays(*TO_EIGHT)
        cy.ask("RESIGN")
        bob.plays(*TO_EIGHT)
        return record_holding(self.folder, "DONE")

    def check_both_verify(self, path):
        rows = self.verified_rows(self.release.client, path)
        self.assertEqual([row.split()[-1] for row in rows], ["ada", "ada", "bob", "cy"])
        self.assertEqual(self.verified_rows(CLIENT, path), rows)

    def test_its_record_of_a_rejoin_verifies_with_the_same_rows(self):
        self.check_both_verify(self.record_a_rejoin(self.release.server))

    def test_todays_record_verifies_with_its_client(self):
        self.check_both_verify(self.record_a_rejoin(SERVER))

    def win(self, host, winner):
        host.ask("START")
        winner.plays(*TO_EIGHT)
        winner.hears("END")

    def check_a_match_goes_on(self, way_out):
        flags = ("--records", self.folder, "--target", 8)
        server = self.server(*flags, program=self.release.server)
        ada, bob = server.seat("JOIN ada"), server.seat("JOIN bob")
        ada.ask("SET best_of=3 lives=2")
        self.win(ada, ada)
        self.win(ada, bob)
        entries, result = entries_of(ada), ada.ask("RESULT", "RESULT")
        record_holding(self.folder, "match_races=2", ".evenings/*/*.room")
        server.stop(way_out)

        server = self.server(*flags)
        ada, bob = server.seat("JOIN ada"), server.seat("JOIN bob")
        room = ada.ask("ROOM", "ROOM")
        self.assertEqual([room[key] for key in ("race", "best_of", "match_race", "lives")],
                         ["3", "3", "3", "2"])
        taken_up = entries_of(ada)
        self.assertEqual(list(taken_up), list(entries))
        for name, entry in entries.items():
            del entry["id"]  # of a seat, and everyone has joined anew
            self.assertEqual(only_keys_of(entry, taken_up[name]), entry)
        del result["tag"]
        self.assertEqual(only_keys_of(result, ada.ask("RESULT", "RESULT")), result)

        self.win(ada, bob)
        bob.hears("CHAMPION", name="bob", points=2, wins=2)
        self.assertEqual({name: (entry["races"], entry["wins"], entry["points"])
                          for name, entry in entries_of(ada).items()},
                         {"ada": ("3", "1", "1"), "bob": ("3", "2", "2")})

    def test_its_evening_is_taken_up_in_mid_match_after_a_stop(self):
        self.check_a_match_goes_on(signal.SIGTERM)

    def test_its_evening_is_taken_up_in_mid_match_after_a_crash(self):
        self.check_a_match_goes_on(signal.SIGKILL)

    def half_a_solo_game(self):
        window = Window(self, f"{self.release.client} solo {TWO_MOVES}")
        make_256(window)
        return window

    def test_a_solo_game_that_it_kept_goes_on(self):
        window = self.half_a_solo_game()
        window.presses("q")
        window.shows("Quit? The game is kept.")
        window.presses("y")
        window.exits(0)
        self.go_on_with_the_solo_game(window)

    def test_a_solo_game_goes_on_after_its_client_was_killed(self):
        window = self.half_a_solo_game()
        os.kill(window.program(), signal.SIGKILL)
        eventually(lambda: not self.programs(), "its server go")
        self.go_on_with_the_solo_game(Window(self, "true"))

    def go_on_with_the_solo_game(self, window):
        window.run(f"{CLIENT} solo")
        window.shows("Go on with your game", "Score 512")
        window.presses("Enter")
        window.shows("Best score 512", "to 512")
        window.presses("Left")
        window.shows("You win!", "R try again")
        window.quits()
        record, = self.state.glob("solo/records/*.race")
        self.assertIn("in 2 moves", self.call(CLIENT, "verify", record))

    def test_its_solo_bests_are_shown(self):
        window = self.half_a_solo_game()
        window.presses("Left")
        window.shows("You win!", "R try again")
        window.presses("r")
        window.shows("Best score 1024")
        best = window.matches(r"512 +- +(0:\d\d\.\d)")[1]
        window.presses("q")
        window.shows("Quit?")
        window.presses("y")
        window.exits(0)

        window.run(f"{CLIENT} solo {TWO_MOVES}")
        window.shows("Score 0", "Best score 1024")
        window.matches(rf"512 +- +{re.escape(best)}")
