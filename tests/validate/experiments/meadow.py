"""The meadow shows Booth's persistence, pyramid and cascade, and seedlings thin themselves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..finding import Finding, count, mean, spread
from ..lab import Lab, Run, Table
from ..levels import LEVELS, all_alive, biomass_panel
from ..plots import GREY, Curve, Panel

DAYS, SETTLED = 10_000, 2_000
TABLES = [Table("stats", 10), Table("species", DAYS)]


def means(runs: Sequence[Run], column: str) -> list[float]:
    return [run.stats(SETTLED)[column].mean() for run in runs]


def food_chain(lab: Lab) -> Iterator[Finding]:
    full, grazed, plants = (
        lab.runs(world, DAYS, TABLES) for world in ("meadow", "meadow-no-spiders", "meadow-plants")
    )
    lasted = count(map(all_alive, full))
    yield Finding(
        "three levels last 10,000 days on 9 of 10",
        f"{lasted}; grasshoppers {spread(means(full, 'herbivores'), 0)}, "
        f"spiders {spread(means(full, 'carnivores'), 0)}",
        lasted.reaches(9),
    )
    biomass = [means(full, f"{level}_biomass") for level in LEVELS]
    pyramids = count(low > middle > top > 0 for low, middle, top in zip(*biomass, strict=True))
    yield Finding(
        "biomass forms a pyramid on 9 of 10",
        f"{pyramids}; " + " > ".join(spread(level, 0) for level in biomass),
        pyramids.reaches(9),
    )
    loss = 1 - mean(means(grazed, "plant_biomass")) / mean(biomass[0])
    yield Finding(
        "without spiders the plants lose at least a third of their biomass",
        f"they lose {loss:.0%}: {spread(means(grazed, 'plant_biomass'), 0)}, under "
        f"{spread(means(grazed, 'herbivores'), 0)} grasshoppers",
        loss >= 1 / 3,
        f"with spiders {spread(biomass[0], 0)}; with no animals "
        f"{spread(means(plants, 'plant_biomass'), 0)}",
    )
    panels = biomass_panel("meadow", full), biomass_panel("meadow-no-spiders", grazed)
    lab.plot("meadow", *(replace(panel, y_range=(300, 1e6)) for panel in panels))


def two_plants(lab: Lab) -> Finding:
    runs = lab.runs("meadow-two-plants", DAYS, TABLES)
    both = count(run.final("species") == 2 for run in runs)
    ends = [run.table("species").query(f"tick == {DAYS}") for run in runs]
    numbers = ", ".join(
        f"{name} {spread((end.population[end.name == name].sum() for end in ends), 0)}"
        for name in ("small-plant", "large-plant")
    )
    return Finding("two plants both last on 9 of 10", f"{both}; {numbers}", both.reaches(9))


def thinning(lab: Lab) -> Finding:
    stands = [run.stats(499) for run in lab.runs("meadow-thinning", 3_000, TABLES)]
    logs = [(np.log10(s.plants), np.log10(s.plant_biomass / s.plants)) for s in stands]
    slopes = [np.polyfit(number, volume, 1)[0] for number, volume in logs]
    curves = [Curve("days 500 to 3,000", number, volume) for number, volume in logs]
    number, volume = logs[0]
    curves.append(Curve("slope -3/2", number, volume.min() - 1.5 * (number - number.max()), GREY))
    lab.plot("thinning", Panel("meadow-thinning", "log10 plants", "log10 mean volume", curves))
    return Finding(
        "seedlings self-thin along a slope between -1.8 and -1.4",
        spread(slopes, 2),
        -1.8 < mean(slopes) < -1.4,
    )


def run(lab: Lab) -> Iterator[Finding]:
    yield from food_chain(lab)
    yield two_plants(lab)
    yield thinning(lab)
