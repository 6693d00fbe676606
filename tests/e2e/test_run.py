"""./run where there is no apt. The other package managers are stand-ins that have only libuv."""

import shutil
import subprocess
import unittest

from harness import TOP, Test


class WithoutApt(Test):
    def advice(self, **stand_ins):
        tools = self.folder / "tools"
        tools.mkdir()
        for name in ("bash", "cat", "dirname", "mkdir"):
            (tools / name).symlink_to(shutil.which(name))
        for name, script in stand_ins.items():
            (tools / name).write_text(f"#!/bin/sh\n{script}\n")
            (tools / name).chmod(0o755)
        done = subprocess.run([shutil.copy(TOP / "run", self.folder)], env={"PATH": str(tools)},
                              text=True, capture_output=True)
        self.assertEqual(done.returncode, 1, done.stderr)
        return done.stderr

    def check(self, command, **stand_ins):
        """It must be the last thing said, and what the manual says."""
        self.assertEqual(self.advice(**stand_ins).splitlines()[-1].split("run: ")[-1], command)
        manual = " ".join((TOP / "docs/install.md").read_text().replace("\\", "").split())
        self.assertIn(command, manual.replace(" libuv-devel", "").replace(" libuv ", " "))

    def test_homebrew(self):
        (self.folder / "opt/libuv").mkdir(parents=True)
        self.check("brew install cmake pkgconf libsodium utf8proc ncurses wslay llhttp libmd "
                   "qrencode esbuild", brew=f"echo {self.folder}")

    def test_dnf(self):
        self.check("sudo dnf install gcc glibc-devel make cmake pkgconf-pkg-config libsodium-devel "
                   "utf8proc-devel ncurses-devel wslay-devel llhttp-devel libmd-devel "
                   "qrencode-devel /usr/bin/esbuild", dnf="exit 1", rpm='[ "$3" = libuv-devel ]')

    def test_pacman(self):
        self.check("sudo pacman -S --needed gcc make cmake pkgconf libsodium libutf8proc ncurses "
                   "libwslay llhttp libmd qrencode esbuild", pacman='[ "$2" = libuv ]')

    def test_any_other_system_is_given_debians_names(self):
        self.assertRegex(self.advice(), "equivalents of these Debian packages: gcc .*libuv1-dev")


if __name__ == "__main__":
    unittest.main()
