/* A patch's turn: its plants share the light, grow, and then die or make seeds. */
#include "models/planet/plants/die.h"
#include "models/planet/plants/dispersal.h"
#include "models/planet/plants/phases.h"
#include "models/planet/state/draws.h"
#include "models/planet/state/prefetch.h"

/* The light of a warm, wet tile, which offers its plants exactly plants.light. In the Miami model
 * it is 1,500 g/m^2 a year, as at 20 C with 1,050 mm of rain. */
#define LUSH_LIGHT 0.5
/* A lone plant wins half of the light when its demand, which is about its leaves' energy, is this.
 */
#define HALF_LIGHT_DEMAND 5.0
/* What the deepest roots add to a plant's gain on the driest ground, as a share. */
#define DEEP_ROOT_GAIN 0.6
/* The share of its gain that a plant loses where the wetness is 1 away from its best. */
#define WRONG_MOISTURE_LOSS 0.5
/* How wet open water is, where soaked ground is 1. */
#define SUBMERGED 1.5
/* The share of its gain, after fruit, that goes to the root. The rest becomes leaves. */
#define GAIN_TO_ROOT 0.25
/* The energy that any root costs in a turn, so that a plant with no light dies at last. */
#define ROOT_FIXED_UPKEEP 0.01
/* The share of its fruit that rots in a turn. */
#define FRUIT_DECAY 0.03
/* A plant withers if its root holds less energy than the first, and makes seeds above the second.
 */
#define LEAST_ROOT 0.1
#define SEEDING_ROOT 3.0
/* The energy of the seed to which seeds.rate applies. Dearer seeds are made less often. */
#define ORDINARY_SEED_ENERGY 1.5
/* The chance in a turn that the ripe seeds which wait for an animal rot. */
#define RIPE_SEEDS_ROT 0.03

enum { BLOCKS_IN_GRAIN = 32 };

struct growth_job {
    struct world *world;
    const struct planet_params *params;
    uint64_t key;
};

/* What a patch offers in this turn, and how much of the light each of its plants demands. */
struct site {
    double temperature, moisture, wetness, light;
    double demands[PATCH_SLOTS];
};

static void add_leaves(int64_t tissues[TISSUE_COUNT], const struct plant_phenotype *phenotype,
                       int64_t quanta)
{
    const int64_t crown = share_of(quanta, phenotype->crown_share);

    tissues[TISSUE_CROWN] += crown;
    tissues[TISSUE_LEAF] += quanta - crown;
}

/* The mismatch is in degrees above an allele's best temperature, over the thermal tolerance. */
static double thermal_stress(double mismatch)
{
    return mismatch * mismatch * (1 + mismatch * mismatch);
}

static void grow(const struct planet_params *params, int64_t tissues[TISSUE_COUNT],
                 const struct plant_phenotype *phenotype, const struct site *site, size_t slot,
                 struct worker *worker)
{
    const double mismatch[2] = {
        (site->temperature - phenotype->best_temperature[0]) * phenotype->inverse_tolerance,
        (site->temperature - phenotype->best_temperature[1]) * phenotype->inverse_tolerance,
    };
    const double warmth =
        codominant_performance(thermal_stress(mismatch[0]), thermal_stress(mismatch[1]));
    const double own = site->demands[slot], other = site->demands[1 - slot];
    const double water =
        (1 + DEEP_ROOT_GAIN * phenotype->root_depth * (1 - site->moisture)) *
        maths_max(1 - WRONG_MOISTURE_LOSS * maths_square(phenotype->best_moisture - site->wetness),
                  0);
    const int64_t gain = energy_quanta(site->light * water * warmth * phenotype->yield * own /
                                       (own + phenotype->shade_harm * (HALF_LIGHT_DEMAND + other)));
    const int64_t fruit = share_of(gain, phenotype->fruit_share);
    const int64_t root = share_of(gain - fruit, GAIN_TO_ROOT);
    const double leaf_upkeep =
        params->leaf_upkeep *
        (1 - phenotype->dormancy * maths_clamp(-(mismatch[0] + mismatch[1]) / 2, 0, 1));
    const int64_t costs[TISSUE_COUNT] = {
        [TISSUE_LEAF] = share_of(tissues[TISSUE_LEAF], leaf_upkeep),
        [TISSUE_CROWN] = share_of(tissues[TISSUE_CROWN], leaf_upkeep),
        [TISSUE_FRUIT] = share_of(tissues[TISSUE_FRUIT], FRUIT_DECAY),
        [TISSUE_ROOT] =
            share_of(tissues[TISSUE_ROOT], params->root_upkeep) + energy_quanta(ROOT_FIXED_UPKEEP),
    };

    tissues[TISSUE_FRUIT] += fruit;
    tissues[TISSUE_ROOT] += root;
    add_leaves(tissues, phenotype, gain - fruit - root);
    worker_book(worker, ACCOUNT_LIGHT, ACCOUNT_PLANTS, gain);
    for (size_t tissue = 0; tissue < TISSUE_COUNT; tissue++)
        worker_book(worker, ACCOUNT_PLANTS, ACCOUNT_HEAT,
                    energy_take(&tissues[tissue], costs[tissue]));

    /* A plant with less leaf than root regrows its leaves from the root. */
    const bool bare = tissues[TISSUE_LEAF] + tissues[TISSUE_CROWN] < tissues[TISSUE_ROOT];
    const int64_t regrown = share_of(tissues[TISSUE_ROOT], phenotype->regrowth) * bare;

    tissues[TISSUE_ROOT] -= regrown;
    add_leaves(tissues, phenotype, regrown);
}

static enum dispersal draw_mode(const struct plant_phenotype *phenotype, double draw)
{
    unsigned mode = 0;

    for (size_t i = 0; i + 1 < DISPERSAL_COUNT; i++) {
        draw -= phenotype->dispersal_shares[i];
        mode += draw >= 0;
    }
    return (enum dispersal)mode;
}

static void die_or_seed(const struct growth_job *job, size_t row, struct worker *worker)
{
    const struct planet *planet = job->world->state;
    const struct plants *plants = &planet->plants;
    const struct plant_phenotype *phenotype = &plants->phenotype[row];
    const double root = energy_units(plants->tissues[row][TISSUE_ROOT]);
    struct random stream = random_stream(job->key, plants->life.all.id[row]);
    uint8_t *ripe = plants->ripe[row];

    if (root < LEAST_ROOT || random_chance(&stream, job->params->plant_mortality)) {
        plant_mark_dead(planet, row, root < LEAST_ROOT ? CAUSE_WITHERED : CAUSE_PLANT_AGE);
        return;
    }
    if ((ripe[0] | ripe[1]) && random_chance(&stream, RIPE_SEEDS_ROT))
        ripe[0] = ripe[1] = 0;
    if (root <= SEEDING_ROOT || random_uniform(&stream) * phenotype->seed_energy >=
                                    job->params->seed_rate * root * ORDINARY_SEED_ENERGY)
        return;

    const enum dispersal mode = draw_mode(phenotype, random_uniform(&stream));

    /* Fruit and burrs stay on the plant until an animal takes them. */
    if (mode < DISPERSAL_FRUIT) {
        stream = random_stream(~job->key, plants->life.all.id[row]);
        seeds_release(job->world, worker, row, mode, &stream);
    } else if (ripe[mode - DISPERSAL_FRUIT] < UINT8_MAX) {
        ripe[mode - DISPERSAL_FRUIT]++;
    }
}

static void tend_patch(const struct growth_job *job, size_t patch, struct worker *worker)
{
    struct planet *planet = job->world->state;
    struct plants *plants = &planet->plants;
    const struct land *land = &planet->land;
    const uint32_t tile = planet->patches.tile[patch];
    struct site site = {
        .temperature = land_temperature_felt(land, tile),
        .moisture = land->moisture[tile],
        .wetness = land_is_water(land, tile) ? SUBMERGED : land->moisture[tile],
        .light = PLANT_TURN * job->params->light * land_light_now(land, tile) * (1 / LUSH_LIGHT),
    };

    for (size_t slot = 0, row = patch * PATCH_SLOTS; slot < PATCH_SLOTS; slot++, row++)
        site.demands[slot] =
            plants->phenotype[row].light_demand *
            energy_units(plants->tissues[row][TISSUE_LEAF] + plants->tissues[row][TISSUE_CROWN]);
    for (size_t slot = 0, row = patch * PATCH_SLOTS; slot < PATCH_SLOTS; slot++, row++) {
        if (plants->life.all.id[row] == 0)
            continue;
        const int64_t before = worker->flow[ACCOUNT_LIGHT][ACCOUNT_PLANTS];

        grow(job->params, plants->tissues[row], &plants->phenotype[row], &site, slot, worker);
        plants->life.all.intake[row] += worker->flow[ACCOUNT_LIGHT][ACCOUNT_PLANTS] - before;
        die_or_seed(job, row, worker);
    }
}

PREFETCHER prefetch_patch(const struct planet *planet, size_t patch)
{
    const struct plants *plants = &planet->plants;
    const size_t row = patch * PATCH_SLOTS, tile = planet->patches.tile[patch];

    prefetch_bytes(&plants->phenotype[row], PATCH_SLOTS * sizeof *plants->phenotype);
    PREFETCH(plants->tissues[row]);
    PREFETCH(plants->ripe[row]);
    PREFETCH(&plants->life.all.id[row]);
    PREFETCH(&plants->life.all.intake[row]);
    PREFETCH(&planet->land.temperature[tile]);
    PREFETCH(&planet->land.swing[tile]);
    PREFETCH(&planet->land.moisture[tile]);
    PREFETCH(&planet->land.light[tile]);
    PREFETCH(&planet->land.light_swing[tile]);
}

static void tend_blocks(void *context, size_t begin, size_t end, int worker)
{
    const struct growth_job *job = context;
    const struct planet *planet = job->world->state;
    const size_t count = planet->patches.rows.count;
    const int64_t tick = job->world->now.tick;

    for (size_t block = begin; block < end; block++) {
        const size_t first = patch_block_start(tick, block),
                     next = patch_block_start(tick, block + 1);
        const size_t after_next = patch_block_start(tick, block + 2);

        if (after_next < count)
            prefetch_bytes(&planet->patches.tile[after_next], CACHE_LINE / 2);
        for (size_t i = 0; i < PATCHES_IN_BLOCK && first + i < count; i++) {
            if (next + i < count)
                prefetch_patch(planet, next + i);
            tend_patch(job, first + i, &planet->scratch->workers[worker]);
        }
    }
}

void plants_grow(struct world *world)
{
    const struct planet *planet = world->state;
    struct growth_job job = { world, world->params, world_key(world, PURPOSE_GROW) };

    planet->scratch->landing_count = 0;
    world_share(world, patch_blocks_due(&planet->patches, world->now.tick), BLOCKS_IN_GRAIN,
                tend_blocks, &job);
    plants_remove_dead(world);
}
