"""Hosting from the screen."""

import os
import signal
import unittest

from harness import CLIENT, PRIVATE, USUAL, Test, eventually
from samples import TO_EIGHT
from window import Window


class Host(Test):
    def host(self, flags=""):
        window = Window(self, f"race2048 host {' '.join(PRIVATE + USUAL)} --web 0 {flags}")
        self.port = int(window.matches(r"race2048 join 127.0.0.1:(\d+)")[1])
        return window

    def test_the_lobby_is_there_at_once_with_every_way_in(self):
        window = self.host()
        window.shows(f"nc 127.0.0.1 {self.port}", "http://127.0.0.1:", "Scan to join", "ada host")
        window.quits()

    def test_a_wrong_server_flag_is_passed_back(self):
        window = Window(self, "race2048 host --bind 127.0.0.1 --size 9")
        window.exits(2)
        window.shows("race2048: --size 9: give a whole number from 3 to 8")

    def test_the_host_runs_the_evening_from_the_screen(self):
        window = self.host("--bots 1 --password sesame")
        window.shows("Abacus bot")
        bob = self.seat(self.port, "JOIN bob password=sesame")
        for keys, fields in [(["Right"], {"target": 512, "lives": 1}), (["Left"], {"lives": 0}),
                             (["Down", "Down", "Right", "Left"], {"target": 1024}),
                             (["Down", "Right"], {"size": 5}),
                             (["Down", "Right"], {"lives": 1}),
                             (["Down", "Right"], {"time_limit": 30})]:
            window.presses(*keys)
            bob.hears("ROOM", **fields)
        window.presses("Escape")
        window.shows("Kind of race")
        window.presses("b")
        window.shows("Bolt bot")
        window.presses("Down", "Down", "Down", "x")
        window.shows("Remove bob?")
        window.presses("y")
        bob.hears("BYE", code="kicked")
        window.shows("0 of 3 ready")
        window.presses("Space")
        window.matches(r"Bolt +[1-9]")
        window.presses("e", "y")
        window.shows("Tab lobby")
        window.presses("f")
        path = window.matches(r"/\S+\.race")[0]
        self.assertTrue(path.startswith(str(self.state / "records")))
        window.presses("Space", "q")
        window.exits(0)
        self.assertIn("Verified", self.call(CLIENT, "verify", path))

    def test_the_match_outlives_a_killed_host_and_ends_with_its_last_person(self):
        window = self.host("--watch --bots 2 --grace 2")
        window.shows("0 of 2 ready, 1 watching")
        bob = self.seat(self.port, "JOIN bob")
        window.presses("Enter")
        bob.hears("GO")
        os.kill(window.program(), signal.SIGKILL)
        window.vanish()
        bob.hears("ROOM", host=bob.welcome["id"])
        self.assertEqual(bob.plays(*TO_EIGHT)["score"], "12")
        bob.hears("ROW", name="Bolt", moves=3)
        bob.ask("QUIT", "BYE")
        eventually(lambda: not self.programs(), "the server and the bots go")

    def test_hosting_again_after_closing_the_window_leads_back_to_the_guests(self):
        window = self.host("--bots 1")
        port, bob = self.port, self.seat(self.port, "JOIN bob")
        window.shows("0 of 3 ready")
        # Closing it outright also sends a SIGCONT, on which LeakSanitizer may hang.
        os.kill(window.program(), signal.SIGHUP)
        window.exits(0)
        window.vanish()
        bob.hears("ROOM", standin_for=1)
        for flags in ("--bots 1 --size 5", "--bots 1 --name eve"):
            other = self.host(flags)
            self.assertNotEqual(self.port, port)
            other.quits()
        window = self.host("--bots 1 --name ada")
        window.shows("you are back in it", "ada host", "0 of 3 ready")
        self.assertEqual(self.port, port)
        self.host("--bots 1").shows("0 of 2 ready")
        bob.ask("QUIT", "BYE")

    def test_no_way_in_is_cut_short_in_another_room(self):
        room = "the-attic-above-the-kitchen"
        window = Window(self, f"race2048 join {self.server().address} --room {room}", (40, 24))
        window.matches(rf"race2048 join 127.0.0.1:\d+ --room *\n *{room}")
        window.matches(rf"then JOIN you *\n *room={room}")

    def test_a_host_who_restarts_in_mid_race_finds_it_again_with_its_bots(self):
        window = self.host("--bots 1")
        window.shows("Abacus")
        window.presses("Enter")
        window.shows("Score 0")
        window.types("daw")
        window.shows("Score 12")
        os.kill(self.programs("race2048-server")[0], signal.SIGTERM)
        window.shows("Your server has gone")
        window.presses("C-c")
        window.shows("host again with the same flags")
        eventually(lambda: not self.programs(), "the server and the bot go")
        window.run(f"race2048 host {' '.join(PRIVATE)} --web 0 --port {self.port} --bots 1")
        window.shows("An unfinished race is picked up", "Score 12")
        eve = self.seat(self.port, "WATCH")
        eventually(lambda: "away" not in eve.rows()["Abacus"], "the bot come back")
        self.assertEqual(len(eve.rows()), 2)
        eve.ask("QUIT", "BYE")
        window.presses("q", "y")

    def test_the_host_sets_a_match_in_two_keys_and_is_warned_of_a_long_handicap(self):
        server = self.server("--time-limit", 10)
        window = Window(self, f"race2048 join {server.address}")
        window.shows("one race")
        window.presses("Down", "Right")
        window.shows("best of 3")
        window.presses("Down", "Down", "Right", "Right")
        window.shows("+10s is longer than the race, for ada")

    def test_the_lobbys_size_brings_a_target_that_fits_but_set_changes_only_what_it_names(self):
        server = self.server()
        self.assertEqual(server.seat("JOIN bob room=den").ask("SET size=3", "ERR")["key"], "target")
        window = Window(self, f"race2048 join {server.address}")
        window.shows("0 of 1 ready")
        window.presses("Down", "Down", "Right", "Down", "Left")
        window.matches(r"Target +256 .*\n Size +◂ 3×3")


if __name__ == "__main__":
    unittest.main()
