/* The parameters of inheritance. param_table.h says what each one means. */
#ifndef MODELS_PLANET_GENETICS_PARAMS_H
#define MODELS_PLANET_GENETICS_PARAMS_H

#include "models/planet/genetics/genes.h"

struct genetics_params {
    double mutation_rate, mutation_step, mutation_fresh, marker_rate;
    double noise;
    int64_t marker_count;
    double breeding_distance, plant_distance, diet_gap, size_gap;
    double freeze[GENE_COUNT]; /* NaN for a gene that is not frozen. */
    double price[GENE_COUNT];
};

#endif
