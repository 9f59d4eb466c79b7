/* The map's layers: the model's own, and those that come from who lives where. */
#ifndef UI_LAYERS_H
#define UI_LAYERS_H

#include "ui/traits.h"

enum layer_kind { LAYER_GROUND, LAYER_SPECIES, LAYER_GENE };

struct layer_choice {
    enum layer_kind kind;
    size_t index;      /* Of the model's layer, or of the gene. */
    size_t population; /* Whose species or gene. */
};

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
