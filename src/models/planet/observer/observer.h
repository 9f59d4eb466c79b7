/* The observer sorts organisms into species. No rule reads anything that it writes. */
#ifndef MODELS_PLANET_OBSERVER_OBSERVER_H
#define MODELS_PLANET_OBSERVER_OBSERVER_H

#include "engine/world.h"

struct observer_params {
    bool on;
    int64_t every, trial, members;
};

/* clang-format off */
/* Rows for the table of a struct `values` that has a member `struct observer_params observer`. */
#define OBSERVER_PARAMS(values) \
    { .name = "observer.on", TRUTH(values, observer.on), .initial = 1, \
      .help = "Whether new species are looked for; the organisms are the same either way", \
      .live = true }, \
    { .name = "observer.every", WHOLE(values, observer.every), .min = 1, .max = 1e9, .initial = 250, \
      .unit = "ticks", .help = "From one review of the species to the next", .live = true }, \
    { .name = "observer.trial", WHOLE(values, observer.trial), .min = 0, .max = 1e9, .initial = 1000, \
      .unit = "ticks", .help = "How long a group must breed apart to be named as a species", \
      .live = true }, \
    { .name = "observer.members", WHOLE(values, observer.members), .min = 2, .max = 1e9, .initial = 20, \
      .help = "The fewest members that a new species may have", .live = true }
/* clang-format on */

/* Groups that have stopped breeding with the rest of their species, and are on trial for a name.
 * Their members carry the label; all other organisms have label 0. In order of label. */
struct strains {
    struct rows rows;
    uint32_t *label, *species;
    int64_t *since_tick;
};

struct observer {
    struct strains strains;
};

extern const struct column observer_strain_columns[3];

/* clang-format off */
/* For the list of stores of a struct `holder` that has a member `struct observer observer`. */
#define OBSERVER_STORES(holder) \
    { .name = "strains", .offset = offsetof(holder, observer.strains), .kind = STORE_ARRAY, \
      .columns = observer_strain_columns, .column_count = COUNT_OF(observer_strain_columns) }
/* clang-format on */

/* Makes species of the founders, which have species 0, the number of their stock (from 1) as their
 * label, and their caches filled in. Stocks that can interbreed become one species. */
void observer_found(struct world *world);
/* The last phase of a tick. It does nothing until a review is due. */
void observer_review(struct world *world);
/* The species in which a seed takes root: its own, unless that has ended meanwhile. */
uint32_t observer_seed_species(struct world *world, uint32_t species);

#endif
