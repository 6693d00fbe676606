"""A records folder that is full, read-only or deleted, and descriptors that run short.

The tests mount small disks, so they run as root of a namespace.
"""

import resource
import shutil
import signal
import socket
import subprocess

import network
from harness import CLIENT, eventually
from network import NetworkTest
from samples import TO_EIGHT


class Disk(NetworkTest):
    def recording(self, *flags, **options):
        return super().recording("--target", 8, *flags, **options)

    def on_a_small_disk(self):
        """Returns a player, and a function that runs a shell command beside the server's disk."""
        self.records.mkdir()
        mount = f'mount -t tmpfs -o size=1m none {self.records} && exec "$@"'
        server = self.recording(under=("unshare", "--mount", "sh", "-c", mount, "-"))

        def beside(command):
            subprocess.run(["nsenter", "--preserve-credentials", "--mount", "--target",
                            str(server.process.pid), "sh", "-c", command], check=True)

        return server.seat("JOIN ada"), beside

    def race(self, ada):
        ada.ask("START")
        ada.plays(*TO_EIGHT)
        return ada.hears("END")

    def fetch(self, client):
        lines, start, size = [], 0, None
        while start != size:
            client.ask(f"RECORD from={start}")
            part = client.hears("PART")
            self.assertNotIn("error", part)
            lines += [client.hears("LINE")["text"] + "\n" for _ in range(int(part["count"]))]
            start, size = int(part["next"]), int(part["size"])
        return "".join(lines)

    def test_a_guest_who_asks_at_once_gets_the_whole_record(self):
        server = self.recording("--size", 8, "--target", 131072)
        ada, eve = server.seat(r'JOIN name="Zoë \"Z\" \\"'), server.seat("WATCH")
        ada.ask("START")
        ada.send(*["MOVE left", "MOVE down", "MOVE right", "MOVE up"] * 400, "STOP")
        name = ada.hears("END")["record"]
        copy = self.fetch(eve)
        self.assertGreater(len(copy), 64 * 1024)
        self.assertEqual(copy, (self.records / name).read_text())

        for change, complaint in [
                (lambda path: path.write_text(copy * 300), "over 16 MiB"),
                (lambda path: path.write_text(copy[:-20]), "not written to its end"),
                (lambda path: path.unlink(), "no such file")]:
            change(self.records / name)
            eve.ask("RECORD")
            self.assertIn(complaint, eve.hears("PART")["error"])

    def test_a_full_disk_is_told_and_the_last_twentieth_is_left_free(self):
        ada, beside = self.on_a_small_disk()
        beside(f"head -c 1000000 /dev/zero >{self.records}/filler")
        end = self.race(ada)
        self.assertEqual((end.get("record"), end["record_error"]),
                         (None, "no space left on device"))
        eventually(lambda: ada.ask("STATS", "STATS")["records_lost"] == "1", "the loss counted")
        self.assertEqual(ada.ask("STATS", "STATS")["records"], "failing")
        beside(f"rm {self.records}/filler")
        self.assertIn("record", self.race(ada))
        self.assertIn("\nDONE ", self.fetch(ada))
        stats = ada.ask("STATS", "STATS")
        self.assertEqual((stats["records"], stats["records_waiting"]), ("ok", "0"))

    def test_a_race_on_a_nearly_full_disk_is_picked_up_after_a_stop(self):
        self.records.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "none", self.records], check=True)
        self.addCleanup(subprocess.run, ["umount", "--lazy", self.records])
        server = self.recording()
        ada = server.seat("JOIN ada")
        ada.ask("START")
        ada.plays("right")
        self.record("dir=right")
        (self.records / "filler").write_bytes(bytes(1000000))
        ada.plays("left")
        server.stop()
        self.assertEqual(list(self.records.glob("*.damaged")), [])
        self.recording().seat(f"RESUME {ada.welcome['token']}").hears("BOARD", moves=2)

    def test_a_read_only_disk_is_told(self):
        ada, beside = self.on_a_small_disk()
        beside(f"mount -o remount,ro {self.records}")
        end = self.race(ada)
        self.assertEqual((end.get("record"), end["record_error"]), (None, "read-only file system"))

    def test_a_folder_that_is_deleted_is_made_again_even_in_a_race(self):
        server = self.recording()
        ada = server.seat("JOIN ada")
        server.seat("JOIN bob")
        shutil.rmtree(self.records)
        ada.ask("START")
        ada.plays("right", "left")
        self.record("dir=left")
        shutil.rmtree(self.records)
        ada.plays("up")
        name = ada.hears("END")["record"]
        server.stop()
        self.assertIn("the 3 moves", self.call(CLIENT, "verify", self.records / name))
        self.assertEqual(self.recording().seat("JOIN ada").rows()["ada"]["wins"], "1")

    def test_a_record_that_fails_after_the_end_is_told_to_the_host(self):
        server = self.recording()
        ada = server.seat("JOIN ada")
        ada.ask("START")
        ada.plays("right", "left")
        size = self.record("dir=left").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, size))
        ada.plays("up")
        self.assertIn("record", ada.hears("END"))
        self.assertIn("could not be written: file too large", ada.hears("NOTICE")["text"])
        self.assertEqual(ada.ask("RESULT", "RESULT")["record_error"], "file too large")

    def test_a_race_without_a_move_is_picked_up_after_a_kill_and_leaves_no_file(self):
        server = self.recording()
        ada = server.seat("JOIN ada")
        ada.ask("START")
        self.record("ENTER")
        server.stop(signal.SIGKILL)
        server = self.recording()
        ada = server.seat(f"RESUME {ada.welcome['token']}")
        ada.hears("BOARD", moves=0)
        ada.ask("STOP")
        self.assertNotIn("record", ada.hears("END"))
        server.stop()
        self.assertEqual(list(self.records.glob("*.race*")), [])

    def test_a_guest_who_keeps_starting_races_neither_hangs_the_server_nor_keeps_others_out(self):
        server = self.recording(under=("prlimit", "--nofile=128"))
        ada = server.seat("JOIN ada")
        scripts = [b"JOIN g room=side\n" + b"START\nSTOP\n" * 180 + b"QUIT\n",
                   b"JOIN g room=side\n" + b"START\nright\nSTOP\n" * 100 + b"QUIT\n"]
        scripts += [b"JOIN g room=left%d\nSTART\nright\n" % number for number in range(100)]
        for script in scripts[:2] * 15 + scripts[2:]:
            with socket.create_connection(("127.0.0.1", server.port),
                                          source_address=("127.0.0.66", 0)) as guest:
                guest.sendall(script)
                guest.shutdown(socket.SHUT_WR)
                guest.makefile("rb").read()
        newcomers = [server.seat("WATCH") for _ in range(40)]
        self.assertIn("record", self.race(ada))
        newcomers[-1].hears("END")
        self.assertNotIn("callers have to wait", server.log())

    def test_more_unfinished_races_than_descriptors_are_picked_up_or_completed(self):
        server = self.recording()
        for number in range(100):
            ada = server.seat(f"JOIN ada room=r{number}")
            ada.ask("START")
            ada.plays("right")
        server.stop()
        server = self.recording(under=("prlimit", "--nofile=70"))
        self.assertEqual(server.seat("WATCH").ask("STATS", "STATS")["rooms"], "11")
        texts = [path.read_text() for path in self.records.glob("*.race")]
        self.assertEqual(sum("\nDONE " in text for text in texts), 90)


if __name__ == "__main__":
    network.main()
