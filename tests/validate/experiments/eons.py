"""In 200,000 ticks of planet-eons, half of the species end at once, and their number recovers."""

from collections.abc import Iterator

import pandas as pd

from ..finding import Finding, count, spread
from ..lab import Lab, Run, Table, settings
from ..plots import GREY, RED, Curve, Panel

TICKS, EVERY, WAVE, SETTLED, REGAINED = 200_000, 500, 3_000, 20_000, 0.8
TABLES = [Table("species", EVERY, "tick,species"), Table("stats", EVERY), Table("events")]


def losses(run: Run) -> pd.Series:
    """For each tick, the share of the species then alive that die out within the next WAVE."""
    events = run.table("events")
    ends = events[events.kind == "extinction"].set_index("species").tick
    living = run.table("species").query(f"tick >= {SETTLED}")
    return (living.species.map(ends) <= living.tick + WAVE).groupby(living.tick).mean()


def recovers(run: Run) -> bool:
    """Whether some loss of half the species is followed by a return to most of their number."""
    species, lost = run.stats().set_index("tick").species, losses(run)
    return any(
        species.loc[tick + WAVE :].max() >= REGAINED * species[tick]
        for tick in lost.index[lost >= 0.5]
    )


def run(lab: Lab) -> Iterator[Finding]:
    runs = lab.runs("planet-eons", TICKS, TABLES)
    calm = lab.runs("planet-eons", TICKS, TABLES, settings("climate.shock_rate=0"), lab.seeds[:2])
    whole = count(map(recovers, runs))
    yield Finding(
        "half of the species end within 3,000 ticks, and their number regains 80%, on 8 of 10",
        f"{whole}; the worst loss is {spread((100 * losses(run).max() for run in runs), 0)}%; "
        f"animals live at the end on {count(run.final('animal_species') for run in runs)}",
        whole.reaches(8) and not any(map(recovers, calm)),
        f"two seeds with no shocks: {spread((100 * losses(run).max() for run in calm), 0)}%",
    )
    curves = [
        Curve(label, stats.tick, stats.species, colour)
        for label, stats, colour in (
            ("calm", calm[0].stats(), GREY),
            ("shocks", runs[0].stats(), RED),
        )
    ]
    lab.plot("eons", Panel("The first seed", "tick", "living species", curves))
