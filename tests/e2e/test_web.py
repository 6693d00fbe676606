"""The page's port, without a browser: HTTP and WebSocket, well-formed and not."""

import gzip
import re
import socket
import time
import unittest
from email.utils import formatdate, parsedate_to_datetime
from urllib.parse import urljoin

from harness import TOP, Test
from web import ACCEPT, ask, commands, dial, masked, request, upgrade


class Web(Test):
    def setUp(self):
        super().setUp()
        self.game = self.server("--web", 0)

    def ask(self, sent, frames=b""):
        return ask(self.game.web_port, sent, frames)

    def test_only_the_embedded_files_are_served_and_all_under_a_strict_policy(self):
        for line, status in [("GET /", 200), ("GET /screen?room=b", 200), ("HEAD /main.js", 200),
                             ("GET /../CMakeLists.txt", 404), ("GET /etc/passwd", 404),
                             ("POST /", 405), ("GET /ws", 400), ("GET /" + "a" * 33000, 431),
                             ("JOIN ada\r\n", 400)]:
            answer = self.ask(f"{line} HTTP/1.1\r\nHost: attic\r\n\r\n".encode())
            self.assertEqual(answer.status, status, line[:30])
            self.assertRegex(answer.headers["content-security-policy"], "^default-src 'none'")
            self.assertNotIn("unsafe-", answer.headers["content-security-policy"])
            self.assertEqual(answer.body == b"", line.startswith("HEAD"))

    def test_a_browser_may_keep_the_pages_files_but_not_the_page_that_names_them(self):
        page = self.ask(request("/"))
        self.assertEqual(page.headers["cache-control"], "no-cache")
        files = re.findall(r' (?:href|src)="(.*?)"', page.text)
        self.assertIn("main.js", [file.split("/", 2)[2] for file in files])
        for file in files:
            self.assertIn("immutable", self.ask(request(f"/{file}")).headers["cache-control"])
        for target, status in [("/main.js", 200), ("/v/0123456789ab/main.js", 404)]:
            answer = self.ask(request(target))
            self.assertEqual((answer.status, answer.headers["cache-control"]), (status, "no-cache"))

    def test_the_whole_page_is_a_few_small_files(self):
        files = re.findall(r' (?:href|src)="(.*?)"', self.ask(request("/")).text)
        self.assertLess(len(files), 6, "a browser asks one host for six files at a time")
        answers = [self.ask(request(f"/{file}", Accept_Encoding="gzip")) for file in ["", *files]]
        self.assertLess(sum(len(answer.body) for answer in answers), 45000)
        for answer in answers:
            self.assertNotRegex(gzip.decompress(answer.body), rb'(import|from) ?"\./')

    def test_the_sources_are_served_as_they_are(self):
        for name in ("main.js", "model/seat.js", "style/base.css", "icon.svg"):
            self.assertEqual(self.ask(request(f"/{name}")).body,
                             (TOP / "server/web/page" / name).read_bytes())

    def test_only_a_caller_that_accepts_gzip_is_sent_it(self):
        plain = self.ask(request("/")).body
        for accepted, zipped in [("gzip, deflate", True), ("br,\tGZIP ; q=0.5", True),
                                 ("br\r\nAccept-Encoding: gzip", True), (None, False), ("", False),
                                 ("identity", False), ("gzip;q=0.0, br;q=1", False)]:
            answer = self.ask(request("/", Accept_Encoding=accepted))
            self.assertEqual(answer.headers.get("content-encoding"), "gzip" if zipped else None)
            self.assertEqual(answer.headers["vary"], "Accept-Encoding")
            self.assertEqual(int(answer.headers["content-length"]), len(answer.body))
            self.assertEqual(gzip.decompress(answer.body) if zipped else answer.body, plain)

    def test_a_page_that_the_browser_has_is_not_sent_again(self):
        tag, other = (self.ask(request(target)).headers["etag"] for target in ("/", "/main.js"))
        for kept, status in [(tag, 304), (f"{other}, {tag}", 304), ("*", 304), (other, 200)]:
            answer = self.ask(request("/", If_None_Match=kept))
            self.assertEqual((answer.status, answer.headers["etag"]), (status, tag))
            self.assertEqual(answer.body == b"", status == 304)

    def test_the_policy_names_the_websockets_address(self):
        for host, sources in [("Attic:8048", "ws://attic:8048 wss://attic:8048"),
                              ("race.local", "ws://race.local wss://race.local"),
                              ("[fd00::1]:8048", "ws: wss:")]:
            self.assertIn(f"connect-src 'self' {sources};",
                          self.ask(request("/", host)).headers["content-security-policy"])

    def test_the_projectors_address_may_end_in_a_slash(self):
        for query in ("", "?room=b&key=" + "k" * 32000):
            answer = self.ask(request(f"/screen/{query}"))
            self.assertEqual(answer.status, 302)
            self.assertEqual(urljoin("https://attic/2048/screen/", answer.headers["location"]),
                             f"https://attic/2048/screen{query}")

    def test_the_cookies_of_other_programs_on_the_host_do_no_harm(self):
        cookies = "; ".join(f"{name}={'x' * 4095}" for name in "abcdefg")
        self.assertEqual(self.ask(request("/", Cookie=cookies)).status, 200)
        self.assertIn("WELCOME", self.ask(upgrade(Cookie=cookies), commands("JOIN a", "QUIT")).text)

    def test_every_answer_is_dated(self):
        for sent in (request("/"), request("/nothing"), b"JOIN ada\r\n"):
            before = int(time.time())
            date = self.ask(sent).headers["date"]
            moment = parsedate_to_datetime(date).timestamp()
            self.assertEqual(date, formatdate(moment, usegmt=True))
            self.assertTrue(before - 1 <= moment <= time.time(), date)

    def test_host_must_be_given_once_and_be_a_host(self):
        self.assertRegex(self.ask(request("/", None)).text, "no Host.*proxy")
        for host in (None, "", "a b", "a/b", "a:b", "a:65536", "a;script-src", "[::1", "a" * 300,
                     "a\r\nHost: a"):
            self.assertEqual(self.ask(request("/", host)).status, 400, host)
        self.assertEqual(self.ask(request("/", " attic \t")).status, 200)
        self.assertEqual(self.ask(b"GET / HTTP/1.0\r\n\r\n").status, 200)

    def test_a_whole_url_is_served_and_its_host_is_the_one_that_counts(self):
        for target, status in [("http://attic/", 200), ("http://attic:1", 200),
                               ("HTTP://attic?room=b", 200), ("http://attic/main.js?1", 200),
                               ("http://attic/nothing", 404), ("ftp://attic/", 400)]:
            self.assertEqual(self.ask(request(target)).status, status, target)
        for origin, status in [("http://cellar", 101), ("http://attic:1", 403)]:
            answer = self.ask(upgrade("http://cellar/ws", Origin=origin), commands("QUIT"))
            self.assertEqual(answer.status, status, origin)

    def test_a_wrong_websocket_version_is_told_the_right_one(self):
        for version in (8, 14, None):
            answer = self.ask(upgrade(Sec_WebSocket_Version=version))
            self.assertEqual((answer.status, answer.headers["sec-websocket-version"]), (426, "13"))
        self.assertEqual(self.ask(upgrade(Sec_WebSocket_Key="short")).status, 400)

    def test_a_websocket_carries_the_same_commands(self):
        answer = self.ask(upgrade(Origin="http://attic:1") + commands("JOIN ada", "START", "QUIT"))
        self.assertEqual(answer.headers["sec-websocket-accept"], ACCEPT)
        self.assertRegex(answer.text,
                         re.compile(r"HELLO.*WELCOME.*\nROOM .*\nBOARD .*code=quit", re.S))

    def test_browsers_whose_frames_arrive_in_pieces_are_not_mixed_up(self):
        """They take turns with each byte. A third's PING shows that the server has read it."""
        def frames(name):
            return (masked(b"JOIN ", last=False) + masked(b"?", opcode=9) + masked(name, opcode=0)
                    + commands("PING " + "x" * 130, "QUIT"))
        third, callers = self.game.seat("WATCH attic"), [dial(self.game.web_port) for _ in "ab"]
        for caller in callers:
            self.addCleanup(caller.close)
            caller.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            caller.sendall(upgrade())
        for pair in zip(frames(b"ada"), frames(b"bob")):
            for caller, byte in zip(callers, pair):
                caller.sendall(bytes([byte]))
            third.ask("PING", "PONG")
        for caller, name in zip(callers, (b"ada", b"bob")):
            with caller.makefile("rb") as stream:
                self.assertRegex(stream.read(),
                                 rb"(?s)WELCOME id=. name=%s .*x{130}.*code=quit" % name)

    def test_commands_that_come_with_the_close_are_still_answered(self):
        answer = self.ask(upgrade(), commands("PING last") + masked(b"", opcode=8))
        self.assertIn(b"PONG text=last\x88", answer.body)

    def test_another_sites_page_is_refused(self):
        for origin in ("http://elsewhere", "http://attic:2", "http://attic", "null", ""):
            for target in ("/ws", "/ws?page=http://attic:1/"):
                self.assertEqual(self.ask(upgrade(target, Origin=origin)).status, 403, origin)

    def test_a_malformed_frame_closes_its_own_connection_only(self):
        ada = self.game.seat("JOIN ada")
        for frames, sign in [(masked(b"x" * 1025), b"code=too-long"),
                             (masked(b"x", opcode=2), b"code=bad-frame"),
                             (masked(b"x" * 5000), b"\x88\x02\x03\xf1"),
                             (masked(b"\xff"), b"\x88\x02\x03\xef"),
                             (b"\x81\x01x", b"\x88\x02\x03\xea")]:
            self.assertIn(sign, self.ask(upgrade(), frames).body)
        ada.ask("PING", "PONG")

    def test_a_request_that_never_ends_is_closed(self):
        with dial(self.game.web_port) as caller:
            caller.sendall(b"GET / HTTP/1.1\r\n")
            self.assertEqual(caller.recv(1), b"")


if __name__ == "__main__":
    unittest.main()
