#include "ui/portrait.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "ui/phrase.h"

void portrait_take(struct portrait *portrait, const struct world *world, struct organism organism)
{
    const struct population *all = organism.all;
    const struct organism_view view = organism_view(world, organism);
    const size_t row = organism.row;
    const size_t species = lineage_row(&world->lineage, all->species[row]);

    memset(portrait, 0, sizeof *portrait);
    portrait->id = all->id[row];
    portrait->parents[0] = all->parent1[row];
    portrait->parents[1] = all->parent2[row];
    portrait->population = organism.population;
    portrait->species = all->species[row];
    portrait->generation = all->generation[row];
    portrait->offspring = all->offspring[row];
    portrait->birth_tick = all->birth_tick[row];
    portrait->intake = all->intake[row];
    portrait->seen_tick = world->now.tick;
    portrait->alive = true;
    portrait->x = view.x;
    portrait->y = view.y;
    portrait->look = organism_look(world, organism, &view);
    portrait->look.name = NULL;
    if (species != NO_ROW)
        text_copy(portrait->species_name, NAME_SIZE, world->lineage.name[species]);
    if (world->model->traits.values)
        world->model->traits.values(world, organism, portrait->traits);
    world->model->describe(world, organism, &portrait->sheet);
}

void portrait_refresh(struct portrait *portrait, const struct world *world)
{
    struct organism organism;

    if (!portrait->id)
        return;
    if (organism_find(world, portrait->id, &organism)) {
        portrait_take(portrait, world, organism);
        return;
    }
    portrait->alive = false;
    if (!portrait->cause)
        portrait_note_death(portrait, world, world->deaths.rows.count);
}

size_t portrait_find_death(const struct world *world, uint64_t id, size_t count)
{
    const struct deaths *deaths = &world->deaths;

    for (size_t row = deaths->rows.count; row > 0 && count > 0; row--, count--)
        if (deaths->id[row - 1] == id)
            return row - 1;
    return NO_ROW;
}

bool portrait_note_death(struct portrait *portrait, const struct world *world, size_t count)
{
    const size_t row = portrait->id ? portrait_find_death(world, portrait->id, count) : NO_ROW;

    if (row == NO_ROW)
        return false;
    portrait->alive = false;
    portrait->death_tick = world->deaths.tick[row];
    portrait->offspring = world->deaths.offspring[row];
    portrait->cause = record_cause_name(world, world->deaths.cause[row]);
    return true;
}

void portrait_describe_absence(const struct portrait *portrait, const struct world *world,
                               struct buffer *text)
{
    if (world->now.tick < portrait->birth_tick)
        buffer_printf(text, "not born until tick %" PRId64, portrait->birth_tick);
    else if (portrait->cause)
        buffer_printf(text, "died at tick %" PRId64 ": %s", portrait->death_tick,
                      phrase_name(portrait->cause).text);
    else
        buffer_printf(text, "last seen alive at tick %" PRId64, portrait->seen_tick);
}
