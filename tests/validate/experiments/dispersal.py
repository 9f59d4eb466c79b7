"""Each of six ways to spread seeds leads in some species, and two of them need animals."""

from collections.abc import Iterator, Sequence

from ..finding import Finding, count, spread
from ..grazing import NO_ANIMALS, TICKS, gene_panel, late, worlds
from ..lab import Lab, Run

WAYS = ("gravity", "wind", "pod", "runner", "fruit", "burr")


def leaders(runs: Sequence[Run]) -> dict[str, int]:
    """For each way, the species of 20 or more that use it most at the end, in all runs."""
    ends = [run.table("species").query(f"tick == {TICKS} and population >= 20") for run in runs]
    return {way: sum(int((end.dispersal == way).sum()) for end in ends) for way in WAYS}


def summary(runs: Sequence[Run]) -> str:
    return ", ".join(f"{way} {number}" for way, number in leaders(runs).items())


def run(lab: Lab) -> Iterator[Finding]:
    grazed, ungrazed = worlds(lab), worlds(lab, *NO_ANIMALS)
    yield Finding(
        "each way leads in some species at the end",
        summary(grazed),
        all(leaders(grazed).values()),
        f"no animals: {summary(ungrazed)}",
    )
    # The genes are compared, since without animals no such seed could take root anyway.
    genes = ("fruit_size", "seed_hook")
    for gene in genes:
        within, without = late(grazed, "plant", gene), late(ungrazed, "plant", gene)
        lower = count(b < a for a, b in zip(within, without, strict=True))
        yield Finding(
            f"{gene} ends lower without animals on 8 of 10",
            f"{lower}; with animals {spread(within, 2)}",
            lower.reaches(8),
            f"no animals: {spread(without, 2)}",
        )
    groups: dict[str, Sequence[Run]] = {"with animals": grazed, "no animals": ungrazed}
    lab.plot("dispersal", *(gene_panel("plant", gene, groups) for gene in genes))
