"""What the experiments on plants and grazers share."""

from collections.abc import Sequence

import pandas as pd

from .lab import Lab, Run, Table, settings
from .plots import Curve, Panel

TICKS, LATE = 60_000, 50_000
NO_ANIMALS = ("founders.grazers=0", "founders.hunters=0")


def worlds(lab: Lab, *assignments: str) -> list[Run]:
    return lab.runs("planet-defence", TICKS, [Table("species", 1_000)], settings(*assignments))


def gene_by_tick(run: Run, diet: str, gene: str) -> pd.Series:
    """The mean over all organisms of one diet."""
    species = run.table("species").query(f"diet == '{diet}'")
    weighted = (species[gene] * species.population).groupby(species.tick).sum()
    return weighted / species.population.groupby(species.tick).sum()


def late(runs: Sequence[Run], diet: str, gene: str) -> list[float]:
    return [gene_by_tick(run, diet, gene).loc[LATE:].mean() for run in runs]


def first(runs: Sequence[Run], diet: str, gene: str) -> list[float]:
    return [gene_by_tick(run, diet, gene).iloc[0] for run in runs]


def gene_panel(diet: str, gene: str, groups: dict[str, Sequence[Run]]) -> Panel:
    curves = []
    for label, runs in groups.items():
        for means in (gene_by_tick(run, diet, gene) for run in runs):
            curves.append(Curve(label, means.index / 1e3, means))
    return Panel(gene, "thousand ticks", "", curves)
