"""Heterozygosity falls faster in a small world, and settles higher with more mutation."""

from collections.abc import Iterator

from ..finding import Count, Finding, count, spread
from ..lab import Lab, Run, Table, settings
from ..plots import Curve, Panel

EARLY, LATE, TICKS = 15_000, 50_000, 60_000
LARGE = ("world.width=96", "world.height=48")
EVOLVING = ("mutation.step=0.11", "mutation.fresh=0.03", "founders.variation=0.03")


def worlds(lab: Lab, ticks: int, *assignments: str) -> list[Run]:
    table = Table("stats", 250, "tick,herbivores,heterozygosity")
    return lab.runs("planet-drift", ticks, [table], settings(*assignments))


def loss(run: Run) -> float:
    by_tick = run.stats().set_index("tick").heterozygosity
    return float(1 - by_tick.get(EARLY, float("nan")) / by_tick[0])


def compare(small: list[Run], large: list[Run]) -> tuple[Count, str, str]:
    """On how many seeds the small world loses more, and what each size of world loses."""
    faster = count(loss(a) > loss(b) for a, b in zip(small, large, strict=True))
    return (
        faster,
        f"{faster}; it loses {spread((100 * loss(run) for run in small), 0)}%",
        f"a world of nine times the area: {spread((100 * loss(run) for run in large), 0)}%",
    )


def run(lab: Lab) -> Iterator[Finding]:
    groups = {
        "small": worlds(lab, TICKS),
        "large": worlds(lab, EARLY, *LARGE),
        "small, 10 x mutation": worlds(lab, TICKS, "mutation.markers=0.1"),
    }
    small, large, mutable = groups.values()
    faster, effect, control = compare(small, large)
    _, evolving_effect, evolving_control = compare(
        worlds(lab, EARLY, *EVOLVING), worlds(lab, EARLY, *EVOLVING, *LARGE)
    )
    yield Finding(
        f"a small world loses more of it in {EARLY:,} ticks on 8 of 10",
        f"{effect} (where the other genes evolve: {evolving_effect})",
        faster.reaches(8),
        f"{control} (where they evolve, {evolving_control})",
    )
    usual, more = ([r.stats(LATE).heterozygosity.mean() for r in runs] for runs in (small, mutable))
    higher = count(b > a for a, b in zip(usual, more, strict=True))
    yield Finding(
        "with ten times the mutation it settles higher on 8 of 10",
        f"{higher}; {spread(more, 2)}",
        higher.reaches(8),
        f"the usual rate: {spread(usual, 2)}",
    )
    curves = [
        Curve(label, run.stats().tick, run.stats().heterozygosity)
        for label, runs in groups.items()
        for run in runs
    ]
    lab.plot("drift", Panel("planet-drift", "tick", "heterozygosity", curves))
