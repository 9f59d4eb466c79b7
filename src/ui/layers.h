/* The map's layers: the model's own, and those that come from who lives where. */
#ifndef UI_LAYERS_H
#define UI_LAYERS_H

#include "engine/world.h"

enum layer_kind { LAYER_GROUND, LAYER_SPECIES, LAYER_GENE };

struct layer_choice {
    enum layer_kind kind;
    size_t index;      /* Of the model's layer, or of the gene. */
    size_t population; /* Whose species or gene. */
};

static inline size_t traits_count(const struct world *world)
{
    return world->genomes_table->column_count - ORGANISM_PREFIX_COLUMNS;
}

/* Its name and help. */
static inline const struct table_column *traits_column(const struct world *world, size_t trait)
{
    return &world->genomes_table->columns[ORGANISM_PREFIX_COLUMNS + trait];
}

void traits_range(const struct world *world, size_t trait, double *low, double *high);

/* The population that a newcomer means by "the creatures". */
size_t layers_main_population(const struct model *model);
/* Every layer: the model's, then each population's species, then its genes. False after the last.
 */
bool layers_at(const struct world *world, size_t index, struct layer_choice *choice);
/* "biomes", "species", "plants.species", "size", "plants.size". */
void layers_name(const struct world *world, struct layer_choice choice, struct buffer *name);
bool layers_find(const struct world *world, const char *name, struct layer_choice *choice,
                 struct error *error);
/* The next or the last. Of the genes, only `gene` is in the round. */
struct layer_choice layers_step(const struct world *world, struct layer_choice from,
                                struct layer_choice gene, int direction);

#endif
