"""Other systems: every source compiles for macOS and FreeBSD, and arm64 plays under qemu.

The arm64 build is also the one with llhttp. All that is fetched stays in build/portable, so the
machine's own packages are left as they are.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import PRIVATE, TOP, USUAL, Server, Test, run
from samples import SAMPLE
from window import Window

HERE = TOP / "build/portable"
ROOT, ARM64, EMULATED = HERE / "root", HERE / "arm64", HERE / "emulated"
ZIG = HERE / "zig/bin/zig"
LIBRARIES = ROOT / "usr/lib/aarch64-linux-gnu"
PACKAGES = """libuv1 libuv1-dev libsodium23 libsodium-dev libutf8proc2 libutf8proc-dev libncursesw6
    libtinfo6 libncurses-dev libwslay1 libwslay-dev libmd0 libmd-dev libqrencode4 libqrencode-dev
    node-llhttp""".split()
CORES = os.cpu_count()


def unpack_arm64_packages():
    """With lists of its own, apt fetches for another processor and needs no root."""
    apt = HERE / "apt"
    shutil.rmtree(apt, ignore_errors=True)
    shutil.rmtree(ROOT, ignore_errors=True)
    (apt / "lists/partial").mkdir(parents=True)
    settings = {"APT::Architecture": "arm64", "APT::Architectures": "arm64",
                "Acquire::Languages": "none", "Dir::Cache": apt,
                "Dir::State::Lists": apt / "lists", "Dir::State::Status": os.devnull}
    apt_get = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items())]
    run(*apt_get, "update")
    run(*apt_get, "download", *PACKAGES, cwd=apt)
    for package in apt.glob("*.deb"):
        run("dpkg-deb", "--extract", package, ROOT)
    shutil.rmtree(apt)
    # Some are in /lib, with links that lead there from /usr/lib. Here all share one folder.
    for library in ROOT.glob("lib/aarch64-linux-gnu/*"):
        library.rename(LIBRARIES / library.name)
    for link in [path for path in LIBRARIES.iterdir() if path.is_symlink()]:
        name = link.readlink().name
        link.unlink()
        link.symlink_to(name)


def build_llhttp():
    """Debian 12 has only its sources. This puts the library where another system has it."""
    sources = ROOT / "usr/share/llhttp"
    shutil.copy(ROOT / "usr/share/include/llhttp/llhttp.h", ROOT / "usr/include")
    run("aarch64-linux-gnu-gcc", "-shared", "-fPIC", "-I", ROOT / "usr/include",
        *sources.glob("*.c"), "-o", LIBRARIES / "libllhttp.so")


def build_for_arm64():
    run("cmake", "-S", TOP, "-B", ARM64, "-DBUILD_TESTING=OFF", "-DRACE2048_WERROR=ON",
        "-DCMAKE_SYSTEM_NAME=Linux", "-DCMAKE_SYSTEM_PROCESSOR=aarch64",
        "-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc", f"-DCMAKE_FIND_ROOT_PATH={ROOT}",
        "-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY", "-DCMAKE_RULE_MESSAGES=OFF",
        f"-DCMAKE_EXE_LINKER_FLAGS=-Wl,-rpath-link,{shlex.quote(str(LIBRARIES))}",
        env={**os.environ, "PKG_CONFIG_LIBDIR": f"{LIBRARIES}/pkgconfig",
             "PKG_CONFIG_SYSROOT_DIR": str(ROOT), "PKG_CONFIG_ALLOW_SYSTEM_CFLAGS": "1",
             "PKG_CONFIG_ALLOW_SYSTEM_LIBS": "1"})
    run("cmake", "--build", ARM64, "--parallel", CORES, "--", "--silent", "--keep-going")

    # Scripts with the programs' names, so that the other tests can take this folder for a build.
    EMULATED.mkdir(exist_ok=True)
    for name in ("race2048", "race2048-server"):
        qemu = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu",
                "-E", f"LD_LIBRARY_PATH={LIBRARIES}"]
        (EMULATED / name).write_text(
            f'#!/bin/sh\nexec {shlex.join([*qemu, str(ARM64 / name)])} "$@"\n')
        (EMULATED / name).chmod(0o755)


def setUpModule():
    stamp = ROOT / "packages"
    if not stamp.exists() or stamp.read_text().split() != PACKAGES:
        unpack_arm64_packages()
        build_llhttp()
        stamp.write_text(" ".join(PACKAGES))
    build_for_arm64()


class Arm64(Test):
    def test_a_race_is_played_drawn_and_verified(self):
        client = EMULATED / "race2048"
        server = Server(self, (EMULATED / "race2048-server", *PRIVATE, *USUAL, "--target", "64",
                               "--records", self.folder / "records"))
        window = Window(self, f"{client} join {server.address} --name 李")
        window.shows("李", "0 of 1 ready")
        window.presses("Enter")
        window.shows("Score 0")
        window.presses("Right")
        window.shows("Moves 1")
        self.assertIn("wins", self.call(client, "bot", server.address, "--races", 1, "--speed", 0))
        window.shows("wins!", "tiles verified", "Q quit")
        window.quits()
        server.stop()
        [record] = self.folder.glob("records/*.race")
        self.call(client, "verify", record)

    def test_a_record_from_x86_64_verifies_with_the_static_client(self):
        self.call("qemu-aarch64", ARM64 / "race2048-static", "verify", SAMPLE)

    def test_the_pages_port_behaves_the_same_with_llhttp(self):
        needed = run("aarch64-linux-gnu-readelf", "-d", ARM64 / "race2048-server")
        self.assertIn("libllhttp", needed)
        self.assertNotIn("libhttp_parser", needed)
        run(sys.executable, "-B", TOP / "tests/e2e/test_web.py",
            env={**os.environ, "RACE2048_BUILD": str(EMULATED)})


class CrossCompiled(unittest.TestCase):
    """Zig brings each system's own headers. Those of the libraries are Debian's."""

    @classmethod
    def setUpClass(cls):
        if ZIG.exists():
            return
        if not shutil.which("micromamba"):
            assert not os.environ.get("CI"), "this needs micromamba, to fetch zig"
            raise unittest.SkipTest("this needs micromamba, to fetch zig")
        run("micromamba", "create", "--yes", "--prefix", ZIG.parents[1], "--override-channels",
            "--channel", "conda-forge", "zig=0.15.2")

    def flags_by_source(self):
        """The warnings and definitions that CMake gives each source."""
        flags = {Path(entry["file"]): [word for word in shlex.split(entry["command"])
                                       if word.startswith(("-W", "-D", "-std"))]
                 for entry in json.loads((ARM64 / "compile_commands.json").read_text())}
        # Debian's ncurses asks for _XOPEN_SOURCE to get its wide characters. On these systems that
        # would hide part of the C library, and theirs is asked by name.
        flags = {source: ["-DNCURSES_WIDECHAR" if "_XOPEN_SOURCE" in word else word
                          for word in words] for source, words in flags.items()}
        flags[TOP / "server/web/absent.c"] = [*flags[TOP / "server/main.c"], '-DWEB_ABSENT=""']
        return flags

    def complaints(self, target, source, flags):
        output = HERE / "objects" / target / source.relative_to(TOP).with_suffix(".o")
        output.parent.mkdir(parents=True, exist_ok=True)
        done = subprocess.run(
            [ZIG, "cc", "-target", target, *flags, "-I", TOP, "-isystem", ROOT / "usr/include",
             "-O0", "-g0", "-fno-sanitize=all", "-c", source, "-o", output],
            env={**os.environ, "ZIG_GLOBAL_CACHE_DIR": str(HERE / "cache"),
                 "ZIG_LOCAL_CACHE_DIR": str(HERE / "cache")}, text=True, capture_output=True)
        return done.stderr or ("it failed without a word" if done.returncode else "")

    def check(self, target):
        flags = self.flags_by_source()
        sources = [source for folder in ("core", "proto", "server", "client")
                   for source in (TOP / folder).rglob("*.c")]
        with ThreadPoolExecutor(CORES) as pool:
            said = "".join(pool.map(lambda it: self.complaints(target, it, flags[it]), sources))
        if said:
            self.fail(f"for {target}:\n{said}")

        only_linux = HERE / "only_linux.c"
        only_linux.write_text("#include <sys/epoll.h>\n")
        self.assertIn("file not found", self.complaints(target, only_linux, []))

    def test_every_source_compiles_for_macos_without_a_warning(self):
        self.check("aarch64-macos")

    def test_every_source_compiles_for_freebsd_without_a_warning(self):
        self.check("x86_64-freebsd")


if __name__ == "__main__":
    unittest.main(verbosity=2)
