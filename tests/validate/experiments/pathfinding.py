"""Animals evolve to go round hard ground where it costs them, and not where it does not."""

from collections.abc import Iterator

import pandas as pd

from ..finding import Finding, count, spread
from ..lab import Lab, Run, Table, settings
from ..plots import GREY, RED, Curve, Panel

TICKS, SETTLED = 20_000, 15_000
GENE = "environmental_sensitivity"
TABLES = [Table("species", 1_000, f"tick,population,{GENE}", "diet != plant")]


def course(run: Run) -> pd.Series:
    """The gene's mean over all animals, at each tick."""
    species = run.table("species")
    sums = species.assign(total=species[GENE] * species.population).groupby("tick").sum()
    return sums.total / sums.population


def run(lab: Lab) -> Iterator[Finding]:
    rough, flat = (
        [course(run) for run in lab.runs("planet-rough", TICKS, TABLES, options)]
        for options in (settings(), settings("world.roughness=0"))
    )
    effect, control = ([each.loc[SETTLED:].mean() for each in seeds] for seeds in (rough, flat))
    higher = count(a > b for a, b in zip(effect, control, strict=True))
    yield Finding(
        f"{GENE} ends higher on costly ground than on the same map with flat costs, on 9 of 10",
        f"{higher}; {spread(effect, 2)}, from {spread((each[0] for each in rough), 2)}",
        higher.reaches(9),
        f"with flat costs {spread(control, 2)}",
    )
    curves = [
        Curve(label, each.index, each, colour)
        for label, seeds, colour in (("flat costs", flat, GREY), ("costly ground", rough, RED))
        for each in seeds
    ]
    lab.plot("pathfinding", Panel("Mean over all animals, every seed", "tick", GENE, curves))
