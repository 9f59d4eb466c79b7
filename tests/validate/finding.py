"""What an experiment found."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    claim: str
    effect: str
    holds: bool
    control: str = ""
    # The documentation says that this claim was not borne out, and must change if it ever is.
    negative: bool = False

    @property
    def as_documented(self) -> bool:
        return bool(self.holds) != self.negative

    def __str__(self) -> str:
        verdicts = ("negative", "NOW SHOWN") if self.negative else ("NOT SHOWN", "holds")
        verdict = verdicts[bool(self.holds)]
        lines = [f"  {verdict:11}{self.claim}", f"{'':13}effect:  {self.effect}"]
        if self.control:
            lines.append(f"{'':13}control: {self.control}")
        return "\n".join(lines)


@dataclass(frozen=True)
class Count:
    """On how many seeds something was so."""

    passed: int
    tried: int

    def reaches(self, tenths: int) -> bool:
        return self.tried > 0 and 10 * self.passed >= tenths * self.tried

    def __str__(self) -> str:
        return f"{self.passed} of {self.tried}"


def count(outcomes: Iterable[object]) -> Count:
    truths = [bool(outcome) for outcome in outcomes]
    return Count(sum(truths), len(truths))


def mean(values: Iterable[float]) -> float:
    """NaN if there are none, so that any test of it fails."""
    numbers = list(values)
    return float(sum(numbers) / len(numbers)) if numbers else float("nan")


def spread(values: Iterable[float], digits: int = 1) -> str:
    """The mean over seeds, and the range. A world that died out gives NaN, and is counted apart."""
    given = list(values)
    numbers = [value for value in given if not math.isnan(value)]
    if not numbers:
        return "no value"
    missing = len(given) - len(numbers)
    middle, low, high = (f"{x:,.{digits}f}" for x in (mean(numbers), min(numbers), max(numbers)))
    return f"{middle} ({low} to {high}{f'; {missing} with no value' if missing else ''})"


def on_most_seeds(
    claim: str,
    values: Sequence[float],
    low: float = -math.inf,
    high: float = math.inf,
    digits: int = 2,
    control: str = "",
    negative: bool = False,
) -> Finding:
    """Holds if the value of 8 seeds in 10 lies within the bounds."""
    within = count(low <= value <= high for value in values)
    effect = f"{within}; {spread(values, digits)}"
    return Finding(f"{claim}, on 8 of 10", effect, within.reaches(8), control, negative)
