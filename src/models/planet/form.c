/* What its genes make of a plant. Each formula's `g` holds the expressed values. */
#include "models/planet/plants.h"

/* A way of dispersal takes over from gravity as its gene passes this. */
#define GRAVITY_WEIGHT 0.35

static double yield_of(const struct planet_params *params, const double *g)
{
    double yield = 0.55 + 1.2 * g[GENE_PHOTOSYNTHESIS];

    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        if (gene_defs[gene].plant_price > 0)
            yield *= maths_max(
                1 - gene_defs[gene].plant_price * params->price[gene] * g[gene] * g[gene], 0);
    }
    return yield;
}

static void develop_growth(struct form *form, const struct planet_params *params, const double *g)
{
    form->per_breadth = (float)(1 / (12 * (0.75 + 0.5 * g[GENE_TEMPERATURE_BREADTH])));
    form->water_need = (float)g[GENE_WATER_NEED];
    form->root_depth = (float)g[GENE_ROOT_DEPTH];
    form->dormancy = (float)g[GENE_DORMANCY];
    form->claim = (float)((0.7 + 0.35 * g[GENE_HEIGHT]) * (0.8 + 0.4 * g[GENE_CANOPY]));
    form->shade = (float)(1.1 - 0.25 * g[GENE_SHADE_TOLERANCE]);
    form->yield = (float)yield_of(params, g);
    form->crown_share = (float)(params->crown * g[GENE_HEIGHT]);
    form->fruit_share = (float)(params->fruit * g[GENE_FRUIT_SIZE] * sqrt(g[GENE_FRUIT_SIZE]));
    form->regrowth = (float)(0.05 + 0.1 * g[GENE_REGROWTH]);
}

static void develop_seeds(struct form *form, const double *g)
{
    const double weights[DISPERSAL_COUNT] = {
        [DISPERSAL_GRAVITY] = GRAVITY_WEIGHT,   [DISPERSAL_WIND] = g[GENE_SEED_WING],
        [DISPERSAL_POD] = g[GENE_POD_FORCE],    [DISPERSAL_RUNNER] = g[GENE_RUNNERS],
        [DISPERSAL_FRUIT] = g[GENE_FRUIT_SIZE], [DISPERSAL_BURR] = g[GENE_SEED_HOOK],
    };
    double sum = 0;

    for (size_t way = 0; way < DISPERSAL_COUNT; way++)
        sum += weights[way] * weights[way] * weights[way];
    for (size_t way = 0; way < DISPERSAL_COUNT; way++)
        form->ways[way] = (float)(weights[way] * weights[way] * weights[way] / sum);
    form->fall = (float)(0.8 + 1.5 * g[GENE_HEIGHT]);
    form->flight = (float)(1.5 + 8 * g[GENE_SEED_WING] * (1 - 0.7 * g[GENE_SEED_MASS]));
    form->throw = (float)(1 + 2.2 * g[GENE_POD_FORCE]);
    form->seed_energy = (float)(SEED_ENERGY * (0.7 + 0.6 * g[GENE_SEED_MASS]));
    form->vigour = (float)(0.55 + g[GENE_SEED_MASS] * (0.8 - 0.35 * g[GENE_SEED_MASS]));
    form->seed_coat = (float)(0.7 + 0.3 * g[GENE_SEED_COAT]);
    form->hardiness = (float)(0.1 * g[GENE_SEED_DORMANCY] * (0.5 + g[GENE_SEED_COAT]));
    form->selfing = (float)maths_square(g[GENE_SELFING]);
    form->pollen_range = (float)(1 + 8 * maths_square(g[GENE_POLLEN_RANGE]));
}

void plant_develop(const struct planet_params *params, struct plants *plants, size_t row,
                   const double values[GENE_COUNT])
{
    const uint16_t *genome = plants->life.genome[row];
    struct form *form = &plants->form[row];
    double best[2];

    develop_growth(form, params, values);
    develop_seeds(form, values);
    genome_both(params, genome, GENE_BEST_TEMPERATURE, best);
    form->best[0] = (float)gene_to_celsius(best[0]);
    form->best[1] = (float)gene_to_celsius(best[1]);
    plants->foliage[row] = (struct foliage){
        .toxin = (float)values[GENE_TOXIN],
        .thorns = (float)values[GENE_THORNS],
        .toughness = (float)values[GENE_TOUGHNESS],
        .crown_mass = (float)(8 * values[GENE_HEIGHT]),
        .colour = (float)values[GENE_FRUIT_COLOUR],
    };
    kinship_make(&plants->life.kinship[row], genome, values);
}
