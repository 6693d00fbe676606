"""The recipes for nginx and HAProxy as they are printed, and the PROXY protocol."""

import contextlib
import http.client
import re
import socket
import ssl
import struct
import subprocess

import network
from harness import PRIVATE, SERVER, TOP, eventually
from network import Machine, NetworkTest
from web import Answer, ask, commands, dial, request, upgrade
from window import Window


def wait_for_port(port):
    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0
    eventually(listening, f"port {port} open")


class NginxTest(NetworkTest):
    def start(self, leave_out=None, url=True):
        recipe = (TOP / "docs/nginx.conf").read_text()
        flags = re.search(r"^# +(--bind .*)", recipe, re.M)[1].split()
        self.game = self.server(*(flags if url else flags[:flags.index("--url")]),
                                where=("--no-discovery",))
        self.call("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=race",
                  "-addext", "subjectAltName=DNS:race.example",
                  "-keyout", self.folder / "privkey.pem", "-out", self.folder / "fullchain.pem")
        lines = [line for line in recipe.splitlines() if not leave_out or leave_out not in line]
        site = "\n".join(lines).replace("/etc/ssl/race.example", str(self.folder))
        folders = "".join(f"{kind}_temp_path {kind};"
                          for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; user root; pid pid; events {}\n"
            f"http {{ access_log off; {folders}\n{site}\n}}")
        self.spawn("nginx", "-e", "stderr", "-p", self.folder, "-c", "nginx.conf")
        wait_for_port(443)

    def encrypt(self, plain):
        tls = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return tls.wrap_socket(plain, server_hostname="race.example")


class Nginx(NginxTest):
    def ask(self, sent, frames=b"", at="127.0.0.1"):
        return Answer(self.encrypt(dial(443, at)), sent, frames)

    def get(self, target, at="127.0.0.1"):
        return self.ask(request(target, "race.example", Connection="close"), at=at)

    def check_invitation(self):
        answer = self.ask(upgrade("/2048/ws?page=https://race.example/2048/", "race.example",
                                  Origin="https://race.example"),
                          commands("JOIN ada", "INVITE", "QUIT"))
        self.assertEqual(answer.message("INVITE")["url"], "https://race.example/2048/")

    def test_the_page_is_served_over_tls_under_a_path(self):
        self.start()
        for address in ("127.0.0.1", "::1"):
            self.assertIn("<title>race2048</title>", self.get("/2048/", at=address).text)
        self.assertEqual(self.get("/2048").headers["location"], "https://race.example/2048/")
        self.check_invitation()

    def test_the_invitation_is_right_without_url_too(self):
        self.start(url=False)
        self.check_invitation()

    def test_a_recipe_without_host_gets_a_message_that_says_so(self):
        self.start(leave_out="Host", url=False)
        self.assertIn("proxy_set_header Host $http_host",
                      self.get("/2048/ws?page=https://race.example/2048/").text)


class HAProxy(NetworkTest):
    def setUp(self):
        super().setUp()
        config = (TOP / "docs/haproxy.cfg").read_text()
        # With the shorter timers that proxies.md gives.
        config = config.replace("tcp-ut 31s", "tcp-ut 9s").replace("-cnt 13", "-cnt 2")
        self.servers = []
        for number, title in [(1, "one"), (2, "two")]:
            machine = Machine(self, number)
            self.servers.append(self.server("--title", title, "--web", 8048, "--proxy",
                                            machine.here,
                                            under=machine.under, where=("--no-discovery",)))
            config = config.replace(f"192.0.2.{number}", machine.address)
        (self.folder / "haproxy.cfg").write_text(config)
        self.spawn("haproxy", "-db", "-f", self.folder / "haproxy.cfg")
        wait_for_port(2048)
        wait_for_port(8048)

    def test_a_room_is_on_one_server(self):
        for room in ["main", *(f"room-{number}" for number in range(12))]:
            usual = room == "main"
            ada = self.seat(2048, "JOIN ada" if usual else f"JOIN ada room={room}")
            self.seat(2048, "WATCH" if usual else f"watch {room.upper()}")
            self.seat(2048, f'WATCH room="{room}"')
            with dial(2048) as typist:
                typist.sendall(f"FEED off\r\njoin bob room={room}\r\n".encode())
                ada.hears("SCORES", players=2, watchers=2)
            for form in ("", "token="):
                self.assertEqual(self.seat(2048, f"RESUME {form}{ada.welcome['token']}")
                                 .welcome["id"], "1")
        for server in self.servers:
            server.logs("ada is back")
        Window(self, "race2048 join 127.0.0.1 --room room-3").shows("ada2")
        Window(self, "race2048 join 'http://127.0.0.1:8048/?room=room-4'").shows("ada2")

    def test_a_browser_reaches_the_same_room_as_a_terminal(self):
        titles = set()
        for room in ["main", *(f"room-{number}" for number in range(12))]:
            self.seat(2048, f"JOIN ada room={room}")
            queries = ["", "?room="] if room == "main" else []
            for query in [*queries, f"?room={room}", f"?page=x&room=%20{room.upper()}"]:
                answer = ask(8048, upgrade(f"/ws{query}", "x"),
                             commands(f"JOIN ada room={room}", "QUIT"))
                self.assertRegex(answer.message("WELCOME")["name"], r"ada\d", query)
                titles.add(answer.message("HELLO")["title"])
        self.assertEqual(titles, {"one", "two"})
        self.assertEqual(ask(8048, request("/screen?room=b", Connection="close")).status, 200)

    def test_every_request_on_a_kept_alive_connection_reaches_its_room(self):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", 8048)) as browser:
            browser.connect()
            browser.auto_open = False
            for target in ("/", "/screen?room=b", "/?room=c"):
                browser.request("GET", target)
                self.assertIn(b"<title>", browser.getresponse().read())
        for room in (f"room-{number}" for number in range(12)):
            self.seat(2048, f"JOIN ada room={room}")
            browser = http.client.HTTPConnection("127.0.0.1", 8048)
            browser.request("GET", "/?room=other")
            browser.getresponse().read()
            answer = Answer(browser.sock, upgrade(f"/ws?room={room}", "x"),
                            commands(f"JOIN ada room={room}", "QUIT"))
            self.assertEqual(answer.message("WELCOME")["name"], "ada2")

    def test_both_ports_take_both_families_and_tell_the_guests_address(self):
        for address in ("127.0.0.1", "::1"):
            for port in (2048, 8048):
                guest = self.connect(port, address)
                me = guest.ask(f"JOIN ada room=at-{port}-{len(address)}", "WELCOME")
                guest.send("CONNECTIONS")
                self.assertEqual(guest.hears("CONNECTION", id=me["id"])["address"], address)
            page = Answer(dial(8048, address), request("/", Connection="close"))
            self.assertEqual(page.status, 200)

    def test_a_host_who_vanishes_is_noticed_and_was_known_by_their_own_address(self):
        guest = Machine(self, 3)
        stayers = []
        for room, port, sent in [
                ("quiet", 2048, b"FEED off\nJOIN gone room=quiet\n"),
                ("busy", 2048, b"JOIN gone room=busy\n"),
                ("page", 8048, upgrade("/ws?room=page") + commands("JOIN gone room=page"))]:
            netcat = self.spawn(*guest.under, "nc", guest.here, port, bufsize=0,
                                stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            netcat.stdin.write(sent)
            self.assertTrue(any(b"WELCOME" in line for line in netcat.stdout))
            stayers.append(self.seat(2048, f"JOIN ada room={room}"))
        guest.plug(False)
        stayers[1].ask("READY")
        for ada in stayers:
            ada.hears("ROOM", host=ada.welcome["id"])
        self.assertIn(guest.address, "".join(server.log() for server in self.servers))


def binary_header(command, family, rest):
    return b"\r\n\r\n\0\r\nQUIT\n" + struct.pack("!BBH", command, family, len(rest)) + rest


class ProxyProtocol(NetworkTest):
    def behind_proxy(self, server, header):
        client = self.connect(server.port)
        client.socket.sendall(header)
        return client

    def test_both_versions_give_the_guests_address(self):
        server = self.server("--proxy", "192.0.2.200, 127.0.0.1", "--password", "p")
        ipv6 = socket.inet_pton(socket.AF_INET6, "fd00::4")
        for header, address in [
                (b"PROXY TCP4 192.0.2.1 192.0.2.9 5 2048\r\n", "192.0.2.1"),
                (b"PROXY TCP6 fd00::2 fd00::9 5 2048\r\n", "fd00::2"),
                (binary_header(0x21, 0x11, bytes([192, 0, 2, 3]) + bytes(8 + 300)), "192.0.2.3"),
                (binary_header(0x21, 0x21, ipv6 + bytes(20)), "fd00::4"),
                (binary_header(0x20, 0x00, b""), "127.0.0.1"),
                (b"PROXY UNKNOWN\r\n", "127.0.0.1")]:
            self.behind_proxy(server, header).ask("JOIN ada password=q", "ERR")
            server.logs(f"{address} gave a wrong password")

    def test_one_guests_wrong_passwords_do_not_lock_another_out(self):
        server = self.server("--proxy", "127.0.0.1", "--password", "p")
        guesser, other = (b"PROXY TCP4 192.0.2.%d 192.0.2.9 5 2048\r\n" % n for n in (1, 2))
        for _ in range(60):
            self.behind_proxy(server, guesser).ask("JOIN eve password=q", "ERR")
        locked_out = self.behind_proxy(server, guesser)
        locked_out.send("JOIN eve password=p")
        locked_out.hears("BYE", code="denied")
        self.behind_proxy(server, other).ask("JOIN ada password=p", "WELCOME")

    def test_the_proxy_must_send_a_header(self):
        server = self.server("--proxy", "127.0.0.1")
        for sent in (b"JOIN ada\n", b"PROXY TCP4 attic attic 1 2\r\n", b"PROXY " + b"x" * 200,
                     binary_header(0x21, 0x11, bytes(11)), binary_header(0x31, 0x11, bytes(12)),
                     binary_header(0x21, 0x11, bytes(5000))[:16]):
            self.assertEqual(self.behind_proxy(server, sent).lines.read(), b"", sent)
        server.logs("send-proxy")

    def test_nobody_else_is_believed_and_others_come_in_directly(self):
        header = b"PROXY TCP4 192.0.2.1 192.0.2.9 5 2048\r\n"
        for flags in ([], ["--proxy", "192.0.2.200"]):
            server = self.server("--web", 0, *flags)
            for port in (server.port, server.web_port):
                with dial(port) as caller, caller.makefile("rb") as heard:
                    caller.sendall(header + b"JOIN eve\n")
                    self.assertNotIn(b"WELCOME", heard.read())
            eventually(lambda: server.log().count("--proxy 127.0.0.1") == 2, server.log)
            server.seat("JOIN ada")

    def test_a_bad_address_is_explained(self):
        for addresses in ("", "attic", "10.0.0.0/8", ",".join(["10.0.0.1"] * 9)):
            self.assertRegex(self.call(SERVER, *PRIVATE, "--proxy", addresses, status=2),
                             "--proxy.*such as")


if __name__ == "__main__":
    network.main()
