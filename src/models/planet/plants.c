/* A tile's turn: carrion rots, and plants grow, die and seed. */
#include "models/planet/work.h"

/* In units of energy. */
#define HALF_SHADE 5.0 /* The claim that wins half of a tile's light. */
#define LEAST_ROOT 0.1
#define SEEDING_ROOT 3.0
#define ROOT_FIXED_UPKEEP 0.01
/* Shares, and chances, in a turn. */
#define GAIN_TO_ROOT 0.25
#define FRUIT_DECAY 0.05
#define FRESH_TO_ROTTEN 0.9
#define RIPE_SEEDS_ROT 0.06

enum { BLOCKS_IN_GRAIN = 32, DEAD_IN_GRAIN = 128 };

struct season {
    struct world *world;
    const struct planet_params *params;
    uint64_t key;
    size_t first_block;
};

struct site {
    double temperature, moisture, light;
    double claims[PLOT_SLOTS];
};

static int64_t share_of(int64_t quanta, double share)
{
    return (int64_t)((double)quanta * share + 0.5);
}

static void rot(const struct planet_params *params, int64_t carrion[MEAT_COUNT],
                struct worker *worker)
{
    /* The last quantum goes too, so that a tile comes clean. */
    const int64_t gone = energy_take(&carrion[MEAT_ROTTEN],
                                     share_of(carrion[MEAT_ROTTEN], params->rotten_decay) + 1);
    const int64_t off =
        energy_take(&carrion[MEAT_FRESH], share_of(carrion[MEAT_FRESH], params->fresh_decay) + 1);
    const int64_t turned = share_of(off, FRESH_TO_ROTTEN);

    carrion[MEAT_ROTTEN] += turned;
    worker_book(worker, ACCOUNT_CARRION, ACCOUNT_HEAT, gone + off - turned);
}

static void add_leaves(int64_t tissues[TISSUE_COUNT], const struct form *form, int64_t quanta)
{
    const int64_t crown = share_of(quanta, form->crown_share);

    tissues[TISSUE_CROWN] += crown;
    tissues[TISSUE_LEAF] += quanta - crown;
}

static void grow(const struct planet_params *params, int64_t tissues[TISSUE_COUNT],
                 const struct form *form, const struct site *site, size_t slot,
                 struct worker *worker)
{
    const double z = gene_warmer_by(form->best, site->temperature) * form->per_breadth;
    const double own = site->claims[slot], other = site->claims[1 - slot];
    const double water = (1 + 0.3 * form->root_depth * (1 - site->moisture)) *
                         (1 - 0.5 * maths_square(form->water_need - site->moisture));
    const int64_t gain =
        energy_quanta(site->light * water * form->yield * own /
                      ((own + form->shade * (HALF_SHADE + other)) * (1 + z * z * (1 + z * z))));
    const int64_t fruit = share_of(gain, form->fruit_share);
    const int64_t root = share_of(gain - fruit, GAIN_TO_ROOT);
    const double leaf_upkeep = params->leaf_upkeep * (1 - form->dormancy * maths_clamp(-z, 0, 1));
    const int64_t costs[TISSUE_COUNT] = {
        [TISSUE_LEAF] = share_of(tissues[TISSUE_LEAF], leaf_upkeep),
        [TISSUE_CROWN] = share_of(tissues[TISSUE_CROWN], leaf_upkeep),
        [TISSUE_FRUIT] = share_of(tissues[TISSUE_FRUIT], FRUIT_DECAY),
        [TISSUE_ROOT] =
            share_of(tissues[TISSUE_ROOT], params->root_upkeep) + energy_quanta(ROOT_FIXED_UPKEEP),
    };

    tissues[TISSUE_FRUIT] += fruit;
    tissues[TISSUE_ROOT] += root;
    add_leaves(tissues, form, gain - fruit - root);
    worker_book(worker, ACCOUNT_LIGHT, ACCOUNT_PLANTS, gain);
    for (size_t tissue = 0; tissue < TISSUE_COUNT; tissue++)
        worker_book(worker, ACCOUNT_PLANTS, ACCOUNT_HEAT,
                    energy_take(&tissues[tissue], costs[tissue]));

    const bool bare = tissues[TISSUE_LEAF] + tissues[TISSUE_CROWN] < tissues[TISSUE_ROOT];
    const int64_t regrown = share_of(tissues[TISSUE_ROOT], form->regrowth) * bare;

    tissues[TISSUE_ROOT] -= regrown;
    add_leaves(tissues, form, regrown);
}

static enum dispersal draw_way(const struct form *form, double draw)
{
    unsigned way = 0;

    for (size_t i = 0; i + 1 < DISPERSAL_COUNT; i++) {
        draw -= form->ways[i];
        way += draw >= 0;
    }
    return (enum dispersal)way;
}

/* Lists it for one thread to record. */
static void doom(const struct planet *planet, size_t row, unsigned cause)
{
    fetch_pedigree(&planet->plants.life.all, row);
    claims_add_shared(&planet->work->dead, (struct claim){ .row = (uint32_t)row, .detail = cause });
}

static void die_or_seed(const struct season *season, size_t row, struct worker *worker)
{
    const struct planet *planet = season->world->state;
    const struct plants *plants = &planet->plants;
    const struct form *form = &plants->form[row];
    const double root = energy_units(plants->tissues[row][TISSUE_ROOT]);
    struct random stream = random_stream(season->key, plants->life.all.id[row]);
    uint8_t *ripe = plants->ripe[row];

    if (root < LEAST_ROOT || random_chance(&stream, season->params->plant_mortality)) {
        doom(planet, row, root < LEAST_ROOT ? CAUSE_WITHERED : CAUSE_PLANT_AGE);
        return;
    }
    if ((ripe[0] | ripe[1]) && random_chance(&stream, RIPE_SEEDS_ROT))
        ripe[0] = ripe[1] = 0;
    if (root <= SEEDING_ROOT || random_uniform(&stream) * form->seed_energy >=
                                    season->params->seed_rate * root * SEED_ENERGY)
        return;

    const enum dispersal way = draw_way(form, random_uniform(&stream));

    if (way < DISPERSAL_FRUIT) {
        stream = random_stream(~season->key, plants->life.all.id[row]);
        seeds_release(season->world, worker, row, way, &stream);
    } else if (ripe[way - DISPERSAL_FRUIT] < UINT8_MAX) {
        ripe[way - DISPERSAL_FRUIT]++;
    }
}

static void tend_plot(const struct season *season, size_t plot, struct worker *worker)
{
    struct planet *planet = season->world->state;
    struct plants *plants = &planet->plants;
    const struct land *land = &planet->land;
    const uint32_t tile = planet->plots.tile[plot];
    const int32_t y = (int32_t)(tile / (uint32_t)land->width);
    struct site site = {
        .temperature = land_temperature_now(land, tile, y),
        .moisture = land->moisture[tile],
        .light = PLANT_TURN * season->params->light * land_light_now(land, tile, y),
    };

    rot(season->params, planet->ground.carrion[tile], worker);
    for (size_t slot = 0, row = plot * PLOT_SLOTS; slot < PLOT_SLOTS; slot++, row++)
        site.claims[slot] =
            plants->form[row].claim *
            energy_units(plants->tissues[row][TISSUE_LEAF] + plants->tissues[row][TISSUE_CROWN]);
    for (size_t slot = 0, row = plot * PLOT_SLOTS; slot < PLOT_SLOTS; slot++, row++) {
        if (plants->life.all.id[row] == 0)
            continue;
        const int64_t before = worker->flow[ACCOUNT_LIGHT][ACCOUNT_PLANTS];

        grow(season->params, plants->tissues[row], &plants->form[row], &site, slot, worker);
        plants->life.all.intake[row] += worker->flow[ACCOUNT_LIGHT][ACCOUNT_PLANTS] - before;
        die_or_seed(season, row, worker);
    }
}

/* Blocks of plots take turns, so that a turn reads whole stretches of memory. */
static size_t first_plot(const struct season *season, size_t block)
{
    return (season->first_block + block * PLANT_TURN) * PLOTS_IN_BLOCK;
}

FETCHER fetch_plot(const struct planet *planet, size_t plot)
{
    const struct plants *plants = &planet->plants;
    const size_t row = plot * PLOT_SLOTS, tile = planet->plots.tile[plot];

    fetch_bytes(&plants->form[row], PLOT_SLOTS * sizeof *plants->form);
    FETCH(plants->tissues[row]);
    FETCH(plants->ripe[row]);
    FETCH(&plants->life.all.id[row]);
    FETCH(&plants->life.all.intake[row]);
    FETCH(planet->ground.carrion[tile]);
    FETCH(&planet->land.temperature[tile]);
    FETCH(&planet->land.moisture[tile]);
}

static void tend_blocks(void *context, size_t begin, size_t end, int worker)
{
    const struct season *season = context;
    const struct planet *planet = season->world->state;

    for (size_t block = begin; block < end; block++) {
        const size_t first = first_plot(season, block), next = first_plot(season, block + 1);

        if (first_plot(season, block + 2) < planet->plots.rows.count)
            fetch_bytes(&planet->plots.tile[first_plot(season, block + 2)], CACHE_LINE / 2);
        for (size_t i = 0; i < PLOTS_IN_BLOCK && first + i < planet->plots.rows.count; i++) {
            if (next + i < planet->plots.rows.count)
                fetch_plot(planet, next + i);
            tend_plot(season, first + i, &planet->work->workers[worker]);
        }
    }
}

static void record_death(struct world *world, size_t row, unsigned cause)
{
    struct planet *planet = world->state;
    const struct plants *plants = &planet->plants;

    ledger_book(&world->ledger, ACCOUNT_PLANTS, ACCOUNT_HEAT, plant_energy(plants, row));
    if (cause >= CAUSE_FIRST)
        planet->counters.total[COUNTER_DEATHS + cause - CAUSE_FIRST]++;
    organism_died(world, &plants->life.all, row, cause);
}

void plant_die(struct world *world, size_t row, unsigned cause)
{
    record_death(world, row, cause);
    rows_clear(&world_population(world, POPULATION_PLANTS)->rows, row);
}

static void clear_dead(void *context, size_t begin, size_t end, int worker)
{
    struct planet *planet = context;

    (void)worker;
    for (size_t i = begin; i < end; i++)
        rows_clear(&planet->plants.life.all.rows, planet->work->dead.list[i].row);
}

void plants_grow(struct world *world)
{
    struct planet *planet = world->state;
    struct claims *dead = &planet->work->dead;
    const size_t all_blocks = (planet->plots.rows.count + PLOTS_IN_BLOCK - 1) / PLOTS_IN_BLOCK;
    struct season season = { world, world->params, world_key(world, PURPOSE_GROW),
                             (size_t)(world->now.tick % PLANT_TURN) };
    const size_t blocks = (all_blocks + PLANT_TURN - 1 - season.first_block) / PLANT_TURN;

    planet->work->landing_count = 0;
    world_share(world, blocks, BLOCKS_IN_GRAIN, tend_blocks, &season);
    for (size_t i = 0; i < dead->count; i++)
        record_death(world, dead->list[i].row, dead->list[i].detail);
    world_share(world, dead->count, DEAD_IN_GRAIN, clear_dead, planet);
    dead->count = 0;
}
