#!/usr/bin/env python3
"""A whole bot: it plays one race by keeping its tiles in a corner. Usage: bot.py HOST PORT"""

import shlex
import socket
import sys
import time

WAYS = ["down", "left", "right", "up"]  # the later ones only when the earlier are blocked
server = socket.create_connection((sys.argv[1], int(sys.argv[2])))


def send(payload: str) -> None:
    server.sendall(b"%d %s\n" % (len(payload.encode()), payload.encode()))


send("JOIN name=corner bot=1")
send("READY")
for frame in server.makefile(encoding="utf-8"):
    verb, *words = shlex.split(frame.split(" ", 1)[1])
    fields = dict(word.split("=", 1) for word in words)
    if verb == "BOARD" and fields["state"] == "stuck":
        send("RETRY")
    elif verb == "BOARD" and fields["state"] == "racing":
        time.sleep(0.002)  # a server sends away whoever passes 2,000 commands a second
        blocked = fields.get("moved") == "0"
        send("MOVE dir=" + WAYS[WAYS.index(fields["dir"]) + 1 if blocked else 0])
    elif verb == "WINNER":
        print(fields["name"], "wins with", fields["tile"])
    elif verb == "END":
        send("QUIT")
    elif verb in ("ERR", "BYE"):
        print(fields["text"], file=sys.stderr)
