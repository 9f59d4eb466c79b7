"""Takes each model through a million ticks, and checks that nothing drifts.

Memory must be flat over the second half, the energy books must balance in every row, and a save
made at the end must resume exactly. A world that dies on the way is reported, and the next seed is
tried. It reads /proc, and so needs Linux.
"""

import argparse
import csv
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

WORLDS = {
    "forager": ["forager-steady"],
    "meadow": ["meadow"],
    "zoo": ["zoo"],
    "planet": ["planet", "--set", "world.width=96", "--set", "world.height=48"],
}
LEVELS = ("plants", "herbivores", "carnivores")
SEEDS = range(1, 6)
ROWS = 2000
# What a population's swings may add to the peak of memory.
GROWTH_SHARE, GROWTH_KB = 0.10, 512


@dataclass
class Run:
    ticks: int
    tick: int = 0
    has_levels: bool = False
    levels_first_missing: int | None = None
    rows_with_levels: int = 0
    rows: int = 0
    opening_balances: set[int] = field(default_factory=set)
    half_way_kb: int = 0
    peak_kb: int = 0

    def note(self, row: dict[str, str], memory_kb: int) -> None:
        self.tick = int(row["tick"])
        self.rows += 1
        flow = int(row["energy_in"]) - int(row["energy_out"])
        self.opening_balances.add(int(row["energy_stored"]) - flow)
        self.peak_kb = max(self.peak_kb, memory_kb)
        if self.tick <= self.ticks // 2:
            self.half_way_kb = self.peak_kb
        self.has_levels = all(level in row for level in LEVELS)
        if self.has_levels and all(int(row[level]) > 0 for level in LEVELS):
            self.rows_with_levels += 1
        elif self.levels_first_missing is None:
            self.levels_first_missing = self.tick

    def describe_levels(self) -> str:
        if self.levels_first_missing is None:
            return f"all {self.tick} ticks"
        share = self.rows_with_levels / self.rows
        return f"until tick {self.levels_first_missing}; present in {share:.0%} of the rows"


def biotope(*args: object) -> list[str]:
    return [os.environ.get("BIOTOPE", "biotope"), *map(str, args), "--threads", "1"]


def export(*args: object) -> str:
    return subprocess.check_output(biotope("export", *args), encoding="utf-8")


def resident_kb(process: int) -> int:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next((int(line.split()[1]) for line in lines if line.startswith("VmRSS:")), 0)


def run_world(world: list[str], seed: int, ticks: int, last: Path, later: Path) -> Run:
    """Leaves a save from the end in `last`, and one from further on in the same run in `later`."""
    run = Run(ticks)
    every = max(1, ticks // ROWS)
    options = ["--seed", seed, "--forever", "--every", every, "--save", later, "--autosave", 1e6]
    command = biotope("run", *world, *options)
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8") as process:
        assert process.stdout and process.stderr
        rows = csv.DictReader(process.stdout)
        for row in rows:
            run.note(row, resident_kb(process.pid))
            if run.tick >= ticks:
                break
        if run.tick >= ticks:
            process.send_signal(signal.SIGUSR1)
            for _ in rows:
                if later.exists():
                    break
            shutil.copyfile(later, last)
            beyond = saved_tick(last) + 2 * every
            while (row := next(rows, {})) and int(row["tick"]) < beyond:
                pass
            process.terminate()
        process.stdout.read()
        messages = process.stderr.read()
    if process.returncode not in (0, 128 + signal.SIGTERM):
        sys.exit(f"{' '.join(command)} ended with status {process.returncode}\n{messages}")
    return run


def saved_tick(save: Path) -> int:
    return int(export("stats", save, "--columns", "tick").split()[1])


def resumes_exactly(last: Path, later: Path) -> bool:
    until = saved_tick(later)
    return until > saved_tick(last) and all(
        export(what, last, "--until", until) == export(what, later)
        for what in ("hash", "history", "lineage")
    )


def check(name: str, holds: bool, detail: str = "") -> bool:
    print(f"  {name:22}{'yes' if holds else 'NO'}{detail}", flush=True)
    return holds


def soak(model: str, ticks: int) -> bool:
    sound = True
    for seed in SEEDS:
        with tempfile.TemporaryDirectory() as folder:
            last, later = Path(folder, "last"), Path(folder, "later")
            run = run_world(WORLDS[model], seed, ticks, last, later)
            lived = run.tick >= ticks
            print(f"{model}, seed {seed}: {'alive' if lived else 'extinct'} at tick {run.tick}")
            if run.has_levels:
                print(f"  {'three trophic levels':22}{run.describe_levels()}")
            sound &= check("books balance", len(run.opening_balances) == 1)
            if lived:
                flat = run.peak_kb <= run.half_way_kb * (1 + GROWTH_SHARE) + GROWTH_KB
                sizes = f": {run.half_way_kb} KB at most by half way, {run.peak_kb} KB by the end"
                sound &= check("memory is flat", flat, sizes)
                return check("resumes exactly", resumes_exactly(last, later)) and sound
    return check("any seed lives", False)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ticks", type=int, default=1_000_000)
    parser.add_argument("--model", choices=WORLDS, action="append", help="default: all")
    options = parser.parse_args()
    results = [soak(model, options.ticks) for model in options.model or WORLDS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
