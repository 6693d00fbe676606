"""Starts the server or a baseline on one core, and puts a load on it from another."""

import contextlib
import json
import re
import socket
import subprocess
import tempfile
from pathlib import Path

from measure import BUILD, CORES

CROWD = 10000
CROWD_LOAD = {"players": CROWD, "rate": 3, "seconds": 4}


def pinned(core):
    return ["taskset", "--cpu-list", str(CORES[core])]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def serving(contender, *flags):
    """Gives the port and the process id of a fresh server."""
    with tempfile.TemporaryDirectory() as folder:
        port = free_port()
        command = {
            "race": [BUILD / "race2048-server", "--bind", "127.0.0.1", "--port", 0, "--seed",
                     "bench", "--countdown", 0, "--max-rate", 10000000, "--no-discovery"],
            "floor": [BUILD / "tests/bench/bench_floor"],
            "redis": ["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""],
        }[contender]
        server = subprocess.Popen([*pinned(0), *map(str, [*command, *flags])], cwd=folder,
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        try:
            ready = next(line for line in server.stdout if re.search("listening|Ready to", line))
            yield port if contender == "redis" else int(ready.split(":")[-1]), server.pid
        finally:
            server.kill()
            server.wait()


def status_figure(pid, name):
    return int(re.search(rf"^{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text(), re.M)[1])


def load(contender, *flags, players, room=None, depth=1, rate=0, seconds=1, work="moves"):
    """A function that measures one run."""
    def measure():
        with serving(contender, *flags) as (port, pid):
            empty_kib = status_figure(pid, "VmRSS")
            words = [BUILD / "tests/bench/bench_load", work, contender, port, pid, players,
                     room or players, depth, rate, seconds]
            figures = json.loads(subprocess.check_output([*pinned(-1), *map(str, words)]))
            grown = (status_figure(pid, "VmHWM") - empty_kib) * 1024
            return {**figures, "empty_kib": empty_kib, "bytes": grown / players}
    return measure
