"""The evening that a server stores beside its records, and what a restart makes of it."""

import os
import shutil
import signal
import time
import unittest

from harness import CLIENT, PRIVATE, SERVER, Test, eventually, record_holding
from samples import TO_EIGHT
from wire import PATIENCE_S


class StoredEvening(Test):
    def stored(self, holding):
        return record_holding(self.records, holding, ".evenings/*/*.room")

    def win(self, server, name="ada", room="main", starter=None):
        winner = server.seat(f"JOIN {name} room={room}")
        rival = server.seat(f"JOIN rival room={room}")
        (starter or winner).ask("SET target=8")
        (starter or winner).ask("START")
        winner.plays(*TO_EIGHT)
        winner.hears("END")
        rival.ask("QUIT", "BYE")
        return winner

    def wins(self, server, name="ada", room="main"):
        return int(server.seat(f"JOIN {name} room={room}").rows()[name]["wins"])

    def age(self, seconds):
        for path in self.records.rglob("*"):
            os.utime(path, (time.time() - seconds,) * 2)

    def test_wins_settings_and_the_record_come_back_after_a_kill(self):
        server = self.recording()
        self.win(server).ask("SET lives=3")
        self.stored("lives=3")
        server.stop(signal.SIGKILL)
        self.age(590)
        ada = self.recording().seat("JOIN ADA")
        self.assertEqual(ada.rows()["ADA"]["wins"], "1")
        self.assertEqual(ada.ask("ROOM", "ROOM")["lives"], "3")
        ada.ask("RECORD")
        self.assertIn("name", ada.hears("PART"))

    def test_after_a_kill_just_after_the_end_the_tally_has_what_the_records_have(self):
        for kills in range(1, 21):
            server = self.recording("--target", 8, "--grace", 0)
            ada = server.seat(f"JOIN ada room=r{kills}")
            server.seat(f"JOIN bob room=r{kills}")
            ada.ask("START")
            ada.plays(*TO_EIGHT)
            record_holding(self.records, "DONE", ada.hears("END")["record"])
            server.stop(signal.SIGKILL)
        server = self.recording()
        self.assertEqual([self.wins(server, room=f"r{kills}") for kills in range(1, 21)], [1] * 20)

    def test_an_evening_that_lacks_races_and_a_removal_is_brought_up_to_date(self):
        server = self.recording("--best-of", 3)
        ada = self.win(server)
        path = self.stored("wins=1")
        earlier = path.read_text()
        self.win(server, "bob", starter=ada)
        ada.ask(f"KICK {ada.rows()['bob']['id']}")
        server.stop()
        path.write_text(earlier)
        eve = self.recording("--best-of", 3).seat("WATCH")
        self.assertEqual(eve.ask("RESULT", "RESULT")["race"], "2")
        self.assertEqual(eve.ask("TALLY", "TALLY")["people"], "2")
        eve.hears("ENTRY", name="ada", races=2)

    def test_a_stored_evening_is_read_however_an_editor_saved_it(self):
        server = self.recording()
        self.win(server)
        server.stop()
        path = self.stored("wins=1")
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b" \r\n\r\n").strip())
        for record in self.records.glob("*.race"):
            record.unlink()
        self.assertEqual(self.wins(self.recording()), 1)

    def test_the_last_of_many_changes_is_written_at_shutdown(self):
        server = self.recording()
        ada = server.seat("JOIN ada")
        for seconds in range(1, 101):
            ada.ask(f"SET time_limit={seconds}")
        server.stop()
        self.assertEqual(self.recording().seat("WATCH").ask("ROOM", "ROOM")["time_limit"], "100")

    def test_ten_minutes_count_from_when_the_server_stopped_not_from_the_last_change(self):
        server = self.recording()
        self.win(server, room="lobby")
        racer = server.seat("JOIN bob")
        racer.ask("START")
        racer.plays("right")
        label = self.stored("ada").with_name("server")
        race = record_holding(self.records, "dir=right", "*-main-*.race")
        self.age(3600)
        eventually(lambda: all(path.stat().st_mtime > time.time() - 60 for path in (label, race)),
                   "the heartbeat")
        server.stop(signal.SIGKILL)
        server = self.recording()
        self.assertEqual(self.wins(server, room="lobby"), 1)
        server.seat(f"RESUME {racer.welcome['token']}").hears("BOARD", moves=1)

        server.stop()
        self.age(601)
        self.assertEqual(self.wins(self.recording(), room="lobby"), 0)

    def test_fresh_starts_without_the_evening_and_completes_its_race(self):
        server = self.recording()
        ada = self.win(server)
        ada.ask("START")
        ada.plays("right")
        server.stop()
        server = self.recording("--fresh")
        self.assertEqual(self.wins(server), 0)
        self.assertEqual(len([self.call(CLIENT, "verify", path)
                              for path in self.records.glob("*.race")]), 2)
        server.stop()
        self.assertEqual(self.wins(self.recording()), 0)

    def test_two_servers_on_one_folder_each_keep_their_own(self):
        first = self.recording()
        self.win(first, "ada")
        self.stored("ada")
        second = self.recording()
        self.assertEqual(self.wins(second, "ada", "main"), 0)
        self.win(second, "bob", "attic")
        first.stop()
        second.stop()
        first, second = (self.recording("--port", old.port) for old in (first, second))
        self.assertEqual([(self.wins(server, "ada"), self.wins(server, "bob", "attic"))
                          for server in (first, second)], [(1, 0), (0, 1)])

    def test_each_unfinished_race_goes_back_to_its_own_server(self):
        olds = [self.recording(), self.recording()]
        racers = [server.seat(f"JOIN {name}") for server, name in zip(olds, ("ada", "bob"))]
        for racer in racers:
            racer.ask("START")
            racer.plays("right")
        for server in olds:
            server.stop()
        self.recording("--port", olds[1].port).stop()
        for old, racer in zip(olds, racers):
            server = self.recording("--port", old.port)
            server.seat(f"RESUME {racer.welcome['token']}").hears("BOARD", moves=1)

    def test_a_quiet_evening_is_stored_again_when_its_folder_was_deleted(self):
        for way_out in (signal.SIGTERM, signal.SIGKILL):
            server = self.recording("--fresh")
            self.win(server)
            self.stored("wins=1")
            shutil.rmtree(self.records)
            if way_out == signal.SIGKILL:
                self.stored("wins=1")
                server.logs("was deleted, so the evening is stored again")
            server.stop(way_out)
            server = self.recording()
            self.assertEqual(self.wins(server), 1)
            server.stop()

    def test_a_damaged_or_newer_file_is_named_and_kept_and_harms_no_other(self):
        server = self.recording()
        for room in ("damaged", "newer", "whole"):
            self.win(server, room=room)
        server.stop()
        changes = {"damaged": ("wins=1", "wins=9"), "newer": ("version=1", "version=99")}
        texts = {}
        for room, change in changes.items():
            path = self.stored(f"room={room}")
            path.write_text(texts.setdefault(room, path.read_text().replace(*change)))
        server = self.recording()
        self.assertEqual(self.wins(server, room="whole"), 1)
        for room, text in texts.items():
            server.logs(f"{room}.room is set aside as {room}.room.damaged")
            self.win(server, room=room)
            kept = self.stored(f"room={room}").with_suffix(".room.damaged")
            self.assertEqual(kept.read_text(), text)

    def test_a_server_that_ends_after_its_last_person_keeps_the_evening(self):
        server = self.recording("--exit-when-empty")
        self.win(server).ask("QUIT", "BYE")
        self.assertEqual(server.process.wait(PATIENCE_S), 0)
        self.assertEqual(self.wins(self.recording()), 1)

    def test_a_folder_in_which_nothing_can_be_kept_is_refused_at_the_start(self):
        self.records.mkdir()
        (self.records / ".evenings").touch()
        self.assertRegex(self.call(SERVER, *PRIVATE, "--records", self.records, status=1),
                         r"\.evenings/1: Not a directory; give a folder")


if __name__ == "__main__":
    unittest.main()
