"""Random keys, clicks and resizes. BIOTOPE_RANDOM_KEYS sets how many, for each model."""

import os
import random

import pytest

COUNT = int(os.environ.get("BIOTOPE_RANDOM_KEYS", "400"))
BATCH = 25
ARROWS = [f"\x1b[{end}" for end in ("A", "B", "C", "D", "5~", "6~", "H", "F", "Z", "3~")]
LOOKS = [
    *"0123456wWbhjklHJKLgGnNfuUdDPczZmMoOxtyavT?+-\t\x0c",
    *ARROWS,
    "/a\r",
    "/#7\r",
    "/é虫\x1b\x0c",
]
LOOKS += ["i", "i", *"789BVEXS*'", "R虫 x\r", "/age>9\r", ":versus a e\r", ":sort age\r"]
# No line names a path outside the test's folder, and none can start a long jump.
LINES = ["cull 0.3", "cull 1", "kill 5", "seed 9", "goto +30", "goto 0", "restart", "layer \t\t"]
LINES += ["every 3 \t\t\t\t0.1 where \t\t > 2", "move 3 to 9 9"]
LINES += ["plot \t\t\t", "set \t\t1", "gene \t0.5", "name 虫 x", "export \t\t\tout", "help zoom"]
LINES += [
    "pause-on death extinction",
    "speed max",
    "find e",
    "meteor 9 9 5",
    "undo",
    "?",
    "é\x7f\x7f",
]
CHANGES = [
    *LOOKS,
    *"  .,,Fpepe[]",
    "Ijj\r",
    "Ijjjjjj\r\r",
    "AD",
    "S\r",
    "r\r\r",
    *(f":{line}\r" for line in LINES),
]


def random_input(draw, keys, size):
    if draw.random() > 0.15:
        return draw.choice(keys)
    # Clicks keep off the top and bottom lines, whose buttons run and quit.
    x, y = draw.randint(1, size[0] + 1), draw.randint(2, max(size[1] - 1, 2))
    return f"\x1b[<{draw.choice([0, 0, 0, 32, 64, 65])};{x};{y}M" if size[1] > 2 else "n"


@pytest.mark.parametrize("changing", [False, True], ids=["looking", "changing"])
def test_random_input(biotope, link, world, changing):
    draw = random.Random(f"{world} {changing} {COUNT}")
    biotope("run", *world, "--ticks", 150, "--save", "w.save")
    before = biotope.hash("w.save")
    term = "xterm" if changing and world[0] in ("meadow", "zoo-radioactive") else "xterm-256color"
    screen = link("w.save", "--paused", "--save", "w.save", emulate=False, env={"TERM": term})
    keys, size = CHANGES if changing else LOOKS, (80, 24)
    for batch in range(COUNT // 2 // BATCH):
        # Enter on the log or a plot goes to another tick, which is more than looking.
        inputs = [random_input(draw, keys, size) for _ in range(BATCH)]
        screen.type("".join(inputs) + f"\x07:\x01\x0bexport hash {batch}.txt\r")
        done = biotope.folder / f"{batch}.txt"
        screen.until(lambda done=done: done.exists() or screen.process.poll() is not None)
        assert done.exists(), screen.finish()
        size = draw.choice([(80, 24), (40, 16), (draw.randint(1, 400), draw.randint(1, 120))])
        size = draw.choice([size, size, (draw.randint(1, 90), draw.randint(1, 30))])
        screen.resize(*size)
    screen.type("q" if changing else ":goto 150\rq")
    status, message = screen.finish()
    assert status == 0, message
    assert all(line.startswith("biotope: ") for line in message.splitlines()), message
    assert changing or biotope.hash("w.save") == before
