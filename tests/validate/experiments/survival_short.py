"""Three levels come through the default planet's first boom and crash: survival's short form."""

from collections.abc import Iterator

from ..finding import Finding
from ..lab import Lab
from ..levels import default_planets, survival


def run(lab: Lab) -> Iterator[Finding]:
    yield survival(default_planets(lab, 5_000))
