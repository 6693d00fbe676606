"""A LAN of network namespaces. Nothing that is sent in it can reach the machine's own network."""

import os
import subprocess
import sys
import unittest

from harness import Test, eventually, proc

SKIPPED = 77
MARK = "RACE2048_OWN_NETWORK"


def main():
    """Runs the calling file's tests in a new, empty namespace."""
    unshare = ["unshare", "--net", "--mount"] + (["--map-root-user"] if os.geteuid() else [])
    if os.environ.get(MARK) == str(os.getpid()):
        unittest.main()
    if subprocess.run([*unshare, "true"]).returncode:
        print("skipped: these tests need root, or the right to make user namespaces")
        sys.exit(1 if os.environ.get("CI") else SKIPPED)
    os.environ[MARK] = str(os.getpid())
    os.execvp("unshare", [*unshare, sys.executable, "-B", *sys.argv])


def ip(*words, under=()):
    assert MARK in os.environ, "run this file as a program, so that it gets a network of its own"
    subprocess.run([*under, "ip", *map(str, words)], check=True)


class NetworkTest(Test):
    def setUp(self):
        ip("link", "set", "lo", "up")
        super().setUp()


class Machine:
    """Another machine, at 10.0.N.2, with a cable to this one at 10.0.N.1 and no default route."""

    def __init__(self, test, number, cable=None):
        holder = test.spawn("unshare", "--net", "cat", stdin=subprocess.PIPE)
        eventually(lambda: proc(holder.pid, "comm") == "cat\n", "the namespace")
        self.under = ("nsenter", "--preserve-credentials", "--net", "--target", str(holder.pid))
        self.cable = cable or f"cable{number}"
        ip("link", "add", self.cable, "type", "veth", "peer", "eth0", "netns", holder.pid)
        test.addCleanup(ip, "link", "delete", self.cable)
        self.move(number)
        ip("link", "set", self.cable, "up")
        ip("link", "set", "lo", "up", under=self.under)
        self.plug(True)

    def move(self, number):
        """Both ends go to another network, as to a hotspot."""
        self.address, self.here = f"10.0.{number}.2", f"10.0.{number}.1"
        for under, name, address in [((), self.cable, self.here),
                                     (self.under, "eth0", self.address)]:
            ip("-4", "address", "flush", "dev", name, under=under)
            ip("address", "add", f"{address}/24", "dev", name, under=under)

    def deafen(self, on):
        """Its link stays up, but nothing that it sends leaves it, and nobody is told."""
        ip("route", "add" if on else "delete", "blackhole", self.here, under=self.under)

    def plug(self, on):
        ip("link", "set", "eth0", "up" if on else "down", under=self.under)
        for under, name in [((), self.cable), (self.under, "eth0")] if on else []:
            show = [*under, "ip", "link", "show", name]
            eventually(lambda: b"state UP" in subprocess.check_output(show), f"{name} come up")
