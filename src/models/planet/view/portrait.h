/*
 * The portraits of animals and plants. Every length and colour is a continuous function of the
 * expressed genes, so that relatives look alike and a lineage changes by degrees.
 */
#ifndef MODELS_PLANET_VIEW_PORTRAIT_H
#define MODELS_PLANET_VIEW_PORTRAIT_H

#include "base/maths.h"
#include "engine/view/portrait.h"
#include "models/planet/genetics/genes.h"

void animal_portray(const double genes[GENE_COUNT], struct portrait *portrait);
void plant_portray(const double genes[GENE_COUNT], struct portrait *portrait);

/* Species keep to a narrow part of most genes' ranges. This spreads the part within `reach` of
 * `middle` over most of 0 to 1, and still rises beyond it. */
static inline double spread(double value, double middle, double reach)
{
    const double away = (value - middle) / reach;

    return 0.5 + 0.5 * away / sqrt(0.5 + away * away);
}

#endif
