"""The panes, the prompt and the editor."""

import re

import pytest

ZOO = ("zoo", "--seed", "3")
FORAGER = ("forager-evolving", "--seed", "1")
TITLES = {
    "2": r"name .*count",
    "3": r"Genome of #\d+",
    "4": "Plot recent",
    "5": "Tree the living",
    "6": r"Log \d+ event",
    "p": "Parameters",
    "e": "Editor: |Body ",
    "?": "One tick forward",
    "1": "Map: ",
}


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
def test_every_view_opens_with_printable_keys(watch, world, size):
    screen = watch(*world, size=size)
    for key, title in TITLES.items():
        screen.type(key)
        screen.expect(title)
        screen.expect(r"\A.*tick 0 .*\n 1 .* 6")
    for title in "Species", r"#\d+ generation", "Plot ", "Map: ":
        screen.type("w")
        screen.expect(title)


def test_the_first_screen_has_four_panes_and_a_key(watch, planet):
    screen = watch(*planet, size=(120, 40))
    for part in "Map: biomes", "Species", "Plot", "Key", "plant-eater", "ocean", "seed 1":
        screen.expect(part)


def species_names(screen):
    return re.findall(r"^│.[a-zA-Z†] ([A-Z][\w-]+(?: \w+)?)  ", screen.text(), re.MULTILINE)


def test_species_can_be_sorted_searched_and_shown_when_extinct(biotope, watch):
    names = sorted(row["name"] for row in biotope.rows("export", "species", *ZOO))
    screen = watch(*ZOO, size=(140, 40))
    screen.type("2o")
    screen.until(lambda: species_names(screen) == names)
    screen.type("O")
    screen.until(lambda: species_names(screen) == names[::-1])
    screen.type("/bull\r")
    screen.until(lambda: species_names(screen) == ["Bulldozer"])
    number = screen.expect(r"Bulldozer species (\d+)")[1]
    screen.expect("Bulldozer is lit")
    screen.type(f"bgw:cull 1 species {number}\r.W")
    screen.type("J")
    screen.until(lambda: "Bulldozer" not in species_names(screen))
    screen.type("x")
    screen.expect("† Bulldozer")


def test_a_species_sheet_gives_its_food_its_enemies_and_its_genes(biotope, watch):
    world = ("meadow", "--seed", "1")
    screen = watch(*world, size=(140, 40))
    screen.type(">2/grass\r")
    screen.expect(r"grasshopper +herbivore +0 +\d+ +[▁-█]+")
    screen.expect(r"It eats.*\n.* plant +grazing +100%.*\n.*eaten by.*\n.* spider +predation +100%")
    genes = biotope.rows("export", "genomes", *FORAGER, "--ticks", 3000)
    mean = sum(float(row["size"]) for row in genes) / len(genes)
    screen.type(":open forager-evolving 1\r:goto 3000\r2")
    screen.expect(rf"Mean of each gene.*\n.* size +[━╸]+ {mean:.3g} ")


def test_an_animal_has_eight_chromosomes_needs_reasons_and_a_life(watch, planet):
    screen = watch(*planet, size=(120, 56))
    screen.type("...n3")
    for part in r"doing +\w", r"why +\w", r"hunger +━", r"age +3 ticks", "offspring", "intake":
        screen.expect(part)
    screen.expect(r"▸size .* mass(.*\n)+.*Pattern: incomplete")
    screen.type("l" * 7)
    screen.expect(r"chromosome 8 .*\n│▸")


def test_a_new_mutation_is_starred(biotope, watch):
    world = (*FORAGER, "--set", "mutation.rate=1")
    living = biotope.rows("export", "organisms", *world, "--ticks", 600)
    child = next(row["id"] for row in living if row["generation"] != "0")
    screen = watch(*world)
    screen.type("3")
    screen.expect(r"▸size +\d")
    screen.type(f":goto 600\r:find {child}\r")
    screen.expect(r"▸size +\*\d")


def test_a_mutant_body_shows_its_plan_and_what_changed(biotope, watch):
    world = ("zoo-radioactive", "--seed", "1")
    events = biotope.rows("export", "events", *world, "--ticks", 1500)
    event = next(row for row in events if ": gained" in row["detail"])
    name, change = event["detail"].split(": ")
    screen = watch(*world, "--no-color", size=(140, 40))
    screen.type(f":goto {event['tick']}\r2/{name}\r\r")
    screen.expect(f"last change +{change}")
    screen.expect(r"\(\w\)\*")
    screen.type("5")
    screen.expect(rf"╰─* \w {name}")


def test_keys_go_to_parents_and_children_and_compare_them(biotope, watch):
    living = biotope.rows("export", "organisms", *FORAGER, "--ticks", 1500)
    ids = {row["id"] for row in living}
    child = next(row for row in living if row["parent1"] in ids)
    sizes = {
        r["id"]: r["size"] for r in biotope.rows("export", "genomes", *FORAGER, "--ticks", 1500)
    }
    screen = watch(*FORAGER)
    screen.type(f":goto 1500\r/{child['id']}\r3c")
    screen.expect(f"against #{child['parent1']}")
    screen.expect(rf"size +\*?{sizes[child['id']]} .* {sizes[child['parent1']]} ")
    screen.type("u")
    screen.expect(f"Genome of #{child['parent1']} ")
    screen.type("Pd")
    screen.expect(f"Genome of #{child['id']} .*against #{child['parent1']}")


def test_plots_take_any_series(watch, planet):
    screen = watch(*planet, size=(120, 30))
    screen.type(">4")
    screen.expect("Plot recent, separate")
    screen.type("y")
    screen.expect("Plot recent, log")
    screen.type("ya/births\r\r")
    screen.expect("Plot all time, linear")
    screen.expect(r"births +\d+│$")
    screen.type("v")
    screen.expect("↑ carnivores  → herbivores")
    screen.type("3t")
    screen.expect(r"animals.size +0\.\d+│$")


def test_a_plot_marks_events_and_reads_off_the_past(watch):
    screen = watch(*FORAGER, "--at", "1000 cull 0.5")
    screen.type(":goto 2000\r4")
    screen.expect(r"╰[─┬]+▲[─┬]+")
    screen.type("wH")
    tick = int(screen.expect(r"at tick (\d+); Enter goes there ─")[1])
    screen.type("\r")
    screen.expect_tick(tick)
    assert 0 < tick < 2000


def test_on_a_phone_a_series_that_is_asked_for_is_plotted_at_once(watch):
    screen = watch(*FORAGER, size=(40, 16))
    screen.type(":plot births\r")
    screen.expect(r"Plot recent(.*\n)+.* births")


def test_a_live_parameter_changes_and_a_fixed_one_restarts(biotope, watch):
    screen = watch(*FORAGER)
    screen.type("p/food.rate\r")
    screen.expect(r"items/tick")
    screen.type("\r-1\r")
    screen.expect(r"food.rate.*from 0 to")
    screen.type("\r0.5\r>")
    screen.expect(r"food.rate +0.5\*")
    screen.type(":export hash h.txt\r")
    screen.expect("Wrote")
    expected = biotope.hash(*FORAGER, "--at", "0 set food.rate=0.5", "--ticks", 100)
    assert (biotope.folder / "h.txt").read_text().strip() == expected
    screen.type("/world.width\r\r300\r")
    screen.expect_tick(0)
    screen.expect("The last world is kept")
    screen.press("Escape")
    screen.expect(" 150,")


def test_a_body_is_drawn_named_saved_and_released(biotope, watch):
    screen = watch(*ZOO)
    screen.type("/Amoebe\rne")
    screen.expect("Body 1 cell")
    screen.type("hDllGlTx")
    screen.expect("Body 3 cells")
    screen.type("R=Zoë's 虫\rr")
    screen.expect(r":write \S+.genome")
    screen.type("\r")
    screen.expect(r":release \S+ 20 ")
    screen.type("\r.2")
    screen.expect("=Zoë's 虫 .* 20 ")
    (file,) = biotope.folder.glob("*.genome")
    assert "D H G" in file.read_text()


def test_a_click_on_a_site_of_a_body_moves_there_and_a_second_changes_it(watch):
    screen = watch(*ZOO, "--no-color")
    screen.type("/Amoebe\rne")
    found = screen.expect(r"\A((?:.*\n)*)(│.*\[\( )H \)\]")
    click = f"\x1b[<0;{len(found[2]) + 7};{found[1].count(chr(10)) + 1}M"
    screen.type(click * 2)
    screen.expect(r"\( H \)\[\( D \)\]")


def test_a_gene_is_changed_in_the_living_creature(biotope, watch):
    screen = watch(*FORAGER)
    screen.type("/#3\re\r77\rlA")
    screen.expect("edit 3 size=78")
    screen.type(":export genomes g.csv\r")
    screen.expect("Wrote")
    assert re.search(r"^0,3,\d+,78$", (biotope.folder / "g.csv").read_text(), re.MULTILINE)


def test_the_prompt_completes_remembers_and_suggests(watch):
    screen = watch(*FORAGER)
    screen.type(":se\t\t")
    screen.expect(r"^:se(t|ed)\b")
    screen.type("\x15set food.e\t")
    screen.expect(r"^:set food.energy=$")
    screen.type("400\r:got 5\r")
    screen.expect("did you mean goto")
    screen.type(":s")
    screen.press("Up")
    screen.expect(r"^:set food.energy=400$")
    screen.press("Escape")
    screen.expect("q quit")


def test_export_writes_pictures_and_replaces_nothing_unasked(biotope, watch):
    screen = watch(*FORAGER)
    kept = biotope.folder / "my map.png"
    kept.write_text("mine")
    screen.type(':export map "my map.png"\r')
    screen.expect("exists")
    assert kept.read_text() == "mine"
    screen.type(':export! map "my map.png"\r')
    screen.expect("Wrote")
    assert kept.read_bytes().startswith(b"\x89PNG")


def test_another_world_opens_and_the_last_is_kept(biotope, watch):
    screen = watch(*FORAGER, "--save", "first.save")
    screen.type(">:open zooo\r")
    screen.expect("did you mean zoo")
    screen.type(":open zoo 5\r")
    screen.expect(r"zoo  seed 5  tick 0")
    assert biotope.hash("first.save") == biotope.hash(*FORAGER, "--ticks", 100)


@pytest.mark.parametrize("view", "25")
def test_pin_in_a_view_of_species_takes_a_member_of_the_selected_one(biotope, watch, view):
    screen = watch(*ZOO, size=(140, 40))
    screen.type(f"n{view}")
    for name in "Bulldozer", "a":
        screen.type(f"/{name}\rG:name {name}\rP")
        pinned = screen.expect(r"Pinned #(\d+)")[1]
        (organism,) = biotope.rows("export", "organisms", *ZOO, "--where", f"id == {pinned}")
        screen.expect(rf" species {organism['species']} ")
        screen.type(".")
        screen.expect_no("Pinned")


def test_a_genes_name_plots_it_in_each_population_that_has_it(watch, planet):
    screen = watch(*planet, size=(140, 40))
    screen.type("4:plot best_temperatur\r")
    screen.expect("did you mean best_temperature")
    screen.type(":plot best_temperature scales\r")
    for name in "plants.best_temperature", "animals.best_temperature", "animals.scales":
        screen.expect(rf"{name} +0\.\d+")
    screen.expect_no(r"plants.scales +-")


def test_a_paused_plot_gives_the_present_counts(biotope, watch, planet):
    rows = biotope.rows("run", *planet, "--ticks", 137, "--every", 1)
    screen = watch(*planet, size=(140, 40))
    screen.type("4")
    for tick in 131, 137:
        screen.type(f":goto {tick}\r")
        screen.expect_tick(tick)
        for name in "plants", "herbivores":
            screen.expect(rf" {name} +{rows[tick][name]}\b")


def test_a_filter_stays_in_its_view_and_escape_clears_it_from_any_pane(watch):
    screen = watch(*ZOO, size=(140, 40))
    screen.type("2/zzz\r")
    screen.expect("No species matches")
    screen.type("1")
    screen.expect(r"Map: (.*\n)+.*Bulldozer")
    screen.type("w/zzz\rW")
    screen.expect("No species matches")
    screen.press("Escape")
    screen.expect("Bulldozer")


def test_help_on_a_word_is_never_blank(watch, planet):
    screen = watch(*planet)
    screen.type(":help ice\r")
    screen.expect(r"(?i)\bice age")
    assert "price" not in screen.text()
    screen.type(":help zzz\r")
    screen.expect("Nothing here mentions that")


def test_a_year_has_each_season_once(watch, planet):
    screen = watch(*planet, "--set", "climate.year=80", size=(120, 30))
    seen = []
    for tick in range(0, 81, 5):
        screen.type(f":goto {tick}\r")
        seen.append(screen.expect(rf"tick {tick} +year (\d+, \w+)")[1])
    changes = [now for before, now in zip([None, *seen], seen, strict=False) if now != before]
    assert changes == ["1, spring", "1, summer", "1, autumn", "1, winter", "2, spring"]


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
def test_the_genome_gives_a_trait_in_its_own_unit(watch, planet, size):
    screen = watch(*planet, size=size)
    screen.type("3/best_temp\r")
    screen.expect(r"\d C\b")
