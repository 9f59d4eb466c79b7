"""What the experiments on the forager share."""

from collections.abc import Sequence

from .finding import mean
from .lab import Lab, Run, Table, settings
from .series import find_cycle

TICKS, SETTLED, EVERY = 300_000, 20_000, 100


def steady(lab: Lab, *assignments: str) -> list[Run]:
    table = Table("stats", EVERY, "tick,creatures,food")
    return lab.runs("forager-steady", TICKS, [table], settings(*assignments))


def lasting(runs: Sequence[Run]) -> list[Run]:
    """A population this small sometimes dies out."""
    return [run for run in runs if run.final("creatures") > 0]


def means(runs: Sequence[Run], column: str) -> list[float]:
    return [run.stats(SETTLED)[column].mean() for run in runs]


def period(runs: Sequence[Run]) -> float:
    cycles = (find_cycle(run.stats(SETTLED).creatures) for run in runs)
    return mean(EVERY * cycle.period for cycle in cycles if cycle.period)
