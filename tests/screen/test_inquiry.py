"""Each question is answered in at most three keys from the map, as the tables answer it."""

import re

import pytest

FORAGER = ("forager-evolving", "--seed", "1")
NOW = 400
CULL = ("--at", "300 cull 1 where diet == carnivore")


@pytest.fixture(params=[(80, 24), (160, 48)], ids=["80x24", "160x48"])
def size(request):
    return request.param


@pytest.fixture
def saved(biotope, planet):
    """A small planet whose hunters have hunted, and then been culled."""
    biotope("run", *planet, *CULL, "--ticks", NOW, "--save", "w.save")
    return "w.save"


@pytest.fixture
def hunting(biotope, planet):
    biotope("run", *planet, "--ticks", NOW, "--save", "w.save")
    return "w.save"


def ask(screen, keys):
    assert len(keys) <= 3
    screen.expect("Map: ")
    screen.type(keys)


def flowing(screen, left, right):
    """The text between two columns, as if its lines had not been broken."""
    return " ".join(" ".join(line[left:right] for line in screen.text().split("\n")).split())


def animals(biotope, world):
    return biotope.rows("export", "organisms", world, "--where", "diet != plant")


def species_names(biotope, *world):
    return {row["species"]: row["name"] for row in biotope.rows("export", "species", *world)}


def a_victim(biotope, planet):
    deaths = biotope.rows("export", "deaths", *planet, "--ticks", 200)
    return next(row for row in deaths if row["killer"] and int(row["tick"]) > 20)


def test_what_was_this_life(biotope, watch, hunting, size):
    screen = watch(hunting, size=size)
    ask(screen, "B")
    who = screen.expect(r"Life of #(\d+)")[1]
    screen.expect(r"Family \d+ young ─")
    life = biotope.rows("export", "life", hunting, "--id", who)
    screen.expect(rf"{life[0]['tick']} .*(born to #{life[0]['other']}|began as a founder)")
    screen.expect(rf"Family {sum(row['event'] == 'child' for row in life)} young")


def test_who_killed_it(biotope, watch, planet, size):
    death = a_victim(biotope, planet)
    screen = watch(*planet, size=size)
    screen.type(f":goto {int(death['tick']) - 1}\r:find #{death['id']}\rf")
    ask(screen, ".")
    killer = species_names(biotope, *planet, "--ticks", 0)[death["killer_species"]]
    screen.expect(rf"died at tick {death['tick']}: killed by #{death['killer']}, {killer}")
    screen.type("X")
    screen.expect(rf"╭ #{death['killer']} ")
    screen.expect("following")


def test_why_did_this_species_end(biotope, watch, saved, size):
    fossil = next(row for row in biotope.rows("export", "fossils", saved) if row["diet"] != "plant")
    screen = watch(saved, size=size)
    ask(screen, "E")
    screen.type(f"/{fossil['name']}\r")
    screen.expect(r"Its last range(.*\n)*.*†")
    screen.expect("This carnivore")
    text = flowing(screen, *((1, 45) if size[0] == 80 else (107, 159)))
    assert "died out at tick 300" in text
    assert f"At its peak it numbered {fossil['peak']}." in text
    assert f"{fossil['deaths_culled']} were culled" in text
    screen.type("\r")
    screen.expect(rf"Genome of #(.*\n)*.*{fossil['name']}")
    screen.expect_tick(299)


def test_who_eats_whom(biotope, watch, hunting, size):
    species = biotope.rows("export", "species", hunting)
    top = max(species, key=lambda row: float(row["trophic_level"] or 0))
    links = [
        row for row in biotope.rows("export", "foodweb", hunting) if row["eater"] == top["species"]
    ]
    chief = max(links, key=lambda row: int(row["energy"]))
    share = 100 * int(chief["energy"]) / sum(int(row["energy"]) for row in links)
    food = species_names(biotope, hunting)[chief["eaten"]]
    screen = watch(hunting, size=size)
    ask(screen, "8")
    screen.expect(rf"▸ {float(top['trophic_level']):.1f} .*{top['name'].split()[1]}")
    screen.expect(rf"▸eats +. {food} +{chief['kind']} +{share:.0f}%")
    screen.type("\r\r")
    screen.expect(rf"╭ {food} links to")
    screen.expect(rf"eaten by . {top['name']}")


def test_what_is_evolving(biotope, watch, hunting, size):
    screen = watch(hunting, size=size)
    ask(screen, "9")
    screen.expect("Changing fastest")
    screen.type("/herbivore\r")
    line = screen.expect(r"▸. (\S+ \w+) +(?:\d+ +)?([a-z]\w+) +\S+ +(\S+) +(\S+) ±(\S+?)[ │┃]")
    names = species_names(biotope, hunting)
    row = next(
        row
        for row in biotope.rows("export", "changes", hunting)
        if names[row["species"]] == line[1] and row["gene"] == line[2]
    )
    assert float(line[3]) == pytest.approx(float(row["change"]), abs=6e-4)
    assert float(line[4]) == pytest.approx(float(row["selection"]), abs=6e-3)
    assert float(line[5]) == pytest.approx(float(row["error"]), abs=6e-3)
    screen.expect(rf"╭ {line[2]} in all (.*\n)*.*tick \d+ +{NOW}")


def test_who_stands_out(biotope, watch, hunting, size):
    rows = animals(biotope, hunting)
    screen = watch(hunting, size=size)
    for key, column in zip("7oo", ("mass", "age", "kills"), strict=True):
        screen.type(key)
        screen.expect(
            rf"▾{column}.*\n│▸. #{max(rows, key=lambda row, c=column: float(row[c]))['id']} "
        )


def test_how_do_two_differ(biotope, watch, hunting, size):
    screen = watch(hunting, size=size)
    ask(screen, "V")
    names = screen.expect(r"● (\w+ \w+) +○ (\w+ \w+)").groups()
    diets = {row["name"]: row["diet"] for row in biotope.rows("export", "species", hunting)}
    assert [diets[name] for name in names] == ["herbivore", "carnivore"]
    screen.expect(r"None of \d+ pairs can breed. They differ too much in the first note of scent")
    screen.expect(r"▸(meat|plant)_digestion")
    gaps = [abs(float(gap)) for gap in re.findall(r" ([+-][\d.]+)% ", screen.text())]
    assert len(gaps) > 5
    assert gaps == sorted(gaps, reverse=True)


def test_what_does_it_look_like(watch, planet, size):
    screen = watch(*planet, size=size)
    ask(screen, "3")
    screen.expect(r"[▀▄]{4}(.*\n)+.*\ban? [a-z -]*(grazer|hunter)")


def test_what_does_a_value_mean(watch, planet, size):
    screen = watch(*planet, size=size)
    ask(screen, "3")
    value, mass = map(
        float, screen.expect(r"(\d\.\d+) in the body gives adult mass: (\d+\.?\d*)\.").groups()
    )
    assert mass == pytest.approx(0.25 * 512**value, rel=0.06)
    if size[0] > 80:
        screen.expect(rf"▸size .* {value:.3f}  {mass}0? mass")


def test_the_census_takes_any_gene_and_any_condition(biotope, watch, hunting):
    where = "diet == herbivore and age > 100"
    rows = biotope.rows("export", "genomes", hunting, "--where", where)
    screen = watch(hunting)
    screen.type(f"7/{where}\r:sort fear reversed\r")
    screen.expect(rf"Census {len(rows)} of \d+ animals")
    screen.expect(rf"▴fear.*\n│▸. #{min(rows, key=lambda row: float(row['fear']))['id']} ")
    screen.type("/plant\r")
    screen.expect(r"Census (\d+) of \1 plants")
    screen.type("/yung > 1\r")
    screen.expect(r"did you mean \W?young")


def test_an_edited_gene_makes_the_oddest_creature(biotope, watch, hunting):
    who = next(row["id"] for row in animals(biotope, hunting) if row["diet"] == "herbivore")
    screen = watch(hunting)
    screen.type(f"7:sort oddness\r:edit {who} horn_size=1\r")
    screen.expect(rf"▾oddness.*\n│▸. #{who} ")
    screen.expect("Its oddest gene is horn_size, .* above the mean")


def test_where_every_mutant_is_a_species_the_population_is_seen_to_change(watch):
    screen = watch("zoo-radioactive", "--seed", "1")
    screen.type(":goto 3000\r9")
    screen.expect(r"▸ +all creatures +\w+ +[\d.]+ +[+-]0?\.?0*[1-9]")


def test_species_sort_by_any_trait(biotope, watch, hunting):
    best = max(biotope.rows("export", "species", hunting), key=lambda row: float(row["thorns"]))
    screen = watch(hunting)
    screen.type("2S/thorns\r\r")
    screen.expect(rf"thorns +count.*\n│▸. {best['name']} ")


def test_two_creatures_breed_as_the_table_of_pairs_says(biotope, watch, hunting):
    pairs = biotope.rows("export", "pairs", hunting)
    screen = watch(hunting)
    for verdict, words in (
        ("1", "Their genes let them breed"),
        ("0", "They cannot breed. They differ"),
    ):
        for rooted in False, True:
            pair = next(
                row
                for row in pairs
                if row["can_breed"] == verdict and (row["diet"] == "plant") == rooted
            )
            screen.type(f":versus #{pair['id']} #{pair['other_id']}\r")
            screen.expect(rf"● #{pair['id']} .*○ #{pair['other_id']} (.*\n)+.*{words}")


def test_the_long_dead_are_found_and_their_lines_lead_on(biotope, watch, planet):
    death = a_victim(biotope, planet)
    screen = watch(*planet)
    screen.type(f":goto 900\r:find #{death['id']}\r")
    screen.expect(rf"{death['tick']} was killed by #{death['killer']}")
    screen.expect(rf"killer #{death['killer']}")
    screen.expect_tick(900)
    screen.type("G\r")
    screen.expect(rf"Life of #{death['killer']} (.*\n)+.*{death['tick']} killed #{death['id']}†")
    screen.type(f":find #{death['id']}\r")
    screen.expect("was killed by")
    screen.type("Gt")
    screen.expect_tick(int(death["tick"]))
    screen.type(":find #99999999\r")
    screen.expect("no organism 99999999 has lived by tick")
    screen.type("F:find #99999999\r")
    screen.expect("No #99999999 has lived yet")


def test_a_life_goes_on_after_its_replay_and_is_told_once(biotope, watch):
    deaths = biotope.rows("export", "deaths", *FORAGER, "--ticks", 3000)
    death = next(row for row in deaths if int(row["offspring"]) > 1)
    screen = watch(*FORAGER, size=(80, 40))
    screen.type(f":goto {death['birth_tick']}\r:find #{death['id']}\rB")
    screen.expect("Family 0 young ─")
    for tick in 3000, death["birth_tick"], 3001:
        screen.type(f":goto {tick}\r")
        screen.expect_tick(tick)
        screen.expect(rf"Family {death['offspring']} young ─")
        screen.expect(rf"{death['tick']} .*died of starvation")


def test_a_replay_can_be_cancelled_while_the_world_runs(watch):
    screen = watch("planet", "--seed", "1", "--threads", "1")
    screen.type(":goto 100\r")
    screen.expect_tick(100)
    screen.type("Bb")
    screen.expect("The replay was cancelled")
    screen.type("BB ")
    screen.expect(r"\A.*running")
    screen.expect(r"Family \d+ young ─")


def test_the_heir_of_the_dead_is_its_eldest_living_child(biotope, watch):
    world = (*FORAGER, "--ticks", 3000)
    living = biotope.rows("export", "organisms", *world)
    dead = {row["id"] for row in biotope.rows("export", "deaths", *world)}
    heir = next(row for row in living if row["parent1"] in dead)
    screen = watch(*FORAGER)
    screen.type(f":goto 3000\r:find #{heir['id']}\rBu")
    screen.expect(rf"Life of #{heir['parent1']} (.*\n)+.*died of starvation")
    screen.type("d")
    screen.expect(rf"Life of #{heir['id']} ")


def test_a_save_keeps_names_and_a_fork_does_not_pass_them_to_strangers(biotope, watch):
    name = '%s "é" ~/虫; 7'
    newest = biotope.rows("export", "organisms", *FORAGER, "--ticks", 1000)[-1]
    assert int(newest["age"]) < 900
    screen = watch(*FORAGER, "--save", "w.save")
    screen.type(f":find #1\r*:goto 1000\r:find #{newest['id']}\rR{name}\rq")
    screen.expect_end()
    screen = watch("w.save")
    screen.type(f":find {name}\r3")
    screen.expect(rf"Genome of {re.escape(name)} #{newest['id']}")
    screen.type(":goto 10\r:seed 9\r:goto 3000\r'")
    screen.expect(rf"#1 .*(alive|dead).*\n.*#{newest['id']} .*another future")
    screen.type(f"b:find #{newest['id']}\r3")
    screen.expect(rf"Genome of #{newest['id']} ")
    screen.type(":undo\r'")
    screen.expect(rf"#{newest['id']} .*to come")


def test_every_answer_opens_in_every_model_in_ascii_and_in_a_tiny_window(watch, world):
    titles = {
        "7": "Census",
        "8": "Food web",
        "9": "Changing",
        "B": "Life",
        "V": "Two ",
        "E": "Fossils",
    }
    screen = watch(*world, "--ascii", size=(40, 12))
    screen.type(">")
    for key, title in titles.items():
        screen.type(key)
        screen.expect(title)
        assert screen.text().isascii()
        assert "?" not in screen.text().replace("? help", "")
