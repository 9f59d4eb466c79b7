/* What the zoo shows of itself: tables, the map and sheets. */
#ifndef ZOO_VIEW_H
#define ZOO_VIEW_H

#include "models/zoo/zoo.h"

enum {
    ZOO_STATS_FIELDS = 6,
    ZOO_ORGANISM_FIELDS = 9,
    ZOO_TRAITS = 1 + ABILITIES,
    ZOO_TABLES = 2,
    ZOO_LAYERS = 1,
    ZOO_LEGEND = 7,
};

/* tables.c */
extern const struct field zoo_stats_fields[ZOO_STATS_FIELDS];
extern const struct field zoo_organism_fields[ZOO_ORGANISM_FIELDS];
extern const struct field zoo_trait_fields[ZOO_TRAITS];
extern const struct table_def zoo_tables[ZOO_TABLES];

void zoo_stats(const struct world *world, struct row *row);
void zoo_organism_row(const struct world *world, struct organism organism, struct row *row);
void zoo_trait_values(const struct world *world, struct organism organism, double *values);
void zoo_trait_range(const struct world *world, size_t trait, double *low, double *high);

/* view.c */
extern const struct layer zoo_layers[ZOO_LAYERS];
extern const struct look zoo_legend[ZOO_LEGEND];

void zoo_view(const struct world *world, struct organism organism, struct organism_view *view);
void zoo_draw_piles(const struct world *world, struct scene *scene);
void zoo_draw_body(const struct world *world, struct organism organism, struct scene *scene);
void zoo_draw_overlay(const struct world *world, struct organism organism, struct scene *scene);
void zoo_describe_place(const struct world *world, double x, double y, struct buffer *text);
void zoo_portray(const struct world *world, const struct subject *subject,
                 struct portrait *portrait);
void zoo_describe(const struct world *world, struct organism organism, struct sheet *sheet);
void zoo_describe_species(const struct world *world, uint32_t species, struct sheet *sheet);

#endif
