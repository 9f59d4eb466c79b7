"""Species arise early, last, and are the groups that can interbreed."""

from collections.abc import Iterator
from statistics import median

import pandas as pd

from ..finding import Finding, count, spread
from ..lab import Lab, Run
from ..levels import all_alive, default_planets
from ..plots import GOLD, GREEN, Curve, Panel

TICKS, BRIEF = 100_000, 1_000


def first_animal_split(run: Run) -> float:
    animals = run.table("species").query("diet != 'plant'")
    return float(min(animals.origin_tick[animals.parent.notna()], default=float("inf")))


def lifetimes(run: Run) -> pd.Series:
    """Of each species that arose by a split; NaN while it lives."""
    events = run.table("events")
    born = events[events.kind == "speciation"].set_index("species").tick
    ended = events[events.kind.isin(["extinction", "merger"])].set_index("species").tick
    return ended.reindex(born.index) - born


def fertile_pairs(lab: Lab, run: Run) -> pd.DataFrame:
    pairs = lab.export("pairs", str(run.folder / "world.save"), "--where", "can_breed == 1")
    return pairs[pairs.pairing == "any"]


def run(lab: Lab) -> Iterator[Finding]:
    runs = default_planets(lab, TICKS)
    alive = count(map(all_alive, runs))
    yield Finding("three levels live at tick 100,000 on 9 of 10", str(alive), alive.reaches(9))
    animals, plants = ([run.final(f"{k}_species") for run in runs] for k in ("animal", "plant"))
    yield Finding(
        "the median run has 8 species of animals and 8 of plants at tick 100,000",
        f"{median(animals):.0f} and {median(plants):.0f}; "
        f"animals {spread(animals, 0)}, plants {spread(plants, 0)}",
        min(median(animals), median(plants)) >= 8,
    )
    splits = [first_animal_split(run) for run in runs]
    yield Finding(
        "its first animal split comes before tick 15,000",
        f"at {median(splits):,.0f}; {spread(splits, 0)}",
        median(splits) < 15_000,
    )
    lives = pd.concat(lifetimes(run) for run in runs)
    brief = (lives <= BRIEF).sum()
    yield Finding(
        "under a tenth of new species end within 1,000 ticks",
        f"{brief:,} of {len(lives):,}",
        brief < len(lives) / 10,
    )
    pairs = pd.concat(fertile_pairs(lab, run) for run in runs)
    for kind, rows in ("animals", pairs.diet != "plant"), ("plants", pairs.diet == "plant"):
        shared = (pairs.species == pairs.other_species)[rows]
        yield Finding(
            f"95% of the pairs of {kind} that can breed share a species",
            f"{shared.mean():.1%} of {len(shared):,} drawn at random",
            bool(shared.mean() >= 0.95),
        )
    curves = [
        Curve(f"{kind}s", stats.tick, stats[f"{kind}_species"], colour)
        for stats in (run.stats()[::20] for run in runs)
        for kind, colour in (("animal", GOLD), ("plant", GREEN))
    ]
    lab.plot("species", Panel("The default planet, every seed", "tick", "living species", curves))
