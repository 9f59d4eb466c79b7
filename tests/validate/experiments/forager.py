"""The forager's means agree with theory, and its size gene settles at the predicted best."""

from collections.abc import Iterator

from ..finding import Finding, mean, spread
from ..foragers import lasting, means, period, steady
from ..lab import Lab, Table, settings
from ..plots import Curve, Panel

# Each starts at the balance that theory predicts: rate x energy / metabolism creatures.
OTHER_SETTINGS = {
    200: ("food.rate=0.4", "world.width=1200", "world.height=800", "start.food=1200"),
    80: ("food.energy=800", "start.food=188"),
    125: ("creature.metabolism=0.4", "creature.speed=0.1", "start.food=240"),
}


def is_near(value: float, wanted: float, share: float) -> bool:
    return abs(value - wanted) <= share * wanted


def published(lab: Lab) -> Iterator[Finding]:
    for rate, creatures, food in ((0.1, 50.0, 312), (0.1111, 55.6, 310)):
        runs = lasting(steady(lab, f"food.rate={rate}"))
        yield Finding(
            f"at food.rate={rate}, {creatures} creatures within 1% and {food} food within 2%",
            f"{spread(means(runs, 'creatures'))} creatures, {spread(means(runs, 'food'))} food, "
            f"a cycle of {period(runs):,.0f} ticks; {len(runs)} runs lasted",
            is_near(mean(means(runs, "creatures")), creatures, 0.01)
            and is_near(mean(means(runs, "food")), food, 0.02),
        )


def theory(lab: Lab) -> Iterator[Finding]:
    for predicted, assignments in OTHER_SETTINGS.items():
        runs = lasting(steady(lab, *assignments, f"start.creatures={predicted}"))
        yield Finding(
            f"theory predicts the mean within 3% at {' '.join(assignments[:-1])}",
            f"{spread(means(runs, 'creatures'))} creatures; {len(runs)} runs lasted",
            is_near(mean(means(runs, "creatures")), predicted, 0.03),
            f"theory {predicted}",
        )


def run(lab: Lab) -> Iterator[Finding]:
    yield from published(lab)
    yield from theory(lab)
    curves = []
    for radius, best in ((1, 30), (0, 34)):
        table = Table("stats", 5_000, "tick,creatures,mean_size")
        runs = lab.runs("forager-evolving", 2_000_000, [table], settings(f"food.radius={radius}"))
        runs = lasting(runs)
        sizes = [run.stats(1_000_000).mean_size.mean() for run in runs]
        yield Finding(
            f"with food.radius={radius}, size settles within 2 of {best}",
            f"{spread(sizes)}; {len(runs)} runs lasted",
            abs(mean(sizes) - best) <= 2,
            f"founders {spread(run.stats().mean_size[0] for run in runs)}",
        )
        for stats in (run.stats() for run in runs):
            curves.append(Curve(f"food.radius={radius}", stats.tick / 1e6, stats.mean_size))
    first = [run.stats()[:600] for run in steady(lab)[:1]]
    counts = [Curve(name, s.tick / 1e3, s[name]) for s in first for name in ("food", "creatures")]
    lab.plot(
        "forager",
        Panel("forager-steady, one seed", "thousand ticks", "count", counts),
        Panel("forager-evolving", "million ticks", "mean size", curves),
    )
