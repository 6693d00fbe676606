"""An evening in the terminal: a match, a pause, a handicap, and what there is to take home."""

import os
import signal
import socket
import unittest

from harness import CLIENT, Test, record_holding
from samples import SAMPLE, TO_EIGHT
from window import Window
from wire import framed

COMMIT = "commit=d7f0b37dcbf0e0fb354fab99816"


class Evening(Test):
    def lobby(self, *flags, size=(80, 24)):
        """Ada is the host, in a terminal, and bob is on the wire."""
        self.game = self.server("--target", 8, *flags)
        window = Window(self, f"race2048 join {self.game.address}", size)
        window.shows("0 of 1 ready")
        bob = self.game.seat("JOIN bob")
        window.shows("0 of 2 ready")
        return window, bob

    def test_a_match_has_its_table_and_podium_and_the_guest_keeps_the_records(self):
        window, bob = self.lobby("--best-of", 3, "--records", self.folder / "theirs")
        window.shows("Race 1 of 3", "These tiles are known")
        window.presses("Enter")
        window.shows("Score 0")
        window.types("daw")
        window.shows("Race 1 of 3: You win!", "The match", "These tiles are known", "Tab lobby")
        window.presses("f")
        window.shows(COMMIT, "The record is")
        window.presses("Space", "Tab")
        window.shows("Race 2 of 3", "1 pt")
        window.presses("Enter")
        window.shows("Score 0")
        window.types("daw")
        window.shows("ada is the champion!", "2 points, 2 wins", "bob", "Tab result")
        window.presses("t")
        window.shows("The match", "T: the evening")
        window.presses("t")
        window.matches(r"The evening +wins +points +best +races +best time")
        window.presses("Escape")
        window.shows("ada is the champion!")
        window.presses("Tab")
        window.shows("Race 2 of 3: You win!")
        window.quits()
        window.shows("ada is the champion, with 2 points and 2 wins.")
        table = window.matches(r"^The evening's table: 2 races.*\n(.+\n){3}")[0]
        self.assertRegex(table, r"\n1 ada +2 +2 +2 +0:\d\d\.\d +12\n")
        again = window.matches(r"^To print it again: race2048 (.*)")[1]
        self.assertIn(table, self.call(CLIENT, *again.split()))

        def records(folder):
            return {path.name: path.read_bytes() for path in folder.glob("*.race")}
        self.assertEqual(len(records(self.state / "records")), 2)
        self.assertEqual(records(self.state / "records"), records(self.folder / "theirs"))
        self.assertRegex(self.call(CLIENT, "results"), r"ada +2 +2 ")

    def test_a_shorter_match_crowns_in_the_lobby_and_the_guests_results_say_so(self):
        self.game = self.server("--target", 8, "--best-of", 5, "--records", self.folder / "theirs")
        bob, *others = (self.game.seat(f"JOIN {name}") for name in ("bob", "cy", "di", "rude"))
        window = Window(self, f"race2048 join {self.game.address}")
        window.shows("0 of 5 ready")
        for race in (1, 2):
            bob.ask("START")
            bob.plays(*TO_EIGHT)
            window.shows(f"Race {race} of 5: bob wins!")
            record_holding(self.state / "records", "DONE", f"*-main-{race}-*.race")
        bob.ask("KICK 4")
        bob.ask("SET best_of=2")
        window.shows("bob is the champion!", "1 more shares place 2")
        bob.ask("SET best_of=1")
        bob.ask("START")
        bob.ask("CANCEL")
        window.shows("Called off", "The match", "Tab lobby")
        window.presses("Tab", "Tab")
        window.shows("bob is the champion!", "cy", "di")
        table = self.call(CLIENT, "results")
        self.assertEqual(table, self.call(CLIENT, "results", self.folder / "theirs"))
        self.assertIn("best of 2 on known tiles: bob is the champion, with 8 points", table)
        self.assertNotIn("rude", table)

    def test_in_a_crowd_the_matchs_leaders_and_ones_own_row_stay_in_sight(self):
        window, bob = self.lobby("--best-of", 3)
        for number in range(60):
            self.game.seat(f"JOIN Alexandria-the-Great-{number:02}").ask("FEED off")
        window.shows("0 of 62 ready", "more")
        window.presses("Enter")
        window.shows("Score 0", "Race 1 of 3")
        bob.plays(*TO_EIGHT)
        window.matches(r"The match .*\n.* 1 bob +61 +1 +1\n(.*\n)*.*▸ada (.*\n)+.*and 5\d more")
        window.shows("Tab lobby")
        window.presses("Tab")
        window.matches(r"Race 2 of 3 *\n +bob +61 pts(.*\n)+ +ada host")
        window.presses("Up")
        window.shows("X remove")
        self.assertNotIn("61 pts", window.screen())

    def test_the_host_gives_a_board_to_its_owner_on_another_machine_and_hands_over(self):
        window, bob = self.lobby()
        window.presses("Enter")
        bob.hears("GO")
        bob.plays("right", "left")
        bob.close()
        window.shows("away")
        again = Window(self, f"race2048 join {self.game.address} --name bob")
        window.shows("Is bob2 the bob who is away?", "bob2's board is lost")
        again.shows("The host is asked if you are bob.")
        window.presses("y")
        again.shows("Score 4", "Moves 2")
        window.shows("Rank 2/2")
        window.presses("m", "Tab")
        window.shows("Make bob the host?")
        window.presses("y")
        again.shows("P pause", "You are the host now.")
        window.shows("You are no longer the host")
        window.presses("p")
        window.shows("Only the host (bob) can pause the race")
        again.presses("Up")
        again.shows("You win!")
        window.shows("bob wins!")

    def test_a_mended_name_keeps_its_wins_its_seat_and_its_place_in_the_results(self):
        window, bob = self.lobby("--records", self.folder / "theirs")
        window.presses("Enter")
        window.shows("Score 0")
        window.types("daw")
        window.shows("Tab lobby")
        window.presses("f")
        window.shows("The record is")
        window.presses("Space", "r")
        window.shows("What should the others call you?")
        window.types("Ada  L")
        window.presses("Enter")
        window.matches(r"1▸Ada L +1 +1 +12")
        for folder in (self.state / "records", self.folder / "theirs"):
            record_holding(folder, "Ada L", "*.amend")
            self.assertRegex(self.call(CLIENT, "results", folder), r"\n1 Ada L +1 +1 +1 ")
        os.kill(window.program(), signal.SIGKILL)
        Window(self, f"race2048 join {self.game.address}").shows("Ada L")
        self.assertEqual([row["id"] for row in bob.rows().values()], ["1", "2"])

    def offered(self, name, text):
        """A guest's window, once a made-up server has ended a race and sent this as its record."""
        lines = text.splitlines()
        quoted = [line.replace("\\", "\\\\").replace('"', '\\"') for line in lines]
        with socket.create_server(("127.0.0.1", 0)) as listener:
            window = Window(self, f"race2048 join 127.0.0.1:{listener.getsockname()[1]}")
            guest = listener.accept()[0]
        self.addCleanup(guest.close)

        def send(*payloads):
            guest.sendall(framed(*payloads))
        send("HELLO", "WELCOME id=1 name=ada role=player", "ROOM phase=racing race=1 best_of=1",
             "GO race=1", f"END race=1 record={name}")
        with guest.makefile() as heard:
            next(line for line in heard if " RECORD " in line)
        send(f"PART name={name} size={len(text.encode())} from=0 count={len(lines)}",
             *(f'LINE text="{line}"' for line in quoted))
        window.presses("f")
        return window

    def test_a_record_is_kept_only_if_it_verifies_and_never_in_anothers_place(self):
        whole = SAMPLE.read_text()
        unfinished = "".join(whole.splitlines(keepends=True)[:5])
        self.offered("../../escaped.race", whole).shows("No copy of the record", "strange name")
        self.offered("a.race", unfinished).shows("No copy of the record: it does not verify")
        self.assertEqual(list(self.folder.rglob("*.race")), [])

        (self.state / "records").mkdir(exist_ok=True)
        (self.state / "records/a.race").write_text("mine")
        for _ in range(2):
            self.offered("a.race", whole).shows("records/a-2.race")
        self.assertEqual({path.name: path.read_text() for path in self.state.glob("records/*")},
                         {"a.race": "mine", "a-2.race": whole})

    def test_a_pause_hides_the_board_and_a_race_can_be_called_off(self):
        window, bob = self.lobby(size=(40, 16))
        window.presses("Enter")
        window.shows("Score 0")
        window.presses("Right", "p")
        window.shows("Paused", "P go on")
        self.assertNotIn("▆", window.screen())
        bob.ask("MOVE right", "ERR")
        window.presses("p")
        window.shows("Score 0", "▆")
        window.presses("c", "y")
        window.shows("Called off", "It counts for")

    def test_a_handicap_is_seen_by_all_and_counted_down(self):
        window, bob = self.lobby("--finish", 60)
        window.presses("Down", "Down", "Down", "Right")
        window.shows("+5s")
        self.assertEqual(bob.rows()["ada"]["handicap"], "5")
        window.presses("Enter")
        window.shows("You start in 0:0")
        bob.plays(*TO_EIGHT)
        window.shows("Score 0", "Finish for a place! bob won in 0:0")
        window.types("daw")
        window.shows("bob wins!")
        window.matches(r"2▸ada \+5s +12 +8 +0:\d\d\.\d ")

    def test_a_screen_that_is_opened_late_shows_who_won(self):
        server = self.server("--target", 8)
        bob = server.seat("JOIN bob")
        bob.ask("START")
        bob.plays(*TO_EIGHT)
        screen = Window(self, f"race2048 watch {server.address}")
        screen.shows("bob wins!")
        screen.presses("f")
        screen.shows("missed the start")
        Window(self, f"race2048 join {server.address}").shows("bob won the last race")

    def test_the_host_sees_whose_link_is_bad(self):
        window, bob = self.lobby()
        bob.ask("PING rtt=900", "PONG")
        window.matches("bob +slow link")
        window.presses("Enter")
        window.matches(r"Score 0(.*\n)*.*bob .* slow")


if __name__ == "__main__":
    unittest.main()
