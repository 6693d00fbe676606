"""Where the page is: the address in an invitation, --url, and the names that are answered to."""

import socket
import unittest
from urllib.parse import urlencode

from harness import PRIVATE, SERVER, Test
from web import ask, commands, request, upgrade

URL = "https://race.example/2048/"


def invitation(server, host, origin=None, page=None, room="main"):
    target = "/ws?" + urlencode({"room": room, **({"page": page} if page else {})})
    return ask(server.web_port, upgrade(target, host, Origin=origin),
               commands(f"JOIN ada room={room}", "INVITE", "QUIT")).message("INVITE")


class Site(Test):
    def test_a_browser_is_invited_by_the_way_that_it_came(self):
        server = self.server("--web", 0)
        for host, origin, page, url in [
                ("race.local", "http://race.local", None, "http://race.local/"),
                ("192.0.2.9:81", "http://192.0.2.9:81", None, "http://192.0.2.9:81/"),
                ("[fd00::9]:81", None, None, "http://[fd00::9]:81/"),
                ("race.example:443", "https://race.example", URL, URL),
                ("attic", "http://attic", "http://elsewhere/", "http://attic/"),
                ("attic", "http://attic", "http://attic/'$(x)/", "http://attic/")]:
            self.assertEqual(invitation(server, host, origin, page)["url"], url)

    def test_a_page_learns_of_a_proxy_only_if_its_own_try_came_without_upgrade(self):
        port = self.server("--web", 0).web_port
        self.assertEqual(ask(port, request("/ws")).status, 400)
        self.assertEqual(ask(port, request("/ws?try=one")).status, 204)
        self.assertEqual(ask(port, upgrade("/ws?try=one", Upgrade=None)).status, 400)
        self.assertIn("A proxy must pass Upgrade", ask(port, request("/ws?try=one")).text)
        self.assertEqual(ask(port, request("/ws?try=two")).status, 204)

    def test_loopback_and_a_name_too_long_for_the_code_give_way_to_the_servers_address(self):
        server = self.server("--web", 0)
        for host in ("localhost:9", "127.0.0.2", "[::1]:9", "race.localhost", "a" * 200):
            self.assertEqual(invitation(server, host, f"http://{host}")["url"],
                             f"http://127.0.0.1:{server.web_port}/")

    def test_the_longest_invitation_is_whole_and_gives_the_projectors_address(self):
        url, room = "https://" + "a" * 86 + "/", "r" * 32
        invited = self.server("--web", 0, "--url", url).seat(f"JOIN ada room={room}") \
            .ask("INVITE", "INVITE")
        self.assertEqual(invited["url"], f"{url}?room={room}")
        self.assertEqual(invited["screen"], f"{url}screen?room={room}")
        self.assertEqual(invited["qr"].count("/"), 40)

    def test_url_sets_the_invitation_outright_however_it_is_typed(self):
        for typed, url in [(URL, URL), (" HTTPS://Race.Example:443/2048 ", URL),
                           ("race.local:81", "http://race.local:81/")]:
            server = self.server("--web", 0, "--url", typed)
            for invited in (invitation(server, "192.0.2.9", "http://192.0.2.9"),
                            server.seat("JOIN bob").ask("INVITE", "INVITE")):
                self.assertEqual((invited["url"], invited["screen"]), (url, f"{url}screen"))

    def test_a_bad_url_is_explained(self):
        for url in ("", "ftp://attic/", "http://attic/?room=b", "http://a b/", "a" * 89):
            self.assertRegex(self.call(SERVER, *PRIVATE, "--web", 0, "--url", url, status=2),
                             "--url.*such as https://")
        self.assertIn("--web", self.call(SERVER, *PRIVATE, "--url", URL, status=2))

    def test_with_url_no_other_site_can_point_its_name_here(self):
        server = self.server("--web", 0, "--url", URL)
        machine = socket.gethostname().split(".")[0]
        for host in ("race.example", "RACE.example:8048", "192.0.2.9:8048", "[fd00::9]",
                     "localhost:8048", machine, f"{machine}.local"):
            self.assertIn("url", invitation(server, host, f"http://{host}"))
        for host in ("elsewhere.example", "race.example.elsewhere.example", "xrace.example",
                     f"{machine}.elsewhere.example", "192.0.2.9.elsewhere.example"):
            for sent in (request("/", host), upgrade("/ws", host, Origin=f"http://{host}")):
                answer = ask(server.web_port, sent)
                self.assertEqual(answer.status, 421, host)
                self.assertIn(URL, answer.text)
        server.logs("does not answer to the name elsewhere.example")

    def test_a_proxy_may_leave_the_path_on(self):
        server = self.server("--web", 0, "--url", URL)
        for target, status in [("/2048/", 200), ("/2048/main.js", 200), ("/main.js", 200),
                               ("/2048/screen", 200), ("/2048x/", 404)]:
            self.assertEqual(ask(server.web_port, request(target, "race.example")).status, status)
        answer = ask(server.web_port, request("/2048?room=b", "race.example"))
        self.assertEqual(answer.headers["location"], "/2048/?room=b")

    def test_a_proxy_that_drops_host_is_named_to_the_page_and_in_the_log(self):
        server = self.server("--web", 0)
        for sent in (upgrade("/ws", "127.0.0.1:8048", Origin="http://race.local"),
                     request("/ws?page=http%3A%2F%2Frace.local%2F", "127.0.0.1:8048")):
            answer = ask(server.web_port, sent)
            self.assertEqual(answer.status, 403)
            self.assertRegex(answer.text, "race.local.*127.0.0.1:8048.*proxy must pass Host on")
        server.logs("proxy must pass Host on")

    def test_with_url_it_may_drop_host(self):
        server = self.server("--web", 0, "--url", URL)
        self.assertEqual(invitation(server, "127.0.0.1:8048", "https://race.example")["url"], URL)
        policy = ask(server.web_port, request("/", "127.0.0.1")).headers["content-security-policy"]
        self.assertIn("wss://race.example;", policy)


if __name__ == "__main__":
    unittest.main()
