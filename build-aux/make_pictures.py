#!/usr/bin/python3
"""Makes the pictures in docs/pictures from the real program, shown in tmux.

Usage: build-aux/make_pictures.py build/biotope [FOLDER]
The worlds are kept in FOLDER, if one is given, so that the next call need not run them again.
It needs tmux, Pillow, pyte and the DejaVu fonts.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
sys.dont_write_bytecode = True
sys.path.insert(0, str(SOURCE / "tests" / "screen"))

from driver import Tmux  # noqa: E402
from photo import photograph  # noqa: E402

SIZE = (140, 40)
# Each world, with the name, the keys and a landmark of each picture that is taken of it in turn.
SITTINGS = {
    "planet --seed 42 --until 20000": [
        ("planet", "/carnivore\rnb", "What it does"),
        ("genome", "3jjj", "chromosome 1"),
        ("tree", "5xg", "all species"),
    ],
    "zoo --seed 3 --until 3000": [("zoo", "nHHlllz", "×")],
    "meadow --seed 1 --until 2000": [("meadow", "nazz", "×")],
}


def settled(screen: Tmux) -> str:
    before, now = "", screen.coloured_text()
    while now != before:
        time.sleep(1)
        before, now = now, screen.coloured_text()
    return str(now)


def main() -> None:
    biotope = os.path.abspath(sys.argv[1])
    pictures = SOURCE / "docs" / "pictures"
    pictures.mkdir(exist_ok=True)
    for world, shots in SITTINGS.items():
        with tempfile.TemporaryDirectory() as folder:
            kept = Path(sys.argv[2] if len(sys.argv) > 2 else folder).resolve()
            save = str(kept / f"{world.split()[0]}.save")
            run = [biotope, "run", *world.split(), "--save", save, "--continue"]
            subprocess.run(run, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            env = {**os.environ, "XDG_STATE_HOME": folder}
            screen = Tmux([biotope, save, "--paused"], SIZE, env, Path(folder))
            try:
                screen.paused_tick()
                for name, keys, landmark in shots:
                    screen.type(keys)
                    screen.expect(landmark)
                    picture = photograph(settled(screen), SIZE).quantize(255, dither=0)
                    picture.save(pictures / f"{name}.png", optimize=True)
            finally:
                screen.close()


if __name__ == "__main__":
    main()
