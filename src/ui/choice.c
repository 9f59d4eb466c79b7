#include "ui/choice.h"

#include <inttypes.h>

#include "base/maths.h"

static void choose(struct inspector *ui, struct organism organism)
{
    const uint64_t parents[2] = { organism.all->parent1[organism.row],
                                  organism.all->parent2[organism.row] };

    /* A parent that was on show can still be compared with after its death. */
    for (size_t i = 0; i < 2; i++) {
        if (parents[i] && parents[i] == ui->chosen.id)
            ui->parents[i] = ui->chosen;
        else if (parents[i] != ui->parents[i].id)
            ui->parents[i] = (struct portrait){ .id = parents[i], .seen_tick = -1 };
    }
    portrait_take(&ui->chosen, inspector_world(ui), organism);
    ui->species.lit &= ui->species.id == ui->chosen.species;
    ui->species.id = ui->chosen.species;
    ui->map.riding = true;
    ui->map.x = ui->map.close.x = ui->chosen.x;
    ui->map.y = ui->map.close.y = ui->chosen.y;
    if (ui->map.wide.width)
        camera_keep_in_view(&ui->map.wide, ui->map.x, ui->map.y);
}

bool choice_by_id(struct inspector *ui, uint64_t id)
{
    const struct world *world = inspector_world(ui);
    const size_t death = portrait_find_death(world, id, world->deaths.rows.count);
    struct organism organism;

    if (id && organism_find(world, id, &organism)) {
        choose(ui, organism);
        return true;
    }
    if (death != NO_ROW)
        inspector_say(ui, "#%" PRIu64 " died at tick %" PRId64 ": %s", id,
                      world->deaths.tick[death],
                      phrase_name(record_cause_name(world, world->deaths.cause[death])).text);
    else
        inspector_say(ui, "#%" PRIu64 " is not alive at this tick", id);
    return false;
}

bool choice_nearest(struct inspector *ui, uint32_t species)
{
    const struct world *world = inspector_world(ui);
    const struct extent extent = world_extent(world);
    const double farther_than_any = 4 * (maths_square(extent.width) + maths_square(extent.height));
    struct organism each = { 0 }, best = { 0 };
    double least = INFINITY;

    while (organism_next(world, &each)) {
        if (species && organism_species(each) != species)
            continue;

        const struct organism_view view = organism_view(world, each);
        const double dx = view.x - ui->map.x, dy = view.y - ui->map.y;
        const double distance =
            maths_square(extent.wraps_x ? maths_wrap_delta(dx, extent.width) : dx) +
            maths_square(extent.wraps_y ? maths_wrap_delta(dy, extent.height) : dy) +
            (view.rooted ? farther_than_any : 0);

        if (distance < least) {
            least = distance;
            best = each;
        }
    }
    if (best.all)
        choose(ui, best);
    else
        inspector_say(ui, species ? "None of that species is alive" : "Nothing is alive");
    return best.all != NULL;
}

bool choice_ensure(struct inspector *ui)
{
    return ui->chosen.id || choice_nearest(ui, choice_lit_species(ui));
}

uint32_t choice_lit_species(const struct inspector *ui)
{
    return ui->species.lit || ui->view == VIEW_SPECIES ? ui->species.id : 0;
}

void choice_refresh(struct inspector *ui)
{
    const struct world *world = inspector_world(ui);

    portrait_refresh(&ui->chosen, world);
    if (ui->view == VIEW_GENOME && ui->chosen.id) {
        portrait_refresh(&ui->parents[0], world);
        portrait_refresh(&ui->parents[1], world);
        portrait_refresh(&ui->pinned, world);
    }
    if (ui->chosen.id && ui->map.riding) {
        ui->map.x = ui->chosen.x;
        ui->map.y = ui->chosen.y;
    }
}

static const struct portrait *portrait_for(const struct inspector *ui, enum comparison comparison)
{
    const struct portrait *const portraits[COMPARE_KINDS] = { NULL, &ui->parents[0],
                                                              &ui->parents[1], &ui->pinned };
    const struct portrait *portrait = portraits[comparison];

    return portrait && portrait->id && portrait->seen_tick >= 0 ? portrait : NULL;
}

const struct portrait *choice_compared(const struct inspector *ui)
{
    return portrait_for(ui, ui->comparison);
}

/* Which organisms a walk by id takes in. Zeroed is all. */
struct kind {
    uint32_t species;
    uint64_t parent;
    bool moving;
};

/* Chooses the next id of a kind in a direction, going round at the end. */
static bool walk(struct inspector *ui, struct kind kind, uint64_t from, int direction)
{
    const struct world *world = inspector_world(ui);
    struct organism each = { 0 }, best = { 0 };
    uint64_t least = 0;

    while (organism_next(world, &each)) {
        const uint64_t id = organism_id(each), gap = (direction > 0 ? id - from : from - id) - 1;

        if ((best.all && gap >= least) ||
            (kind.species && organism_species(each) != kind.species) ||
            (kind.parent && each.all->parent1[each.row] != kind.parent &&
             each.all->parent2[each.row] != kind.parent) ||
            (kind.moving && organism_view(world, each).rooted))
            continue;
        least = gap;
        best = each;
    }
    if (best.all)
        choose(ui, best);
    return best.all != NULL;
}

void choice_next(struct inspector *ui, int direction)
{
    const uint32_t species = choice_lit_species(ui);

    if (!ui->chosen.id || !walk(ui, (struct kind){ .species = species, .moving = !species },
                                ui->chosen.id, direction))
        if (species || !ui->chosen.id || !walk(ui, (struct kind){ 0 }, ui->chosen.id, direction))
            choice_nearest(ui, species);
}

void choice_relative(struct inspector *ui, int relative)
{
    if (!choice_ensure(ui))
        return;

    const uint64_t id = ui->chosen.id, parent = ui->chosen.parents[relative == RELATIVE_FATHER];

    if (relative == RELATIVE_CHILD) {
        if (!walk(ui, (struct kind){ .parent = id }, 0, 1))
            inspector_say(ui, "#%" PRIu64 " has no living child", id);
    } else if (!parent) {
        inspector_say(ui, "#%" PRIu64 " %s", id,
                      ui->chosen.parents[0] ? "has only one parent" : "is a founder");
    } else if (relative != RELATIVE_SIBLING) {
        if (!choice_by_id(ui, parent))
            inspector_say(ui,
                          "#%" PRIu64 " is dead; `:goto %" PRId64 "` goes back to this one's birth",
                          parent, ui->chosen.birth_tick);
    } else if (!walk(ui, (struct kind){ .parent = parent }, id, 1) || ui->chosen.id == id) {
        inspector_say(ui, "#%" PRIu64 " has no living sibling", id);
    }
}

void choice_follow(struct inspector *ui, int unused)
{
    struct map_state *map = &ui->map;

    (void)unused;
    if (map->following) {
        map->following = false;
        inspector_say(ui, "No longer following");
    } else if (choice_ensure(ui)) {
        map->following = map->riding = true;
        map->wide.x = ui->chosen.x;
        map->wide.y = ui->chosen.y;
        if (map->wide.scale == 0)
            map->wide.scale = camera_close_scale(world_extent(inspector_world(ui)));
    }
}

void choice_pin(struct inspector *ui, int unused)
{
    (void)unused;
    if (!choice_ensure(ui))
        return;
    if (ui->pinned.id == ui->chosen.id) {
        ui->pinned.id = 0;
        ui->comparison = COMPARE_SPECIES;
        inspector_say(ui, "Nobody is pinned");
        return;
    }
    ui->pinned = ui->chosen;
    ui->comparison = COMPARE_PINNED;
    inspector_say(ui, "Pinned #%" PRIu64 ": other genomes are now compared with it", ui->pinned.id);
}

void choice_compare(struct inspector *ui, int unused)
{
    const enum comparison before = ui->comparison;

    (void)unused;
    do
        ui->comparison = (enum comparison)((ui->comparison + 1) % COMPARE_KINDS);
    while (ui->comparison != COMPARE_SPECIES && !portrait_for(ui, ui->comparison));
    if (ui->comparison == before)
        inspector_say(ui, "It has no living parent to compare with; P pins any creature");
}
