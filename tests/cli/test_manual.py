"""The manual and the completion agree with the program, and the examples run as written."""

import re
import subprocess
from pathlib import Path

import pytest
from manual import SOURCE, examples, plain, run_script, section

MANUAL = plain((SOURCE / "man/biotope.1").read_text())
SCENARIO_MANUAL = plain((SOURCE / "man/biotope-scenario.5.in").read_text())
SAVE_MANUAL = plain((SOURCE / "man/biotope-save.5").read_text())


def tags(text):
    return set(re.findall(r"^\.TP\n(?:\.BI? |\\fB)([^\s\\]+)", text, re.M))


def scenario_page(biotope):
    return Path(biotope.path).parent / "man/biotope-scenario.5"


def test_the_manual_has_every_command_option_table_and_export(biotope):
    usage = biotope("--help").stdout
    assert tags(section(MANUAL, "OPTIONS")) == set(re.findall(r"^  (--\S+)", usage, re.M))
    assert tags(section(MANUAL, "COMMANDS")) == set(re.findall(r"^  biotope \[?(\w+)", usage, re.M))
    what = biotope("export", "--help").stdout.split("\nWHAT")[1].split("\n\n")[0]
    tables, others = (set(re.findall(r"^  (\w+)", part, re.M)) for part in what.split("or one of"))
    common = tags(section(MANUAL, "TABLES"))
    assert common <= tables <= common | tags(scenario_page(biotope).read_text())
    assert tags(section(MANUAL, "EXPORTS")) == others


def test_the_scenario_page_has_every_parameter(biotope):
    page = scenario_page(biotope)
    models = re.split(r"^\.SS Parameters of ", plain(page.read_text()), flags=re.M)[1:]
    assert len(models) == 4
    for text in models:
        documented = tags(text)
        for row in biotope.rows("export", "params", text.split()[0]):
            in_a_list = re.sub(r"\.[^.]+\.", ".NAME.", row["name"], count=1)
            assert row["name"] in documented or in_a_list in documented
    for path in (page, SOURCE / "man/biotope.1"):
        lint = subprocess.run(["mandoc", "-Tlint", path], capture_output=True, text=True)
        assert [line for line in lint.stdout.splitlines() if "not found" not in line] == []


def test_the_limits_are_those_of_the_program(biotope):
    limits = section(MANUAL, "LIMITS")
    sizes = re.findall(r"^(\w+) +(\d+) by (\d+)$", limits, re.M)
    assert len(sizes) == 4
    for model, width, height in sizes:
        most = {row["name"]: row["max"] for row in biotope.rows("export", "params", model)}
        assert (most["world.width"], most["world.height"]) == (width, height)
    store = (SOURCE / "src/engine/store.h").read_text()
    rows = re.search(r"STORE_MAX_ROWS \D+(\d+)", store)[1]
    gibibytes = re.search(r"STORE_MAX_BYTES .*?(\d+) << 30", store)[1]
    assert f"{rows} rows and {gibibytes} GiB" in limits


def assert_makes_something(biotope, script):
    printed = run_script(biotope, f"set -o pipefail\n{script}", "bash")
    files = [path for path in biotope.folder.rglob("*.*") if path.is_file() and path.stat().st_size]
    assert printed.count("\n") > 1 or files


@pytest.mark.parametrize(
    "script",
    examples(section(MANUAL, "EXAMPLES")) + examples(SCENARIO_MANUAL) + examples(SAVE_MANUAL),
    ids=lambda _: "",
)
def test_an_example_runs(biotope, script):
    assert_makes_something(biotope, script)


def displays(start):
    """The blocks of the pages in section 7 whose first line starts so."""
    return [
        pytest.param(block, id=page.name)
        for page in sorted(SOURCE.glob("man/*.7"))
        if page.name != "biotope-recipes.7"  # test_recipes.py runs those in full.
        for block in re.findall(
            r"^\.(?:EX|nf)\n(?:\.RS\n)?(.*?)^\.(?:EE|RE|fi)", plain(page.read_text()), re.M | re.S
        )
        if block.startswith(start)
    ]


def tour():
    text = (SOURCE / "README.md").read_text().split("## A five-minute tour")[1].split("\n## ")[0]
    blocks = re.findall(r"^```sh\n(.*?)^```", text, re.M | re.S)
    return [pytest.param(block, id="README") for block in blocks]


def test_the_examples_are_found():
    assert displays("biotope ") and displays("model = ") and tour() and examples(SAVE_MANUAL)


@pytest.mark.parametrize("script", displays("biotope ") + tour())
def test_a_long_example_runs_for_two_ticks(biotope, script):
    shortened = """biotope() {
        case $1 in
        list | status) command biotope "$@" ;;
        sweep) command biotope "${@/=2000 /=1 }" --ticks 2 ;;
        *) command biotope "$@" --ticks 2 ;;
        esac
    }
    """
    assert_makes_something(biotope, shortened + script)


@pytest.mark.parametrize("scenario", displays("model = "))
def test_an_example_of_a_scenario_lives(biotope, scenario):
    (biotope.folder / "example.cfg").write_text(scenario)
    last = biotope.rows("run", "example.cfg", "--seed", 1, "--ticks", 20)[-1]
    assert last["tick"] == "20" and int(last["species"]) > 0


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("sw", ["sweep"]),
        ("--seed 3 run forager-s", ["forager-steady"]),
        ("run --quiet po", ["pond.cfg"]),
        ("sweep --se", ["--seed", "--set", "--seeds"]),
        ("run --va", []),
        ("export geno", ["genomes", "genome"]),
        ("run --set a = 1 forager --set food.ra", ["food.rate=", "food.radius="]),
        ("run forager --table de", ["deaths"]),
        ("run forager --table stats = po", ["pond.cfg"]),
        ("export species forager --columns pop", ["population"]),
    ],
)
def test_completion(biotope, line, offered):
    (biotope.folder / "pond.cfg").touch()
    script = f"""set +e; . {SOURCE}/share/biotope
        COMP_WORDS=(biotope {line}); COMP_CWORD={len(line.split())}
        _biotope; echo "${{COMPREPLY[@]}}" """
    assert run_script(biotope, script, "bash").split() == offered
