"""Evolved bodies outbreed the zoo's founders, but are not shown to beat mere survivors."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.stats import mannwhitneyu, wilcoxon

from ..finding import Finding, mean, spread
from ..lab import Lab, Run, Table, settings
from ..plots import Curve, Panel

EVOLUTION, CONTEST, CONTESTS = 100_000, 3_000, 5
RELEASED = 10  # As many as there are founders.
SIGNIFICANCE = 0.05


def body_entry(name: str, founders: int, cells: str, tuned: str) -> str:
    return f'{{ name = "{name}"; founders = {founders}; cells = "{cells}"; tuned = "{tuned}"; }}'


def contest(lab: Lab, run: Run) -> tuple[int, int]:
    """The children of a fair sample of a world's last bodies, and those of its first."""
    bodies = run.table("bodies").fillna("")
    first, last = bodies[bodies.tick == 0], bodies[bodies.tick == EVOLUTION]
    if last.empty:
        return 0, 0
    everyone = last.loc[last.index.repeat(last.population)]
    sample = everyone.iloc[((np.arange(RELEASED) + 0.5) * len(everyone) / RELEASED).astype(int)]
    entries = [
        body_entry(f"old{b.Index}", b.population, b.cells, b.tuned) for b in first.itertuples()
    ]
    entries += [
        body_entry(f"new{i}", 1, b.cells, b.tuned) for i, b in enumerate(sample.itertuples())
    ]
    world = lab.scenario(
        f'base = "zoo"; mutation = {{ rate = 0; }}; bodies = ({",".join(entries)});'
    )

    new = old = 0
    tables = [Table("organisms", CONTEST, "tick,id,species,parent1"), Table("deaths")]
    seeds = [1000 * run.seed + i for i in range(CONTESTS)]
    for trial in lab.runs(world, CONTEST, tables, seeds=seeds):
        for rows in (trial.table("organisms"), trial.table("deaths")):
            children = rows[rows.parent1.notna()]
            new += int((children.species > len(first)).sum())
            old += int((children.species <= len(first)).sum())
    return new, old


def shares(results: Sequence[tuple[int, int]]) -> list[float]:
    return [new / (new + old) for new, old in results if new + old]


def pooled(results: Sequence[tuple[int, int]]) -> float:
    return sum(new for new, _ in results) / max(sum(old for _, old in results), 1)


def summary(runs: Sequence[Run], results: Sequence[tuple[int, int]]) -> str:
    sizes = [run.final("cells") / run.final("creatures") for run in runs if run.final("creatures")]
    return (
        f"{pooled(results):.2f} children for each of the founders' "
        f"({sum(new + old for new, old in results):,} in all); bodies of {mean(sizes):.1f} cells"
    )


def run(lab: Lab) -> Iterator[Finding]:
    tables = [Table("stats", 1_000), Table("bodies", EVOLUTION)]
    evolved = lab.runs("zoo", EVOLUTION, tables)
    survivors = lab.runs("zoo", EVOLUTION, tables, settings("mutation.rate=0"))
    effect, control = ([contest(lab, run) for run in runs] for runs in (evolved, survivors))
    over_founders = wilcoxon(np.array(shares(effect)) - 0.5, alternative="greater").pvalue
    yield Finding(
        "released beside the founders, evolved bodies have more than half of the children",
        f"{spread(shares(effect), 2)} of them; p = {over_founders:.2g} by seed",
        over_founders < SIGNIFICANCE,
    )
    over_survivors = mannwhitneyu(shares(effect), shares(control), alternative="greater").pvalue
    yield Finding(
        "they outbreed the founders by more than the survivors of a world without mutation do",
        f"{summary(evolved, effect)}; p = {over_survivors:.2g} by seed",
        over_survivors < SIGNIFICANCE,
        f"no mutation: {summary(survivors, control)}",
        negative=True,
    )
    curves = [
        Curve("a seed", [place] * len(shares(results)), shares(results), points=True)
        for place, results in enumerate((effect, control))
    ]
    names = ["evolved", "survivors without mutation"]
    lab.plot(
        "adapts", Panel("Against the founders", "", "share of births", curves, categories=names)
    )
