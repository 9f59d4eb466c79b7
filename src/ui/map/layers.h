/* The map's layers: the model's own, and those that show the species or a gene of a population. */
#ifndef UI_MAP_LAYERS_H
#define UI_MAP_LAYERS_H

#include "ui/draw/traits.h"

enum layer_kind { LAYER_GROUND, LAYER_SPECIES, LAYER_GENE };

struct map_layer {
    enum layer_kind kind;
    size_t index;      /* The index of the model's layer, or of the gene. */
    size_t population; /* The population whose species or gene is shown. */
};

/* Returns the population that a newcomer means by "the creatures". */
size_t layers_main_population(const struct model *model);
/* Enumerates the model's layers, then the species layers, then the genes. Returns false after
 * the last. */
bool layers_at(const struct world *world, size_t index, struct map_layer *which);
/* Appends a name such as "biomes", "species", "plants.species", "size" or "plants.size". */
void layers_name(const struct world *world, struct map_layer which, struct buffer *name);
bool layers_find(const struct world *world, const char *name, struct map_layer *which,
                 struct error *error);
/* Returns the next or the previous layer. Of the genes, only `gene` is in the cycle. */
struct map_layer layers_step(const struct world *world, struct map_layer from,
                             struct map_layer gene, int direction);

#endif
