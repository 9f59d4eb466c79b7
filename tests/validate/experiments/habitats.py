"""Genes follow the habitat: caution hard ground, defences the grazers, and thrift the drought."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ..finding import Finding, count, spread
from ..lab import Lab, Run
from ..levels import default_planets

TICKS, SQUARE, WARM_C = 100_000, 8, 18
# Who, the gene, what it should follow, and which way.
CLAIMS = [
    ("animals", "environmental_sensitivity", "cost", 1),
    ("plants", "toxin", "grazing", 1),
    ("plants", "thorns", "grazing", 1),
    ("animals", "water_storage", "drought", 1),
    ("animals", "water_need", "drought", -1),
]


def square_of(rows: pd.DataFrame) -> pd.Series:
    return rows.x // SQUARE * 10_000 + rows.y // SQUARE


def on_land(lab: Lab, run: Run, genes: list[str]) -> pd.DataFrame:
    """The plants and plant-eaters, with their genes and what the square around each is like."""
    columns = ",".join(["x", "y", "diet", "mass", *genes])
    where = "in_water == 0 and diet != carnivore and diet != omnivore"
    rows = lab.at_end(run, "organisms", "--where", where, "--columns", columns)
    rows = rows.assign(
        square=square_of(rows), kind=np.where(rows.diet == "plant", "plants", "animals")
    )
    tiles = lab.at_end(run, "tiles").query("surface in ('ground', 'river')")
    squares = tiles.groupby(square_of(tiles))[["cost", "precipitation_mm", "temperature_c"]].mean()
    appetite = (rows.mass**0.75 * (rows.kind == "animals")).groupby(rows.square).sum()
    squares["grazing"] = appetite / (rows.kind == "plants").groupby(rows.square).sum()
    # Cold land dries no body, however little rain it gets.
    squares["drought"] = -squares.precipitation_mm.where(squares.temperature_c > WARM_C)
    return rows.join(squares, on="square").replace(np.inf, np.nan)


def run(lab: Lab) -> Iterator[Finding]:
    table = lab.export("genes", "planet-island", "--seed", "1")
    worlds = [on_land(lab, run, list(table.name)) for run in default_planets(lab, TICKS)]
    for kind, gene, habitat, sign in CLAIMS:
        silent = list(table.name[~table.acts_in.isin([kind, "both"])])
        ranks = [
            rows.loc[rows.kind == kind, [gene, habitat, *silent]].dropna().rank() for rows in worlds
        ]
        seeds = pd.DataFrame([each.corrwith(each[habitat]) for each in ranks])
        same_way = count(sign * seeds[gene] > 0)
        widest = seeds[silent].mean().abs().max()
        yield Finding(
            f"in {kind}, {gene} {'rises' if sign > 0 else 'falls'} with {habitat} on 8 of 10, "
            "and on average more than any silent gene does",
            f"{same_way}; rank correlation {spread(seeds[gene], 2)}",
            same_way.reaches(8) and sign * seeds[gene].mean() > widest,
            f"the most for a silent gene is {widest:.2f}",
        )
