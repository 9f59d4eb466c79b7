"""Plants, herbivores and carnivores last 50,000 ticks on Earth."""

from collections.abc import Iterator

from ..finding import Finding
from ..lab import Lab, Table
from ..levels import survival


def run(lab: Lab) -> Iterator[Finding]:
    yield survival(lab.runs("planet-earth", 50_000, [Table("stats", 500)]))
