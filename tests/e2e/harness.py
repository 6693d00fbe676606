"""What every end-to-end test starts from: a folder of its own, the programs, and patience.

When a test ends, no process that it started may be left and no sanitizer may have spoken.
"""

import os
import re
import select
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from wire import PATIENCE_S, Client

TOP = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("RACE2048_BUILD", TOP / "build"))
CLIENT, SERVER = str(BUILD / "race2048"), str(BUILD / "race2048-server")
PRIVATE = ("--bind", "127.0.0.1", "--port", "0", "--no-discovery")
USUAL = ("--seed", "demo", "--countdown", "0", "--title", "attic")


def eventually(look, what, patience_s=PATIENCE_S):
    """Returns the first true thing that `look` gives. `what` may be a function."""
    deadline = time.monotonic() + patience_s
    while not (found := look()):
        assert time.monotonic() < deadline, f"never saw {what() if callable(what) else what}"
        time.sleep(0.01)
    return found


def run(*command, **options):
    """Runs a step of a build, which must succeed. Returns all that it printed."""
    done = subprocess.run([str(word) for word in command], text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, **options)
    assert done.returncode == 0, f"{shlex.join(done.args)}:\n{done.stdout}"
    return done.stdout


def record_holding(folder, text, pattern="*.race"):
    """Waits for a file in a records folder that holds this text."""
    def look():
        return [path for path in folder.glob(pattern) if text in path.read_text()]
    return eventually(look, f"{pattern} with {text!r}")[0]


def proc(pid, name):
    try:
        return Path(f"/proc/{pid}/{name}").read_bytes().decode(errors="replace")
    except OSError:
        return ""


def status_figure(pid, name):
    return int(re.search(rf"^{name}:\s+(\d+)", proc(pid, "status"), re.M)[1])


class Server:
    def __init__(self, test, command):
        self.test = test
        self.log_path = Path(tempfile.mkstemp(dir=test.folder, suffix=".log")[1])
        with self.log_path.open("w") as log:
            self.process = test.spawn(*command, stdout=subprocess.PIPE, stderr=log, bufsize=0)
        self.port = int(self.announced(r"listening on \S+:(\d+)"))
        self.address = f"127.0.0.1:{self.port}"
        if "--web" in command:
            self.web_port = int(self.announced(r"web on http://\S+:(\d+)/"))

    def announced(self, pattern):
        assert select.select([self.process.stdout], [], [], PATIENCE_S)[0], "it never got ready"
        found = re.fullmatch(pattern + "\n", self.process.stdout.readline().decode())
        assert found, self.log()
        return found[1]

    def log(self):
        return self.log_path.read_text()

    def logs(self, text):
        eventually(lambda: text in self.log(), lambda: f"{text!r} in the log:\n{self.log()}")

    def seat(self, command):
        return self.test.seat(self.port, command)

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        status = self.process.wait(PATIENCE_S)
        assert status == (-number if number == signal.SIGKILL else 0), self.log()


class Test(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="r2048-")
        self.addCleanup(folder.cleanup)
        self.addCleanup(self.check_nothing_is_left)
        self.folder = Path(folder.name)
        self.state = self.folder / "race2048"
        self.records = self.folder / "records"
        reports = f"log_path={self.folder}/report:quarantine_size_mb=1"
        self.env = {
            "PATH": f"{BUILD}:{os.environ['PATH']}:/usr/sbin", "HOME": folder.name,
            "XDG_STATE_HOME": folder.name, "USER": "ada", "LANG": "C.UTF-8",
            "ASAN_OPTIONS": reports, "UBSAN_OPTIONS": reports,
        }

    def programs(self, name="race2048"):
        """The ids of this test's live processes whose names begin so."""
        mark = f"ASAN_OPTIONS=log_path={self.folder}/"
        return [int(pid) for pid in os.listdir("/proc") if pid.isdigit()
                and proc(pid, "comm").startswith(name) and mark in proc(pid, "environ")]

    def check_nothing_is_left(self):
        try:
            eventually(lambda: not self.programs(), "the last process go")
        finally:
            for pid in self.programs():
                os.kill(pid, signal.SIGKILL)
        self.assertEqual([report.read_text() for report in self.folder.glob("report*")], [])

    def spawn(self, *command, **options):
        options = {"stdin": subprocess.DEVNULL, "env": self.env, **options}
        process = subprocess.Popen([str(word) for word in command], **options)
        self.addCleanup(process.communicate, timeout=PATIENCE_S)
        self.addCleanup(process.terminate)
        return process

    def call(self, *command, status=0, text="", patience_s=PATIENCE_S):
        """Runs a command to its end. Returns its output, or its one line of complaint."""
        done = subprocess.run([str(word) for word in command], env=self.env, input=text,
                              capture_output=True, text=True, timeout=patience_s)
        self.assertEqual(done.returncode, status, f"{command}: {done.stdout}{done.stderr}")
        if status:
            self.assertEqual(done.stderr.count("\n"), 1, done.stderr)
        return done.stderr if status else done.stdout

    def server(self, *flags, under=(), where=PRIVATE, program=SERVER):
        server = Server(self, (*under, program, *where, *USUAL, *flags))
        self.addCleanup(lambda: server.process.returncode is None and server.stop())
        return server

    def recording(self, *flags, **options):
        return self.server("--records", self.records, *flags, **options)

    def record(self, holding):
        return record_holding(self.records, holding)

    def connect(self, port, host="127.0.0.1"):
        client = Client(host, port)
        self.addCleanup(client.close)
        return client

    def seat(self, port, command):
        client = self.connect(port)
        client.welcome = client.ask(command, "WELCOME")
        return client
