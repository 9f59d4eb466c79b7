"""Every parameter and gene of the three classic models acts, or says why it cannot."""

import re

import pytest

# Each runs long enough for births and mutations.
TICKS = {"forager": 3000, "meadow": 150, "zoo": 600}
WORLDS = [
    ["forager-steady"],
    ["forager-evolving"],
    ["meadow", "--set", "species.spider.breeding_radius=2.4"],  # So that spiders breed in time.
    ["meadow-no-spiders", "--set", "world.breeding=false"],
    ["zoo"],
    ["zoo", "--set", "mutation.rate=0"],
]
# Any other parameter is moved by a share of its value.
OTHER_VALUES = {
    r".*\.(x|y)": "40",
    r"sites\..*\.(width|height)": "100",
    r".*\.founder_radius": "2.2",
    r".*\.minimum_radius": "2.3",
    r"cell\.minimum_energy": "800000",
    r".*\.founders": "5",
    r"mutation\.rate": "1",
    r"mutation\.step": "0.05",
    r".*\.made_of": "wax",
    r".*\.resource": "dew",
    r"species\.plant\.(also_)?eats": None,  # The field yields nothing else.
    r"species\.grasshopper\.eats": "proteins",
    r"species\.grasshopper\.also_eats": "proteins 0.1",
    r"species\.spider\.eats": "carbos",
    r"species\.spider\.also_eats": "carbos 0.1",
    r".*\.cells": "N / G G D",
    r".*\.tuned": "a 0 0 0 1 0",
    r".*\.name": None,  # Only a label.
}
# What these change is not yet alive or on the ground when they are set.
ACT_ON_LATER_ONES = r"mutation\..*|food\.(rate|energy)"
NOT_LIVE = (
    r"world\.(width|height|wrap)|start\..*|creature\.heritable_size|manure\..*|cell\.diameter"
    r"|bodies\..*|.*\.(eats|also_eats|made_of|resource|founders|founder_radius)"
)


def other_value(row):
    if row["value"] in ("true", "false"):
        return "true" if row["value"] == "false" else "false"
    if (row["name"], row["value"]) == ("mutation.step", "1"):
        return "5"
    for pattern, value in OTHER_VALUES.items():
        if re.fullmatch(pattern, row["name"]):
            return value
    moved = 0.85 * float(row["value"]) or 1
    return str(int(moved)) if row["unit"] in ("count", "items", "piles", "days") else f"{moved:g}"


def outcome(biotope, world, *more, status=0):
    """The organisms at the end, and what was said."""
    ticks = TICKS[world[0].split("-")[0]]
    args = [*world, "--seed", 1, "--ticks", ticks, "--threads", 1, *more]
    done = biotope("export", "organisms", *args, status=status)
    return done.stdout, done.stderr


def changes(biotope, world):
    for row in biotope.rows("export", "params", *world):
        if (value := other_value(row)) is not None:
            yield row["name"], value


def is_refused(key):
    """Renaming a food leaves whoever ate it with nothing."""
    return re.fullmatch(r"sites\..*\.resource|species\.(plant|grasshopper)\.made_of", key)


@pytest.mark.parametrize("world", WORLDS, ids=" ".join)
def test_a_parameter_changes_the_world_or_says_why_not(biotope, world):
    plain, said = outcome(biotope, world)
    assert said == ""
    for key, value in changes(biotope, world):
        if is_refused(key):
            assert (
                "nothing makes" in outcome(biotope, world, "--set", f"{key}={value}", status=2)[1]
            )
            continue
        organisms, said = outcome(biotope, world, "--set", f"{key}={value}")
        assert (organisms == plain) == (f"{key} has no effect, because " in said), (key, said)


@pytest.mark.parametrize("world", WORLDS[:3] + WORLDS[4:5], ids=" ".join)
def test_a_live_parameter_reaches_those_already_alive(biotope, world):
    when = TICKS[world[0].split("-")[0]] // 30
    living = biotope.rows("export", "organisms", *world, "--seed", 1, "--ticks", when)
    only_them = ["--where", f"id <= {living[-1]['id']}"]
    plain = {True: outcome(biotope, world)[0], False: outcome(biotope, world, *only_them)[0]}
    live = 0
    for key, value in changes(biotope, world):
        setting = ["--at", f"{when} set {key}={value}"]
        if re.fullmatch(NOT_LIVE, key):
            outcome(biotope, world, *setting, status=2)
            continue
        live += 1
        later = bool(re.fullmatch(ACT_ON_LATER_ONES, key))
        organisms, said = outcome(biotope, world, *setting, *([] if later else only_them))
        assert (organisms == plain[later]) == (f"{key} has no effect" in said), (key, said)
    assert live >= 10


def test_a_shorter_sleep_wakes_the_hunters_that_are_asleep(biotope):
    def spiders_that_move(*more):
        world = ["meadow", "--seed", 1, "--set", "species.spider.sleep=1000", *more]
        places = []
        for tick in (20, 21):
            rows = biotope.rows("export", "organisms", *world, "--ticks", tick)
            places.append({(r["id"], r["x"]) for r in rows if r["diet"] == "carnivore"})
        return len(places[0] - places[1]) / len(places[0])

    assert spiders_that_move() < 0.5
    assert spiders_that_move("--at", "20 set species.spider.sleep=0") == 1


@pytest.mark.parametrize(
    ("world", "edit", "remark"),
    [
        ("forager-evolving", "size=100", ""),
        ("forager", "size=100", "size has no effect, because creature.heritable_size is false"),
        ("meadow", "radius=2.4", ""),
        ("meadow", "kind=grasshopper", ""),
        ("meadow", "kind=plant", "was not done: a plant cannot be made an animal"),
        ("zoo", "cells=N / G D", ""),
        ("zoo", "tuned=a 1 0 0 0 0", "tuned has no effect, because the body is drawn with no"),
    ],
)
def test_an_edited_gene_changes_the_life_of_its_bearer(biotope, world, edit, remark):
    start = [world, "--seed", 1]
    subject = biotope.rows("export", "organisms", *start)[-1]["id"]
    query = ["export", "organisms", *start, "--ticks", 5, "--where", f"id == {subject}"]
    query += ["--columns", "x,y,energy"]
    edited = biotope(*query, "--at", f"2 edit {subject} {edit}")
    assert edited.stdout.count("\n") == 2
    assert (edited.stdout == biotope(*query).stdout) == bool(remark)
    assert remark in edited.stderr and bool(edited.stderr) == bool(remark)


def test_no_remark_is_made_where_a_later_intervention_gives_an_effect(biotope):
    def said(*args):
        return biotope("run", *args, "--seed", 1, "--ticks", 3).stderr

    unused_step = ["zoo", "--set", "mutation.rate=0", "--set", "mutation.step=0.1"]
    assert "mutation.step has no effect" in said(*unused_step)
    assert said(*unused_step, "--at", "2 set mutation.rate=0.5") == ""

    (biotope.folder / "spider").write_text('kind = "spider";')
    absent = ["meadow-no-spiders", "--set", "species.spider.speed=3"]
    assert "none are released" in said(*absent)
    assert said(*absent, "--at", "2 release spider 1 10 10") == ""


def test_no_built_in_scenario_sets_what_has_no_effect(biotope):
    for line in biotope("list").stdout.splitlines():
        if (scenario := line.split()[0]).split("-")[0] in TICKS:
            assert biotope("run", scenario, "--seed", 1, "--ticks", 0).stderr == "", scenario


@pytest.mark.parametrize("world", TICKS)
def test_an_intervention_that_finds_nobody_is_logged_as_not_done(biotope, world):
    actions = ["kill 99999", "cull 1 species 99", "cull 1", "cull 0.5"]
    args = [word for action in actions for word in ("--at", f"1 {action}")]
    done = biotope("export", "events", world, "--seed", 1, "--ticks", 2, *args)
    assert done.stdout.count("(not done: ") == done.stderr.count("was not done: ") == 3
