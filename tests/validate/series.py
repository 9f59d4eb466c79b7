"""Periods and lags of evenly sampled series."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Series = NDArray[np.float64]


def standardised(values: ArrayLike) -> Series:
    series = np.asarray(values, dtype=float)
    return np.asarray((series - series.mean()) / (series.std() or 1))


def correlation_by_lag(leader: ArrayLike, follower: ArrayLike) -> Series:
    """Element k correlates the leader with the follower k samples later."""
    first, second = standardised(leader), standardised(follower)
    size = 2 * len(first)
    product = np.fft.rfft(second, size) * np.conj(np.fft.rfft(first, size))
    return np.asarray(np.fft.irfft(product, size)[: len(first)] / len(first))


@dataclass(frozen=True)
class Cycle:
    period: int  # In samples; 0 if there is none.
    strength: float  # The autocorrelation at one period.


def find_cycle(values: ArrayLike) -> Cycle:
    """The top of the autocorrelation's first return above zero, if four such periods fit."""
    echo = correlation_by_lag(values, values)
    crossings = np.flatnonzero(np.diff(echo > 0)) + 1
    if len(crossings) < 2:
        return Cycle(0, 0)
    # Noise may cross zero several times, so the peak is sought up to twice as far.
    start = int(crossings[1])
    period = start + int(echo[start : 2 * start].argmax())
    return Cycle(period, float(echo[period])) if 4 * period <= len(echo) else Cycle(0, 0)
