/* Ways of life. Each label rests on what a species has done, or on a gene that has a price. */
#ifndef MODELS_PLANET_SPECIES_ARCHETYPES_H
#define MODELS_PLANET_SPECIES_ARCHETYPES_H

#include "models/planet/species/summary.h"

enum archetype {
    ARCHETYPE_GENERALIST,
    ARCHETYPE_APEX_PREDATOR,
    ARCHETYPE_PACK_HUNTER,
    ARCHETYPE_AMBUSH_PREDATOR,
    ARCHETYPE_PURSUIT_HUNTER,
    ARCHETYPE_SCAVENGER,
    ARCHETYPE_TANK_HERBIVORE,
    ARCHETYPE_ARMOURED_GRAZER,
    ARCHETYPE_SPIKY_DEFENDER,
    ARCHETYPE_FRUIT_FORAGER,
    ARCHETYPE_FLEET_RUNNER,
    ARCHETYPE_SWIMMER,
    ARCHETYPE_OPPORTUNIST,
    ARCHETYPE_COUNT,
};

struct archetype_def {
    const char *name, *label, *rule;
};

extern const struct archetype_def archetype_defs[ARCHETYPE_COUNT];

/* The archetype that a species has earned, given the one that it holds. `preyed_on` is how often
 * its members have been eaten for each meal that they have made. */
enum archetype archetype_judge(const struct summary *summary, double preyed_on,
                               enum archetype held);
/* The one that a row of the lineage holds. */
enum archetype archetype_held(const struct lineage *lineage, size_t row);

/* Brings the diet and label of a species up to date. A plant's label is its form and its way of
 * dispersal. */
void archetype_review(struct world *world, uint32_t species, const struct summary *summary);

#endif
