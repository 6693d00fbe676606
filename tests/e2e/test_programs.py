"""The two programs from a shell: flags, failures, netcat, bots and the demo."""

import os
import signal
import socket
import subprocess
import threading
import unittest

from harness import BUILD, CLIENT, PRIVATE, SERVER, Test, eventually
from window import Window


class Programs(Test):
    def test_wrong_usage_is_named_in_one_line(self):
        for words, named in [
            ((SERVER, "--prot", 1), "--prot"), ((SERVER, "--port", "x"), "--port"),
            ((SERVER, "--size", 3), "--target"),
            ((CLIENT, "demo", "--size", 3, "--target", 2048), "--target"),
            ((SERVER, "--start", "2,2"), "--start"),
            ((SERVER, "--title", "\033[2J"), "--title"), ((SERVER, "--lives"), "--lives"),
            ((SERVER, "--password", "p" * 200), "--password"),
            ((CLIENT, "jion"), "jion"), ((CLIENT, "127.0.0.1"), "race2048 join 127.0.0.1"),
            ((CLIENT, "join", "127.0.0.1:0"), "port"), ((CLIENT, "join", "[::1"), "[::1"),
            ((CLIENT, "join", "127.0.0.1", "--name", " "), "--name"),
            ((CLIENT, "join", "127.0.0.1", "--bots", 1), "--bots"),
            ((CLIENT, "bot", "127.0.0.1", "--skill", "best"), "easy|normal|hard"),
            ((CLIENT, "verify"), "FILE"), ((CLIENT, "verify", "a", "b"), "b is"),
            ((CLIENT, "demo", "--target", 100), "--target"),
            ((CLIENT, "solo", "--bots", 1), "race2048 solo --help"),
        ]:
            self.assertIn(named, self.call(*words, status=2))

    def test_the_client_gives_a_small_board_a_target_that_fits(self):
        host = f"race2048 host {' '.join(PRIVATE)} --web 0"
        for flags, target in [("--size 3", 256), ("--size=3 --target 1024", 1024),
                              ("--start 256,0,0/0,0,0/0,0,2", 512),
                              ("--preset survival --size 3", 256)]:
            Window(self, f"{host} {flags}").shows(f"3×3, first to {target}")
        Window(self, "race2048 solo --size 3").shows("to 256", "Score 0")

    def test_a_client_without_the_tools_wins_a_race(self):
        server = self.server("--target", 8)
        window = Window(self, f"{BUILD}/tests/e2e/race2048-small join {server.address}")
        window.shows("0 of 1 ready")
        server.seat("JOIN bob")
        window.shows("bob")
        window.presses("Enter")
        window.shows("Score 0")
        window.presses("Right", "Left", "Up")
        window.shows("You win!", "tiles verified")

    def test_both_tell_their_version(self):
        self.assertRegex(self.call(CLIENT, "--version"), r"^race2048 \d+\.\d+\.\d+\n$")
        self.assertRegex(self.call(SERVER, "--version"), r"^race2048-server \d+\.\d+\.\d+\n$")

    def test_a_port_in_use_suggests_another(self):
        port = self.server().port
        complaint = self.call(SERVER, *PRIVATE, "--port", port, status=1)
        self.assertRegex(complaint, f"port {port} is in use.*--port")

    def test_a_refused_connection_says_what_to_try(self):
        with socket.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            window = Window(self, f"race2048 join 127.0.0.1 {unused.getsockname()[1]}")
            window.exits(1)
        window.shows("No server is listening there; check the address")

    def test_another_kind_of_server_is_called_what_it_is(self):
        with socket.create_server(("127.0.0.1", 0)) as other:
            def greet():
                with other.accept()[0] as caller:
                    caller.sendall(b"SSH-2.0-\033[2J\r\n")
                    caller.recv(100)
            threading.Thread(target=greet).start()
            complaint = self.call(CLIENT, "bot", "127.0.0.1", other.getsockname()[1], status=1)
        self.assertIn("not a race2048 server", complaint)

    def test_a_script_piped_into_netcat_wins(self):
        server = self.server("--target", 8, "--countdown", 0.2)
        heard = self.call("nc", "-N", "127.0.0.1", server.port, text="JOIN ada\nSTART\nda\nup")
        self.assertIn("# ada wins, first to 8, in 3 moves", heard)
        server.logs("won by ada")

    def test_terminal_netcat_and_bot_hear_the_same_winner(self):
        server = self.server("--target", 8, "--min-players", 3)
        terminal = Window(self, f"race2048 join {server.address}")
        netcat = Window(self, f"nc 127.0.0.1 {server.port}")
        bot = self.spawn(CLIENT, "bot", server.address, "--speed", 0.001, "--races", 1,
                         stdout=subprocess.PIPE, text=True)
        netcat.shows("Type JOIN yourname")
        netcat.types("JOIN bob\nREADY\n")
        terminal.shows("2 of 3 ready")
        terminal.presses("Space")
        netcat.shows("Type w a s d")
        netcat.types("daw\n")
        result = "bob wins, first to 8, in 3 moves"
        terminal.shows(result)
        netcat.shows(result)
        self.assertIn(result, bot.stdout.read())
        self.assertEqual(bot.wait(), 0)

    def test_secrets_come_from_the_environment_too(self):
        self.env["RACE2048_PASSWORD"] = "open sesame"
        server = self.server("--target", 32, "--trace")
        self.assertIn("wins", self.call(CLIENT, "bot", server.address, "--count", 2, "--speed", 0,
                                        "--races", 1))
        self.assertIn("--password", self.call(CLIENT, "bot", server.address, "--password", "x",
                                              status=1))
        self.assertNotIn("sesame", server.log())

    def test_a_bot_gives_up_its_seat_on_a_signal(self):
        server = self.server()
        eve = server.seat("WATCH")
        bot = self.spawn(CLIENT, "bot", server.address)
        eve.hears("ROW", bot=1)
        bot.send_signal(signal.SIGINT)
        self.assertEqual(bot.wait(), 0)
        eventually(lambda: not eve.rows(), "the bot go")

    def test_the_demo_prints_lines_without_a_terminal(self):
        lines = self.call(CLIENT, "demo", "--target", 256, "--password", "p",
                          "--host-key", "k").splitlines()
        self.assertRegex(lines[1], r"^0:01( +\w+ +\d+ \( *\d+\)){4}$")
        self.assertRegex(lines[-1], r"^\w+ wins, first to 256")
        self.assertEqual(self.programs(), [])

    def test_the_demo_shows_four_boards_in_a_terminal(self):
        window = Window(self, "race2048 demo --target 128")
        window.shows("Abacus", "Bolt", "Cog", "Dynamo", "wins, first to 128")
        window.exits(0)

    def test_a_private_server_does_not_outlast_a_client_that_is_killed(self):
        for command, sign in [("solo --trace", "Score 0"), ("demo --target 131072", "Abacus")]:
            window = Window(self, f"race2048 {command}")
            window.shows(sign)
            os.kill(window.program(), signal.SIGKILL)
            eventually(lambda: not self.programs(), f"all that {command} started go")


if __name__ == "__main__":
    unittest.main()
