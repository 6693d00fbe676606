"""Finding and hosting on a LAN, made of network namespaces."""

import socket

import network
from harness import CLIENT, SERVER
from network import Machine, NetworkTest
from window import Window
from wire import PATIENCE_S

QUERY = b"DISCOVER version=1".ljust(512)


class Lan(NetworkTest):
    def listed(self, under=()):
        return sorted(line.split() for line in self.call(*under, CLIENT, "list").splitlines())

    def test_each_server_is_listed_once_from_every_network(self):
        east, west = Machine(self, 1), Machine(self, 2)
        self.server("--title", "here", where=()).seat("JOIN ada")
        self.server("--title", "also", "--password", "p", "--port", "2048+", where=())
        self.server("--title", "east", under=east.under, where=())
        self.server("--title", "west", under=west.under, where=())
        self.assertEqual(self.listed(), [
            ["10.0.1.2", "0", "players", "lobby", "open", "east"],
            ["10.0.2.2", "0", "players", "lobby", "open", "west"],
            ["127.0.0.1", "1", "player", "lobby", "open", "here"],
            ["127.0.0.1:2049", "0", "players", "lobby", "locked", "also"],
        ])
        self.assertEqual([line[0] for line in self.listed(west.under)],
                         ["10.0.2.1", "10.0.2.1:2049", "127.0.0.1"])

    def test_a_server_is_silent_where_it_does_not_listen(self):
        east, west = Machine(self, 1), Machine(self, 2)
        self.server("--title", "private", where=("--bind", "127.0.0.1"))
        self.server("--title", "hidden", "--port", 0, where=("--no-discovery",))
        self.server("--title", "western", where=("--bind", west.here))
        self.assertEqual([line[-1] for line in self.listed()], ["western", "private"])
        self.assertEqual([line[-1] for line in self.listed(west.under)], ["western"])
        self.assertRegex(self.call(*east.under, CLIENT, "list", status=1),
                         "no race was found.*firewall.*race2048 join ADDRESS")

    def test_answers_are_no_larger_than_queries_and_are_rationed(self):
        east = Machine(self, 1)
        self.server("--title", "x" * 96, under=east.under, where=())
        with socket.socket(type=socket.SOCK_DGRAM) as asker:
            asker.connect((east.address, 2048))
            for query in [QUERY.strip(), b"\0" * 512] + [QUERY] * 100:
                asker.send(query)
            # The server reads in order, so by the time that it has answered this it is done.
            self.call(*east.under, CLIENT, "list")
            asker.settimeout(PATIENCE_S)
            answers = [asker.recv(2000)]
            asker.setblocking(False)
            with self.assertRaises(BlockingIOError):
                while True:
                    answers.append(asker.recv(2000))
        self.assertLess(len(answers), 50)
        self.assertLessEqual(max(map(len, answers)), len(QUERY))

    def test_one_types_host_and_the_other_presses_enter(self):
        east, _ = Machine(self, 1), Machine(self, 2)
        with socket.create_server(("127.0.0.1", 2048)):
            guest = Window(self, "race2048", under=east.under)
            guest.shows("None so far", "Host a race")
            host = Window(self, "race2048 host --title attic")
            host.shows("race2048 join 10.0.1.1:2049", "race2048 join 10.0.2.1:2049",
                       "nc 10.0.1.1 2049", "http://10.0.1.1:8048/")
        guest.matches(r"▸ attic +10.0.1.1:2049")
        guest.types("n李\n\n")
        host.shows("李", "0 of 2 ready")

    def test_the_menu_hosts_and_plays_alone(self):
        for keys, sign in [(["Down", "Enter"], "Score 0"), (["Enter"], "ada host")]:
            window = Window(self, "race2048")
            window.shows("None so far")
            window.presses(*keys)
            window.shows(sign)

    def test_join_takes_the_only_server_or_offers_a_choice(self):
        east = Machine(self, 1)
        self.server("--title", "first", where=())
        Window(self, "race2048 join", under=east.under).shows("first", "0 of 1 ready")
        self.server("--title", "second", "--port", "2048+", where=())
        window = Window(self, "race2048 watch", under=east.under)
        window.shows("first", "second")
        window.presses("Down", "Enter")
        window.shows("1 watching")
        self.assertIn("2 races", self.call(CLIENT, "bot", status=1))

    def test_the_rooms_that_have_people_are_listed_and_can_be_picked(self):
        east = Machine(self, 1)
        server = self.server("--title", "club", where=())
        for join in ("bob room=den", "cy room=den", "dee room=loft"):
            server.seat(f"JOIN {join}")
        self.assertEqual([line[1:] for line in self.listed(east.under)], [
            ["0", "players", "lobby", "open", "club"],
            ["1", "player", "lobby", "open", "club", "--room", "loft"],
            ["2", "players", "lobby", "open", "club", "--room", "den"],
        ])
        for keys, sign in [(["Down", "Enter"], "dee host"), (["Enter"], "bob host")]:
            window = Window(self, "race2048 join", under=east.under)
            window.matches(r"club +room den +2 players")
            window.presses(*keys)
            window.shows(sign)
            window.quits()
        Window(self, "race2048 join --room loft", under=east.under).shows("dee host")

    def test_the_host_hears_when_someone_has_come_from_another_machine(self):
        east = Machine(self, 1)
        server = self.server(where=())
        host = server.seat("JOIN bob")
        self.connect(server.port, east.here).ask("PING", "PONG")
        self.assertEqual(host.ask("ADDRESS", "ADDRESS")["unreached"], "1")
        Window(self, f"race2048 join {east.here}", under=east.under).shows("0 of 2 ready")
        self.assertNotIn("unreached", host.hears("ADDRESS"))

    def test_a_name_that_does_not_resolve_yet_is_worth_another_try(self):
        self.assertIn("does not resolve", self.call(SERVER, "--bind", "attic.invalid", status=1))

    def test_both_families_are_served_and_every_address_of_a_name_is_tried(self):
        port = self.server(where=()).port
        for host in ("::1", "127.0.0.1"):
            self.connect(port, host).ask("PING", "PONG")
        hosts = self.folder / "hosts"
        hosts.write_text("::1 attic\n127.0.0.2 attic\n127.0.0.3 attic\n")
        named = ("unshare", "--mount", "sh", "-c", f'mount --bind {hosts} /etc/hosts && "$@"', "-")
        for address in ("::1", "127.0.0.3"):
            server = self.server("--bind", address, "--target", 8, "--min-players", 1)
            self.assertIn("wins", self.call(*named, CLIENT, "bot", "attic", server.port,
                                            "--races", 1, "--speed", 0))


if __name__ == "__main__":
    network.main()
