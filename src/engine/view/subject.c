#include "engine/view/subject.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "engine/view/traits.h"

/* The mean of a larger species is taken over about this many members, chosen by id, so that it is
 * quick and does not jitter. */
enum { SAMPLE = 400 };

static bool next_member(const struct world *world, uint32_t species, struct organism *organism)
{
    while (organism_next(world, organism))
        if (organism_species(*organism) == species)
            return true;
    return false;
}

/* The class of ground on which most members stand. */
static const char *find_habitat(const struct world *world, uint32_t species)
{
    const struct layer *layer = &world->model->layers[0];

    if (!layer->classes)
        return NULL;

    size_t *members = memory_zeroed(layer->class_count + 1, sizeof *members), commonest = 0;

    for (struct organism one = { 0 }; next_member(world, species, &one);) {
        const struct organism_view view = organism_view(world, one);
        struct layer_sample sample = { 0 };

        layer->sample(world, view.x, view.y, &sample);
        members[(size_t)maths_clamp(sample.value, 0, (double)layer->class_count - 1)]++;
    }
    for (size_t i = 1; i < layer->class_count; i++)
        commonest = members[i] > members[commonest] ? i : commonest;

    const char *name = members[commonest] > 0 ? layer->classes[commonest].name : NULL;

    free(members);
    return name;
}

struct subject subject_of_traits(const struct world *world, uint32_t species, const double *traits)
{
    const size_t row = lineage_row(&world->lineage, species);
    struct subject subject = { .diet = DIET_HERBIVORE, .colour = 0xd0d0d0 };

    memcpy(subject.traits, traits, traits_count(world) * sizeof *traits);
    if (row != NO_ROW) {
        subject.diet = world->lineage.diet[row];
        subject.colour = lineage_look(&world->lineage, row).colour;
        subject.habitat = find_habitat(world, species);
    }
    return subject;
}

bool subject_of_species(const struct world *world, uint32_t species, struct subject *subject)
{
    const size_t row = lineage_row(&world->lineage, species), traits = traits_count(world);
    double means[MAX_TRAITS] = { 0 }, values[MAX_TRAITS], taken = 0;

    if (row == NO_ROW)
        return false;

    const uint64_t one_in = (uint64_t)world->lineage.population[row] / SAMPLE + 1;

    for (struct organism one = { 0 }; next_member(world, species, &one);) {
        if (random_mix(organism_id(one)) % one_in)
            continue;
        taken++;
        if (traits)
            world->model->traits.values(world, one, values);
        for (size_t trait = 0; trait < traits; trait++)
            means[trait] += (values[trait] - means[trait]) / taken;
    }
    *subject = subject_of_traits(world, species, means);
    return taken > 0;
}

struct portrait *subject_portray(const struct world *world, const struct subject *subject)
{
    struct portrait *portrait = memory_zeroed(1, sizeof *portrait);

    if (world->model->portray)
        world->model->portray(world, subject, portrait);
    return portrait;
}
