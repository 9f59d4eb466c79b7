#include "models/planet/transplant.h"

#include <stdlib.h>

#include "models/planet/founders.h"
#include "models/planet/plants/die.h"
#include "models/planet/state/draws.h"

/* Lists the first slot of each patch that will do, nearest to a place first. The target of each
 * claim is its squared distance. */
static void rank_patches(const struct world *world, double x, double y, bool aquatic, uint64_t key,
                         struct claims *patches)
{
    const struct planet *planet = world->state;
    const uint32_t width = (uint32_t)planet->land.width;

    for (uint32_t patch = 0; patch < planet->patches.rows.count; patch++) {
        const uint32_t tile = planet->patches.tile[patch], row = tile / width;
        const double east = tile % width - floor(x), dy = row - floor(y);
        const double dx = land_delta_x(&planet->land, east);

        if (founder_may_land(&planet->land, tile, aquatic))
            claims_add(patches, (struct claim){ .target = (uint64_t)(dx * dx + dy * dy),
                                                .draw = random_bits(key, patch),
                                                .row = patch * PATCH_SLOTS });
    }
    claims_sort(patches);
}

/* It keeps its age, its needs and the biome that it knows, but not what it was doing. */
static void carry_animal(struct planet *planet, size_t row, uint32_t tile, struct random *stream)
{
    struct animals *animals = &planet->animals;

    founder_place_animal(planet, row, tile, stream);
    animals->behaviour[row] = BEHAVIOUR_REST;
    animals->stage[row] = STAGE_STILL;
    animals->path_length[row] = animals->chase_turns[row] = animals->ambushing[row] = 0;
    animals->quarry[row] = animals->mate[row] = 0;
    animals->threat_tick[row] = 0;
}

/* The slot of a patch that a plant can take: its own, a vacant one, or that of the oldest which is
 * not `taken`. NO_ROW if there is none. */
static size_t slot_for(const uint64_t *id, const uint8_t *taken, size_t first, size_t own)
{
    size_t best = NO_ROW;

    for (size_t row = first; row < first + PATCH_SLOTS; row++) {
        if (row == own)
            return own;
        if (!taken[row] && (best == NO_ROW || id[row] < id[best]))
            best = row;
    }
    return best;
}

/* Each of the nearest patches takes one, as in a release. The search always ends, at the latest at
 * the plant's own patch. */
static void carry_plants(struct world *world, const struct organism *organisms, size_t count,
                         const struct claims *patches)
{
    struct population *all = world_population(world, POPULATION_PLANTS);
    uint8_t *taken = memory_zeroed(all->rows.count, 1);
    size_t next = 0;

    for (size_t i = 0; i < count; i++)
        if (organisms[i].population == POPULATION_PLANTS)
            taken[organisms[i].row] = true;
    for (size_t i = 0; i < count; i++) {
        const size_t from = organisms[i].row;
        size_t to = NO_ROW;

        if (organisms[i].population != POPULATION_PLANTS)
            continue;
        for (size_t tried = 0; to == NO_ROW && tried < patches->count; tried++)
            to = slot_for(all->id, taken, patches->list[next++ % patches->count].row, from);
        if (to == NO_ROW || to == from)
            continue;
        if (all->id[to] != 0)
            plant_die(world, to, CAUSE_CULLED);
        rows_copy(&all->rows, to, from);
        rows_clear(&all->rows, from);
        taken[from] = false;
        taken[to] = true;
    }
    free(taken);
}

bool planet_carry(struct world *world, const struct organism *organisms, size_t count, double x,
                  double y, struct error *error)
{
    struct planet *planet = world->state;
    const uint64_t key = world_action_key(world, PURPOSE_RELEASE);
    struct claims patches = { 0 };
    bool aquatic = true;

    for (size_t i = 0; i < count; i++)
        aquatic &= land_is_water(&planet->land,
                                 planet_tile_of(planet, organisms[i].population, organisms[i].row));
    rank_patches(world, x, y, aquatic, ~key, &patches);
    if (patches.count == 0 || patches.list[0].target > (uint64_t)LANDING_RANGE * LANDING_RANGE) {
        claims_free(&patches);
        return error_input(error,
                           "there is no ground within %d tiles of %g, %g; choose a place on land",
                           LANDING_RANGE, x, y);
    }
    for (size_t i = 0; i < count; i++) {
        struct random stream = random_stream(key, organism_id(organisms[i]));

        if (organisms[i].population == POPULATION_ANIMALS)
            carry_animal(planet, organisms[i].row, plant_tile(planet, patches.list[0].row),
                         &stream);
    }
    carry_plants(world, organisms, count, &patches);
    claims_free(&patches);
    return true;
}
