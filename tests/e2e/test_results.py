"""race2048 results, on records that a real server wrote."""

import csv
import io
import os
import re
import subprocess
import unittest

from cells import columns
from harness import CLIENT, PRIVATE, SERVER, Server, Test, record_holding
from samples import SAMPLE
from wire import PATIENCE_S

# Whatever tiles come, `left` scores 4, and a second `left` makes the target and a score of 12.
RULES = ("--start", "2,2,4,0/0,0,0,0/0,0,0,0/0,0,0,0", "--target", 8, "--countdown", 0)


class Results(Test):
    def setUp(self):
        super().setUp()
        self.records = self.state / "records"
        self.env["TZ"] = "UTC"

    def recording(self, *flags):
        server = Server(self, (SERVER, *PRIVATE, *RULES, "--records", self.records, *flags))
        self.addCleanup(server.stop)
        return server

    def race(self, server, moves, room="main", then=None, bots=()):
        """`moves` has each racer's count of moves. The first is the host, and moves last."""
        seats = {name: server.seat(f"JOIN name={self.quoted(name)} room={room} "
                                   f"bot={int(name in bots)}") for name in moves}
        host = next(iter(seats.values()))
        host.ask("START")
        for name in reversed(moves):
            for _ in range(moves[name]):
                seats[name].plays("left")
        if then:
            then(seats)
        path = record_holding(self.records, "DONE", host.hears("END")["record"])
        for seat in seats.values():
            seat.send("QUIT")
            seat.hears("BYE")
        return path

    def quoted(self, name):
        return '"' + name.replace('"', '\\"') + '"'

    def results(self, *words, status=0):
        done = subprocess.run([CLIENT, "results", *map(str, words)], env=self.env,
                              capture_output=True, timeout=PATIENCE_S)
        self.assertEqual(done.returncode, status, done.stderr)
        self.complaints = done.stderr.decode().splitlines()
        return done.stdout.decode()

    def sheet(self, *words, keys="name races wins points"):
        text = self.results("--csv", *words)
        self.assertTrue(text.startswith("\ufeffname,") and text.endswith("\r\n"), text)
        return [" ".join(row[key] for key in keys.split())
                for row in csv.DictReader(io.StringIO(text[1:]))]

    def test_the_league_adds_up_the_users_own_records(self):
        server = self.recording()
        self.race(server, {"ada": 2, "李小龍": 1, "cy": 1, "di": 0})
        self.race(server, {"李小龍": 2, "ada": 0})
        self.race(server, {"ada": 2, "di": 1})
        lines = self.results().splitlines()
        self.assertEqual([re.sub(r"\d:\d\d\.\d", "TIME", " ".join(line.split())) for line in lines],
                         ["The evening's table: 3 races",
                          "# name races wins points best time best score",
                          "1 ada 3 2 4 TIME 12", "2 李小龍 2 1 2 TIME 12", "3 cy 1 0 1 - 4",
                          "4 di 2 0 0 - 4"])
        self.assertEqual(len({columns(line) for line in lines[1:]}), 1, lines)
        self.assertEqual(self.complaints, [])

    def test_each_lists_every_race_with_its_places(self):
        server = self.recording()
        self.race(server, {"ada": 2, "bob": 1})
        self.race(server, {"bob": 2, "ADA": 0}, room="den")
        text = self.results("--each")
        self.assertRegex(text, r"\d\d:\d\d, race 1 in main\nada wins, first to 8.*\n"
                               r"1 ada +1 point +score 12 in 0:\d\d\.\d\n"
                               r"2 bob +0 points +score 4\n")
        self.assertRegex(text, r"race 1 in den\nbob wins(.*\n)+The league.s table: 2 races\n")
        self.assertCountEqual(self.sheet("--each", keys="room place name wins score"),
                              ["main 1 ada 1 12", "main 2 bob 0 4", "den 1 bob 1 12",
                               "den 2 ADA 0 0"])
        self.assertEqual(self.sheet(keys="races wins"), ["2 1", "2 1"])
        self.assertEqual(self.sheet("--room", "DEN"), ["bob 1 1 1", "ADA 1 0 0"])

    def test_who_gave_up_has_no_points_and_what_was_called_off_or_removed_is_left_out(self):
        def thin_out(seats):
            seats["bob"].ask("RESIGN")
            seats["ada"].ask(f"KICK {seats.pop('rude').welcome['id']}")
            seats["ada"].plays("left")
        server = self.recording()
        self.race(server, {"ada": 1, "bob": 1, "cy": 0, "rude": 0}, then=thin_out)
        self.race(server, {"cy": 1, "ada": 0}, then=lambda seats: seats["cy"].ask("CANCEL"))
        self.assertEqual(self.sheet(), ["ada 1 1 3", "cy 1 0 2", "bob 1 0 0"])

    def test_who_left_and_joined_again_has_raced_once(self):
        def rejoin(seats):
            seats["bob"].send("QUIT")
            seats["bob"].hears("BYE")
            seats["bob"] = server.seat("JOIN bob")
            seats["bob"].plays("left", "left")
        server = self.recording()
        self.race(server, {"ada": 0, "bob": 1}, then=rejoin)
        self.assertEqual(self.sheet(keys="name races wins"), ["bob 1 1", "ada 1 0"])

    def test_each_whole_match_has_its_champion_and_level_people_share_a_place(self):
        server = self.recording("--best-of", 2)
        paths = [self.race(server, {winner: 2, loser: 0, "cy": 0})
                 for winner, loser in [("ada", "bob")] * 2 + [("bob", "ada")] * 2]
        champions = re.findall(r"\d, best of 2: (.*)", self.results())
        self.assertEqual(champions, [f"{name} is the champion, with 4 points and 2 wins."
                                     for name in ("ada", "bob")])
        self.assertEqual(self.sheet(keys="name place champion table"),
                         ["ada 1 1 evening", "bob 1 1 evening", "cy 3 0 evening"])
        self.assertEqual(re.findall(r"(\w+) is the champion", self.results(*paths[1:])), ["bob"])
        self.assertNotIn("champion", self.results(paths[0], paths[3]))

    def test_without_and_no_bots_count_as_if_they_had_not_raced(self):
        server = self.recording("--best-of", 2)
        for _ in range(2):
            self.race(server, {"Zoë": 2, "ada": 1, "Bolt": 1, "cy": 0}, bots=["Bolt"])
        self.assertEqual(self.sheet("--without", " ZOË ", "--no-bots"), ["ada 2 2 2", "cy 2 0 0"])
        self.assertEqual(self.sheet("--without", "zoë", "--without=cy", "--without", "bolt"),
                         ["ada 2 0 0"])
        self.assertNotIn("Zoë", self.results("--each", "--without", "zoë"))
        self.assertIn("Zoë is the champion, with 6 points", self.results("--no-bots"))
        self.assertIn("--without", self.call(CLIENT, "results", "--without", "", status=2))

    def test_someone_removed_after_a_race_is_left_out_until_they_are_back(self):
        server = self.recording()
        self.race(server, {"rude": 2, "ada": 1})
        ada, rude = server.seat("JOIN ada"), server.seat("JOIN rude")
        ada.ask(f"KICK {rude.welcome['id']}")
        record_holding(self.records, "what=hide", "*.amend")
        self.assertNotIn("rude", self.results("--each"))
        server.seat("JOIN Rude")
        record_holding(self.records, "what=name", "*.amend")
        self.assertEqual(self.sheet(), ["Rude 1 1 1", "ada 1 0 0"])

    def test_names_stay_text_in_a_spreadsheet(self):
        names = ["=1+1", "+1", "-2", "@SUM(A1)", "007", "1/2", "TRUE", 'a,"b";c', "李小龍", "2Pac"]
        self.race(self.recording(), {name: 2 * (name == names[0]) for name in names})
        self.assertEqual(self.sheet(keys="name"), ["'" + name for name in names[:7]] + names[7:])

    def test_known_tiles_are_kept_apart_and_a_race_counts_once(self):
        path = self.race(self.recording(), {"ada": 2, "bob": 1})
        self.race(self.recording("--seed", "known"), {"bob": 2, "ada": 1})
        week = self.records / "last week"
        week.mkdir()
        (week / "mailed.txt").write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
        (week / "circle").symlink_to(self.records)
        self.assertEqual(self.sheet(self.records, path, keys="name races wins tiles"),
                         ["ada 1 1 fresh", "bob 1 0 fresh", "bob 1 1 known", "ada 1 0 known"])
        self.assertRegex(self.results(),
                         r": 1 race\n(.+\n){3}\n.*: 1 race on known tiles.*\n.*\n1 bob")

    def test_what_is_damaged_or_foreign_is_named_and_skipped(self):
        text = self.race(self.recording(), {"ada": 2}).read_text()
        (self.records / "altered.race").write_text(text.replace("score=4", "score=400"))
        (self.records / "cut.race").write_text(text[:text.index("END")])
        (self.records / "notes\033[2J.txt").write_text("pizza\n")
        (self.records / ".DS_Store").write_text("")
        os.mkfifo(self.records / "pipe")
        self.assertEqual(self.sheet(), ["ada 1 0 0"])
        self.assertEqual(len(self.complaints), 4)
        self.assertRegex("\n".join(sorted(self.complaints)),
                         r"altered.race, line 4: its sum.*\n.*cut.race.*unfinished.*\n"
                         r".*notes\?\[2J.txt: this is not a race record.*\n.*pipe")
        self.assertIn("ada", self.results(self.records, "absent", status=1))
        self.assertIn("cannot read absent", "".join(self.complaints))
        self.assertEqual(self.results(self.records / "cut.race", status=1), "")

    def test_a_record_of_version_1_has_points_and_a_time(self):
        self.assertEqual(self.sheet(SAMPLE, keys="name wins points best_time best_time_target")[0],
                         'Zoë "Z" L 1 2 4.150 256')

    def test_since_takes_a_date_as_people_write_it(self):
        for form in ["2026-01-0{}", " 2026/1/{} ", "2026010{}", "{}.01.2026", "{} jan 2026",
                     "January {}, 2026", "2026-01-0{}t00:00z", "2026-01-0{} 03:04"]:
            self.assertIn("1 race", self.results(SAMPLE, "--since", form.format(2)), form)
            self.assertEqual(self.results(SAMPLE, "--since", form.format(3)), "", form)
            self.assertIn("no race is left", self.complaints[0])
        for text in ("31/12/2025", "12/31/2025", "1/1/2026"):
            self.assertIn("1 race", self.results(SAMPLE, "--since", text), text)
        for text, named in [("03/04/2026", "year first"), ("2026-02-30", "such as"),
                            ("soon", "such as"), ("", "such as"), ("1.2.26", "such as")]:
            self.assertIn(named, self.call(CLIENT, "results", "--since", text, status=2))

    def test_since_is_in_local_time(self):
        self.race(self.recording(), {"ada": 2})
        self.assertEqual(self.sheet(SAMPLE, self.records, "--since", "Yesterday"), ["ada 1 0 0"])
        self.env["TZ"] = "WEST+5"
        self.assertIn("2026-01-01 22:04, race 7", self.results(SAMPLE, "--each"))
        self.assertEqual(self.results(SAMPLE, "--since", "2026-01-02"), "")

    def test_without_records_it_says_so(self):
        self.assertEqual(self.results(), "")
        self.assertIn("no finished races yet", self.complaints[0])


if __name__ == "__main__":
    unittest.main()
