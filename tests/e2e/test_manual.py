"""The manual against the programs: flags, transcripts and the example bot."""

import re
import sys
import unittest

from harness import CLIENT, SERVER, TOP, Test
from window import Window

PAGES = [TOP / "README.md", *sorted(TOP.glob("docs/*.md"))]


def steady(line):
    """Without what differs from run to run."""
    line = re.sub(r"main\.[0-9a-f]{32}", "TOKEN", line.rstrip())
    return re.sub(r"ms=\d+|\d:\d\d(\.\d)?", "TIME", line.lstrip("0123456789") if "ms=" in line else line)


class Manual(Test):
    def test_help_and_the_man_pages_have_the_same_flags_and_commands(self):
        for program, name in [(CLIENT, "race2048"), (SERVER, "race2048-server")]:
            usage, page = self.call(program, "--help"), (TOP / f"docs/man/{name}.6").read_text()
            flags = re.findall(r"^  --([a-z-]+)((?: (?=\S))?)", usage, re.M)  # a space: a value
            self.assertGreater(len(flags), 10)
            listed = re.findall(r"^\.It Fl -(\S+)( ?)", page, re.M)
            self.assertEqual(flags, listed)
            self.assertEqual(re.findall(r"^  race2048 ([a-z]+)", usage, re.M),
                             re.findall(r"^\.It Cm (\w+)", page, re.M))

    def test_every_transcript_is_what_the_server_says(self):
        """`> ` is sent; other lines must come in this order, with … for anything."""
        found = [block for page in PAGES for block in re.findall(
            r"<!-- transcript: (.*?) -->\n```\w*\n(.*?)```", page.read_text(), re.S)]
        self.assertGreaterEqual(len(found), 2)
        for flags, text in found:
            client = self.connect(self.server(*flags.split()).port)
            heard = (steady(line.decode()) for line in client.lines)
            for line in text.splitlines():
                if line.startswith("> "):
                    client.socket.sendall(line[2:].encode() + b"\n")
                elif line != "…" and not line.startswith("$ "):
                    pattern = re.escape(steady(line)).replace("…", ".*")
                    self.assertTrue(any(re.fullmatch(pattern, said) for said in heard), line)

    def test_the_protocol_page_has_every_command(self):
        netcat = self.call("nc", "-N", "127.0.0.1", self.server().port, text="HELP")
        verbs = re.findall(r"^#   ([A-Z]+)", netcat, re.M)
        self.assertGreater(len(verbs), 20)
        for verb in verbs:
            self.assertRegex((TOP / "docs/protocol.md").read_text(), rf"\n\| `{verb}\b")

    def test_every_link_leads_to_a_file(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_the_example_bot_wins_a_race(self):
        server = self.server("--target", 256, "--min-players", 1)
        self.assertEqual(self.call(sys.executable, TOP / "docs/bot.py", "127.0.0.1", server.port),
                         "corner wins with 256\n")

    def test_bash_and_zsh_complete_commands_flags_and_choices(self):
        folder = TOP / "client/completion"
        (self.folder / ".zshrc").write_text(
            f"fpath+=({folder}); autoload compinit; compinit -u; PS1='zsh> '")
        for command, prompt in [(f". {folder}/race2048.bash", "status=0"), ("zsh", "zsh>")]:
            window = Window(self, command)
            window.shows(prompt)
            for typed, whole in [("race2048 ver", "race2048 verify"),
                                 ("race2048 bot --skill h", "--skill hard"),
                                 ("race2048 host --time", "--time-limit"),
                                 ("race2048 replay .zshr", ".zshrc"),
                                 ("race2048-server --boards w", "--boards watchers")]:
                window.presses("C-u")
                window.types(f"{typed}\t")
                window.shows(whole)


if __name__ == "__main__":
    unittest.main()
