/* What a user can do to a planet. */
#ifndef MODELS_PLANET_INTERVENTIONS_H
#define MODELS_PLANET_INTERVENTIONS_H

#include "models/planet/state/state.h"

/* A genome as a file and the editor hold it. */
struct genome_values {
    double alleles[GENE_COUNT][2];
};

extern const struct param planet_genome_params[1];
extern const struct action_def planet_interventions[5];

void planet_kill(struct world *world, size_t population, const uint8_t *marked);
void planet_read_genome(const struct world *world, struct organism organism, void *genome);
/* Refuses an edit that would turn an animal into a plant, or a plant into an animal. */
bool planet_check_edit(const struct world *world, struct organism organism, const void *genome,
                       struct error *error);
void planet_write_genome(struct world *world, struct organism organism, const void *genome);
bool planet_release(struct world *world, const struct release *release, struct error *error);

#endif
