"""Do a larger world, slower creatures and smaller food damp the forager's cycle?"""

from collections.abc import Iterator, Sequence

from ..finding import Finding, mean, spread
from ..foragers import SETTLED, lasting, means, period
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


def swings(runs: Sequence[Run]) -> list[float]:
    """The standard deviation of the number of creatures, in per cent of its mean."""
    return [100 * n.std() / n.mean() for n in (run.stats(SETTLED).creatures for run in runs)]


def summary(runs: Sequence[Run]) -> str:
    return (
        f"swing {spread(swings(runs))}% of {mean(means(runs, 'creatures')):.0f} creatures, "
        f"period {period(runs):,.0f}; {len(runs)} runs lasted"
    )


def run(lab: Lab) -> Iterator[Finding]:
    control = lasting(lab, "food.rate=0.1")
    curves = [Curve("a seed", [0] * len(control), swings(control), points=True)]
    for place, (name, assignments) in enumerate(CHANGES.items(), 1):
        runs = lasting(lab, *assignments)
        yield Finding(name, summary(runs), None, summary(control))
        curves.append(Curve("a seed", [place] * len(runs), swings(runs), points=True))
    names = ["defaults", *CHANGES]
    lab.plot("conjecture", Panel("The forager's swing", "", "% of mean", curves, categories=names))
