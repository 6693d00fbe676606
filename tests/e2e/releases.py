"""Today's programs with those of every release, which are built from the git history.

The promise under test: what worked with a release still works, and what it stored still opens.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
import unittest
from dataclasses import dataclass
from pathlib import Path

from harness import CLIENT, PRIVATE, SERVER, TOP, Test, eventually, run
from release_files import WithItsFiles
from samples import EXAMPLE_BOT
from window import Window

# A value for every flag that a release has, and that takes one. None of them is the default.
VALUES = {
    "bind": "127.0.0.1", "port": "0", "web": "0", "title": "cellar", "password": "open sesame",
    "host-key": "key", "seed": "other", "start": "2,0,0/0,4,0/0,0,0", "countdown": "0.5",
    "grace": "7", "max-seats": "9", "max-rate": "500", "records": "records", "size": "3",
    "target": "64", "lives": "2", "time-limit": "90", "min-players": "3", "boards": "watchers",
    "name": "Zoë", "room": "den", "bots": "2", "count": "3", "skill": "hard", "speed": "0.5",
    "races": "4", "url": "http://127.0.0.1/race/", "proxy": "127.0.0.2", "ahead": "5",
    "best-of": "5", "finish": "20", "preset": "sprint", "since": "2026-03-14",
}
MENU_FLAGS = ["--name", "--room", "--password", "--host-key"]


@dataclass
class Programs:
    client: Path
    server: Path
    example_bot: Path


TODAY = Programs(Path(CLIENT), Path(SERVER), EXAMPLE_BOT)


def shell(script, *words):
    run("sh", "-ec", script, "sh", *words, cwd=TOP)


def build(commit):
    """A release never changes, so it is built once and kept. No test needs its page."""
    folder = TOP / "build/releases" / commit
    if not (folder / "built").exists():
        print(f"building release {commit} in {folder.relative_to(TOP)}/", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        shell('''git archive "$1" | tar -x -C "$2" && cd "$2"
                 cmake -S . -B build -DBUILD_TESTING=OFF -DRACE2048_WEB=OFF
                 cmake --build build --parallel "$3"
                 touch built''', commit, folder, str(os.cpu_count()))
    return Programs(folder / "build/race2048", folder / "build/race2048-server",
                    folder / "docs/bot.py")


def words_of(flags):
    return [word for flag, value in flags.items() for word in (flag, *value)]


class WithRelease:
    """The tests that every release takes."""

    release: Programs

    def flags_of(self, *command):
        """Each flag in the command's help, with a value if it takes one."""
        found = re.findall(r"^  --([a-z-]+)( \S)?", self.call(*command, "--help"), re.M)
        return {f"--{name}": [VALUES[name]] if value else [] for name, value in found
                if name not in ("help", "version")}

    def verified_rows(self, client, path):
        return re.findall(r"^ *\d+ +\d+ .*", self.call(client, "verify", path), re.M)

    def check_a_race(self, clients, server):
        """A terminal, two bots and the example bot all move, and agree on the winner."""
        server = self.server("--target", 64, "--min-players", 4, program=server)
        eve = server.seat("WATCH")
        window = Window(self, f"{clients.client} join {server.address}")
        window.shows("0 of 1 ready")
        window.presses("Space")
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
        example = self.spawn(sys.executable, clients.example_bot, "127.0.0.1", server.port,
                             **output)
        # The example would win before the others have moved, so it is held back until they have.
        window.shows("2 of 2 ready")
        example.send_signal(signal.SIGSTOP)
        self.addCleanup(example.send_signal, signal.SIGCONT)
        bots = self.spawn(clients.client, "bot", server.address, "--count", 2, "--speed", 1,
                          "--races", 1, **output)
        window.shows("Score 0")
        window.types("da")
        window.shows("Moves 2")
        eventually(lambda: sum(row["moves"] != "0" for row in eve.rows().values()) >= 3,
                   "the bots move")
        example.send_signal(signal.SIGCONT)

        winner = eve.hears("WINNER")["name"]
        window.shows(f"{winner} wins, first to 64", "tiles verified: 2 moves")
        self.assertIn(f"{winner} wins, first to 64", bots.stdout.read())
        self.assertEqual(example.stdout.read(), f"{winner} wins with 64\n")
        self.assertEqual((bots.wait(), example.wait()), (0, 0))

    def test_its_clients_finish_a_race_on_todays_server(self):
        self.check_a_race(self.release, TODAY.server)

    def test_todays_clients_finish_a_race_on_its_server(self):
        self.check_a_race(TODAY, self.release.server)

    def test_its_servers_flags_are_taken_and_make_the_same_room(self):
        flags = self.flags_of(self.release.server)
        self.assertGreater(len(flags), 20)
        flags["--records"] = [self.folder]
        rooms = []
        without_page = {flag: flags[flag] for flag in flags if flag not in ("--web", "--url")}
        for program, given in [(self.release.server, without_page), (SERVER, flags)]:
            server = self.server(*words_of(given), program=program)
            rooms.append(server.seat('JOIN ada password="open sesame"').hears("ROOM"))
            server.stop()
        self.assertEqual({key: rooms[1].get(key) for key in rooms[0]}, rooms[0])

    def test_its_clients_commands_take_their_flags(self):
        commands = re.findall(r"^  race2048 ([a-z]*)", self.call(self.release.client, "--help"),
                              re.M)
        self.assertGreaterEqual(len(commands), 10)
        for command in commands:
            flags = self.flags_of(self.release.client, *command.split())
            usage = self.call(CLIENT, *command.split(), "--help")
            self.assertEqual([flag for flag in flags if f"  {flag} " not in usage], [])
            if not command:  # its help lists the flags of all the commands
                flags = {flag: flags[flag] for flag in MENU_FLAGS}
            self.call(CLIENT, *command.split(), *words_of(flags), "--version")

    def test_failures_have_the_same_exit_status(self):
        for programs in (self.release, TODAY):
            self.call(programs.client, "jion", status=2)
            self.call(programs.client, "verify", self.folder / "absent", status=1)
            self.call(programs.server, *PRIVATE, "--target", 100, status=2)
            self.call(programs.server, *PRIVATE, "--size", 3, status=2)
            self.call(programs.server, *PRIVATE, "--port", self.server().port, status=1)

    def test_its_record_verifies_with_the_same_rows_and_replays(self):
        server = self.recording("--target", 128, "--min-players", 3, program=self.release.server)
        quitter = server.seat('JOIN "Zoë 李"')
        quitter.ask("READY")
        bots = self.spawn(self.release.client, "bot", server.address, "--count", 2, "--speed", 0,
                          "--races", 1, stdout=subprocess.DEVNULL)
        winner = quitter.hears("WINNER")["name"]
        bots.wait()
        path = self.record("DONE")

        rows = self.verified_rows(self.release.client, path)
        self.assertEqual(len(rows), 3)
        self.assertEqual(self.verified_rows(CLIENT, path), rows)
        window = Window(self, f"{CLIENT} replay {path}")
        window.shows("race 1 in main", f"{winner} wins, first to 128")

    def test_its_unfinished_record_is_picked_up_after_a_stop_and_after_a_crash(self):
        for way_out in (signal.SIGTERM, signal.SIGKILL):
            server = self.recording("--target", 8, program=self.release.server)
            ada = server.seat("JOIN ada")
            ada.ask("START")
            cells = ada.plays("right", "left")["cells"]
            self.record("dir=left")
            server.stop(way_out)

            server = self.recording("--target", 8)
            ada = server.seat(f"RESUME {ada.welcome['token']}")
            self.assertEqual(ada.hears("BOARD")["cells"], cells)
            ada.plays("up")
            path = self.record("DONE")
            self.assertIn("ada wins, first to 8, in 3 moves", self.call(CLIENT, "verify", path))
            server.stop()
            path.unlink()

    def test_a_seat_token_that_it_stored_gets_the_seat_back_after_an_upgrade(self):
        server = self.recording(program=self.release.server)
        window = Window(self, f"{self.release.client} join {server.address}")
        window.races_alone()
        window.types("da")
        self.record("dir=left")
        os.kill(window.program(), signal.SIGKILL)
        server.stop()

        server = self.recording("--port", server.port)
        window = Window(self, f"{CLIENT} join {server.address}")
        window.shows("Moves 2")
        window.types("w")
        window.shows("Moves 3")
        self.assertEqual(list(server.seat("WATCH").rows()), ["ada"])


# Each release, and the tests that it can take.
RELEASES = {
    "172e09a": [WithRelease],
    "8ab0413": [WithRelease, WithItsFiles],
}


def load_tests(loader, tests, pattern):
    for commit, kinds in RELEASES.items():
        case = type(f"Release_{commit}", (*kinds, Test), {"release": build(commit)})
        tests.addTests(loader.loadTestsFromTestCase(case))
    return tests


def main():
    for commit in RELEASES:
        look = ["git", "-C", TOP, "cat-file", "-e", f"{commit}^{{commit}}"]
        if subprocess.run(look, stderr=subprocess.DEVNULL).returncode:
            print(f"skipped: release {commit} is not in the git history here; "
                  "use a whole clone, or run: git fetch --unshallow")
            sys.exit(1 if os.environ.get("CI") else 0)
    unittest.main()


if __name__ == "__main__":
    main()
