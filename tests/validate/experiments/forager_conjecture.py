"""Smaller food damps the forager's cycle; a larger world and slower creatures do not."""

from collections.abc import Iterator, Sequence

from scipy.stats import mannwhitneyu

from ..finding import Finding, count, mean, spread
from ..foragers import SETTLED, lasting, means, period, steady
from ..lab import Lab, Run
from ..plots import Curve, Panel

LARGER = ("world.width=1200", "world.height=800")

# Each starts at its own balance. All but one keep the mean at 50 creatures, because a larger
# population varies less whatever its cycle does.
CHANGES = {
    "4 x area": (*LARGER, "start.food=1200"),
    "4 x area and food": (*LARGER, "food.rate=0.4", "start.food=1200", "start.creatures=200"),
    "half speed": ("creature.speed=0.1", "start.food=600"),
    "quarter-size food": ("food.energy=125", "food.rate=0.4", "start.food=1200"),
    "all three": (
        *LARGER,
        "creature.speed=0.1",
        "food.energy=125",
        "food.rate=0.4",
        "start.food=9600",
    ),
}
NEGATIVE = {"4 x area", "half speed", "all three"}
SIGNIFICANCE = 0.01


def swings(runs: Sequence[Run]) -> list[float]:
    """The standard deviation of the number of creatures, in per cent of its mean."""
    return [100 * n.std() / n.mean() for n in (run.stats(SETTLED).creatures for run in runs)]


def summary(runs: Sequence[Run]) -> str:
    alive = lasting(runs)
    parts = [f"{len(alive)} of {len(runs)} lasted"]
    if alive:
        parts.append(
            f"swing {spread(swings(alive))}% of {mean(means(alive, 'creatures')):.0f} creatures, "
            f"period {period(alive):,.0f}"
        )
    if ends := [run.stats().tick.max() for run in runs if run not in alive]:
        parts.append(f"died out at tick {spread(ends, 0)}")
    return "; ".join(parts)


def damps(runs: Sequence[Run], defaults: Sequence[Run]) -> bool:
    """Eight worlds in ten last, and they swing less than the default ones."""
    alive = lasting(runs)
    if not count(run in alive for run in runs).reaches(8):
        return False
    test = mannwhitneyu(swings(alive), swings(lasting(defaults)), alternative="less")
    return bool(test.pvalue < SIGNIFICANCE)


def run(lab: Lab) -> Iterator[Finding]:
    groups = {"defaults": steady(lab)}
    for name, assignments in CHANGES.items():
        groups[name] = steady(lab, *assignments)
        yield Finding(
            f"the swing is smaller with {name}",
            summary(groups[name]),
            damps(groups[name], groups["defaults"]),
            summary(groups["defaults"]),
            negative=name in NEGATIVE,
        )
    panels = []
    for name in ("defaults", "4 x area", "half speed", "quarter-size food"):
        stats = groups[name][0].stats()[:600]
        curve = Curve("", stats.tick / 1e3, stats.creatures)
        panels.append(Panel(name, "thousand ticks", "creatures", [curve], y_range=(0, 200)))
    lab.plot("conjecture", *panels)
