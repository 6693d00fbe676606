"""The address on the host's screen, and guests who follow a server when that changes."""

import contextlib
import os
import signal
import socket

import network
from camera import scan
from harness import CLIENT, eventually
from network import Machine, NetworkTest
from relay import Relay, in_background, shut
from window import Window

HOST = "race2048 host --seed demo --countdown 0"


class Impostor(Relay):
    """Answers searches with a server's id, and hands that server whatever it is then asked."""

    def __init__(self, test, server, port=0):
        key = test.connect(server.port).ask(f"PROVE nonce={'0' * 32}", "PROOF")["server"]
        self.heard = b""
        super().__init__(server.port, listen=("", port))
        self.advert = f"SERVER version=1 id={key[:16]} port={self.port}".encode()
        self.searches = socket.socket(type=socket.SOCK_DGRAM)
        self.searches.bind(("", 2048))
        test.addCleanup(self.close)
        in_background(self.answer)

    def answer(self):
        with self.searches, contextlib.suppress(OSError):
            while asker := self.searches.recvfrom(1024)[1]:
                self.searches.sendto(self.advert, asker)

    def overhear(self, data):
        self.heard += data

    def close(self):
        shut(self.searches)
        super().close()


class Address(NetworkTest):
    def invites_to(self, window, address):
        window.matches(rf"join with.*\n race2048 join {address} ")
        window.shows(f"http://{address}:8048/")
        self.assertEqual(scan(window), f"http://{address}:8048/")

    def racing(self, guest):
        """Bea, on the other machine, has made three moves."""
        window = Window(self, f"race2048 join {guest.here} --name bea", under=guest.under)
        window.shows("bea", " ready")
        window.presses("Enter")
        window.shows("Score 0")
        window.types("daw")
        window.shows("Score 12")
        return window

    def test_wifi_comes_before_a_bridge_and_a_tunnel_and_the_host_can_switch(self):
        docker, tunnel, wifi = (Machine(self, number, name) for number, name in
                                [(1, "docker0"), (2, "wg0"), (3, "wlan0")])
        host = Window(self, HOST)
        self.invites_to(host, wifi.here)
        self.assertNotIn(docker.here, host.screen())
        for machine in (tunnel, docker, wifi):
            host.shows("N: another address")
            host.presses("n")
            self.invites_to(host, machine.here)

    def test_a_guest_is_shown_the_address_that_it_came_by_and_has_no_choice(self):
        cable, _ = Machine(self, 1), Machine(self, 2, "wlan0")
        self.server("--web", 8048, where=())
        guest = Window(self, f"race2048 join {cable.here}", under=cable.under)
        self.invites_to(guest, cable.here)
        self.assertNotIn("another address", guest.screen())

    def test_the_lobby_and_its_code_follow_the_host_to_a_hotspot(self):
        wifi = Machine(self, 1, "wlan0")
        host = Window(self, HOST)
        self.invites_to(host, "10.0.1.1")
        wifi.move(7)
        self.invites_to(host, "10.0.7.1")
        self.assertNotIn("10.0.1.1", host.screen())

    def test_a_guest_and_a_bot_follow_the_server_and_keep_their_boards(self):
        wifi = Machine(self, 1, "wlan0")
        server = self.server(where=())
        bot = self.spawn(*wifi.under, CLIENT, "bot", wifi.here, "--speed", 5, "--follow")
        eve = server.seat("WATCH")
        eventually(eve.rows, "the bot")
        guest = Window(self, f"race2048 join {wifi.here} --name bea", under=wifi.under)
        guest.shows("of 2 ready")
        eve.ask("START")
        guest.shows("Score 0")
        guest.types("da")
        eventually(lambda: eve.rows()["bea"]["moves"] == "2", eve.rows)

        wifi.move(7)
        guest.types("w")
        eventually(lambda: eve.rows()["bea"]["score"] == "12", eve.rows)
        server.logs("Abacus is back")
        self.assertEqual(sorted(eve.rows()), ["Abacus", "bea"])
        guest.presses("C-c")
        guest.shows("race2048 join 10.0.7.1 ")
        bot.terminate()

    def test_a_guest_who_starts_again_gets_the_board_by_the_old_address_or_the_new(self):
        wifi = Machine(self, 1, "wlan0")
        server = self.server(where=())
        guest = self.racing(wifi)
        for network_number, typed in [(7, "10.0.1.1"), (8, "10.0.8.1"), (9, "")]:
            os.kill(guest.program(), signal.SIGKILL)
            wifi.move(network_number)
            guest = Window(self, f"race2048 join {typed} --name bea", under=wifi.under)
            guest.shows("Score 12")
        self.assertEqual(list(server.seat("WATCH").rows()), ["bea"])

    def test_an_impostor_with_the_servers_id_and_its_proofs_gets_no_token(self):
        wifi = Machine(self, 1, "wlan0")
        server = self.server(where=("--no-discovery",))
        guest = self.racing(wifi)
        impostor = Impostor(self, server)
        wifi.move(7)
        eventually(lambda: impostor.heard.count(b"PROOF") >= 3, "the guest ask again")
        self.assertNotRegex(impostor.heard, rb"(?m)^\d+ (RESUME|JOIN) ")
        wifi.move(1)
        server.logs("bea is back")
        guest.shows("Score 12")

    def test_whoever_takes_the_servers_old_address_gets_no_token(self):
        wifi = Machine(self, 1, "wlan0")
        records = ("--records", self.folder, "--no-discovery")
        server = self.server(where=records)
        guest = self.racing(wifi)
        # The guest sleeps while the same server comes back on another port.
        os.kill(guest.program(), signal.SIGKILL)
        server.stop()
        impostor = Impostor(self, self.server("--port", 2049, where=records), port=2048)
        Window(self, f"race2048 join {wifi.here} --name bea", under=wifi.under).shows("Score 0")
        self.assertIn(b"JOIN room=", impostor.heard)
        self.assertNotIn(b"RESUME", impostor.heard)

    def test_an_address_works_as_it_is_pasted(self):
        wifi = Machine(self, 1, "wlan0")
        server = self.server("--web", 8048, "--port", 2050, where=())
        server.seat("JOIN ada room=attic")
        for pasted in ["$' 10.0.1.1:2050\\r' --room attic", "10.0.1.1 : 2050 --room attic",
                       "'HTTP://10.0.1.1:8048/?room=attic'"]:
            guest = Window(self, f"race2048 join {pasted} --name bea", under=wifi.under)
            guest.shows("ada host", "0 of 2 ready")
            guest.presses("i")
            guest.shows("nc 10.0.1.1 2050")
            guest.quits()


if __name__ == "__main__":
    network.main()
