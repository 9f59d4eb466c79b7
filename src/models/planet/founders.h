/* Organisms without parents: those of tick 0, and those that a user releases. */
#ifndef MODELS_PLANET_FOUNDERS_H
#define MODELS_PLANET_FOUNDERS_H

#include "models/planet/state/state.h"

enum founder { FOUNDER_GRAZER, FOUNDER_HUNTER, FOUNDER_PLANT, FOUNDER_COUNT };

/* The mean allele of a kind of founder. */
double founder_allele(enum founder founder, size_t gene);
/* Gives each marker a new random allele, and marks no allele as a new mutation. */
void founder_draw_markers(struct genotype *genotype, const struct genetics_params *params,
                          struct random *stream);
/* Adds an adult of a random age near a place on the ground, and returns its energy. The caller
 * reserves the room beforehand, and rebuilds the index afterwards. */
int64_t founder_add_animal(struct world *world, const struct genotype *genotype, uint32_t species,
                           double x, double y, struct random *stream);
/* Puts a living animal near a tile of ground, as a founder would be put. */
void founder_place_animal(struct planet *planet, size_t row, size_t tile, struct random *stream);
/* Puts a grown plant in a vacant slot, and returns its energy. */
int64_t founder_add_plant(struct world *world, const struct genotype *genotype, uint32_t species,
                          size_t row);

/* Sows a plant on every patch. */
void founders_sow(struct world *world);
/* Puts the first grazers and hunters at their sites. */
bool founders_settle(struct world *world, struct error *error);

/* Those who are released or moved are put down on land, unless they can live in water. */
static inline bool founder_may_land(const struct land *land, size_t tile, bool aquatic)
{
    return aquatic ? land_is_habitable(land, tile) : land_is_ground(land, tile);
}

#endif
