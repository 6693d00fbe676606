"""The manual's bot in Python."""

import subprocess
import sys
import unittest

from harness import Test
from samples import EXAMPLE_BOT
from wire import PATIENCE_S


class ExampleBot(Test):
    def bot(self, server, *flags, **options):
        return self.call(sys.executable, EXAMPLE_BOT, "127.0.0.1", server.port, *flags, **options)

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
        bot = self.spawn(sys.executable, EXAMPLE_BOT, "127.0.0.1", server.port,
                         "--room", "den", "--password", "it's a secret",
                         stdout=subprocess.PIPE, text=True)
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
