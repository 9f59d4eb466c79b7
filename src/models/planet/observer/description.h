/* How a planet is shown: its tables, sheets and map. */
#ifndef MODELS_PLANET_OBSERVER_DESCRIPTION_H
#define MODELS_PLANET_OBSERVER_DESCRIPTION_H

#include "models/planet/land/views.h"

extern const struct field observer_stats_fields[18], observer_species_fields[12],
    observer_organism_fields[11], observer_trait_fields[1], observer_pair_fields[15];
extern const struct table_def observer_tables[6];
extern const struct layer observer_layers[14];
extern const struct look observer_legend[6];

void observer_stats(const struct world *world, struct row *row);
void observer_species_row(const struct world *world, uint32_t species, struct row *row);
void observer_organism_row(const struct world *world, struct organism organism, struct row *row);
void observer_traits(const struct world *world, struct organism organism, double *values);
void observer_emit_pairs(const struct world *world, struct row *row);

void observer_view(const struct world *world, struct organism organism, struct organism_view *view);
void observer_draw_carrion(const struct world *world, struct scene *scene);
void observer_draw_overlay(const struct world *world, struct organism organism,
                           struct scene *scene);

void observer_describe(const struct world *world, struct organism organism, struct sheet *sheet);
void observer_describe_species(const struct world *world, uint32_t species, struct sheet *sheet);

/* clang-format off */
/* The members of the planet's `struct model` that only describe it. */
#define OBSERVER_MODEL \
    .stats_fields = FIELDS(observer_stats_fields), .stats = observer_stats, \
    .species_fields = FIELDS(observer_species_fields), .species_row = observer_species_row, \
    .organism_fields = FIELDS(observer_organism_fields), .organism_row = observer_organism_row, \
    .tables = observer_tables, .table_count = COUNT_OF(observer_tables), \
    .traits = { .fields = FIELDS(observer_trait_fields), .values = observer_traits }, \
    .view = observer_view, \
    .layers = observer_layers, .layer_count = COUNT_OF(observer_layers), \
    .legend = observer_legend, .legend_count = COUNT_OF(observer_legend), \
    .draw_scenery = observer_draw_carrion, .draw_overlay = observer_draw_overlay, \
    .describe_time = land_describe_time, .describe_place = land_describe_place, \
    .describe = observer_describe, .describe_species = observer_describe_species
/* clang-format on */

#endif
