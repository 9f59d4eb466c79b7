"""Carnivores evolve in a world that starts with grazers alone."""

from collections.abc import Iterator

from ..finding import Finding, count, spread
from ..lab import Lab, Run, Table
from ..plots import Curve, Panel

TICKS, STAGE, ENOUGH = 50_000, 2_500, 50


def has_carnivores(run: Run) -> bool:
    return bool(run.stats().carnivores.max() >= ENOUGH)


def run(lab: Lab) -> Iterator[Finding]:
    table = Table("stats", 100, "tick,herbivores,omnivores,carnivores,deaths_killed")
    runs: dict[int, Run] = {}
    for ticks in range(STAGE, TICKS + 1, STAGE):
        waiting = [s for s in lab.seeds if s not in runs or not has_carnivores(runs[s])]
        if waiting:
            runs |= {r.seed: r for r in lab.runs("planet-grazers", ticks, [table], seeds=waiting)}
    arose = count(map(has_carnivores, runs.values()))
    stats = [run.stats() for run in runs.values()]
    when = [s.tick[s.carnivores >= ENOUGH].min() for s in stats if s.carnivores.max() >= ENOUGH]
    yield Finding(
        f"{ENOUGH} or more carnivores arise within {TICKS:,} ticks on 6 of 10",
        f"{arose}, at tick {spread(when, 0)}; {sum(s.carnivores[0] for s in stats)} at the start",
        arose.reaches(6),
    )
    curves = [Curve("a seed, until it has enough", s.tick, s.carnivores) for s in stats]
    lab.plot("carnivory", Panel("planet-grazers", "tick", "carnivores", curves))
