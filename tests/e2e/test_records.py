"""Records on a real disk: writing, verify, replay, and recovery after kill -9."""

import os
import random
import signal
import stat
import time
import unittest

from harness import CLIENT, Test, eventually
from samples import SAMPLE
from window import Window

DIRECTIONS = ("left", "down", "right", "up")


class Records(Test):
    def setUp(self):
        super().setUp()
        self.records = self.folder / "kept" / "records"

    def half_a_race(self, server, room="main"):
        ada = server.seat(f"JOIN ada room={room}")
        ada.ask("START")
        ada.plays("right", "left")
        return ada, f"RESUME {ada.welcome['token']}"

    def test_a_record_is_private_until_it_is_whole_and_then_verifies(self):
        os.umask(0o022)
        ada, _ = self.half_a_race(self.recording("--target", 8))
        path = self.record("dir=left")
        self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o600)
        self.assertRegex(self.call(CLIENT, "verify", path, status=1), "line 6: .*unfinished")
        ada.plays("up")
        self.assertEqual(ada.hears("END")["record"], path.name)
        eventually(lambda: stat.S_IMODE(path.stat().st_mode) == 0o644, "the record made public")
        self.assertRegex(self.call(CLIENT, "verify", path), r"1 +12 +12 +8 +3 +1 +1 +won +ada")

    def test_verify_reads_a_record_as_mail_and_editors_leave_it(self):
        text, copy = SAMPLE.read_bytes(), self.folder / "copy"
        table = self.call(CLIENT, "verify", SAMPLE)
        self.assertIn('Zoë "Z" L wins, first to 256', table)
        copy.write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b" \t\r\n").rstrip())
        self.assertEqual(self.call(CLIENT, "verify", copy), table)

    def test_verify_names_the_first_line_that_does_not_hold(self):
        text, copy = SAMPLE.read_bytes(), self.folder / "copy"
        for content, complaint in [
            (text.replace(b"score=160", b"score=161"), "line 19: its sum is wrong"),
            (text[:-30], "line 25: the record is cut short"),
            (text.replace(b"version=1", b"version=3"), "version 3"),
            (b"\x89PNG\r\n", "not a race record"), (b"", "empty"),
        ]:
            copy.write_bytes(content)
            self.assertIn(complaint, self.call(CLIENT, "verify", copy, status=1))
        for path in (self.folder, self.folder / "absent"):
            self.assertIn("cannot read", self.call(CLIENT, "verify", path, status=1))
        self.assertIn("not a race record", self.call(CLIENT, "replay", "/dev/zero", status=1))

    def test_replay_plays_pauses_steps_and_seeks(self):
        window = Window(self, f"race2048 replay {SAMPLE}")
        window.shows("race 7 in attic")
        window.presses("+", "+")
        window.shows("paused  4×  0:04/0:04", "wins, first to 256")
        window.matches(r"416 .*[⠁-⣿]")
        for keys, pattern in [([","], r'1 Zoë "Z" L +160'), (["Home"], r"0:00/"),
                              (["."], r"1 bot +32"), (["5", "-"], r"2×  0:02/"),
                              (["Right"] * 5, r"0:03/"), (["Space"], r"wins, first to 256")]:
            window.presses(*keys)
            window.matches(pattern)
        window.quits()

    def test_100_kills_lose_no_move_that_reached_the_file(self):
        flags, dice = ("--size", 8, "--target", 131072, "--max-rate", 0), random.Random(2048)
        # The same seed on a server that is left alone gives every board that can really occur.
        guide = self.server(*flags).seat("JOIN ada")
        guide.ask("START")
        boards, moves = [guide.ask("BOARD", "BOARD")["cells"]], []
        while len(moves) < 3000:
            board = guide.plays(dice.choice(DIRECTIONS))
            if board["moved"] == "1":
                boards.append(board["cells"])
                moves.append(f"MOVE {board['dir']}")

        server = self.recording(*flags)
        ada = server.seat("JOIN ada")
        ada.ask("START")
        resume, path, done = f"RESUME {ada.welcome['token']}", self.record("ENTER"), 0
        for _ in range(100):
            for move in moves[done:done + dice.randrange(1, 30)]:
                ada.send(move)
                time.sleep(dice.random() * 0.008)  # picks the moment; nothing depends on it
            server.stop(signal.SIGKILL)
            done = sum(line.startswith("MOVE") and len(line.partition(" sum=")[2]) == 8
                       for line in path.read_text().split("\n"))
            server = self.recording(*flags)
            ada = server.seat(resume)
            board = ada.hears("BOARD")
            self.assertEqual((int(board["moves"]), board["cells"]), (done, boards[done]))
        self.assertGreater(done, 100)
        ada.ask("STOP")
        self.assertIn(f"the {done} moves", self.call(CLIENT, "verify", self.record("DONE")))

    def test_clients_come_back_by_themselves_after_a_restart(self):
        server = self.recording()
        window = Window(self, f"race2048 join {server.address}")
        window.races_alone()
        window.types("da")
        window.shows("Moves 2")
        server.stop()
        window.shows("Reconnecting... Your moves still count. The server is shutting down")
        self.recording("--port", server.port).logs("ada is back")
        eventually(lambda: "Reconnecting" not in window.screen(), window.screen)
        window.presses("Up", "e", "y")
        window.shows("tiles verified: 3 moves")

    def test_a_torn_line_is_dropped_and_damage_harms_no_other_record(self):
        server = self.recording()
        resumes = [self.half_a_race(server, room)[1] for room in ("torn", "damaged")]
        server.stop()
        torn, damaged = self.record("room=torn"), self.record("room=damaged")
        torn.write_text(torn.read_text().partition("dir=left")[0])
        damaged.write_text(damaged.read_text().replace("dir=right", "dir=down"))
        server = self.recording()
        server.logs(f"{damaged.name} is set aside as {damaged.name}.damaged: line 4")
        ada = server.seat(resumes[0])
        self.assertEqual(ada.plays("left", "up")["score"], "12")
        self.assertEqual(self.connect(server.port).ask(resumes[1], "ERR")["code"], "wrong-token")
        ada.ask("STOP")
        self.call(CLIENT, "verify", self.record("DONE"))

    def test_a_record_from_yesterday_is_completed_at_once(self):
        server = self.recording()
        _, resume = self.half_a_race(server)
        server.stop()
        os.utime(self.record("PAUSE"), (time.time() - 601,) * 2)
        self.connect(self.recording().port).ask(resume, "ERR")
        self.assertIn("The race was stopped", self.call(CLIENT, "verify", self.record("DONE")))

    def test_a_second_server_leaves_the_races_of_the_first_alone(self):
        ada, resume = self.half_a_race(self.recording("--target", 8))
        self.record("dir=left")
        self.connect(self.recording().port).ask(resume, "ERR")
        ada.plays("up")
        self.call(CLIENT, "verify", self.record("DONE"))

    def test_a_full_disk_is_logged_and_the_race_goes_on(self):
        server = self.recording("--size", 8, under=("prlimit", "--fsize=4000"))
        ada, _ = self.half_a_race(server)
        ada.plays(*DIRECTIONS * 30)
        server.logs("cannot write")
        self.assertEqual(ada.plays(*DIRECTIONS)["state"], "racing")
        ada.ask("STOP")
        server.logs("is set aside")


if __name__ == "__main__":
    unittest.main()
