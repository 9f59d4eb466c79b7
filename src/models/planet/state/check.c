#include "models/planet/state/check.h"

#include "models/planet/land/path.h"

/* The most quanta in one place. Below this, sums and products stay exact. */
#define MOST_ENERGY (INT64_C(1) << 44)
/* The most energy that an animal may have had from one food. */
#define MOST_EATEN 1e9F
/* A heading has length 1, give or take rounding. */
#define LONGEST_HEADING 1.01F

static bool is_energy(int64_t quanta)
{
    return quanta >= 0 && quanta <= MOST_ENERGY;
}

static bool is_share(float value)
{
    return value >= 0 && value <= 1;
}

static bool is_place(const struct land *land, double x, double y)
{
    return x >= 0 && x < land->width && y >= 0 && y < land->height;
}

static bool ground_is_sound(const struct planet *planet)
{
    const size_t tiles = land_tile_count(&planet->land);
    const uint32_t *tile = planet->patches.tile;
    bool sound = planet->ground.rows.count == tiles;

    for (size_t i = 0; sound && i < tiles; i++)
        sound = is_energy(planet->ground.carrion[i][MEAT_FRESH]) &&
                is_energy(planet->ground.carrion[i][MEAT_ROTTEN]);
    for (size_t patch = 0; sound && patch < planet->patches.rows.count; patch++)
        sound = tile[patch] < tiles && (patch == 0 || tile[patch] > tile[patch - 1]);
    return sound;
}

static bool plants_are_sound(const struct planet *planet)
{
    const struct plants *plants = &planet->plants;
    bool sound = plants->life.all.rows.count == planet->patches.rows.count * PATCH_SLOTS;

    for (size_t row = 0; sound && row < plants->life.all.rows.count; row++) {
        for (size_t tissue = 0; tissue < TISSUE_COUNT; tissue++)
            sound = sound && is_energy(plants->tissues[row][tissue]);
        sound = sound && plants->arrival[row] < DISPERSAL_COUNT &&
                (plants->life.all.id[row] != 0 || (plant_energy(plants, row) == 0 &&
                                                   !plants->ripe[row][0] && !plants->ripe[row][1]));
    }
    return sound;
}

static bool seeds_are_sound(const struct planet *planet)
{
    const struct seeds *seeds = &planet->seeds;
    const size_t tiles = land_tile_count(&planet->land);
    bool sound = true;

    for (size_t row = 0; sound && row < seeds->rows.count; row++)
        sound = is_energy(seeds->energy[row]) && seeds->origin[row] < tiles &&
                seeds->tile[row] < tiles && seeds->mode[row] < DISPERSAL_COUNT &&
                seeds->mother[row] != 0 && is_share(seeds->persistence[row]);
    return sound;
}

static bool path_is_sound(const struct planet *planet, size_t row)
{
    const struct animals *animals = &planet->animals;
    const size_t tiles = land_tile_count(&planet->land);
    bool sound = animals->path_length[row] <= PATH_STEPS && animals->path_tile[row] < tiles &&
                 animals->path_goal[row] < tiles;

    for (size_t step = 0; step < PATH_STEPS; step++)
        sound = sound && animals->path[row][step] < COUNT_OF(direction_x);
    return sound;
}

static bool meals_are_sound(const float eaten[FOOD_COUNT])
{
    bool sound = true;

    for (size_t food = 0; food < FOOD_COUNT; food++)
        sound = sound && eaten[food] >= 0 && eaten[food] <= MOST_EATEN;
    return sound;
}

static bool is_tick(int64_t tick)
{
    return tick >= 0 && tick <= INT64_MAX / 2;
}

static bool deadlines_are_sound(const struct animals *animals, size_t row)
{
    return animals->longevity[row] >= 0 && is_tick(animals->life.all.birth_tick[row]) &&
           is_tick(animals->litter_tick[row]) && is_tick(animals->chase_end_tick[row]);
}

static bool animal_is_sound(const struct planet *planet, size_t row)
{
    const struct animals *animals = &planet->animals;

    return animals->life.all.id[row] != 0 &&
           is_place(&planet->land, animals->x[row], animals->y[row]) &&
           fabsf(animals->heading_x[row]) < LONGEST_HEADING &&
           fabsf(animals->heading_y[row]) < LONGEST_HEADING && isfinite(animals->threat_x[row]) &&
           isfinite(animals->threat_y[row]) && animals->body[row] > 0 &&
           is_energy(animals->body[row]) && is_energy(animals->reserve[row]) &&
           is_share(animals->thirst[row]) && is_share(animals->fatigue[row]) &&
           is_share(animals->wound[row]) && animals->home[row] < BIOME_COUNT &&
           animals->behaviour[row] < BEHAVIOUR_COUNT && animals->stage[row] < STAGE_COUNT &&
           animals->ambushing[row] <= 1 && animals->quarry[row] != animals->life.all.id[row] &&
           path_is_sound(planet, row) && meals_are_sound(animals->eaten[row]) &&
           deadlines_are_sound(animals, row);
}

bool planet_check_state(const struct planet *planet, struct error *error)
{
    if (!ground_is_sound(planet))
        return error_input(error, "the planet's ground does not match its map");
    if (!plants_are_sound(planet))
        return error_input(error, "the planet's plants are damaged");
    if (!seeds_are_sound(planet))
        return error_input(error, "the planet's seeds are damaged");
    for (size_t row = 0; row < planet->animals.life.all.rows.count; row++) {
        if (!animal_is_sound(planet, row))
            return error_input(error, "the planet's animals are damaged");
    }
    for (size_t counter = 0; counter < COUNTER_COUNT; counter++) {
        if (planet->counters.total[counter] < 0 || planet->counters.total[counter] > INT64_MAX / 2)
            return error_input(error, "the planet's counts are damaged");
    }
    return true;
}
