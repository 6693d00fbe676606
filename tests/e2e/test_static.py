"""The line in the host's lobby, typed on a machine that has only a shell's basics and curl."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import network
from harness import BUILD, PRIVATE, SERVER, TOP, Server
from network import Machine, NetworkTest
from web import ask, request
from window import Window

# A build with sanitizers cannot be static, so this one is from the plain build.
STATIC = TOP / "build/race2048-static"


class StaticClient(NetworkTest):
    def install(self, client=None):
        """Gives the folder of a copy of the programs, with the static client or these bytes."""
        folder = self.folder / "bin"
        folder.mkdir()
        for name in ("race2048", "race2048-server"):
            shutil.copy(BUILD / name, folder)
        (folder / STATIC.name).write_bytes(client or STATIC.read_bytes())
        return folder

    def line(self, client=None):
        """Starts a server, and gives the line for a room in which ada waits."""
        server = Server(self, (self.install(client) / "race2048-server", *PRIVATE, "--web", "0"))
        self.page = f"http://127.0.0.1:{server.web_port}/?room=attic"
        return server.seat("JOIN ada room=attic").ask("INVITE", "INVITE")["fetch"]

    def wrap_curl(self, script):
        """Puts a script before the real curl, which it knows as $curl."""
        wrapper = self.folder / "wrapped/curl"
        wrapper.parent.mkdir()
        wrapper.write_text(f"#!/bin/sh\ncurl={shutil.which('curl')}\n{script}\n")
        wrapper.chmod(0o755)
        self.env["PATH"] = f"{wrapper.parent}:{self.env['PATH']}"

    def check_gives_up(self, command, *causes):
        window = Window(self, command)
        window.shows(*causes, f"Open {self.page} in a browser")
        window.exits(1)
        self.assertEqual(list(self.folder.glob(".cache/race2048/*")), [])

    def empty_root(self):
        root = self.folder / "root"
        (root / "bin").mkdir(parents=True)
        for name in ("sh", "curl", "cat", "chmod", "mkdir", "mv", "rm"):
            program = shutil.which(name)
            shutil.copy(program, root / "bin" / name)
            needed = subprocess.check_output(["ldd", program], text=True)
            for library in re.findall(r"/\S+", needed):
                (root / Path(library).parent.relative_to("/")).mkdir(parents=True, exist_ok=True)
                shutil.copy(library, f"{root}{library}")
        return root

    def test_it_needs_no_other_file(self):
        root = self.folder / "nothing"
        root.mkdir()
        shutil.copy(STATIC, root)
        window = Window(self, f"chroot {root} /{STATIC.name} join {self.server().address}")
        window.shows("0 of 1 ready")

    def test_it_plays_alone_with_no_server_beside_it(self):
        window = Window(self, f"{shutil.copy(STATIC, self.folder)} solo --target 8 --seed demo")
        window.shows("Score 0")
        window.presses("Right", "Left", "Up")
        window.shows("You win!")

    def test_the_line_in_the_lobby_fetches_the_client_and_plays(self):
        machine = Machine(self, 1)
        host = Window(self, f"{self.install()}/race2048 host --target 8 --seed demo --countdown 0")
        line = host.matches(r"curl .*?\| sh")[0]
        guest = Window(self, f"env -i TERM=$TERM USER=bea PATH=/bin $(command -v chroot)"
                       f" {self.empty_root()} sh -c {shlex.quote(line)}", under=machine.under)
        guest.shows("0 of 2 ready")
        host.shows("bea")
        host.presses("Enter")
        guest.shows("Score 0")
        guest.presses("Right", "Left", "Up")
        host.shows("bea wins")
        guest.shows("verified", "Q quit")
        guest.quits()

    def test_the_client_is_kept_for_next_time_and_takes_flags(self):
        line = self.line()
        # The second fetches it again while the first is running it.
        for name in ("bea", "cat"):
            Window(self, f"{line} -s -- --name {name}").shows("ada host", name)
        kept = self.folder / ".cache/race2048/race2048"
        self.assertEqual(kept.read_bytes(), STATIC.read_bytes())

    def test_it_joins_over_ipv6_and_by_a_name_that_only_curl_can_look_up(self):
        server = Server(self, (self.install() / "race2048-server", "--no-discovery",
                               "--web", "8048"))
        (self.folder / ".curlrc").write_text("resolve = race.local:8048:127.0.0.1\n")
        for host, players in [("race.local", 1), ("[::1]", 2)]:
            Window(self, f"curl -fsS '{host}:8048/join' | sh").shows(f"0 of {players} ready")
        server.logs("::1")

    def test_a_machine_that_cannot_run_it_is_sent_to_the_browser(self):
        self.check_gives_up(self.line(b"\x7fELF\0"), "is for Linux on")

    def test_a_download_that_breaks_off_is_named(self):
        self.wrap_curl('case $* in *static) printf half; exit 18 ;; esac; exec $curl "$@"')
        self.check_gives_up(self.line(), "could not be fetched from 127.0.0.1")

    def test_a_folder_that_cannot_keep_or_run_it_is_named(self):
        line, cache = self.line(), self.folder / ".cache"
        cache.mkdir()
        for option, *causes in [("ro", "Read-only", f"could not be saved in {cache}"),
                                ("size=4k", "No space", f"could not be saved in {cache}"),
                                ("noexec", f"No program may run from {cache}")]:
            self.call("mount", "-t", "tmpfs", "-o", option, "tmpfs", cache)
            try:
                self.check_gives_up(line, *causes)
            finally:
                self.call("umount", cache)

    def test_a_guest_who_reaches_only_the_page_is_sent_to_the_browser(self):
        self.wrap_curl('case $* in *static) exec $curl "$@" ;; esac\n'
                       '$curl "$@" | sed "s/ port=[0-9]*/ port=9/"')
        window = Window(self, self.line())
        window.shows("127.0.0.1:9", f"Open {self.page} in a browser")
        window.exits(1)

    def test_no_proxy_is_asked(self):
        self.env.update(http_proxy="http://127.0.0.1:9", ALL_PROXY="http://127.0.0.1:9")
        Window(self, self.line()).shows("0 of 2 ready")

    def test_curl_need_not_be_able_to_write_to_the_cache(self):
        """As a snap's, this one can neither open a file there nor be handed one."""
        (self.folder / ".cache").mkdir()
        self.wrap_curl("""[ ! -f /dev/stdout ] && exec unshare --mount sh -c \\
            'mount -t tmpfs -o ro tmpfs ~/.cache && exec "$@"' sh $curl "$@" """)
        Window(self, self.line()).shows("0 of 2 ready")

    def test_the_client_is_started_by_its_full_path(self):
        self.env["XDG_CACHE_HOME"] = "my cache"
        window = Window(self, self.line(b'#!/bin/sh\necho "I am $0"\n'))
        window.shows(f"I am {self.folder}/my cache/race2048/race2048")

    def test_nothing_of_a_request_can_become_a_command(self):
        server = Server(self, (self.install() / "race2048-server", *PRIVATE, "--web", "0"))
        for target, host, status in [("/join/b", "attic", 200), ("/join/b';x", "attic", 404),
                                     ("/join/" + "b" * 99, "attic", 404), ("/join", "a';x", 400)]:
            self.assertEqual(ask(server.web_port, request(target, host)).status, status, target)

    def test_no_line_is_offered_to_guests_who_cannot_reach_the_games_port(self):
        server = Server(self, (self.install() / "race2048-server", *PRIVATE, "--web", "0",
                               "--url", "https://race.example/2048/"))
        self.assertNotIn("fetch", server.seat("JOIN ada").ask("INVITE", "INVITE"))

    def test_a_server_without_it_offers_no_line(self):
        alone = shutil.copy(SERVER, self.folder)
        server = Server(self, (alone, *PRIVATE, "--web", "0"))
        self.assertNotIn("fetch", server.seat("JOIN ada").ask("INVITE", "INVITE"))
        for target in ("/join", "/race2048-static"):
            self.assertEqual(ask(server.web_port, request(target)).status, 404)


if __name__ == "__main__":
    network.main()
