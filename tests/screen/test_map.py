"""The map: what it draws, and the ways to move over it."""

import re

import pytest

ZOO = ("zoo", "--seed", "3")
DOTS = "[⠁-⣿]"


def map_cells(screen):
    """The picture, in a window where the map is the only pane."""
    width, height = screen.screen.columns, screen.screen.lines
    return {
        (x, y): cell
        for (x, y), cell in screen.cells().items()
        if 0 < x < width - 1 and 2 < y < height - 3
    }


def pixels(screen):
    """Colours by column and half line."""
    found = {}
    for (x, y), cell in map_cells(screen).items():
        found[x, 2 * y] = cell.fg if cell.data == "▀" else cell.bg
        found[x, 2 * y + 1] = cell.bg
    return found


def hue(colour):
    """The strongest of red, green and blue, or None for a grey."""
    if not re.fullmatch("[0-9a-f]{6}", colour):
        return None
    levels = bytes.fromhex(colour)
    return "rgb"[levels.index(max(levels))] if max(levels) > min(levels) else None


def test_layers_go_round_and_any_gene_is_one(watch, planet):
    screen = watch(*planet)
    for keys, name in ("m", "plants"), ("M", "biomes"), ("M", "size"), ("m", "biomes"):
        screen.type(keys)
        screen.expect(f"Map: {name} ")
    for name in "height", "temperature", "wind", "scent", "species":
        screen.type(f":layer {name}\r")
        screen.expect(f"Map: {name} ")
    screen.type(":layer rain\r")
    screen.expect(r"│ 0 +\d+ mm")
    screen.type("3/sight\r\r")
    screen.expect("Map: sight")
    screen.type(":layer sigth\r")
    screen.expect("did you mean sight")


def test_zoom_pan_and_follow(watch, planet):
    screen = watch(*planet)
    screen.expect(" 24,16 ")
    screen.type("zzz")
    screen.expect("×")
    screen.type("G")
    screen.expect(r" 24,31 ")
    screen.type("f")
    screen.expect("following")
    screen.type(">")
    screen.expect_tick(100)
    screen.expect(r"\[.\]")
    screen.type("ZZZZZZ")
    screen.expect("This is the whole world")


def test_top_and_bottom_are_the_edges_of_a_world_that_wraps(watch):
    screen = watch("forager", "--seed", "1", "--set", "world.height=400")
    screen.type("zg")
    screen.expect(r"╰ \d+,0 ")
    screen.type("G")
    screen.expect(r"╰ \d+,399 ")


def test_the_mouse_chooses_zooms_and_opens_a_tab(watch):
    screen = watch(*ZOO)
    letter = screen.expect(r"│ (\w) Bulldozer")[1]
    found = screen.expect(rf"\A((?:.*\n){{3,13}}?)(│[^│\n]*?){letter}")
    place = f"{len(found[2]) + 1};{found[1].count(chr(10)) + 1}M"
    screen.type(f"\x1b[<0;{place}")
    screen.expect(r"generation 0.*\n.*Bulldozer")
    screen.type(f"\x1b[<64;{place}")
    screen.expect("Map: floor ×")
    column = len(screen.expect("^(.*)5 Tree")[1]) + 1
    screen.type(f"\x1b[<0;{column};2M")
    screen.expect("Tree the living")


def test_the_chosen_one_has_its_path_and_range_drawn(watch, world):
    screen = watch(*world, size=(68, 40))
    # Close up, no dots stand for a crowd.
    screen.type(":zoom close\r")
    screen.expect(r"×(.*\n)+╰ \d+,\d+")
    assert not re.search(DOTS, screen.text())
    screen.type(">nf.....")
    screen.expect(DOTS)
    screen.type("bb")
    screen.expect_no(DOTS)


@pytest.mark.parametrize(("energy", "colour"), [(100, "r"), (950, "b")])
def test_a_forager_is_coloured_by_its_energy(link, energy, colour):
    world = ("forager", "--seed", "1", "--set", f"start.energy={energy}")
    screen = link(*world, "--paused", size=(68, 24))

    def hues():
        return [hue(cell.fg) for cell in map_cells(screen).values() if cell.data in "●○"]

    screen.until(lambda: len(hues()) > 5)
    assert set(hues()) == {colour}


def test_a_meadow_plant_is_a_disc_of_its_real_size(biotope, link):
    world = ["meadow-plants", "--seed", "1", "--set", "world.width=33", "--set", "world.height=33"]
    world += ["--set", "species.plant.founders=1", "--set", "species.plant.founder_radius=5"]
    (plant,) = biotope.rows("export", "organisms", *world)
    # 66 pixels each way, so two to a unit.
    screen = link(*world, "--paused", size=(68, 40))
    x, y = 1 + 2 * float(plant["x"]), 6 + 2 * float(plant["y"])

    def is_disc():
        found = pixels(screen)
        cursor = {at for at, colour in found.items() if colour == "ffffff"}
        green = {at for at, colour in found.items() if hue(colour) == "g"}
        distance = {at: abs(complex(at[0] + 0.5 - x, at[1] + 0.5 - y)) for at in found}
        inside = {at for at in found if distance[at] < 9.5} - cursor
        return inside and inside <= green and all(distance[at] < 10.5 for at in green)

    screen.until(is_disc)


def test_close_up_a_zoo_cell_has_a_rim_and_a_core(link):
    screen = link(*ZOO, "--paused", size=(68, 40))
    screen.expect_tick(0)
    screen.type("/Manure-Duck\rnbfzzz")

    def is_sensor():
        """A grey core, with blue on each side of it."""
        found = pixels(screen)
        for (x, y), cell in map_cells(screen).items():
            sides = [[found.get((x + way * n, 2 * y), "") for n in range(1, 8)] for way in (-1, 1)]
            beyond = [next((c for c in side if c != cell.bg), "") for side in sides]
            if cell.data == "N" and not hue(cell.bg) and [*map(hue, beyond)] == ["b", "b"]:
                return True
        return False

    screen.until(is_sensor)
    screen.type("?w")
    screen.expect("○N rim: manure sensor")


def test_the_animals_around_a_followed_one_are_not_dimmed(link, planet):
    screen = link(*planet, "--paused", size=(68, 40))
    screen.expect_tick(0)
    screen.type("/carnivore\rnf.")
    screen.expect("following(.*\n)+.* is lit")

    def prey_colours():
        return {cell.fg for cell in map_cells(screen).values() if cell.data == "a"}

    screen.until(
        lambda: prey_colours() and all(max(bytes.fromhex(fg)) > 170 for fg in prey_colours())
    )


def test_in_a_small_window_the_map_has_most_of_the_screen_and_names_are_shortened(watch):
    screen = watch("planet", "--seed", "1")
    lines = screen.expect(r"(?s)^╭ Map.*^╰[^\n]*")[0].splitlines()
    assert (lines[0].index("╮") + 1) * len(lines) > 80 * 24 / 2
    assert re.search(r"│ a [A-Z]\. [a-z]+ +\d+", screen.text())
    assert re.search(r'│ ["*♣] [A-Z]\. [a-z]+ +\d+', screen.text())
    assert "…" not in "".join(lines[1:-1])


def test_each_dot_of_a_crowd_stands_for_as_many_animals_as_the_key_says(watch):
    screen = watch("planet", "--seed", "1", size=(68, 30))
    animals = int(screen.expect(r"Map: biomes (\d+) animals")[1])
    each = int(screen.expect(r"⠂= (\d+) animals")[1])
    dots = sum((ord(c) - 0x2800).bit_count() for c in re.findall(DOTS, screen.text())) - 1
    # Letters hide some of the dots, and what is left over in a cell makes none.
    assert animals / 5 < dots * each <= animals


def test_the_key_has_plants_only_where_the_map_draws_them(watch):
    screen = watch("planet", "--seed", "1", size=(120, 40))
    screen.expect("a plant-eater")
    assert "shrub" not in screen.text()
    screen.type("f")
    screen.expect(r"\* shrub")


def test_each_line_of_the_populations_fills_its_own_height(watch, planet):
    screen = watch(*planet)
    screen.type(":goto 600\r")
    screen.expect_tick(600)
    screen.type("4")
    plot = screen.expect(r"(?s)Plot recent, separate(.*?)\n[^\n]*┬")
    lines = [line for line in plot[0].splitlines()[1:-1] if "omnivores" not in line]
    assert sum(bool(re.search(DOTS, line)) for line in lines) >= 0.8 * len(lines)


def test_a_creature_and_its_species_have_portraits(watch, planet):
    screen = watch(*planet, "--ascii")
    for keys, title in ("n", "generation"), ("3", "Genome of"), ("2", r"species \d"):
        screen.type(keys)
        screen.expect(title)
        screen.expect(r"[MX8]{4}(.*\n)+.*\ban? [a-z -]+ (grazer|hunter)")
