"""Where mutation alone would take a gene's alleles, and how far a population lies from that.

An allele takes normal steps, is reflected at 0 and 1, and is now and then drawn anew. Under those
rules the mean of cos(k pi x) decays by a fixed factor with each mutation. The first harmonic
measures the alleles' position, and the second how near they lie to the ends or to the middle.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

HARMONICS = (1, 2)
# A generation is counted along the longest line of descent, and a choice of like mates slows the
# spread of any gene. So the mutations on a line lie between this share of that count and all of it.
FEWEST_MUTATIONS = 0.3


@dataclass(frozen=True)
class Mutation:
    rate: float
    step: float
    fresh: float

    def decay(self, harmonic: int, generations: float) -> float:
        kept = (1 - self.fresh) * np.exp(-((harmonic * np.pi * self.step) ** 2) / 2)
        return float(np.exp(-self.rate * generations * (1 - kept)))


def harmonic_means(alleles: pd.DataFrame, genes: list[str], harmonic: int) -> pd.Series:
    copies = (alleles[[f"{gene}_{copy}" for gene in genes]].to_numpy() for copy in (1, 2))
    return pd.Series(np.cos(harmonic * np.pi * np.vstack(list(copies))).mean(axis=0), genes)


def departures(
    founders: pd.DataFrame, living: pd.DataFrame, genes: list[str], mutation: Mutation
) -> pd.DataFrame:
    """For each harmonic and gene, how far the living lie above or below all that mutation allows.

    Both tables are of alleles, and that of the living has the column generation.
    """
    generations = living.generation.mean()
    columns = {}
    for harmonic in HARMONICS:
        start, end = (harmonic_means(rows, genes, harmonic) for rows in (founders, living))
        slow, fast = (
            start * mutation.decay(harmonic, generations * n) for n in (FEWEST_MUTATIONS, 1)
        )
        columns[harmonic] = end - end.clip(np.minimum(slow, fast), np.maximum(slow, fast))
    return pd.DataFrame(columns)
