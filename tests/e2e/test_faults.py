"""Real sockets that fail, stall and crowd, in network namespaces."""

import resource
import socket
import subprocess

import network
from harness import CLIENT, eventually, status_figure
from network import Machine, NetworkTest
from window import Window


class Faults(NetworkTest):
    def race(self, server):
        ada = server.seat("JOIN ada")
        ada.ask("START")
        return ada

    def test_a_link_that_goes_down_and_comes_back_loses_no_board(self):
        laptop = Machine(self, 1)
        server = self.server(where=())
        eve = server.seat("WATCH")
        window = Window(self, f"race2048 join {laptop.here}", under=laptop.under)
        self.spawn(*laptop.under, CLIENT, "bot", laptop.here, "--speed", 5)
        window.shows("of 2 ready")
        eve.ask("START")
        window.shows("Score 0")
        window.types("da")
        window.shows("Moves 2")

        laptop.plug(False)
        window.shows("Reconnecting")
        window.types("w")
        window.shows("Moves 3")
        eventually(lambda: eve.rows()["Abacus"].get("away"), "the bot away", patience_s=45)
        moves = int(eve.rows()["Abacus"]["moves"])
        laptop.plug(True)
        eventually(lambda: "Reconnecting" not in window.screen(), window.screen)
        eventually(lambda: eve.rows()["ada"]["moves"] == "3", eve.rows)
        self.assertEqual(eve.rows()["ada"]["cells"], "8,2,0,2/0,0,0,0/0,0,0,0/0,0,0,0")
        eventually(lambda: int(eve.rows()["Abacus"]["moves"]) > moves, "the bot play on")
        self.assertEqual(len(eve.rows()), 2)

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

    def test_a_reader_that_never_reads_costs_little_and_is_dropped(self):
        server = self.server("--max-rate", 0)
        ada = self.race(server)
        before_kib = status_figure(server.process.pid, "VmRSS")
        deaf = self.connect(server.port)
        with self.assertRaises(OSError):
            for _ in range(10000):
                deaf.send(*["HELP"] * 1000)
        server.logs("stopped reading")
        self.assertLess(status_figure(server.process.pid, "VmHWM") - before_kib, 8192)
        self.assertEqual(ada.plays("right", "left", "up")["score"], "12")

    def test_a_thousand_silent_connections_disturb_nobody(self):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        server = self.server(under=("prlimit", "--nofile=100:2000"))
        ada = self.race(server)
        silent = [self.connect(server.port) for _ in range(1000)]
        silent[-1].hears("HELLO")
        self.assertEqual(ada.ask("STATS", "STATS")["connections"], "1001")
        self.assertEqual(ada.plays("right", "left", "up")["score"], "12")
        server.stop()
        silent[0].hears("BYE", code="shutdown")

    def test_at_the_file_limit_callers_are_told_that_it_is_full(self):
        server = self.server(under=("prlimit", "--nofile=64"))
        ada, idler = self.race(server), self.connect(server.port)
        seats = [server.seat(f"JOIN p{number}") for number in range(23)]
        idler.hears("BYE", code="full")
        for caller in [self.connect(server.port) for _ in range(200)]:
            caller.hears("BYE", code="full")
        self.assertEqual(ada.plays("right", "left", "up")["score"], "12")
        seats[0].ask("QUIT", "BYE")
        server.seat("JOIN next")
        server.logs("(full)")

    def test_a_file_piped_into_netcat_is_sent_away_with_a_reason(self):
        server = self.server()
        ada = self.race(server)
        with open(CLIENT, "rb") as junk, socket.create_connection(("127.0.0.1", server.port)) as to:
            to.sendall(junk.read(200000))
            self.assertRegex(to.makefile("rb").read(), rb"BYE code=too-long .*\n$")
        self.assertEqual(ada.plays("right", "left", "up")["score"], "12")


if __name__ == "__main__":
    network.main()
