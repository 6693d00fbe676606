"""The boards, moves and files that several tests use. Flags are as a shell takes them."""

from harness import TOP

# On the seed "demo" these moves make an 8, and score 12.
TO_EIGHT = ("right", "left", "up")
# Whatever the new tiles, `left` makes 256 and then 512.
TWO_MOVES = "--start 128,128,128,128/0,0,0,0/0,0,0,0/0,0,0,0 --target 512"
# `right` leaves this board stuck.
NEARLY_STUCK = "--start 8,16,8/32,64,32/16,128,0 --target 512"
EVERY_TILE = ("--start 2,4,8,16,32/64,128,256,512,1024/2048,4096,8192,16384,32768/"
              "65536,0,0,0,0/0,0,0,0,0 --target 131072")

# The record of a race on known tiles.
SAMPLE = TOP / "tests/unit/data/version1.race"
EXAMPLE_BOT = TOP / "docs/bot.py"
