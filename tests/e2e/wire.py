"""A framed client, for tests to set beside the real programs."""

import re
import socket
import time

PATIENCE_S = 25


def framed(*payloads):
    return b"".join(b"%d %s\n" % (len(text.encode()), text.encode()) for text in payloads)


class Message(dict):
    def __init__(self, payload):
        self.verb = payload.split()[0]
        fields = re.findall(r' ([\w-]+)=(?:"((?:\\.|[^"\\])*)"|([^ \r\n]*))', payload)
        super().__init__((key, bare or re.sub(r"\\(.)", r"\1", quoted))
                         for key, quoted, bare in fields)


class Client:
    def __init__(self, host, port):
        self.socket = socket.create_connection((host, port), PATIENCE_S)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")
        self.asked = 0

    def close(self):
        self.lines.close()
        self.socket.close()

    def send(self, *payloads):
        self.socket.sendall(framed(*payloads))

    def hears(self, verb, **fields):
        """Passes over messages up to one like this."""
        deadline = time.monotonic() + PATIENCE_S
        while time.monotonic() < deadline and (line := self.lines.readline()):
            payload = line.decode().split(" ", 1)[1]
            if payload.startswith("#"):
                continue
            message = Message(payload)
            if all(message.get(key) == str(value) for key, value in fields.items()):
                if verb in (message.verb, None):
                    return message
        raise AssertionError(f"no {verb} with {fields} came")

    def ask(self, command, verb="OK"):
        self.asked += 1
        self.send(f"{command} tag={self.asked}")
        answer = self.hears(None, tag=self.asked)
        assert answer.verb == verb, f"{command} got {answer.verb} {answer}"
        return answer

    def plays(self, *directions):
        return [self.ask(f"MOVE {direction}", "BOARD") for direction in directions][-1]

    def rows(self):
        count = int(self.ask("SCORES", "SCORES")["rows"])
        return {row["name"]: row for row in (self.hears("ROW") for _ in range(count))}
