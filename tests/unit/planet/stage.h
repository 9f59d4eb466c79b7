/* A small planet of flat grass, on which a test places its own organisms. */
#ifndef TESTS_UNIT_PLANET_STAGE_H
#define TESTS_UNIT_PLANET_STAGE_H

#include <string.h>

#include "models/planet/animals/agent.h"
#include "models/planet/animals/deadlines.h"
#include "models/planet/animals/phases.h"
#include "models/planet/founders.h"
#include "models/planet/planet.h"
#include "unit/unit.h"

#define EMPTY_STAGE                                                                                \
    "world.width=48", "world.height=32", "world.land=1", "world.roughness=0", "climate.seasons=0", \
        "founders.grazers=0", "founders.hunters=0", "founders.stocks=0", "animals.climate_cost=0"

static inline struct planet *stage_planet(const struct world *world)
{
    return world->state;
}

/* Rebuilds the caches, and opens the books anew on what the test has put there. */
static inline void stage_settle(struct world *world)
{
    struct error error = { 0 };

    ck_assert_msg(planet_model.rebuild(world, &error), "%s", error.text);
    ck_assert(planet_model.reserve(world));
    memset(world->ledger.opening, 0, sizeof world->ledger.opening);
    memset(world->ledger.flow, 0, sizeof world->ledger.flow);
    planet_model.stored(world, world->ledger.opening);
}

/* Ground from edge to edge, at sea level, with a patch on each tile. */
static inline struct world *stage_world(const char *const *settings)
{
    struct world *world = unit_world(&planet_model, 1, settings);
    struct planet *planet = stage_planet(world);
    const size_t tiles = land_tile_count(&planet->land);

    ck_assert(rows_resize(&planet->patches.rows, tiles));
    ck_assert(rows_resize(&planet->plants.life.all.rows, tiles * PATCH_SLOTS));
    for (uint32_t tile = 0; tile < tiles; tile++) {
        planet->land.tiles.surface[tile] = SURFACE_GROUND;
        planet->land.tiles.elevation[tile] = 10;
        planet->patches.tile[tile] = tile;
    }
    stage_settle(world);
    return world;
}

static inline void stage_gene(struct genotype *genotype, enum gene gene, double first,
                              double second)
{
    genotype->genome[gene] = allele_of(first);
    genotype->genome[GENE_COUNT + gene] = allele_of(second);
}

static inline struct genotype stage_genotype(enum founder founder)
{
    struct genotype genotype = { 0 };

    for (unsigned gene = 0; gene < GENE_COUNT; gene++)
        stage_gene(&genotype, gene, founder_allele(founder, gene), founder_allele(founder, gene));
    return genotype;
}

static inline struct genotype stage_mutant(enum founder founder, enum gene gene, double value)
{
    struct genotype genotype = stage_genotype(founder);

    stage_gene(&genotype, gene, value, value);
    return genotype;
}

/* An adult that will not die of age. */
static inline size_t stage_animal(struct world *world, struct genotype genotype, double x, double y,
                                  double fullness)
{
    struct animals *animals = &stage_planet(world)->animals;
    const size_t row = animals->life.all.rows.count;
    struct random stream = { row };

    founder_add_animal(world, &genotype, 0, x, y, &stream);
    animals->x[row] = x;
    animals->y[row] = y;
    animals->reserve[row] =
        energy_quanta(fullness * animals->phenotype[row].capacity * animal_mass(animals, row));
    deadline_set_old_age(animals, row, 1000000);
    stage_settle(world);
    return row;
}

static inline size_t stage_plant(struct world *world, struct genotype genotype, double x, double y)
{
    struct planet *planet = stage_planet(world);
    size_t row = land_tile(&planet->land, x, y) * PATCH_SLOTS;

    row += planet->plants.life.all.id[row] != 0;
    founder_add_plant(world, &genotype, 0, row);
    return row;
}

static inline int64_t stage_count(const struct world *world, unsigned counter)
{
    return stage_planet(world)->counters.total[counter];
}

#endif
