"""The stories of docs/debugging.md."""

import subprocess
import sys
import unittest

from harness import CLIENT, Test
from relay import Relay
from samples import EXAMPLE_BOT
from transcript import blocks, converse, follow


class Stories(Test):
    def test_a_frame_typed_by_hand_is_in_the_trace(self):
        server = self.server("--trace")
        self.call("nc", "-N", "127.0.0.1", server.port, text="7 JOIN bob\n")
        server.logs("closed: bad-frame")
        follow(*blocks("log of a frame"), server.log().splitlines())

    def test_a_broken_bot_is_found_with_monitor(self):
        server, broken = self.server(), self.folder / "broken.py"
        source = EXAMPLE_BOT.read_text()
        broken.write_text(source.replace('"MOVE", dir=', '"MOVE", direction='))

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


if __name__ == "__main__":
    unittest.main()
