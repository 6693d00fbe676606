"""Real sockets that crowd, stop reading or carry junk, in network namespaces."""

import resource
import socket

import network
from harness import CLIENT, status_figure
from network import NetworkTest
from samples import TO_EIGHT


class Faults(NetworkTest):
    def race(self, server):
        ada = server.seat("JOIN ada")
        ada.ask("START")
        return ada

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
        self.assertEqual(ada.plays(*TO_EIGHT)["score"], "12")

    def test_a_thousand_silent_connections_disturb_nobody(self):
        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        server = self.server(under=("prlimit", "--nofile=100:2000"))
        ada = self.race(server)
        silent = [self.connect(server.port) for _ in range(1000)]
        silent[-1].hears("HELLO")
        self.assertEqual(ada.ask("STATS", "STATS")["connections"], "1001")
        self.assertEqual(ada.plays(*TO_EIGHT)["score"], "12")
        server.stop()
        silent[0].hears("BYE", code="shutdown")

    def test_at_the_file_limit_callers_are_told_that_it_is_full(self):
        server = self.server(under=("prlimit", "--nofile=64"))
        ada, idler = self.race(server), self.connect(server.port)
        seats = [server.seat(f"JOIN p{number}") for number in range(23)]
        idler.hears("BYE", code="full")
        for caller in [self.connect(server.port) for _ in range(200)]:
            caller.hears("BYE", code="full")
        self.assertEqual(ada.plays(*TO_EIGHT)["score"], "12")
        seats[0].ask("QUIT", "BYE")
        server.seat("JOIN next")
        server.logs("(full)")

    def test_a_file_piped_into_netcat_is_sent_away_with_a_reason(self):
        server = self.server()
        ada = self.race(server)
        with open(CLIENT, "rb") as junk, socket.create_connection(("127.0.0.1", server.port)) as to:
            to.sendall(junk.read(200000))
            self.assertRegex(to.makefile("rb").read(), rb"BYE code=too-long .*\n$")
        self.assertEqual(ada.plays(*TO_EIGHT)["score"], "12")


if __name__ == "__main__":
    network.main()
