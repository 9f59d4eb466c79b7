"""Reads the examples of a manual page, and runs them as a user's shell would."""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]


def plain(roff: str) -> str:
    for escape, character in ((r"\-", "-"), (r"\(aq", "'"), (r"\(ti", "~"), (r"\e", "\\")):
        roff = roff.replace(escape, character)
    return roff


def section(text: str, heading: str, until: str = r"\.SH") -> str:
    found = re.search(rf"^\.S[HS] {heading}\n(.*?)^{until}", text, re.M | re.S)
    assert found, heading
    return found[1]


def examples(text: str) -> list[str]:
    return re.findall(r"^\.EX\n(.*?)^\.EE", text, re.M | re.S)


def run_script(biotope: Any, script: str, shell: str = "sh") -> str:
    folder = biotope.folder / "bin"
    folder.mkdir(exist_ok=True)
    for name, program in (("biotope", biotope.path), ("python3", sys.executable)):
        if not (folder / name).exists():
            (folder / name).symlink_to(program)
    env = {**biotope.env, "PATH": f"{folder}:{os.environ['PATH']}", "HOME": str(biotope.folder)}
    done = subprocess.run(
        [shell, "-ec", script], cwd=biotope.folder, env=env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
