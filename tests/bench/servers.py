"""Starts the server or a baseline on one core, and puts a load on it from another."""

import contextlib
import json
import re
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from measure import BUILD, CORES

CROWD = 10000
# A shared machine's speed changes from one second to the next, so many short turns compare best.
PARTY_LOAD, PARTY_TIMES = {"players": 100, "seconds": 0.2}, 5
CROWD_LOAD = {"players": CROWD, "rate": 3, "seconds": 4}


def pinned(core):
    return ["taskset", "--cpu-list", str(CORES[core])]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextlib.contextmanager
def serving(contender, *flags, under=()):
    """Gives the port and the process id of a fresh server."""
    with tempfile.TemporaryDirectory() as folder:
        port = free_port()
        race = [BUILD / "race2048-server", "--bind", "127.0.0.1", "--port", 0, "--seed", "bench",
                "--countdown", 0, "--max-rate", 10000000, "--no-discovery"]
        command, ready = {
            "race": (race, "listening"),
            "web": ([*race, "--web", port], "web on"),
            "floor": ([BUILD / "tests/bench/bench_floor"], "listening"),
            "redis": (["redis-server", "--bind", "127.0.0.1", "--port", port, "--save", ""],
                      "Ready to"),
        }[contender]
        server = subprocess.Popen([*pinned(0), *map(str, [*under, *command, *flags])], cwd=folder,
                                  stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        try:
            line = next(line for line in server.stdout if ready in line)
            yield int(line.split(":")[-1]) if ready == "listening" else port, server.pid
        finally:
            # Callgrind writes its counts only if the program is given the time.
            server.send_signal(signal.SIGTERM if under else signal.SIGKILL)
            server.wait()


def status_figure(pid, name):
    return int(re.search(rf"^{name}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text(), re.M)[1])


def run_load(contender, port, pid, *, players, room=None, depth=1, rate=0, seconds=1, watchers=0,
             work="moves"):
    words = [BUILD / "tests/bench/bench_load", work, contender, port, pid, players, room or players,
             depth, rate, seconds, watchers]
    return json.loads(subprocess.check_output([*pinned(-1), *map(str, words)]))


def load(contender, *flags, **work):
    """A function that measures one run."""
    def measure():
        with serving(contender, *flags) as (port, pid):
            empty_kib = status_figure(pid, "VmRSS")
            figures = run_load(contender, port, pid, **work)
            grown = (status_figure(pid, "VmHWM") - empty_kib) * 1024
            return {**figures, "empty_kib": empty_kib, "bytes": grown / work["players"]}
    return measure


def instructions_a_move(contender, **work):
    """Outside the kernel. Two runs differ only in their moves, so starting up drops out."""
    def count(rounds):
        with tempfile.NamedTemporaryFile("r") as counts:
            callgrind = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={counts.name}"]
            with serving(contender, under=callgrind) as (port, pid):
                figures = run_load(contender, port, pid, work="count", seconds=rounds, **work)
            return int(re.search(r"^totals: (\d+)", counts.read(), re.M)[1]), figures["moves"]
    (few, few_moves), (many, many_moves) = count(20), count(120)
    return (many - few) / (many_moves - few_moves)
