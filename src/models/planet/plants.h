/* Plants, the ground that they stand on, and their seeds. */
#ifndef MODELS_PLANET_PLANTS_H
#define MODELS_PLANET_PLANTS_H

#include "models/planet/counters.h"
#include "models/planet/genome.h"

enum {
    PLANT_TURN = 16, /* Ticks from one of a tile's turns to the next. */
    PLOT_SLOTS = 2,
};

#define NO_PLOT UINT32_MAX
/* Of an ordinary seed. */
#define SEED_ENERGY 1.5

/* The first three can be eaten, and are numbered as the foods are. */
enum tissue { TISSUE_LEAF, TISSUE_CROWN, TISSUE_FRUIT, TISSUE_ROOT, TISSUE_COUNT };

/* The tiles that were ground at tick 0, in order. */
struct plots {
    struct rows rows;
    uint32_t *tile;
};

/* Caches: the expressed genes, as a grazer meets them and as the plant grows by them. */
struct foliage {
    float toxin, thorns, toughness, crown_mass, colour;
};

struct form {
    float best[2], per_breadth, water_need, root_depth, dormancy;
    float claim, shade, yield, crown_share, fruit_share, regrowth;
    float seed_energy, vigour, seed_coat, hardiness, selfing, pollen_range;
    float ways[DISPERSAL_COUNT]; /* The share of its seeds that go each way. */
    float fall, flight, throw;   /* In tiles: by gravity, on the wind and from a pod. */
};

/* Rows 2p and 2p + 1 are the slots of plot p. A vacancy has id 0 and no energy. */
struct plants {
    struct organisms life;
    int64_t (*tissues)[TISSUE_COUNT]; /* In quanta. */
    uint8_t (*ripe)[2];               /* Seeds that await an animal: in fruit, and in burrs. */
    uint8_t *arrival;                 /* Record: the way by which it came. */
    struct foliage *foliage;
    struct form *form;
};

/* Seeds that ride on an animal, or wait in the soil. Each holds its mother's genome. */
struct seeds {
    struct rows rows;
    uint64_t *mother, *draw; /* The lot tells it from all others. */
    uint64_t *carrier;       /* 0 in the soil. */
    int64_t *due_tick, *energy;
    uint32_t *origin, *tile; /* Where its mother stood, and where it lies. */
    uint8_t *way;
    float *hardiness; /* The chance that it waits on when it finds no vacancy. */
    uint16_t (*genome)[ALLELES];
    uint32_t (*markers)[MARKERS];
    uint32_t *species, *label, *generation;
};

static inline int64_t plant_energy(const struct plants *plants, size_t row)
{
    const int64_t *tissues = plants->tissues[row];

    return tissues[TISSUE_LEAF] + tissues[TISSUE_CROWN] + tissues[TISSUE_FRUIT] +
           tissues[TISSUE_ROOT];
}

/* Fills in a row's foliage, form and kinship from its genome's expressed values. */
void plant_develop(const struct planet_params *params, struct plants *plants, size_t row,
                   const double values[GENE_COUNT]);

#endif
