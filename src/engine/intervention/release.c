#include "engine/intervention/release.h"

#include <string.h>

#include "engine/world.h"

static size_t member_of(const struct release *release, size_t index)
{
    return release->order[index % release->source->count];
}

const void *release_genome(const struct release *release, size_t index)
{
    return named_genome_member(release->model, release->source, member_of(release, index));
}

void release_copy_markers(const struct release *release, size_t index, uint32_t *markers,
                          size_t count)
{
    const size_t held = release->source->marker_count, shared = held < count ? held : count;

    for (size_t copy = 0; shared > 0 && copy < 2; copy++)
        memcpy(&markers[copy * count],
               &named_genome_markers(release->source, member_of(release, index))[copy * held],
               shared * sizeof *markers);
}

static size_t find_or_add_row(struct released *released, uint32_t source, uint32_t kind)
{
    for (size_t row = 0; row < released->rows.count; row++)
        if (released->source[row] == source && released->kind[row] == kind)
            return row;

    const size_t row = rows_add(&released->rows);
    released->source[row] = source;
    released->kind[row] = kind;
    return row;
}

uint32_t release_species(struct world *world, const struct release *release, uint32_t kind,
                         struct new_species founded)
{
    struct released *released = &world->released;
    const size_t row =
        find_or_add_row(released, (uint32_t)(release->source - world->scenario->genomes), kind);
    const size_t known = lineage_row(&world->lineage, released->species[row]);

    founded.name = founded.name ? founded.name : release->source->name;
    if (known == NO_ROW || world->lineage.end_tick[known] != STILL_ALIVE)
        released->species[row] = lineage_add(world, founded);
    return released->species[row];
}

static void forget_species(struct released *released, size_t source)
{
    for (size_t row = 0; row < released->rows.count; row++)
        if (released->source[row] == source)
            released->species[row] = 0;
}

static void remark_on_markers(const struct world *world, const struct named_genome *source)
{
    const struct markers_def *def = &world->model->markers;
    const size_t count = def->count ? def->count(world->params) : 0;

    if (source->marker_count > 0 && source->marker_count != count)
        world_remark(world, "%.80s has %zu markers, and this world has %zu; the rest are %s",
                     source->file, source->marker_count, count,
                     source->marker_count < count ? "drawn anew" : "left out");
}

bool release_from(struct world *world, const char *file, size_t count, double x, double y,
                  struct error *error)
{
    const struct named_genome *source = scenario_find_genome(world->scenario, file);
    const uint64_t key = world_action_key(world, PURPOSE_CULL);
    struct claims order = { 0 };

    for (size_t i = 0; i < source->count; i++)
        claims_add(&order, (struct claim){ .draw = random_bits(key, i), .row = (uint32_t)i });
    claims_sort(&order);
    if (source->species_each_release)
        forget_species(&world->released, (size_t)(source - world->scenario->genomes));

    const struct release release = { world->model, source, count, x, y, claims_take_rows(&order) };
    const bool done = world->model->genome.release(world, &release, error);
    if (done)
        remark_on_markers(world, source);
    claims_free(&order);
    return done;
}
