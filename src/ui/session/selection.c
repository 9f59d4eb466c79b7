#include "ui/session/selection.h"

#include <inttypes.h>
#include <string.h>

#include "base/maths.h"
#include "ui/draw/format.h"

void selection_init(struct selection *selection, const struct runner *runner,
                    struct messages *messages)
{
    const struct extent extent = world_extent(runner_world(runner));

    memset(selection, 0, sizeof *selection);
    selection->runner = runner;
    selection->messages = messages;
    selection->x = extent.width / 2;
    selection->y = extent.height / 2;
    selection->gene = NO_ROW;
    selection->tick = -1;
}

static void select_organism(struct selection *selection, struct organism organism)
{
    const uint64_t parents[2] = { organism.all->parent1[organism.row],
                                  organism.all->parent2[organism.row] };

    /* A parent that was selected before can still be compared with after its death. */
    for (size_t i = 0; i < 2; i++) {
        if (parents[i] && parents[i] == selection->organism.id)
            selection->parents[i] = selection->organism;
        else if (parents[i] != selection->parents[i].id)
            selection->parents[i] = (struct specimen){ .id = parents[i], .seen_tick = -1 };
    }
    specimen_take(&selection->organism, runner_world(selection->runner), organism);
    selection->highlighted &= selection->species == selection->organism.species;
    selection->species = selection->organism.species;
    selection->cursor_tracks = true;
    selection->x = selection->organism.x;
    selection->y = selection->organism.y;
    selection->changes++;
}

bool selection_by_id(struct selection *selection, uint64_t id)
{
    const struct world *world = runner_world(selection->runner);
    const size_t death = specimen_find_death(world, id, world->deaths.rows.count);
    struct organism organism;

    if (id && organism_find(world, id, &organism)) {
        select_organism(selection, organism);
        return true;
    }
    if (death != NO_ROW)
        messages_say(selection->messages, "#%" PRIu64 " died at tick %" PRId64 ": %s", id,
                     world->deaths.tick[death],
                     format_name(record_cause_name(world, world->deaths.cause[death])).text);
    else
        messages_say(selection->messages, "#%" PRIu64 " is not alive at this tick", id);
    return false;
}

bool selection_nearest(struct selection *selection, uint32_t species)
{
    const struct world *world = runner_world(selection->runner);
    const struct extent extent = world_extent(world);
    const double farther_than_any = 4 * (maths_square(extent.width) + maths_square(extent.height));
    struct organism each = { 0 }, best = { 0 };
    double least = INFINITY;

    while (organism_next(world, &each)) {
        if (species && organism_species(each) != species)
            continue;

        const struct organism_view view = organism_view(world, each);
        const double dx = view.x - selection->x, dy = view.y - selection->y;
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
        select_organism(selection, best);
    else
        messages_say(selection->messages,
                     species ? "None of that species is alive" : "Nothing is alive");
    return best.all != NULL;
}

bool selection_ensure(struct selection *selection)
{
    /* In a view of species, "it" must mean a member of the selected one. */
    const bool is_stranger =
        selection->by_species && selection->organism.species != selection->species;

    return (selection->organism.id && !is_stranger) ||
           selection_nearest(selection, selection_highlighted_species(selection));
}

uint32_t selection_highlighted_species(const struct selection *selection)
{
    return selection->highlighted || selection->by_species ? selection->species : 0;
}

void selection_refresh(struct selection *selection)
{
    const struct world *world = runner_world(selection->runner);

    specimen_refresh(&selection->organism, world);
    if (selection->organism.id && selection->cursor_tracks) {
        selection->x = selection->organism.x;
        selection->y = selection->organism.y;
    }
}

void selection_refresh_compared(struct selection *selection)
{
    const struct world *world = runner_world(selection->runner);

    specimen_refresh(&selection->parents[0], world);
    specimen_refresh(&selection->parents[1], world);
    specimen_refresh(&selection->pinned, world);
}

static const struct specimen *specimen_for(const struct selection *selection,
                                           enum comparison comparison)
{
    const struct specimen *const specimens[COMPARE_KINDS] = { NULL, &selection->parents[0],
                                                              &selection->parents[1],
                                                              &selection->pinned };
    const struct specimen *specimen = specimens[comparison];

    return specimen && specimen->id && specimen->seen_tick >= 0 ? specimen : NULL;
}

const struct specimen *selection_compared(const struct selection *selection)
{
    return specimen_for(selection, selection->comparison);
}

/* Which organisms select_next_id may take. Zeroed criteria allow all. */
struct criteria {
    uint32_t species;
    uint64_t parent;
    bool moving;
};

/* Selects the next matching id in a direction, and wraps around at the end. */
static bool select_next_id(struct selection *selection, struct criteria criteria, uint64_t from,
                           int direction)
{
    const struct world *world = runner_world(selection->runner);
    struct organism each = { 0 }, best = { 0 };
    uint64_t least = 0;

    while (organism_next(world, &each)) {
        const uint64_t id = organism_id(each), gap = (direction > 0 ? id - from : from - id) - 1;

        if ((best.all && gap >= least) ||
            (criteria.species && organism_species(each) != criteria.species) ||
            (criteria.parent && each.all->parent1[each.row] != criteria.parent &&
             each.all->parent2[each.row] != criteria.parent) ||
            (criteria.moving && organism_view(world, each).rooted))
            continue;
        least = gap;
        best = each;
    }
    if (best.all)
        select_organism(selection, best);
    return best.all != NULL;
}

void selection_next(struct selection *selection, int direction)
{
    const uint32_t species = selection_highlighted_species(selection);

    if (!selection->organism.id ||
        !select_next_id(selection, (struct criteria){ .species = species, .moving = !species },
                        selection->organism.id, direction))
        if (species || !selection->organism.id ||
            !select_next_id(selection, (struct criteria){ 0 }, selection->organism.id, direction))
            selection_nearest(selection, species);
}

void selection_relative(struct selection *selection, enum relative relative)
{
    if (!selection_ensure(selection))
        return;

    const uint64_t id = selection->organism.id,
                   parent = selection->organism.parents[relative == RELATIVE_FATHER];

    if (relative == RELATIVE_CHILD) {
        if (!select_next_id(selection, (struct criteria){ .parent = id }, 0, 1))
            messages_say(selection->messages, "#%" PRIu64 " has no living child", id);
    } else if (!parent) {
        messages_say(selection->messages, "#%" PRIu64 " %s", id,
                     selection->organism.parents[0] ? "has only one parent" : "is a founder");
    } else if (relative != RELATIVE_SIBLING) {
        if (!selection_by_id(selection, parent))
            messages_say(selection->messages,
                         "#%" PRIu64 " is dead; `:goto %" PRId64 "` goes back to this one's birth",
                         parent, selection->organism.birth_tick);
    } else if (!select_next_id(selection, (struct criteria){ .parent = parent }, id, 1) ||
               selection->organism.id == id) {
        messages_say(selection->messages, "#%" PRIu64 " has no living sibling", id);
    }
}

void selection_pin(struct selection *selection)
{
    if (!selection_ensure(selection))
        return;
    if (selection->pinned.id == selection->organism.id) {
        selection->pinned.id = 0;
        selection->comparison = COMPARE_SPECIES;
        messages_say(selection->messages, "Nobody is pinned");
        return;
    }
    selection->pinned = selection->organism;
    selection->comparison = COMPARE_PINNED;
    messages_say(selection->messages, "Pinned #%" PRIu64 ": other genomes are now compared with it",
                 selection->pinned.id);
}

void selection_next_comparison(struct selection *selection)
{
    const enum comparison before = selection->comparison;

    do
        selection->comparison = (enum comparison)((selection->comparison + 1) % COMPARE_KINDS);
    while (selection->comparison != COMPARE_SPECIES &&
           !specimen_for(selection, selection->comparison));
    if (selection->comparison == before)
        messages_say(selection->messages,
                     "It has no living parent to compare with; P pins any creature");
}
