"""Without mutation, predators and prey cycle, the predators under half a period behind."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import detrend, lfilter

from ..finding import Finding, count, spread
from ..lab import Lab, Run
from ..levels import islands
from ..plots import GOLD, RED, Curve, Panel
from ..series import Series, correlation_by_lag, find_cycle

TICKS, SETTLED, EVERY = 25_000, 5_000, 25
CLEAR = 0.2  # The least autocorrelation at one period.
SURROGATES = 200
# Both means may wander, so each series is taken against its own mean over so many rows.
TREND = 2_500 // EVERY
WORLDS: dict[str, list[str]] = {"with seasons": ["climate.seasons=8"], "without seasons": []}
EVOLVING = ["mutation.rate=0.025", "founders.variation=0.08"]  # The planet's defaults.


@dataclass(frozen=True)
class Rhythm:
    period: int = 0
    lag: int = 0
    strength: float = 0
    by_shuffling: float = 0  # The strength that 5% of shuffled series pass.
    by_wandering: float = 0  # The same for red noise as smooth as the series.

    def is_cycle(self) -> bool:
        by_chance = max(CLEAR, self.by_shuffling, self.by_wandering)
        return self.strength > by_chance and 0 < self.lag < self.period / 2


def swing(series: Series) -> Series:
    """This can give noise a rhythm, so the surrogates pass through it too."""
    return np.asarray(series - uniform_filter1d(series, TREND))


def top_strength(surrogates: Series) -> float:
    return float(np.quantile([find_cycle(each).strength for each in swing(surrogates)], 0.95))


def rhythm(run: Run) -> Rhythm:
    if not run.final("carnivores") or not run.final("herbivores"):
        return Rhythm()
    stats = run.stats(SETTLED)
    prey, hunters = (detrend(np.log1p(stats[name])) for name in ("herbivores", "carnivores"))
    cycle = find_cycle(swing(hunters))
    if not cycle.period:
        return Rhythm()
    shuffled = np.random.default_rng(run.seed).permuted(np.tile(hunters, (SURROGATES, 1)), axis=1)
    wandering = lfilter([1], [1, -correlation_by_lag(hunters, hunters)[1]], shuffled)
    lag = int(correlation_by_lag(swing(prey), swing(hunters))[: cycle.period].argmax())
    return Rhythm(
        EVERY * cycle.period,
        EVERY * lag,
        cycle.strength,
        top_strength(shuffled),
        top_strength(wandering),
    )


def run(lab: Lab) -> Iterator[Finding]:
    panels = []
    for name, changes in WORLDS.items():
        runs = islands(lab, "planet-cycles", TICKS, *changes)
        found = [rhythm(run) for run in runs]
        cycles = [each for each in found if each.is_cycle()]
        good = count(each.is_cycle() for each in found)
        evolving = islands(lab, "planet-cycles", TICKS, *changes, *EVOLVING)
        yield Finding(
            f"{name}, a clear period and a lag under half of it on 8 of 10",
            f"{good}; period {spread((c.period for c in cycles), 0)}, "
            f"lag {spread((c.lag for c in cycles), 0)}, "
            f"autocorrelation {spread((c.strength for c in cycles), 2)}; "
            f"hunters lasted on {count(run.final('carnivores') for run in runs)}",
            good.reaches(8),
            f"shuffled series reach {spread((c.by_shuffling for c in cycles), 2)}, "
            f"and red noise {spread((c.by_wandering for c in cycles), 2)}; with evolution, "
            f"{count(rhythm(run).is_cycle() for run in evolving)} cycle, "
            f"and hunters last on {count(run.final('carnivores') for run in evolving)}",
        )
        stats = runs[0].stats()
        levels = {"herbivores": GOLD, "carnivores": RED}
        curves = [
            Curve(level, stats.tick / 1e3, stats[level], tint) for level, tint in levels.items()
        ]
        panels.append(Panel(name.capitalize(), "thousand ticks", "animals", curves, log="y"))
    lab.plot("cycles", *panels)
