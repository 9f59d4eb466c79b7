#include "ui/session/specimen.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "ui/draw/format.h"

void specimen_take(struct specimen *specimen, const struct world *world, struct organism organism)
{
    const struct population *all = organism.all;
    const struct organism_view view = organism_view(world, organism);
    const size_t row = organism.row;
    const size_t species = lineage_row(&world->lineage, all->species[row]);

    memset(specimen, 0, sizeof *specimen);
    specimen->id = all->id[row];
    specimen->parents[0] = all->parent1[row];
    specimen->parents[1] = all->parent2[row];
    specimen->population = organism.population;
    specimen->species = all->species[row];
    specimen->generation = all->generation[row];
    specimen->offspring = all->offspring[row];
    specimen->birth_tick = all->birth_tick[row];
    specimen->intake = all->intake[row];
    specimen->seen_tick = world->now.tick;
    specimen->alive = true;
    specimen->x = view.x;
    specimen->y = view.y;
    specimen->look = organism_look(world, organism, &view);
    specimen->look.name = NULL;
    if (species != NO_ROW)
        text_copy(specimen->species_name, NAME_SIZE, world->lineage.name[species]);
    if (world->model->traits.values)
        world->model->traits.values(world, organism, specimen->traits);
    world->model->describe(world, organism, &specimen->sheet);
}

void specimen_refresh(struct specimen *specimen, const struct world *world)
{
    struct organism organism;

    if (!specimen->id)
        return;
    if (organism_find(world, specimen->id, &organism)) {
        specimen_take(specimen, world, organism);
        return;
    }
    specimen->alive = false;
    if (!specimen->cause)
        specimen_note_death(specimen, world, world->deaths.rows.count);
}

size_t specimen_find_death(const struct world *world, uint64_t id, size_t count)
{
    const struct deaths *deaths = &world->deaths;

    for (size_t row = deaths->rows.count; row > 0 && count > 0; row--, count--)
        if (deaths->id[row - 1] == id)
            return row - 1;
    return NO_ROW;
}

bool specimen_note_death(struct specimen *specimen, const struct world *world, size_t count)
{
    const size_t row = specimen->id ? specimen_find_death(world, specimen->id, count) : NO_ROW;

    if (row == NO_ROW)
        return false;
    specimen->alive = false;
    specimen->death_tick = world->deaths.tick[row];
    specimen->offspring = world->deaths.offspring[row];
    specimen->cause = record_cause_name(world, world->deaths.cause[row]);
    return true;
}

void specimen_describe_absence(const struct specimen *specimen, const struct world *world,
                               struct buffer *text)
{
    if (world->now.tick < specimen->birth_tick)
        buffer_printf(text, "not born until tick %" PRId64, specimen->birth_tick);
    else if (specimen->cause)
        buffer_printf(text, "died at tick %" PRId64 ": %s", specimen->death_tick,
                      format_name(specimen->cause).text);
    else
        buffer_printf(text, "last seen alive at tick %" PRId64, specimen->seen_tick);
}
