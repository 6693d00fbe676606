"""HTTP and WebSocket by hand, for tests of the page's port."""

import re
import socket

from wire import PATIENCE_S, Message

# The key and its answer are the example in RFC 6455.
KEY, ACCEPT = "dGhlIHNhbXBsZSBub25jZQ==", "s3pPLMBiTxaQ9kYGzzhZRbK+xOo="


def request(target, host="attic:1", **headers):
    """A header that is None is left out."""
    lines = [f"{name.replace('_', '-')}: {value}\r\n"
             for name, value in {"Host": host, **headers}.items() if value is not None]
    return f"GET {target} HTTP/1.1\r\n{''.join(lines)}\r\n".encode()


def upgrade(target="/ws", host="attic:1", **headers):
    usual = {"Upgrade": "websocket", "Connection": "Upgrade", "Sec_WebSocket_Version": 13,
             "Sec_WebSocket_Key": KEY}
    return request(target, host, **{**usual, **headers})


def masked(payload, opcode=1, last=True):
    size = bytes([128 + len(payload)]) if len(payload) < 126 else \
        b"\xfe" + len(payload).to_bytes(2, "big")
    return bytes([128 * last + opcode]) + size + bytes(4) + payload


def commands(*payloads):
    return b"".join(masked(payload.encode()) for payload in payloads)


class Answer:
    """All that came back before the server closed the connection."""

    def __init__(self, caller, sent, frames=b""):
        """The frames are sent once the head has come, as a browser would."""
        with caller, caller.makefile("rb") as stream:
            caller.sendall(sent)
            self.status = int(stream.readline().split()[1])
            self.headers = {}
            while line := stream.readline().decode().strip():
                name, value = line.split(": ", 1)
                self.headers[name.lower()] = value
            if self.status == 101:
                caller.sendall(frames)
            self.body = stream.read()
        self.text = self.body.decode(errors="replace")

    def message(self, verb):
        found = re.search(rf"{verb} [ -~]*", self.text)
        assert found, f"no {verb} in {self.status} {self.text!r}"
        return Message(found[0])


def dial(port, host="127.0.0.1"):
    return socket.create_connection((host, port), PATIENCE_S)


def ask(port, sent, frames=b""):
    return Answer(dial(port), sent, frames)
