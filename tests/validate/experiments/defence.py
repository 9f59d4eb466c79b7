"""Toxin and thorns rise under grazing, and the grazers' resistance follows."""

from collections.abc import Iterator, Sequence

from ..finding import Finding, count, spread
from ..grazing import NO_ANIMALS, first, gene_panel, late, worlds
from ..lab import Lab, Run


def rises(diet: str, gene: str, runs: Sequence[Run], control: Sequence[Run], name: str) -> Finding:
    start, end, without = first(runs, diet, gene), late(runs, diet, gene), late(control, diet, gene)
    higher = count(e > s and e > w for s, e, w in zip(start, end, without, strict=True))
    return Finding(
        f"{gene} ends above its start and above the control on 8 of 10",
        f"{higher}; from {spread(start, 2)} to {spread(end, 2)}",
        higher.reaches(8),
        f"{name}: {spread(without, 2)}",
    )


def run(lab: Lab) -> Iterator[Finding]:
    grazed, ungrazed = worlds(lab), worlds(lab, *NO_ANIMALS)
    harmless = worlds(lab, "plants.toxicity=0", "plants.sharpness=0")
    panels = []
    for defence, resistance in (("toxin", "toxin_resistance"), ("thorns", "thorn_resistance")):
        yield rises("plant", defence, grazed, ungrazed, "no grazers")
        yield rises("herbivore", resistance, grazed, harmless, "harmless defences")
        panels.append(gene_panel("plant", defence, {"grazed": grazed, "no grazers": ungrazed}))
        panels.append(
            gene_panel("herbivore", resistance, {"harmful": grazed, "harmless": harmless})
        )
    lab.plot("defence", *panels)
