#include "models/planet/stores.h"

#include "models/planet/planet.h"

/* clang-format off */
#define GENOME_COLUMN(store) \
    { ARRAY_COLUMN(store, genome, ROLE_STATE), .element_name = allele_name, \
      .initial = ALLELE_MAX / 2.0 + 0.5 }
#define LIFE_COLUMNS \
    POPULATION_COLUMNS, \
    GENOME_COLUMN(struct organisms), \
    { ARRAY_COLUMN(struct organisms, markers, ROLE_RECORD) }, \
    { ARRAY_COLUMN(struct organisms, mutated, ROLE_RECORD) }, \
    { COLUMN(struct organisms, label, ROLE_RECORD) }, \
    { COLUMN(struct organisms, kinship, ROLE_CACHE) }

static const struct column ground_columns[] = {
    { ARRAY_COLUMN(struct ground, carrion, ROLE_STATE) },
    { COLUMN(struct ground, trail, ROLE_STATE) },
    { COLUMN(struct ground, alarm, ROLE_STATE) },
};

static const struct column plot_columns[] = {
    { COLUMN(struct plots, tile, ROLE_STATE) },
};

static const struct column plant_columns[] = {
    LIFE_COLUMNS,
    { ARRAY_COLUMN(struct plants, tissues, ROLE_STATE) },
    { ARRAY_COLUMN(struct plants, ripe, ROLE_STATE) },
    { COLUMN(struct plants, arrival, ROLE_RECORD) },
    { COLUMN(struct plants, foliage, ROLE_CACHE) },
    { COLUMN(struct plants, form, ROLE_CACHE) },
};

static const struct column seed_columns[] = {
    GENOME_COLUMN(struct seeds),
    { COLUMN(struct seeds, mother, ROLE_STATE) },
    { COLUMN(struct seeds, lot, ROLE_STATE) },
    { COLUMN(struct seeds, carrier, ROLE_STATE) },
    { COLUMN(struct seeds, due_tick, ROLE_STATE) },
    { COLUMN(struct seeds, energy, ROLE_STATE) },
    { COLUMN(struct seeds, origin, ROLE_STATE) },
    { COLUMN(struct seeds, tile, ROLE_STATE) },
    { COLUMN(struct seeds, way, ROLE_STATE) },
    { COLUMN(struct seeds, hardiness, ROLE_STATE) },
    { ARRAY_COLUMN(struct seeds, markers, ROLE_RECORD) },
    { COLUMN(struct seeds, species, ROLE_RECORD) },
    { COLUMN(struct seeds, label, ROLE_RECORD) },
    { COLUMN(struct seeds, generation, ROLE_RECORD) },
};

static const struct column animal_columns[] = {
    LIFE_COLUMNS,
    { COLUMN(struct animals, x, ROLE_STATE) },
    { COLUMN(struct animals, y, ROLE_STATE) },
    { COLUMN(struct animals, heading_x, ROLE_STATE) },
    { COLUMN(struct animals, heading_y, ROLE_STATE) },
    { COLUMN(struct animals, body, ROLE_STATE) },
    { COLUMN(struct animals, reserve, ROLE_STATE) },
    { COLUMN(struct animals, thirst, ROLE_STATE) },
    { COLUMN(struct animals, fatigue, ROLE_STATE) },
    { COLUMN(struct animals, wound, ROLE_STATE) },
    { COLUMN(struct animals, home, ROLE_STATE) },
    { COLUMN(struct animals, behaviour, ROLE_STATE) },
    { COLUMN(struct animals, stage, ROLE_STATE) },
    { COLUMN(struct animals, last_tick, ROLE_STATE) },
    { COLUMN(struct animals, breed_tick, ROLE_STATE) },
    { COLUMN(struct animals, hunt_tick, ROLE_STATE) },
    { COLUMN(struct animals, drink_tick, ROLE_STATE) },
    { COLUMN(struct animals, quarry, ROLE_STATE) },
    { COLUMN(struct animals, chase_turns, ROLE_STATE) },
    { COLUMN(struct animals, ambushing, ROLE_STATE) },
    { COLUMN(struct animals, mate, ROLE_STATE) },
    { COLUMN(struct animals, threat_x, ROLE_STATE) },
    { COLUMN(struct animals, threat_y, ROLE_STATE) },
    { COLUMN(struct animals, threat_tick, ROLE_STATE) },
    { COLUMN(struct animals, alert_tick, ROLE_STATE) },
    { ARRAY_COLUMN(struct animals, path, ROLE_STATE) },
    { COLUMN(struct animals, path_length, ROLE_STATE) },
    { COLUMN(struct animals, path_tile, ROLE_STATE) },
    { COLUMN(struct animals, path_goal, ROLE_STATE) },
    { ARRAY_COLUMN(struct animals, scores, ROLE_RECORD) },
    { ARRAY_COLUMN(struct animals, eaten, ROLE_RECORD) },
    { ARRAY_COLUMN(struct animals, deeds, ROLE_RECORD) },
    { COLUMN(struct animals, build, ROLE_CACHE) },
    { COLUMN(struct animals, meat, ROLE_CACHE) },
    { COLUMN(struct animals, doom, ROLE_CACHE) },
};

static const struct column counter_columns[] = {
    { SINGLE_ARRAY(struct counters, total, ROLE_RECORD), .element_name = counter_name },
};

const struct store_def planet_stores[] = {
    LAND_STORES(struct planet),
    STORE(struct planet, ground, STORE_ARRAY, ground_columns),
    STORE(struct planet, plots, STORE_ARRAY, plot_columns),
    STORE(struct planet, plants, STORE_ARRAY, plant_columns),
    STORE(struct planet, seeds, STORE_SET, seed_columns),
    STORE(struct planet, animals, STORE_SET, animal_columns),
    STORE(struct planet, counters, STORE_SINGLE, counter_columns),
    OBSERVER_STORES(struct planet),
};
/* clang-format on */
