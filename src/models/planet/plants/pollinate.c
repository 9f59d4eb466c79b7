#include "models/planet/plants/pollinate.h"

#include "models/planet/plants/dispersal.h"
#include "models/planet/plants/phenotype.h"
#include "models/planet/species/review.h"
#include "models/planet/state/draws.h"
#include "models/planet/state/prefetch.h"

/* The spots around its mother at which a seed looks for a father, before it is selfed. */
enum { FATHER_TRIES = 8 };

/* The row of the first plant drawn from around the mother's place that can breed with her, or
 * NO_INDEX if the seed is selfed. */
static uint32_t find_father(const struct world *world, const struct landing *landing, size_t mother,
                            struct random *stream)
{
    const struct planet *planet = world->state;
    const struct plants *plants = &planet->plants;
    const struct plant_phenotype *phenotype = &plants->phenotype[mother];

    if (random_chance(stream, phenotype->selfing))
        return NO_INDEX;
    for (size_t attempt = 0; attempt < FATHER_TRIES; attempt++) {
        double dx, dy;

        random_scatter(stream, &dx, &dy);
        const uint32_t tile =
            seeds_tile_at(&planet->land, landing->origin, dx * phenotype->pollen_range,
                          dy * phenotype->pollen_range);

        if (!can_root_on(planet, tile))
            continue;
        const uint32_t row =
            planet->patch_of_tile[tile] * PATCH_SLOTS + random_below(stream, PATCH_SLOTS);

        prefetch_parent(&plants->life, row);
        prefetch_bytes(&plants->life.kinship[row], sizeof *plants->life.kinship);
        const uint64_t id = plants->life.all.id[row];

        if (id != 0 && id != landing->mother &&
            kinship_can_breed(planet_genetics(world), &plants->life.kinship[mother],
                              &plants->life.kinship[row]))
            return row;
    }
    return NO_INDEX;
}

static void develop(const struct world *world, size_t row, const struct genotype *genotype)
{
    struct planet *planet = world->state;

    organisms_inherit(&planet->plants.life, row, genotype);
    plant_develop(world->params, &planet->plants, row);
}

void seed_pollinate(const struct world *world, struct landing *landing, uint64_t key)
{
    const struct planet *planet = world->state;
    const struct organisms *life = &planet->plants.life;
    struct random stream = random_stream(key, landing->draw);
    struct genotype genotype;
    struct parent mother;

    if (landing->seed == NO_INDEX) {
        mother = organisms_parent(life, landing->plant);
    } else {
        /* Its mother may have died, so a copy of her is put in the slot while a father is sought.
         */
        mother = (struct parent){ planet->seeds.genome[landing->seed],
                                  seeds_markers(&planet->seeds, landing->seed),
                                  organisms_marker_count(life) };
        genome_clone(&genotype, mother);
        develop(world, landing->slot, &genotype);
    }
    if (landing->mode == DISPERSAL_RUNNER) {
        landing->father = NO_INDEX;
        genome_clone(&genotype, mother);
    } else {
        landing->father = find_father(
            world, landing, landing->seed == NO_INDEX ? landing->plant : landing->slot, &stream);
        genome_cross(&genotype, mother,
                     landing->father == NO_INDEX ? mother : organisms_parent(life, landing->father),
                     &stream);
    }
    genome_mutate(&genotype, planet_genetics(world), &stream);
    genotype_draw_development(&genotype, &stream);
    develop(world, landing->slot, &genotype);
}

struct birth seed_pedigree(struct world *world, const struct landing *landing)
{
    struct planet *planet = world->state;
    struct organisms *life = &planet->plants.life;
    const struct seeds *seeds = &planet->seeds;
    const size_t father = landing->father == NO_INDEX ? NO_ROW : landing->father;

    if (landing->seed == NO_INDEX) {
        life->strain_id[landing->slot] = life->strain_id[landing->plant];
        return organism_conceive(&life->all, landing->plant, father);
    }
    const size_t home = (size_t)planet->patch_of_tile[landing->origin] * PATCH_SLOTS;

    for (size_t row = home; can_root_on(planet, landing->origin) && row < home + PATCH_SLOTS;
         row++) {
        if (life->all.id[row] == landing->mother) {
            life->strain_id[landing->slot] = life->strain_id[row];
            return organism_conceive(&life->all, row, father);
        }
    }
    struct birth birth = { .parent1 = landing->mother,
                           .generation = seeds->generation[landing->seed] + 1 };

    if (father != NO_ROW) {
        life->strain_id[landing->slot] = life->strain_id[father];
        life->all.offspring[father]++;
        birth.parent2 = life->all.id[father];
        birth.species = life->all.species[father];
        if (life->all.generation[father] >= birth.generation)
            birth.generation = life->all.generation[father] + 1;
    } else {
        life->strain_id[landing->slot] = seeds->strain_id[landing->seed];
        birth.species = species_of_seed(world, seeds->species[landing->seed]);
    }
    return birth;
}
