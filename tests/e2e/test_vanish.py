"""Peers that stall, and peers that vanish. The wait is long, so it has a file to itself."""

import subprocess

import network
from harness import CLIENT, eventually
from network import Machine, NetworkTest


class Vanish(NetworkTest):
    def test_a_stall_of_15_s_is_ridden_out_and_a_peer_that_vanishes_is_away(self):
        lost, mute, stalled = (Machine(self, number) for number in (1, 2, 3))
        server = self.server(where=())
        eve = server.seat("WATCH")
        netcats = {}
        for machine, kind in [(lost, "lost"), (mute, "mute"), (stalled, "stalled")]:
            for name, feed in [(f"{kind}-quiet", "off"), (f"{kind}-fed", "100")]:
                netcats[name] = self.spawn(*machine.under, "nc", machine.here, server.port,
                                           bufsize=0, stdin=subprocess.PIPE,
                                           stdout=subprocess.DEVNULL)
                netcats[name].stdin.write(f"FEED {feed}\nJOIN {name}\n".encode())
        eve.hears("SCORES", players=6)
        eve.ask("SET size=8 target=131072")
        eve.ask("START")
        lost.plug(False)
        mute.deafen(True)
        stalled.deafen(True)
        self.spawn(CLIENT, "bot", server.address, "--speed", 5)

        def away():
            return sorted(name for name, row in eve.rows().items() if "away" in row)

        def clock_ms():
            return int(eve.ask("SCORES", "SCORES")["ms"])

        began_ms = clock_ms()
        eventually(lambda: clock_ms() > began_ms + 15000, "the stall last 15 s")
        stalled.deafen(False)
        eventually(lambda: len(away()) >= 4, "four away")
        self.assertLess(clock_ms(), began_ms + 40000)
        server.logs("it vanished")
        self.assertEqual(eve.ask("STATS", "STATS")["closes"], "vanished:4")
        for name in ("stalled-quiet", "stalled-fed"):
            netcats[name].stdin.write(b"right\n")
            eventually(lambda: eve.rows()[name]["moves"] == "1", f"{name} play on")
        self.assertEqual(away(), ["lost-fed", "lost-quiet", "mute-fed", "mute-quiet"])


if __name__ == "__main__":
    network.main()
