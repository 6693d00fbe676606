"""How soon the terminal is back after the server is. Run by parts/lag.py.

Each trial has a terminal here and a server on a machine of its own, all in network namespaces, and
the trials run side by side. A terminal tries again in a cycle of about four seconds, so the outages
of one kind end at different points of that cycle.
"""

import os
import signal
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from console import Console
from measure import report

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))
import network  # noqa: E402
from harness import record_holding  # noqa: E402

OUTAGES_S = (10, 160)
LONGER_BY_S = [step / 2 for step in range(8)]
TARGET_S = 2
PATIENCE_S = 60


class Trial:
    """A race of one."""

    def __init__(self, lan, number):
        self.lan = lan
        self.machine = network.Machine(lan, number)
        self.records = lan.folder / f"records{number}"
        self.serve()
        self.console = lan.enterContext(Console(self.machine.address, "ada"))
        self.wait_until(lambda screen: "ready" in screen)
        self.watch().ask("START")
        self.wait_until(lambda screen: "Score 0" in screen)
        self.console.press("right")
        record_holding(self.records, "\nMOVE ")

    def serve(self):
        self.server = self.lan.server("--min-players", 1, "--grace", 600, "--host-key", "k",
                                      "--records", self.records, under=self.machine.under, where=())

    def watch(self):
        watcher = self.lan.connect(self.server.port, self.machine.address)
        watcher.ask("WATCH key=k", "WELCOME")
        return watcher

    def wait_until(self, holds):
        deadline = time.monotonic() + PATIENCE_S
        while not holds(screen := "\n".join(self.console.lines)):
            assert self.console.read(deadline) and time.monotonic() < deadline, screen

    def refuse(self, on):
        """The server is killed, and takes the race up again from its record."""
        if on:
            self.server.stop(signal.SIGKILL)
        else:
            self.serve()

    def drop(self, on):
        self.machine.deafen(on)

    def seconds_to_return(self, fault, outage_s):
        fault(self, True)
        self.console.idle(time.monotonic() + outage_s)
        self.wait_until(lambda screen: "Reconnecting" in screen)
        fault(self, False)
        mended = time.monotonic()
        self.wait_until(lambda screen: "Reconnecting" not in screen)
        late_s = time.monotonic() - mended
        row = self.watch().rows()["ada"]
        assert row["state"] == "racing" and "away" not in row, row
        return late_s


def measure(lan):
    # Since 6.5 Linux repeats a lost SYN every second at first. Older ones double the wait at once,
    # which is the harder case. The setting is this namespace's alone.
    linear = Path("/proc/sys/net/ipv4/tcp_syn_linear_timeouts")
    if linear.exists():
        linear.write_text("0")
    kinds = [(f"{what}, {outage_s} s", fault, outage_s)
             for what, fault in [("refused", Trial.refuse), ("packets vanish", Trial.drop)]
             for outage_s in OUTAGES_S]
    count = len(kinds) * len(LONGER_BY_S)
    with ThreadPoolExecutor(count) as threads:
        trials = iter(list(threads.map(lambda number: Trial(lan, number + 1), range(count))))
        under_way = {what: [threads.submit(next(trials).seconds_to_return, fault, outage_s + more_s)
                            for more_s in LONGER_BY_S]
                     for what, fault, outage_s in kinds}
        for what, futures in under_way.items():
            late_s = [future.result() for future in futures]
            report(what, f"at worst {max(late_s):.2f} s, median {statistics.median(late_s):.2f} s",
                   f"within {TARGET_S} s", max(late_s) <= TARGET_S)


def run():
    """Runs this file again, in a network of its own."""
    print("The terminal is back after the server is, from an outage", flush=True)
    unshare = ["unshare", "--net"] + (["--map-root-user"] if os.geteuid() else [])
    if subprocess.run([*unshare, "true"]).returncode:
        report("skipped", "this needs root, or the right to make user namespaces")
        return
    subprocess.run([*unshare, sys.executable, "-B", __file__], check=True,
                   env={**os.environ, network.MARK: "bench"})


def main():
    lan = network.NetworkTest()
    lan.setUp()
    try:
        measure(lan)
    finally:
        lan.doCleanups()


if __name__ == "__main__":
    main()
