/* How a planet is shown: its tables, sheets and map. Nothing in this folder changes a world. */
#ifndef MODELS_PLANET_VIEW_VIEW_H
#define MODELS_PLANET_VIEW_VIEW_H

#include "models/planet/land/views.h"

extern const struct field planet_stats_fields[18], planet_species_fields[14],
    planet_organism_fields[13], planet_trait_fields[1], planet_pair_fields[15];
extern const struct table_def planet_tables[9];
extern const struct layer planet_layers[14];
extern const struct look planet_legend[6];

void planet_stats(const struct world *world, struct row *row);
void planet_species_row(const struct world *world, uint32_t species, struct row *row);
void planet_organism_row(const struct world *world, struct organism organism, struct row *row);
void planet_traits(const struct world *world, struct organism organism, double *values);
size_t planet_marker_count(const void *params);
const uint32_t *planet_markers(const struct world *world, struct organism organism);
void planet_emit_pairs(const struct world *world, struct row *row);

void planet_view(const struct world *world, struct organism organism, struct organism_view *view);
unsigned planet_biome_at(const struct world *world, double x, double y);
void planet_draw_carrion(const struct world *world, struct scene *scene);
void planet_draw_overlay(const struct world *world, struct organism organism, struct scene *scene);

void planet_describe(const struct world *world, struct organism organism, struct sheet *sheet);
void planet_describe_species(const struct world *world, uint32_t species, struct sheet *sheet);
void planet_portray(const struct world *world, const struct subject *subject,
                    struct portrait *portrait);

bool planet_gene_effect(size_t population, size_t gene, double value, struct gene_effect *effect);
void planet_mating_type(const struct world *world, struct organism organism,
                        struct mating_type *type);
size_t planet_barriers(const struct world *world, const struct mating_type *a,
                       const struct mating_type *b, struct barrier barriers[MAX_BARRIERS]);

/* clang-format off */
/* The members of the planet's `struct model` that only describe it. */
#define PLANET_VIEW_MEMBERS \
    .stats_fields = FIELDS(planet_stats_fields), .stats = planet_stats, \
    .species_fields = FIELDS(planet_species_fields), .species_row = planet_species_row, \
    .organism_fields = FIELDS(planet_organism_fields), .organism_row = planet_organism_row, \
    .tables = planet_tables, .table_count = COUNT_OF(planet_tables), \
    .traits = { .fields = FIELDS(planet_trait_fields), .values = planet_traits, .effect = planet_gene_effect }, \
    .mating = { .read = planet_mating_type, .barriers = planet_barriers }, \
    .habitats = { .looks = biome_looks, .count = BIOME_COUNT, .at = planet_biome_at }, \
    .markers = { .count = planet_marker_count, .locus = marker_locus, .alleles = planet_markers, \
                 .chromosome_count = CHROMOSOMES, .centimorgans = CHROMOSOME_CENTIMORGANS }, \
    .view = planet_view, \
    .layers = planet_layers, .layer_count = COUNT_OF(planet_layers), \
    .legend = planet_legend, .legend_count = COUNT_OF(planet_legend), \
    .close_up_legend_count = 4, \
    .draw_scenery = planet_draw_carrion, .draw_overlay = planet_draw_overlay, \
    .describe_time = land_describe_time, .describe_place = land_describe_place, \
    .portray = planet_portray, \
    .describe = planet_describe, .describe_species = planet_describe_species
/* clang-format on */

#endif
