"""The manual's transcripts, held against what the programs really say."""

import re

from harness import TOP

PAGES = [TOP / "README.md", *sorted(TOP.glob("docs/*.md"))]


def blocks(label):
    """What the pattern's groups match in each comment like it, and the block under that."""
    return [block for page in PAGES for block in re.findall(
        rf"<!-- {label} -->\n```\w*\n(.*?)```", page.read_text(), re.S)]


def steady(line):
    """Without what differs from run to run."""
    line = re.sub(r"main\.[0-9a-f]{32}", "TOKEN", line.rstrip())
    line = re.sub(r"^(# \d+|[\d-]{10} [\d:]{8})\.\d{3} ", "MOMENT ", line)
    if "ms=" in line:
        line = line.lstrip("0123456789")  # a frame's length depends on its times
    return re.sub(r"ms=\d+|\d:\d\d(\.\d)?", "TIME", line)


def follow(text, heard, send=None, after=None):
    """`> ` is sent; other lines must be heard in this order, with … for anything.

    `after` has a function to call once a certain line has been dealt with.
    """
    heard = map(steady, heard)
    for line in text.splitlines():
        if line.startswith("> "):
            send(line[2:].encode() + b"\n")
        elif line != "…" and not line.startswith("$ "):
            pattern = re.escape(steady(line)).replace("…", ".*")
            try:
                assert any(re.fullmatch(pattern, said) for said in heard), line
            except TimeoutError:
                raise AssertionError(f"never heard {line}") from None
        if after and line in after:
            after[line]()


def converse(client, text, after=None):
    follow(text, (line.decode() for line in client.lines), client.socket.sendall, after)
