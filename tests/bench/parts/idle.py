"""What a server uses while nothing happens."""

import socket
import time

from measure import report
from servers import serving, status_figure


def run():
    print("A server with nothing to do")
    with serving("race") as (port, pid), socket.create_connection(("127.0.0.1", port)) as ada:
        empty_kib = status_figure(pid, "VmRSS")
        ada.sendall(b"8 JOIN ada\n5 START\n")
        time.sleep(2)  # its link is looked at once, a second after the last write
        before = status_figure(pid, "voluntary_ctxt_switches")
        time.sleep(10)
        wakes = status_figure(pid, "voluntary_ctxt_switches") - before
    report("memory, empty", f"{empty_kib / 1024:.2f} MiB", "under 4", empty_kib < 4096)
    report("wake-ups in 10 s of a still race", str(wakes), "none", wakes == 0)
