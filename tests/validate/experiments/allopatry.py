"""Grazers that a range has parted can no longer breed, even with their neighbours across it."""

from collections.abc import Iterator, Sequence

import pandas as pd

from ..finding import Finding, count, spread
from ..lab import Lab, Run, Table, settings
from ..plots import GREY, RED, Curve, Panel

TICKS, POOLED, MERIDIAN = 20_000, 2_000, 64
COLUMNS = "tick,pairing,other_diet,x,other_x,tiles_apart,can_breed"
TABLES = [Table("pairs", 500, COLUMNS, "diet == herbivore")]


def neighbours(run: Run) -> pd.DataFrame:
    """Pairs of grazers within 8 tiles, and whether the middle of the map lies between them."""
    pairs = run.table("pairs").query("pairing == 'near' and other_diet == 'herbivore'")
    pairs = pairs[(pairs.x - pairs.other_x).abs() < MERIDIAN]
    return pairs.assign(
        across=(pairs.x < MERIDIAN) != (pairs.other_x < MERIDIAN), apart=pairs.tiles_apart // 1
    )


def ratio(pairs: pd.DataFrame, tick: int) -> float:
    """How often pairs across can breed, against pairs on one side that are as far apart."""
    pairs = pairs[(pairs.tick > tick - POOLED) & (pairs.tick <= tick)]
    across = pairs[pairs.across]
    expected = across.apart.map(pairs[~pairs.across].groupby("apart").can_breed.mean()).sum()
    return float(across.can_breed.sum() / expected) if expected > 0 else float("nan")


def curves(label: str, seeds: Sequence[pd.DataFrame], colour: str) -> list[Curve]:
    ticks = range(POOLED, TICKS + 1, POOLED)
    return [Curve(label, ticks, [ratio(pairs, t) for t in ticks], colour) for pairs in seeds]


def run(lab: Lab) -> Iterator[Finding]:
    parted, joined = (
        [neighbours(run) for run in lab.runs("planet-divide", TICKS, TABLES, options)]
        for options in (settings(), settings("world.divide=false"))
    )
    effect, control = ([ratio(pairs, TICKS) for pairs in seeds] for seeds in (parted, joined))
    apart, together = count(r < 0.2 for r in effect), count(r > 0.5 for r in control)
    yield Finding(
        "neighbours across the range can breed under a fifth as often as on one side, on 8 of 10",
        f"{apart}; {spread(effect, 2)} times as often at tick {TICKS:,}",
        apart.reaches(8) and together.reaches(8),
        f"with no range, over half as often on {together}; {spread(control, 2)}",
    )
    lines = curves("no range", joined, GREY) + curves("range", parted, RED)
    title = "Grazers that can breed across the meridian, against on one side"
    lab.plot("allopatry", Panel(title, "tick", "ratio", lines))
