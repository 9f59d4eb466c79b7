"""Animals evolve caution where hard ground costs them, and not where it does not."""

from collections.abc import Iterator

from ..finding import Finding
from ..lab import Lab, Table, settings
from ..silent import allele_columns, allele_course, course_panel, exceeds, silenced

TICKS, SETTLED = 20_000, 15_000
WORLD, GENE = "planet-rough", "environmental_sensitivity"
TABLES = [Table("alleles", 1_000, allele_columns([GENE], "tick"), "diet != plant")]


def run(lab: Lab) -> Iterator[Finding]:
    controls = {
        "flat costs": settings("world.roughness=0"),
        "the gene silent": silenced(lab, WORLD, [GENE]),
    }
    courses = {
        name: [allele_course(run, GENE) for run in lab.runs(WORLD, TICKS, TABLES, options)]
        for name, options in {"costly ground": settings(), **controls}.items()
    }
    ends = {name: [each.loc[SETTLED:].mean() for each in seeds] for name, seeds in courses.items()}
    for name in controls:
        claim = f"on costly ground {GENE} ends higher than with {name}"
        yield exceeds(claim, ends["costly ground"], ends[name], name, tenths=9)
    lab.plot("pathfinding", course_panel(GENE, courses))
