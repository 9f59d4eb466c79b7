/* What the meadow shows of itself: tables, the map and sheets. */
#ifndef MEADOW_VIEW_H
#define MEADOW_VIEW_H

#include "models/meadow/meadow.h"

enum {
    MEADOW_STATS_FIELDS = 9,
    MEADOW_ORGANISM_FIELDS = 4,
    MEADOW_LAYERS = 2,
    MEADOW_LEGEND = 3,
};

enum {
    MEADOW_MINIMUM_RADIUS,
    MEADOW_CHILD_RADIUS,
    MEADOW_BREEDING_RADIUS,
    MEADOW_ASSIMILATION,
    MEADOW_TAX,
    MEADOW_TRAITS
};

extern const struct field meadow_stats_fields[MEADOW_STATS_FIELDS];
extern const struct field meadow_organism_fields[MEADOW_ORGANISM_FIELDS];
extern const struct field meadow_trait_fields[MEADOW_TRAITS];
extern const struct layer meadow_layers[MEADOW_LAYERS];
extern const struct look meadow_legend[MEADOW_LEGEND];

void meadow_stats(const struct world *world, struct row *row);
void meadow_organism_row(const struct world *world, struct organism organism, struct row *row);
void meadow_trait_values(const struct world *world, struct organism organism, double *values);
void meadow_trait_range(const struct world *world, size_t trait, double *low, double *high);

void meadow_view(const struct world *world, struct organism organism, struct organism_view *view);
void meadow_draw_body(const struct world *world, struct organism organism, struct scene *scene);
void meadow_draw_overlay(const struct world *world, struct organism organism, struct scene *scene);
void meadow_describe_time(const struct world *world, struct buffer *text);
void meadow_describe_place(const struct world *world, double x, double y, struct buffer *text);
void meadow_portray(const struct world *world, const struct subject *subject,
                    struct portrait *portrait);
void meadow_describe(const struct world *world, struct organism organism, struct sheet *sheet);
void meadow_describe_species(const struct world *world, uint32_t species, struct sheet *sheet);

#endif
