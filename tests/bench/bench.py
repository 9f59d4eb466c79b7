"""Speed and memory, through the real binary: bench.py [PART...] [--rounds N]

The parts are peers, planet, scaling, threads, saves and screen. Rivals are run in turn in
each round, so that a busy machine slows all alike, and each figure is the median of the rounds
with their range. biotope is timed by its --profile, which leaves loading out. It needs Linux.

SLiM is the `slim` on the PATH. Mesa is run by the Python that MESA_PYTHON names, or by python3.
"""

import argparse
import csv
import hashlib
import os
import re
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
BIOTOPE = Path(os.environ.get("BIOTOPE", HERE.parent.parent / "build" / "biotope")).resolve()
ZOO_FOUNDERS = ("Amoebe", "Manure-Duck", "Cannibal-Rabbit", "Blind-Lobster", "Bulldozer")


@dataclass(frozen=True)
class Model:
    scenario: str
    size: tuple[int, int]
    per_area: dict[str, float]
    living: tuple[str, ...]
    settling: int  # Ticks before the population is steady.
    ticks: int  # Timed at the default area, and fewer in a larger world.


# fmt: off
MODELS = {
    "forager": Model("forager-steady", (600, 400),
                     {"food.rate": 0.1, "start.creatures": 50, "start.food": 300},
                     ("creatures",), 2000, 400000),
    "meadow": Model("meadow", (300, 150),
                    {"species.plant.founders": 450, "species.grasshopper.founders": 150,
                     "species.spider.founders": 15},
                    ("plants", "herbivores", "carnivores"), 1000, 5000),
    "zoo": Model("zoo", (1600, 875),
                 {"manure.piles": 206, **{f"bodies.{name}.founders": 2 for name in ZOO_FOUNDERS}},
                 ("creatures",), 2000, 3000),
    "planet": Model("planet", (256, 128), {"founders.sites": 12},
                    ("plants", "herbivores", "omnivores", "carnivores"), 800, 800),
}
# fmt: on


@dataclass
class Timing:
    rows: list[dict[str, str]]
    phases: dict[str, float]
    peak_bytes: int  # With the file and its unpacked copy, while it loads.
    running_bytes: int

    def updates(self, columns: Sequence[str]) -> float:
        """The sum over ticks of the organisms alive."""
        return self.mean(columns) * self.rise("tick")

    def mean(self, columns: Sequence[str]) -> float:
        return statistics.fmean(sum(int(row[c]) for c in columns) for row in self.rows)

    @property
    def seconds(self) -> float:
        return self.phases["total"]

    def rise(self, column: str) -> int:
        return int(self.rows[-1][column]) - int(self.rows[0][column])


def resident_bytes(process: int) -> int:
    """0 once it has ended."""
    found = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return 1024 * int(found[1]) if found else 0


def run(*arguments: object) -> Timing:
    command = [str(word) for word in (BIOTOPE, "run", *arguments)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as process:
        assert process.stdout and process.stderr
        lines = [(line, resident_bytes(process.pid)) for line in process.stdout]
        report = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(command)} failed: {report}")
    return Timing(
        rows=list(csv.DictReader(line for line, _ in lines)),
        phases={m[1]: float(m[2]) for m in re.finditer(r"^(.*?) +([\d.]+) s\b", report, re.M)},
        peak_bytes=usage.ru_maxrss * 1024,
        running_bytes=max((size for _, size in lines), default=0),
    )


def saved_world(model: Model, area: int, ticks: int) -> Path:
    """A settled world, kept beside the binary until that changes."""
    build = hashlib.sha256(BIOTOPE.read_bytes()).hexdigest()[:12]
    folder = BIOTOPE.parent / "bench-worlds"
    path = folder / f"{build}-{model.scenario}-{area}-{ticks}.world"
    folder.mkdir(exist_ok=True)
    for old in folder.iterdir():
        if not old.name.startswith(build):
            old.unlink()
    if not path.exists():
        values: dict[str, float] = {key: value * area for key, value in model.per_area.items()}
        values["world.width"], values["world.height"] = (round(s * area**0.5) for s in model.size)
        settings = [f"--set={key}={value:.10g}" for key, value in values.items()]
        unfinished = path.with_suffix(".part")
        run(
            model.scenario, "--seed=1", *settings, "--ticks", ticks, "--save", unfinished, "--force"
        )
        unfinished.rename(path)
    return path


def time_ticks(world: Path, ticks: int, threads: int = 1) -> Timing:
    """Runs on from a save. Its seconds are those of the ticks alone."""
    every = max(ticks // 10, 1)
    return run(world, "--threads", threads, "--ticks", ticks, "--every", every, "--profile")


def spread(values: Sequence[float]) -> str:
    return f"{statistics.median(values):.3g} ({min(values):.3g} to {max(values):.3g})"


def ratios(above: Sequence[float], below: Sequence[float]) -> str:
    return spread([a / b for a, b in zip(above, below, strict=True)])


def peer_commands(ticks: int, rebuild: int) -> dict[str, list[str]]:
    commands = {}
    python = os.environ.get("MESA_PYTHON", "python3")
    if subprocess.run([python, "-c", "import mesa, scipy"], capture_output=True).returncode == 0:
        commands["Mesa"] = [python, f"{HERE}/forager_mesa.py", "100", f"{ticks}", f"{rebuild}", "1"]
    if shutil.which("slim"):
        defines = ["-d", "AREA=100", "-d", f"TICKS={ticks}", "-d", f"REBUILD={rebuild}"]
        commands["SLiM"] = ["slim", "-l", "0", "-s", "1", *defines, f"{HERE}/forager.slim"]
    return commands


def run_peer(command: list[str]) -> tuple[float, float]:
    """Million updates a second, and the mean population."""
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    updates, seconds, mean = map(float, report.split()[-3:])
    return updates / seconds / 1e6, mean


def peers(rounds: int) -> None:
    """The forager at 100 times its area, in million updates a second"""
    forms = {"usual": peer_commands(200, 1), "expert": peer_commands(2500, 25)}
    rivals = {f"{peer}, {form}": line for form in forms for peer, line in forms[form].items()}
    for peer in {"Mesa", "SLiM"} - set(forms["usual"]):
        print(f"{peer} is not installed, and is skipped")
    world = saved_world(MODELS["forager"], 100, 0)
    speeds: dict[str, list[float]] = {name: [] for name in ("biotope", *rivals)}
    for _ in range(rounds):
        timing = time_ticks(world, 20000)
        speeds["biotope"].append(timing.updates(["creatures"]) / timing.seconds / 1e6)
        for name, command in rivals.items():
            speeds[name].append(run_peer(command)[0])
    print(f"{'biotope':14}{spread(speeds['biotope'])}")
    for name in rivals:
        lead = ratios(speeds["biotope"], speeds[name])
        print(f"{name:14}{spread(speeds[name]):26}biotope is {lead} times as fast")

    # Long enough for the first boom and crash, which only the same rules would share.
    for ticks, rebuild in ((1500, 1), (15000, 25)):
        rows = run(world, "--ticks", ticks, "--every", 10)
        means = {"biotope": rows.mean(["creatures"])}
        means |= {peer: run_peer(line)[1] for peer, line in peer_commands(ticks, rebuild).items()}
        listing = ", ".join(f"{name} {mean:.0f}" for name, mean in means.items())
        print(f"mean population of {ticks} ticks, tree every {rebuild}: {listing}")
        if max(means.values()) > 1.03 * min(means.values()):
            sys.exit("the models disagree by over 3%, so their speeds cannot be compared")


def planet(rounds: int) -> None:
    """The default planet after 20,000 ticks, on one thread"""
    world = saved_world(MODELS["planet"], 1, 20000)
    animals = MODELS["planet"].living[1:]
    slim = peer_commands(200, 1).get("SLiM")
    timings, yardstick = [], []
    for _ in range(rounds):
        timings.append(time_ticks(world, 1000))
        yardstick += [run_peer(slim)[0]] if slim else []
    decisions = [t.rise("decisions") / t.seconds / 1e6 for t in timings]
    last = timings[-1]
    print(f"{last.mean(animals):.0f} animals and {last.mean(['plants']):.0f} plants")
    print(f"ticks a second: {spread([1000 / t.seconds for t in timings])}")
    print(f"ns an animal a tick: {spread([t.seconds * 1e9 / t.updates(animals) for t in timings])}")
    print(f"million decisions a second: {spread(decisions)}")
    if slim:
        print(f"against the usual SLiM's forager updates: {ratios(decisions, yardstick)}")
    print(phase_shares(last))
    # A row of stats costs what a point of the plots does, and comes half as often.
    observed = [(t.phases["species"] + 1.5 * t.phases["record"]) / t.seconds for t in timings]
    print(f"the observer's share, at most: {spread(observed)}")
    print(f"memory: {last.running_bytes / 1e6:.0f} MB; {last.peak_bytes / 1e6:.0f} MB to load it")


def phase_shares(timing: Timing) -> str:
    phases = dict(timing.phases)
    total, serial = phases.pop("total"), phases.pop("of which serial")
    shares = sorted(phases.items(), key=lambda phase: -phase[1])
    listing = ", ".join(f"{name} {seconds / total:.1%}" for name, seconds in shares)
    return f"{listing}; serial in all {serial / total:.1%}"


def settled(model: Model, area: int) -> tuple[Path, int]:
    return saved_world(model, area, model.settling), max(model.ticks // area, 16)


def scaling(rounds: int) -> None:
    """The cost of an organism's tick as the area grows, on one thread"""
    for name, model in MODELS.items():
        costs: dict[int, list[float]] = {1: [], 10: [], 100: []}
        last = {}
        for _ in range(rounds):
            for area in costs:
                last[area] = timing = time_ticks(*settled(model, area))
                costs[area].append(timing.seconds * 1e9 / timing.updates(model.living))
        for area, timing in last.items():
            count = timing.mean(model.living)
            print(
                f"{name:8}x{area:<4}{count:9.0f} alive  {spread(costs[area]) + ' ns':26}"
                f"{1e3 / statistics.median(costs[area]):6.3g} million/s  "
                f"ratio {ratios(costs[area], costs[1]):22}{timing.running_bytes / 1e6:6.0f} MB, "
                f"{timing.running_bytes / count:.0f} B each"
            )
    print(f"the largest planet has {last[100].mean(MODELS['planet'].living[1:]):.0f} animals")


def threads(rounds: int) -> None:
    """Two threads against one"""
    for name, model in MODELS.items():
        for area in (1, 10, 100):
            one, two = [], []
            for _ in range(rounds):
                one.append(time_ticks(*settled(model, area), 1).seconds)
                two.append(time_ticks(*settled(model, area), 2).seconds)
            print(f"{name:8}x{area:<4}{ratios(one, two)} times as fast")
    timing = time_ticks(*settled(MODELS["planet"], 10))
    print(f"planet x10: {phase_shares(timing)}")


def saves(_rounds: int) -> None:
    """Saving, loading and rewinding the default planet after 20,000 ticks"""
    program = BIOTOPE.parent / "tests" / "bench" / "saves"
    subprocess.run([program, saved_world(MODELS["planet"], 1, 20000)], check=True)


def screen(_rounds: int) -> None:
    """Watching the default planet after 20,000 ticks"""
    world = saved_world(MODELS["planet"], 1, 20000)
    subprocess.run([sys.executable, HERE / "screen.py", world], check=True)


PARTS: dict[str, Callable[[int], None]] = {
    "peers": peers,
    "planet": planet,
    "scaling": scaling,
    "threads": threads,
    "saves": saves,
    "screen": screen,
}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    for name in set(options.parts) - set(PARTS):
        parser.error(f"no such part: {name}")
    for name in options.parts or PARTS:
        print(f"\n== {PARTS[name].__doc__}", flush=True)
        PARTS[name](options.rounds)


if __name__ == "__main__":
    main()
