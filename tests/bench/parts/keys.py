"""How soon the terminal client answers a key."""

import fcntl
import os
import pty
import select
import statistics
import struct
import subprocess
import tempfile
import termios
import time
import tty

from measure import BUILD, alternate, compare, report

# A key waits for a quiet screen. These must be under a second, as the clock is drawn that often.
FIRST_QUIET_S, QUIET_S = 0.5, 0.003


def key_presses(command):
    """From each key to the first output that follows it, on an 80x24 terminal."""
    ours, theirs = pty.openpty()
    fcntl.ioctl(ours, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
    tty.setraw(theirs)
    with tempfile.TemporaryDirectory() as state:
        env = {**os.environ, "TERM": "xterm-256color", "LANG": "C.UTF-8", "XDG_STATE_HOME": state}
        program = subprocess.Popen(command, stdin=theirs, stdout=theirs, env=env)
        times = []
        for number in range(1000):
            while select.select([ours], [], [], QUIET_S if number else FIRST_QUIET_S)[0]:
                os.read(ours, 65536)
            start = time.perf_counter()
            os.write(ours, b"awds"[number % 4:][:1])
            select.select([ours], [], [], 1)
            times.append((time.perf_counter() - start) * 1000)
        program.terminate()
        program.wait()
    return {"p99_ms": statistics.quantiles(times, n=100)[-1]}


def run():
    print("Key press to changed screen, on loopback")
    # A board this large does not get stuck, so every key changes the screen.
    solo = [BUILD / "race2048", "solo", "--size", "8", "--seed", "bench", "--target", "131072"]
    client, echo = alternate(lambda: key_presses(solo), lambda: key_presses(["cat"]))
    compare("p99 / that of cat's echo", client, echo, "p99_ms")
    report("p99", f"{client.median('p99_ms'):.2f} ms", "under 16.7", client.median("p99_ms") < 16.7)
