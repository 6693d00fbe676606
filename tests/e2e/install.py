"""Both ways to install, from a clone of the last commit that is deleted before anything runs."""

import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from harness import PRIVATE, TOP, Test, run
from window import Window

SCRATCH = tempfile.TemporaryDirectory(prefix="r2048-install-")
PREFIX, ROOT, ALONE = (Path(SCRATCH.name) / name for name in ("my prefix", "root", "alone"))


def shell(script, **variables):
    env = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    env["PATH"] += ":/usr/sbin:/sbin"
    return run("sh", "-ec", script, cwd=SCRATCH.name, env=env)


def setUpModule():
    unittest.addModuleCleanup(SCRATCH.cleanup)
    # A machine without ncurses or libqrencode, as far as pkg-config can tell.
    lean = Path(SCRATCH.name) / "lean"
    lean.mkdir()
    for library in ("libuv", "libsodium", "libutf8proc"):
        shutil.copy(shell(f"pkg-config --path {library}").strip(), lean)
    shell("""
        git clone --quiet "$URL" clone && cd clone
        cmake -S . -B build -DBUILD_TESTING=OFF && cmake --build build -j 2
        cmake --install build --prefix "$PREFIX"
        (cd build && cpack -G DEB && mv race2048_*.deb ../../race2048.deb)
        PKG_CONFIG_LIBDIR=$LEAN CC=clang cmake -S . -B alone -DRACE2048_WERROR=ON
        cmake --build alone -j 2 && cmake --install alone --prefix "$ALONE"
        cd .. && rm -rf clone
        mkdir -p root/var/lib/dpkg
        dpkg --root=root --log=/dev/null --force-not-root --force-depends --install race2048.deb
        """, URL=TOP.as_uri(), PREFIX=PREFIX, ALONE=ALONE, LEAN=lean)


class Install(Test):
    def check_installed(self, prefix, zsh_folder, bin_in_unit):
        for path in ["man/man6/race2048.6", "man/man6/race2048-server.6", "doc/race2048/README.md",
                     "bash-completion/completions/race2048", f"zsh/{zsh_folder}/_race2048"]:
            self.assertTrue((prefix / "share" / path).is_file(), path)
        unit = (prefix / "lib/systemd/system/race2048-server.service").read_text()
        self.assertIn(f'ExecStart="{bin_in_unit}/race2048-server"', unit)

        self.env["PATH"] = f"{prefix}/bin:{os.environ['PATH']}"
        self.assertIn("wins, first to 2048", self.call("race2048", "demo", patience_s=300))
        window = Window(self, f"race2048 host {' '.join(PRIVATE)} --web 0")
        with build_opener(ProxyHandler({})).open(window.matches(r"http://127\S+")[0]) as page:
            self.assertIn(b"<title>race2048</title>", page.read())
        window.shows("curl -fsSx '' 127.0.0.1:")

    def test_under_a_prefix(self):
        self.check_installed(PREFIX, "site-functions", PREFIX / "bin")

    def test_from_the_package(self):
        self.check_installed(ROOT / "usr", "vendor-completions", "/usr/bin")
        depends = shell("dpkg-deb --field race2048.deb Depends")
        for library in ("uv", "sodium", "utf8proc", "ncursesw", "http-parser", "md", "qrencode"):
            self.assertIn(f"lib{library}", depends)
        self.assertEqual(list(ROOT.glob("**/*.wants")), [])

    def test_the_programs_are_hardened(self):
        for name in ("race2048", "race2048-server"):
            facts = self.call("readelf", "--wide", "-ld", "--dyn-syms", PREFIX / "bin" / name)
            for sign in ("PIE", "BIND_NOW", "GNU_RELRO", "__stack_chk_fail", "printf_chk",
                         r"GNU_STACK.* RW "):
                self.assertTrue(re.search(sign, facts), f"{name} lacks {sign}")

    def test_the_server_builds_alone_and_says_what_its_page_lacks(self):
        server = ALONE / "bin/race2048-server"
        self.assertEqual(list((ALONE / "bin").iterdir()), [server])
        self.assertNotIn("curses", self.call("readelf", "-d", server))
        self.assertIn("libqrencode-dev", self.call(server, *PRIVATE, "--web", 0, status=1))


if __name__ == "__main__":
    unittest.main()
