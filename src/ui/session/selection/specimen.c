#include "ui/session/selection/specimen.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "ui/draw/format.h"

static void name_species(struct specimen *specimen, const struct world *world, uint32_t species)
{
    const size_t row = lineage_row(&world->lineage, species);

    specimen->species = species;
    if (row == NO_ROW)
        return;
    text_copy(specimen->species_name, NAME_SIZE, world->lineage.name[row]);
    if (!specimen->look.glyph)
        specimen->look = lineage_look(&world->lineage, row);
    specimen->look.name = NULL;
}

void specimen_take(struct specimen *specimen, const struct world *world, struct organism organism)
{
    const struct population *all = organism.all;
    const struct organism_view view = organism_view(world, organism);
    const size_t row = organism.row;

    memset(specimen, 0, sizeof *specimen);
    specimen->id = all->id[row];
    specimen->parents[0] = all->parent1[row];
    specimen->parents[1] = all->parent2[row];
    specimen->population = organism.population;
    specimen->generation = all->generation[row];
    specimen->offspring = all->offspring[row];
    specimen->kills = all->kills[row];
    specimen->birth_tick = all->birth_tick[row];
    specimen->mark = history_mark_of(world, specimen->birth_tick, !specimen->parents[0]);
    specimen->intake = all->intake[row];
    specimen->seen_tick = world->now.tick;
    specimen->alive = true;
    specimen->x = view.x;
    specimen->y = view.y;
    specimen->look = organism_look(world, organism, &view);
    name_species(specimen, world, all->species[row]);
    if (world->model->traits.values)
        world->model->traits.values(world, organism, specimen->traits);
    specimen->has_mating_type = world->model->mating.read != NULL;
    if (specimen->has_mating_type)
        world->model->mating.read(world, organism, &specimen->mating_type);
    world->model->describe(world, organism, &specimen->sheet);
}

void specimen_take_from_life(struct specimen *specimen, const struct world *world,
                             const struct life *life)
{
    if (!specimen->id) {
        specimen->id = life->id;
        specimen->parents[0] = life->parent1;
        specimen->parents[1] = life->parent2;
        specimen->population = life->population;
        specimen->generation = life->generation;
        specimen->seen_tick = specimen->birth_tick = life->birth_tick;
        specimen->mark = history_mark_of(world, life->birth_tick, !life->parent1);
    }
    name_species(specimen, world, life->species);
    specimen->x = life->view.x;
    specimen->y = life->view.y;
    memcpy(specimen->traits, life->genes, sizeof specimen->traits);
    for (size_t i = 0; i < life->event_count; i++) {
        const struct life_event *event = &life->events[i];

        if (event->tick <= specimen->seen_tick)
            continue;
        specimen->offspring += event->kind == LIFE_CHILD;
        specimen->kills += event->kind == LIFE_KILLED && specimen->kills != KILLS_UNKNOWN;
    }
}

void specimen_refresh(struct specimen *specimen, const struct world *world)
{
    struct organism organism;

    if (specimen_is_known(specimen) && !history_mark_holds(&specimen->mark, world))
        specimen->id = 0;
    if (!specimen->id)
        return;
    if (organism_find(world, specimen->id, &organism)) {
        specimen_take(specimen, world, organism);
        return;
    }
    specimen->alive = false;
    if (!specimen->death.cause)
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
    specimen->x = world->deaths.x[row];
    specimen->y = world->deaths.y[row];
    specimen->offspring = world->deaths.offspring[row];
    specimen->death =
        (struct death){ world->deaths.tick[row], record_cause_name(world, world->deaths.cause[row]),
                        world->deaths.killer[row], world->deaths.killer_species[row] };
    return true;
}

void specimen_describe_absence(const struct specimen *specimen, const struct world *world,
                               struct buffer *text)
{
    const struct death *death = &specimen->death;
    const size_t species = lineage_row(&world->lineage, death->killer_species);

    if (world->now.tick < specimen->birth_tick) {
        buffer_printf(text, "not born until tick %" PRId64, specimen->birth_tick);
    } else if (death->cause) {
        buffer_printf(text, "died at tick %" PRId64 ": %s", death->tick,
                      format_name(death->cause).text);
        if (death->killer)
            buffer_printf(text, " by #%" PRIu64, death->killer);
        if (death->killer && species != NO_ROW)
            buffer_printf(text, ", %s", world->lineage.name[species]);
    } else if (specimen_is_known(specimen)) {
        buffer_printf(text, "last seen alive at tick %" PRId64, specimen->seen_tick);
    } else {
        buffer_add_text(text, "not alive at this tick");
    }
}
