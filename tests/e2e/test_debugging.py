"""The stories of docs/debugging.md, and the example bot."""

import subprocess
import sys
import unittest

from harness import CLIENT, TOP, Test
from relay import Relay
from transcript import blocks, converse, follow
from wire import PATIENCE_S

BOT = TOP / "docs/bot.py"


class Stories(Test):
    def test_a_frame_typed_by_hand_is_in_the_trace(self):
        server = self.server("--trace")
        self.call("nc", "-N", "127.0.0.1", server.port, text="7 JOIN bob\n")
        server.logs("closed: bad-frame")
        follow(*blocks("log of a frame"), server.log().splitlines())

    def test_a_broken_bot_is_found_with_monitor(self):
        server, broken = self.server(), self.folder / "broken.py"
        broken.write_text(BOT.read_text().replace('"MOVE", dir=', '"MOVE", direction='))

        def start_the_bot():
            host.socket.sendall(b"PING\n")
            next(line for line in host.lines if line.startswith(b"PONG"))
            self.spawn(sys.executable, broken, "127.0.0.1", server.port, stderr=subprocess.DEVNULL)
        host = self.connect(server.port)
        converse(host, *blocks("transcript with a broken bot"), after={"OK": start_the_bot})

    def test_a_guest_with_a_bad_link_is_pointed_out(self):
        server = self.server()
        relay = Relay(server.port, round_trip_s=0.4)
        self.addCleanup(relay.close)

        def let_the_guest_in():
            server.logs("ada joins")
            self.spawn(CLIENT, "bot", relay.address, "--name", "slow", stdout=subprocess.DEVNULL)
        converse(self.connect(server.port), *blocks("transcript with a bad link"),
                 after={"> JOIN ada": let_the_guest_in})


class ExampleBot(Test):
    def bot(self, server, *flags, **options):
        return self.call(sys.executable, BOT, "127.0.0.1", server.port, *flags, **options)

    def test_it_wins_a_race(self):
        server = self.server("--target", 256, "--min-players", 1)
        self.assertEqual(self.bot(server), "corner wins with 256\n")

    def test_it_writes_and_reads_names_of_every_kind(self):
        server = self.server("--target", 8, "--min-players", 1)
        for number, name in enumerate(["O'Brien", 'say "hi"', "back\\slash\\", "a=b c=d", "李 小龍",
                                       "🩷", '"', "#1", "tile=4", "$(id) `id`"]):
            self.assertEqual(self.bot(server, "--name", name, "--room", f"r{number}"),
                             f"{name} wins with 8\n")

    def test_it_plays_a_whole_match_through_a_pause_and_a_handicap(self):
        server = self.server("--target", 64, "--best-of", 3, "--password", "it's a secret")
        host = server.seat('JOIN name="D\'Arcy" room=den password="it\'s a secret"')
        bot = self.spawn(sys.executable, BOT, "127.0.0.1", server.port, "--room", "den",
                         "--password", "it's a secret", stdout=subprocess.PIPE, text=True)
        host.hears("ROW", name="corner", ready=1)
        host.ask("HANDICAP 2 seconds=1")
        host.send("START", "PAUSE", "PAUSE no")
        host.hears("END")
        host.ask("READY")
        self.assertEqual(host.hears("CHAMPION")["name"], "corner")
        self.assertEqual(bot.wait(PATIENCE_S), 0)
        self.assertEqual(bot.stdout.read(), "corner wins with 64\n" * 2 +
                         "corner wins the match with 2 points\n")

    def test_it_says_why_it_cannot_join(self):
        self.assertIn("password", self.bot(self.server("--password", "x"), status=1))


if __name__ == "__main__":
    unittest.main()
