"""The zoo's eight worlds keep their energy, and hold the populations of the original program."""

from collections.abc import Iterator

from ..finding import Finding, count, mean, spread
from ..lab import Lab, Run, Table
from ..plots import Curve, Panel

TICKS = 20_000
FIRST, LAST = 2_500, 10_000

# The mean of the original program, and that of an independent implementation of these rules.
# Both have Paradise at tick 2,500 alone, when it is still rising.
KNOWN = {
    "zoo": (78, 80),
    "zoo-harsh": (15, 9),
    "zoo-paradise": (259, 260),
    "zoo-outer-space": (63, 67),
    "zoo-fast-food": (65, 56),
    "zoo-dont-move": (120, 106),
    "zoo-hunters": (55, 51),
    "zoo-radioactive": (65, 59),
}


def population(world: str, run: Run) -> float:
    """A world that has died out counts as 0 from then on."""
    last = FIRST if world == "zoo-paradise" else LAST
    stats = run.stats(FIRST - 1)
    return float(stats.creatures[stats.tick <= last].sum()) / (last - FIRST + 1)


def is_closed(run: Run) -> bool:
    stats = run.stats()
    return stats.energy_stored.nunique() == 1 and not (stats.energy_in | stats.energy_out).any()


def run(lab: Lab) -> Iterator[Finding]:
    table = Table("stats", 1, "tick,creatures,energy_stored,energy_in,energy_out")
    everything, curves = [], []
    for place, (world, (original, known)) in enumerate(KNOWN.items()):
        runs = lab.runs(world, TICKS, [table])
        numbers = [population(world, run) for run in runs]
        low, high = (4, 15) if world == "zoo-harsh" else (known * 2 / 3, known * 4 / 3)
        yield Finding(
            f"{world} holds {low:.0f} to {high:.0f} creatures",
            f"{spread(numbers)}; {count(run.final('creatures') for run in runs)} last to the end",
            low <= mean(numbers) <= high,
            f"the original program {original}",
        )
        everything += runs
        curves.append(Curve("a seed", [place - 0.1] * len(runs), numbers, points=True))
        curves.append(Curve("the original", [place + 0.1], [original], "#000000", points=True))
    closed = count(map(is_closed, everything))
    yield Finding("the total energy is the same at every tick", f"in {closed}", closed.reaches(10))
    lab.plot("zoo", Panel("Mean populations", "", "creatures", curves, categories=list(KNOWN)))
