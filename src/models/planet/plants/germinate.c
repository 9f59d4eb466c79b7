/* Seeds land and compete for vacant slots. The winners are pollinated and sprout. The others wait
 * in the soil or are lost. */
#include "models/planet/plants/die.h"
#include "models/planet/plants/dispersal.h"
#include "models/planet/plants/phases.h"
#include "models/planet/plants/pollinate.h"
#include "models/planet/state/draws.h"
#include "models/planet/state/index.h"
#include "models/planet/state/prefetch.h"

/* A mother's pests kill seeds that fall near her (the Janzen-Connell effect). This is the square
 * of the distance, in tiles, at which they are half as deadly. */
#define PEST_REACH 9.0
/* Inbreeding depression: the chance that a selfed seed sprouts. */
#define SELFED_SEED_SPROUTS 0.45

enum {
    SOIL_TICKS = 128, /* How long a seed waits in the soil before it tries again. */
    LANDINGS_IN_GRAIN = 512,
    SEEDLINGS_IN_GRAIN = 32,
};

static void list_due_seeds(const struct world *world)
{
    const struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;

    for (uint32_t row = 0; row < planet->seeds.rows.count; row++) {
        if (planet->seeds.due_tick[row] <= world->now.tick)
            scratch->landings[scratch->landing_count++].seed = row;
    }
}

/* A seed whose carrier has died lands nowhere. */
static struct landing land_stored_seed(const struct world *world, uint32_t row, uint64_t key)
{
    const struct planet *planet = world->state;
    const struct seeds *seeds = &planet->seeds;
    struct random stream = random_stream(key, seeds->draw[row]);
    struct landing landing = { .mother = seeds->mother[row],
                               .draw = random_next(&stream),
                               .energy = seeds->energy[row],
                               .plant = NO_INDEX,
                               .seed = row,
                               .origin = seeds->origin[row],
                               .tile = seeds->tile[row],
                               .persistence = seeds->persistence[row],
                               .mode = seeds->mode[row] };

    if (seeds->carrier[row] != 0) {
        const size_t animal = planet_find_animal(planet, seeds->carrier[row]);

        landing.tile = animal == NO_ROW
                           ? NO_INDEX
                           : (uint32_t)land_tile(&planet->land, planet->animals.x[animal],
                                                 planet->animals.y[animal]);
        landing.in_dung = landing.mode == DISPERSAL_FRUIT;
    }
    return landing;
}

/* Of a full patch, the plant with the smaller root. */
static size_t weaker_plant(const struct plants *plants, size_t first)
{
    return first + (plants->tissues[first + 1][TISSUE_ROOT] < plants->tissues[first][TISSUE_ROOT]);
}

static void make_room(struct world *world, size_t first)
{
    const struct plants *plants = &((const struct planet *)world->state)->plants;

    if (plants->life.all.id[first] != 0 && plants->life.all.id[first + 1] != 0)
        plant_die(world, weaker_plant(plants, first), CAUSE_TRAMPLED);
}

/* Whether a seed has just left a mother who has since been trampled. Her genome is gone, so it
 * dies. */
static bool is_orphan(const struct planet *planet, const struct landing *landing)
{
    return landing->plant != NO_INDEX && planet->plants.life.all.id[landing->plant] == 0;
}

/* A gut cleans a seed of them. */
static bool escapes_pests(const struct world *world, const struct landing *landing,
                          struct random *stream)
{
    const struct land *land = &((const struct planet *)world->state)->land;
    const struct planet_params *params = world->params;
    const int32_t from = (int32_t)landing->origin, to = (int32_t)landing->tile;
    const int32_t dy = to / land->width - from / land->width;
    const double dx = land_delta_x(land, to % land->width - from % land->width);

    return landing->in_dung ||
           !random_chance(stream, params->crowding * PEST_REACH / (PEST_REACH + dx * dx + dy * dy));
}

/* However it came, a seed's odds against the weaker plant are as its energy to that plant's root.
 * Dung feeds a seedling as more energy would. */
static bool wins_contest(const struct world *world, const struct landing *landing, size_t first,
                         struct random *stream)
{
    const struct plants *plants = &((const struct planet *)world->state)->plants;
    const struct planet_params *params = world->params;
    const double own = (double)landing->energy + landing->in_dung * params->dung * ENERGY_QUANTA;
    const double weaker = (double)plants->tissues[weaker_plant(plants, first)][TISSUE_ROOT];

    return random_uniform(stream) * (own + weaker) < params->trample * own;
}

/* Each seed that comes down where it has a chance claims that patch. */
static void land_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;
    const uint64_t *id = planet->plants.life.all.id, key = world_key(world, PURPOSE_ROOT);

    (void)worker;
    for (struct landing *each = &scratch->landings[begin]; each < &scratch->landings[end]; each++) {
        if (each->seed != NO_INDEX)
            *each = land_stored_seed(world, each->seed, key);
        if (can_root_on(planet, each->tile)) {
            const size_t first = (size_t)planet->patch_of_tile[each->tile] * PATCH_SLOTS;

            PREFETCH(&id[first]);
            PREFETCH(planet->plants.tissues[first]);
        }
    }
    for (size_t i = begin; i < end; i++) {
        struct landing *landing = &scratch->landings[i];
        struct random stream = random_stream(~key, landing->draw);

        landing->slot = NO_INDEX;
        if (!can_root_on(planet, landing->tile) || !escapes_pests(world, landing, &stream)) {
            landing->tile = NO_INDEX;
            continue;
        }
        const size_t first = (size_t)planet->patch_of_tile[landing->tile] * PATCH_SLOTS;
        const bool vacant = id[first] == 0 || id[first + 1] == 0;

        if (vacant || wins_contest(world, landing, first, &stream))
            claims_add_shared(
                &scratch->claims,
                (struct claim){ .target = first, .draw = landing->draw, .row = (uint32_t)i });
    }
}

/* Gives each landing a slot, or NO_INDEX. */
static void assign_slots(struct world *world)
{
    const struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;
    const uint64_t *id = planet->plants.life.all.id;
    size_t slot = 0;

    scratch->claims.count = 0;
    world_share(world, scratch->landing_count, LANDINGS_IN_GRAIN, land_some, world);
    claims_sort(&scratch->claims);
    for (size_t i = 0; i < scratch->claims.count; i++) {
        const struct claim *claim = &scratch->claims.list[i];
        struct landing *landing = &scratch->landings[claim->row];

        if (claims_wins(&scratch->claims, i)) {
            slot = claim->target;
            make_room(world, slot);
        }
        while (slot < claim->target + PATCH_SLOTS && id[slot] != 0)
            slot++;
        if (slot < claim->target + PATCH_SLOTS)
            landing->slot = (uint32_t)slot++;
    }
}

/* Lists the winners in order of birth. The others wait in the soil, or are lost. */
static void list_winners(struct world *world)
{
    struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;

    scratch->claims.count = 0;
    for (size_t i = 0; i < scratch->landing_count; i++) {
        struct landing *landing = &scratch->landings[i];
        const bool orphan = is_orphan(planet, landing);

        if (landing->slot != NO_INDEX && !orphan) {
            claims_add(&scratch->claims, (struct claim){ .target = landing->mother,
                                                         .draw = landing->draw,
                                                         .row = (uint32_t)i });
        } else if (random_unit(random_mix(landing->draw)) < landing->persistence && !orphan &&
                   can_root_on(planet, landing->tile)) {
            const size_t row =
                landing->seed != NO_INDEX ? landing->seed : seeds_store(planet, landing);

            planet->seeds.carrier[row] = 0;
            planet->seeds.tile[row] = landing->tile;
            planet->seeds.due_tick[row] = world->now.tick + SOIL_TICKS;
            landing->seed = NO_INDEX;
        } else {
            ledger_book(&world->ledger, ACCOUNT_SEEDS, ACCOUNT_HEAT, landing->energy);
        }
    }
    claims_sort(&scratch->claims);
}

PREFETCHER prefetch_landing(const struct planet *planet, const struct landing *landing)
{
    const struct organisms *life = &planet->plants.life;

    prefetch_parent(life, landing->slot);
    if (landing->seed != NO_INDEX) {
        prefetch_bytes(planet->seeds.genome[landing->seed], sizeof *planet->seeds.genome);
        return;
    }
    prefetch_parent(life, landing->plant);
    prefetch_bytes(&life->kinship[landing->plant], sizeof *life->kinship);
}

static void pollinate_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct scratch *scratch = ((const struct planet *)world->state)->scratch;
    const uint64_t key = world_key(world, PURPOSE_POLLINATE);

    (void)worker;
    for (size_t i = begin; i < end; i++) {
        if (i + 1 < end)
            prefetch_landing(world->state, &scratch->landings[scratch->claims.list[i + 1].row]);
        seed_pollinate(world, &scratch->landings[scratch->claims.list[i].row], key);
    }
}

static void sprout(struct world *world, const struct landing *landing)
{
    struct planet *planet = world->state;
    struct plants *plants = &planet->plants;
    int64_t *counts = planet->counters.total;
    const size_t row = landing->slot;
    const bool selfed = landing->father == NO_INDEX && landing->mode != DISPERSAL_RUNNER;
    const bool fails = selfed && random_unit(random_bits(landing->draw, 0)) >= SELFED_SEED_SPROUTS;
    int64_t energy = landing->energy;

    if (plants->life.kinship[row].rooted && !fails) {
        organism_born(world, &plants->life.all, row, seed_pedigree(world, landing));
        plants->tissues[row][TISSUE_LEAF] = energy / 2;
        plants->tissues[row][TISSUE_ROOT] = energy - energy / 2;
        plants->arrival[row] = landing->mode;
        organism_delivered(world, &plants->life.all, row);
        counts[COUNTER_ROOTED + landing->mode]++;
        counts[COUNTER_POLLINATIONS] += landing->father != NO_INDEX;
        counts[COUNTER_SELFINGS] += selfed;
        counts[COUNTER_SEEDS_WOKEN] +=
            landing->seed != NO_INDEX && planet->seeds.carrier[landing->seed] == 0;
    } else {
        rows_clear(&plants->life.all.rows, row);
        counts[COUNTER_MISFITS] += !fails;
        energy = 0;
    }
    ledger_book(&world->ledger, ACCOUNT_SEEDS, ACCOUNT_PLANTS, energy);
    ledger_book(&world->ledger, ACCOUNT_SEEDS, ACCOUNT_HEAT, landing->energy - energy);
}

void plants_germinate(struct world *world)
{
    struct planet *planet = world->state;
    const struct scratch *scratch = planet->scratch;

    list_due_seeds(world);
    assign_slots(world);
    list_winners(world);
    world_share(world, scratch->claims.count, SEEDLINGS_IN_GRAIN, pollinate_some, world);
    for (size_t i = 0; i < scratch->claims.count; i++)
        sprout(world, &scratch->landings[scratch->claims.list[i].row]);
    /* Removing a row moves the last one. Stored seeds were listed in order of row, so going
     * backwards never moves one that has yet to be removed. */
    for (size_t i = scratch->landing_count; i-- > 0;) {
        if (scratch->landings[i].seed != NO_INDEX)
            rows_remove(&planet->seeds.rows, scratch->landings[i].seed);
    }
}
