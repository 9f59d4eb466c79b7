/* Which of the planet's parameters and genes can have no effect, and why. engine/model.h describes
 * these functions. */
#ifndef MODELS_PLANET_INERT_H
#define MODELS_PLANET_INERT_H

#include "engine/params/params.h"

const char *planet_why_inert(const void *values, const struct setting *setting);
const char *planet_why_inert_unless_released(const void *values, const struct setting *setting);
const char *planet_why_gene_is_inert(const void *values, const void *genome,
                                     const struct setting *gene);

#endif
