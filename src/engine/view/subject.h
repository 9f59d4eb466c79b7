/* Whom a portrait shows. It is only numbers, so the living, the dead and a mean are all alike. */
#ifndef ENGINE_VIEW_SUBJECT_H
#define ENGINE_VIEW_SUBJECT_H

#include "engine/world.h"

struct subject {
    double traits[MAX_TRAITS]; /* As in the table `genomes`. */
    enum diet diet;
    uint32_t colour;     /* Of its species. */
    const char *habitat; /* The name of a class of the model's first layer, or NULL if unknown. */
};

/* One organism, living or dead, or the last mean of an extinct species. The habitat is that of
 * the species' living members, so a caller who knows an extinct one's should set it. */
struct subject subject_of_traits(const struct world *world, uint32_t species, const double *traits);
/* The mean of a species' living members. False if there are none. */
bool subject_of_species(const struct world *world, uint32_t species, struct subject *subject);
/* Free the result. A model that has no figure to give leaves it without strokes. */
struct portrait *subject_portray(const struct world *world, const struct subject *subject);

#endif
