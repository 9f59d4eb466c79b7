"""One seed, one history: every built-in scenario against its known hash.

When a model's rules change on purpose, raise its rules_version and run `make new-hashes`.
"""

import os
from pathlib import Path

import pytest

KNOWN = Path(__file__).parent.parent / "data" / "hashes.txt"
RUNS = {
    "planet": ["--ticks", 400, "--set", "world.width=96", "--set", "world.height=48"],
    "forager": ["--ticks", 20000],
    "meadow": ["--ticks", 400],
    "zoo": ["--ticks", 400],
}


def model_of(scenario):
    return scenario.split("-")[0]


def current_hash(biotope, scenario, *more):
    return biotope.hash(scenario, "--seed", 1, *RUNS[model_of(scenario)], *more)


def test_histories_are_the_known_ones(biotope):
    known = {line.split()[0]: line.split()[1:] for line in KNOWN.read_text().splitlines()}
    now = {}
    for line in biotope("list").stdout.splitlines():
        scenario = line.split()[0]
        source = (biotope.source / "src" / "models" / model_of(scenario)).glob("*.c")
        versions = [
            line.split("=")[1].strip(" ,")
            for path in source
            for line in path.read_text().splitlines()
            if ".rules_version =" in line
        ]
        now[scenario] = [*versions, current_hash(biotope, scenario)]

    if os.environ.get("BIOTOPE_NEW_HASHES"):
        stale = [s for s in now if s in known and known[s][0] == now[s][0] and known[s] != now[s]]
        assert stale == [], "these histories changed, but their rules_version did not"
        KNOWN.write_text("".join(f"{name} {' '.join(now[name])}\n" for name in sorted(now)))
    else:
        assert now == known


@pytest.mark.parametrize("scenario", RUNS)
def test_threads_vectors_and_the_order_of_rows_change_nothing(biotope, scenario):
    def outcome(*more):
        short = [*RUNS[scenario], "--ticks", 120] if scenario == "planet" else RUNS[scenario]
        arguments = [scenario, "--seed", 2, *short, *more]
        return biotope("run", *arguments).stdout, biotope.hash(*arguments)

    plain = outcome("--threads", 1)
    assert outcome("--threads", 3, "--shuffle-rows") == plain
    assert outcome("--threads", 2) == plain
    biotope.env["GLIBC_TUNABLES"] = "glibc.cpu.hwcaps=-AVX2"
    assert outcome("--threads", 8) == plain


@pytest.mark.parametrize("scenario", RUNS)
def test_the_energy_books_balance_in_every_row(biotope, scenario):
    rows = biotope.rows("run", scenario, "--seed", 3, "--every", 1, *RUNS[scenario])
    opening = int(rows[0]["energy_stored"])
    assert len(rows) > 400
    assert opening > 0
    for row in rows:
        assert int(row["energy_stored"]) == opening + int(row["energy_in"]) - int(row["energy_out"])
