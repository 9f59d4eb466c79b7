"""A negative result: Outer Space breeds no hunting flocks, though its authors once saw one."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import pdist, squareform

from ..finding import Finding, count
from ..lab import Lab, Table
from ..plots import RED, Curve, Panel

TICKS, EVERY = 100_000, 500
FOUNDING_SPECIES = 5

# A flock is at least MEMBERS hunters of one species, each within LINK of another, whose directions
# have a mean of length ALIGNED or more. A hunter has gained more from prey, net, than from manure.
MEMBERS, LINK, ALIGNED = 5, 120, 0.8


def hunters(organisms: pd.DataFrame) -> pd.DataFrame:
    return organisms[organisms.prey_eaten - organisms.drained > organisms.manure_eaten]


def flocks(organisms: pd.DataFrame, directions: pd.Series) -> pd.DataFrame:
    found = []
    for (tick, species), kin in hunters(organisms).groupby(["tick", "species"]):
        if len(kin) < MEMBERS:
            continue
        _, labels = connected_components(squareform(pdist(kin[["x", "y"]])) <= LINK)
        for _, group in kin.groupby(labels):
            alignment = abs(np.exp(1j * directions[group.index]).mean())
            if len(group) >= MEMBERS and alignment >= ALIGNED:
                found.append((tick, species, len(group)))
    return pd.DataFrame(found, columns=["tick", "species", "members"])


def summary(found: list[pd.DataFrame]) -> str:
    looks = sum(each.tick.nunique() for each in found)
    mutants = count((each.species > FOUNDING_SPECIES).any() for each in found)
    return (
        f"on {count(len(each) for each in found)} seeds, in {looks} of "
        f"{len(found) * TICKS // EVERY:,} looks; of a mutant species on {mutants}"
    )


def run(lab: Lab) -> Iterator[Finding]:
    seen, by_chance, curves, most = [], [], [], 0
    for each in lab.runs("zoo-outer-space", TICKS, [Table("organisms", EVERY)]):
        organisms = each.table("organisms")
        directions = np.arctan2(organisms.velocity_y, organisms.velocity_x)
        shuffled = directions.sample(frac=1, random_state=each.seed).set_axis(directions.index)
        seen.append(flocks(organisms, directions))
        by_chance.append(flocks(organisms, shuffled))
        most = max([most, *hunters(organisms).groupby(["tick", "species"]).size()])
        everyone = organisms.groupby("tick").size()
        hunting = hunters(organisms).groupby("tick").size().reindex(everyone.index, fill_value=0)
        curves.append(Curve("all creatures", everyone.index, everyone))
        curves.append(Curve("hunters", hunting.index, hunting, RED))
    yield Finding(
        "hunting flocks form in zoo-outer-space more often than by chance",
        f"{summary(seen)}; a species never had more than {most} hunters at once",
        sum(map(len, seen)) > sum(map(len, by_chance)),
        f"directions shuffled: {summary(by_chance)}",
        negative=True,
    )
    lab.plot("flocks", Panel("zoo-outer-space, every seed", "tick", "creatures", curves))
