/* The planet's parameters. The table in params.c says what each one means. */
#ifndef MODELS_PLANET_PARAMS_H
#define MODELS_PLANET_PARAMS_H

#include "models/planet/genes.h"
#include "models/planet/land/land.h"

struct planet_params {
    struct land_params land;
    double freeze[GENE_COUNT]; /* NaN for a gene that is free. */
    double price[GENE_COUNT];
};

#endif
