"""The server goes on answering, whatever the system does to it; or it refuses to start."""

import os
import pty
import resource
import select
import signal
import subprocess
import time
import unittest

from harness import PRIVATE, SERVER, USUAL, Test, eventually, proc
from wire import PATIENCE_S


class Endurance(Test):
    def test_a_log_on_a_terminal_that_nobody_reads_loses_lines_and_counts_them(self):
        terminal, its_end = pty.openpty()
        self.addCleanup(os.close, terminal)
        self.addCleanup(os.close, its_end)
        server = self.spawn(SERVER, *PRIVATE, *USUAL, "--trace", "--max-rate", 0,
                            stdout=subprocess.PIPE, stderr=its_end)
        ada = self.seat(int(server.stdout.readline().split(b":")[-1]), "JOIN ada")

        def flood():
            for _ in range(100):
                ada.send(*["PING " + "x" * 250] * 100)
                ada.ask("ROOM", "ROOM")

        flood()
        log = b""
        while b" lines were lost while the log was not being read" not in log[-8192:]:
            self.assertTrue(select.select([terminal], [], [], PATIENCE_S)[0], log[-200:])
            log += os.read(terminal, 4096)
        flood()
        server.terminate()
        self.assertEqual(server.wait(PATIENCE_S), 0)

    def test_records_without_room_for_their_threads_are_refused_at_the_start(self):
        # A limit on memory would stop the sanitizers first, so the stacks are made too large.
        self.env["UV_THREADPOOL_SIZE"] = "1024"
        complaint = self.call("prlimit", f"--stack={2 ** 38}", SERVER, *PRIVATE, "--records",
                              self.folder, status=1)
        self.assertRegex(complaint, "cannot start the threads .*--records.*ulimit -v")

    def test_callers_wait_while_no_descriptor_is_to_be_had(self):
        server = self.server()
        ada = server.seat("JOIN ada")
        limits = resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (3, limits[1]))
        bob = self.connect(server.port)
        server.logs("callers have to wait: Too many open files")
        ada.ask("PING", "PONG")
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, limits)
        bob.ask("JOIN bob", "WELCOME")

    def test_time_in_which_the_server_is_stopped_is_neither_race_time_nor_grace_time(self):
        server = self.server("--time-limit", 3, "--grace", 3)
        ada, bob = server.seat("JOIN ada"), server.seat("JOIN bob")
        began = time.monotonic()
        ada.ask("START")
        bob.close()
        ada.hears("ROW", name="bob", away=1)
        server.process.send_signal(signal.SIGSTOP)
        eventually(lambda: "T (stopped)" in proc(server.process.pid, "status"), "it stop")
        stopped = time.monotonic()
        time.sleep(3.2)  # the freeze itself
        frozen_s = time.monotonic() - stopped
        server.process.send_signal(signal.SIGCONT)

        scores = ada.ask("SCORES", "SCORES")
        self.assertLess(int(scores["ms"]) / 1000, time.monotonic() - began - frozen_s + 0.05)
        server.seat(f"RESUME {bob.welcome['token']}").plays("right")
        self.assertEqual(ada.hears("END")["reason"], "time")


if __name__ == "__main__":
    unittest.main()
