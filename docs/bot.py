#!/usr/bin/env python3
"""A whole bot: it plays a race, or a match to its end, by keeping its tiles in a corner."""

import argparse
import os
import re
import socket
import sys
import time

WAYS = ["down", "left", "right", "up"]  # the later ones only when the earlier are blocked
FIELD = re.compile(r' ([\w-]+)=(?:"((?:\\.|[^"\\])*)"|([^ ]*))')  # key="quoted" or key=bare

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("host")
parser.add_argument("port", type=int)
parser.add_argument("--name", default="corner")
parser.add_argument("--room", default="main")
parser.add_argument("--password", default=os.environ.get("RACE2048_PASSWORD", ""))
options = parser.parse_args()
try:
    server = socket.create_connection((options.host, options.port))
except OSError as error:
    sys.exit(f"No server at {options.host} port {options.port}: {error.strerror}")
server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def send(verb: str, **fields: object) -> None:
    words = [verb]
    for key, value in fields.items():
        escaped = re.sub(r'["\\]', r"\\\g<0>", str(value))
        words.append(f'{key}="{escaped}"' if re.search(r'^$|[ "\\]', escaped) else f"{key}={value}")
    payload = " ".join(words).encode()
    server.sendall(b"%d %s\n" % (len(payload), payload))  # the length counts bytes


def parse(frame: str) -> tuple[str, dict[str, str]]:
    payload = frame.rstrip("\n").partition(" ")[2]
    fields = {key: bare or re.sub(r"\\(.)", r"\1", quoted)
              for key, quoted, bare in FIELD.findall(payload)}
    return payload.partition(" ")[0], fields


in_match = False
send("JOIN", name=options.name, room=options.room, password=options.password, bot=1, tag="join")
for verb, fields in map(parse, server.makefile(encoding="utf-8")):
    if verb == "ROOM":
        in_match = fields.get("best_of", "1") != "1"
        if fields["phase"] == "lobby":
            send("PING")  # if the match is over, CHAMPION comes before the answer
    elif verb == "PONG":
        send("READY")
    # Each board gets one move. After a pause or a handicap, a board comes unasked.
    elif verb == "BOARD" and fields["state"] == "racing":
        time.sleep(0.002)  # a server sends away whoever passes 2,000 commands a second
        blocked = fields.get("moved") == "0"
        send("MOVE", dir=WAYS[(WAYS.index(fields["dir"]) + 1) % 4 if blocked else 0])
    elif verb == "BOARD" and fields["state"] == "stuck":
        send("RETRY")
    elif verb == "WINNER":
        print(fields["name"], "wins with", fields["tile"], flush=True)
    elif verb == "END" and not in_match and fields["reason"] != "cancelled":
        send("QUIT")
    elif verb == "CHAMPION":
        print(fields["name"], "wins the match with", fields["points"], "points")
        send("QUIT")
    elif verb == "ERR" and fields.get("tag") == "join":
        sys.exit(fields["text"])
    # A move that meets a pause or the end is refused as wrong-phase, which is no fault.
    elif verb in ("ERR", "BYE") and fields["code"] != "wrong-phase":
        print(fields["text"], file=sys.stderr)
