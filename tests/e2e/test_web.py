"""The page's port, without a browser: HTTP and WebSocket, well-formed and not."""

import re
import socket
import unittest

from harness import Test
from wire import PATIENCE_S

# The key and its answer are the example in RFC 6455.
UPGRADE = ("GET /ws HTTP/1.1\r\nHost: attic:1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
           "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n")
ACCEPT = b"s3pPLMBiTxaQ9kYGzzhZRbK+xOo="


def masked(payload, opcode=1):
    size = bytes([128 + len(payload)]) if len(payload) < 126 else \
        b"\xfe" + len(payload).to_bytes(2, "big")
    return bytes([128 + opcode]) + size + bytes(4) + payload


class Web(Test):
    def setUp(self):
        super().setUp()
        self.game = self.server("--web", 0)

    def exchange(self, request, frames=b""):
        """All that comes back before the server closes the connection."""
        with socket.create_connection(("127.0.0.1", self.game.web_port), PATIENCE_S) as caller:
            caller.sendall(request.encode() + frames)
            with caller.makefile("rb") as answer:
                return answer.read()

    def test_only_the_embedded_files_are_served_and_all_under_a_strict_policy(self):
        for line, status in [("GET /", 200), ("GET /screen?room=b", 200), ("HEAD /main.js", 200),
                             ("GET /../CMakeLists.txt", 404), ("GET /etc/passwd", 404),
                             ("POST /", 405), ("GET /ws", 400), ("GET /" + "a" * 9000, 431),
                             ("JOIN ada\r\n", 400)]:
            answer = self.exchange(f"{line} HTTP/1.1\r\nHost: attic\r\n\r\n")
            self.assertEqual(int(answer.split()[1]), status, line[:30])
            self.assertIn(b"Content-Security-Policy: default-src 'none'", answer)
            self.assertNotIn(b"unsafe-", answer)

    def test_a_websocket_carries_the_same_commands(self):
        heard = self.exchange(UPGRADE + "Origin: http://attic:1\r\n\r\n",
                              masked(b"JOIN ada") + masked(b"START") + masked(b"QUIT"))
        self.assertIn(ACCEPT, heard)
        self.assertRegex(heard, re.compile(rb"HELLO.*WELCOME.*\nROOM .*\nBOARD .*code=quit", re.S))

    def test_another_sites_page_is_refused(self):
        for origin in ("http://elsewhere", "http://attic:2", "null"):
            self.assertIn(b" 403 ", self.exchange(UPGRADE + f"Origin: {origin}\r\n\r\n"))

    def test_a_malformed_frame_closes_its_own_connection_only(self):
        ada = self.game.seat("JOIN ada")
        for frames, sign in [(masked(b"x" * 1025), b"code=too-long"),
                             (masked(b"x", opcode=2), b"code=bad-frame"),
                             (masked(b"x" * 5000), b"\x88\x02\x03\xf1"),
                             (masked(b"\xff"), b"\x88\x02\x03\xef"),
                             (b"\x81\x01x", b"\x88\x02\x03\xea")]:
            self.assertIn(sign, self.exchange(UPGRADE + "\r\n", frames))
        ada.ask("PING", "PONG")

    def test_a_request_that_never_ends_is_closed(self):
        self.assertEqual(self.exchange("GET / HTTP/1.1\r\n"), b"")


if __name__ == "__main__":
    unittest.main()
