"""Plants, herbivores and carnivores last 50,000 ticks on the default planet."""

from collections.abc import Iterator

from ..finding import Finding
from ..lab import Lab
from ..levels import biomass_panel, default_planets, survival


def run(lab: Lab) -> Iterator[Finding]:
    runs = default_planets(lab, 50_000)
    yield survival(runs)
    lab.plot("survival", biomass_panel("The default planet, every seed", runs))
