#include "models/planet/animals/packs.h"

#include <string.h>

#include "models/planet/animals/odds.h"

/* In tiles: how far a call to a hunt carries, and how near the prey an ally must be to help. */
#define CALL_REACH 5.0
#define ALLY_REACH 4.0

/* Chains in the hash table of pursuers, for each chase of this tick. */
enum { CHAINS_A_CHASE = 4 };

static inline bool answers(const struct planet *planet, const struct planet_params *params,
                           int64_t tick, size_t caller, size_t row)
{
    const struct animals *animals = &planet->animals;
    const uint64_t *id = animals->life.all.id;
    const struct animal_phenotype *phenotype = &animals->phenotype[row];

    return row != caller &&
           animals_squared_distance(planet, caller, row) <= CALL_REACH * CALL_REACH &&
           animals->quarry[row] == 0 &&
           random_unit(random_bits(random_bits(id[caller], (uint64_t)tick), id[row])) <
               phenotype->pack_hunting * phenotype->meat_share &&
           animal_is_kin(params, animals, caller, row);
}

double pack_mass_at_call(const struct planet *planet, const struct planet_params *params,
                         int64_t tick, size_t caller)
{
    const struct animals *animals = &planet->animals;
    struct grid_search search =
        grid_search(&planet->index.grid, animals->x[caller], animals->y[caller], CALL_REACH);
    int64_t body = 0;

    for (uint32_t row; grid_next(&search, &row);) {
        if (answers(planet, params, tick, caller, row))
            body += animals->body[row];
    }
    return energy_units(body) / BODY_ENERGY;
}

void pack_call(const struct world *world, size_t caller, size_t prey)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    /* The grid has the places from the start of the tick, so the search is a turn's walk wider. */
    struct grid_search search =
        grid_search(&planet->index.grid, animals->x[caller], animals->y[caller],
                    CALL_REACH + ANIMAL_TURN * FASTEST_SPEED);

    for (uint32_t row; grid_next(&search, &row);) {
        if (row != prey && answers(planet, world->params, world->now.tick, caller, row) &&
            animal_fullness(animals, row) < animals->phenotype[row].hunger_threshold) {
            animals->quarry[row] = animals->life.all.id[prey];
            animals->chase_turns[row] = 0;
            animals->ambushing[row] = false;
        }
    }
}

/* The pursuers are in a hash table by prey. `list` holds the first pursuer of each chain, and each
 * pursuer's `detail` holds the next. */
static uint32_t *chain_of(const struct scratch *scratch, uint64_t prey)
{
    return &scratch->list[((prey * RANDOM_STRIDE) >> 32) * CHAINS_A_CHASE * scratch->claims.count >>
                          32];
}

void pack_index_pursuers(const struct planet *planet)
{
    const uint64_t *quarry = planet->animals.quarry;
    const size_t count = planet->animals.life.all.rows.count;
    struct scratch *scratch = planet->scratch;

    memset(scratch->list, 0xff, CHAINS_A_CHASE * scratch->claims.count * sizeof *scratch->list);
    scratch->pursuers.count = 0;
    for (uint32_t row = 0; row < count; row++) {
        if (quarry[row] == 0)
            continue;
        uint32_t *chain = chain_of(scratch, quarry[row]);

        claims_add(&scratch->pursuers,
                   (struct claim){ .target = quarry[row], .row = row, .detail = *chain });
        *chain = (uint32_t)scratch->pursuers.count - 1;
    }
}

struct pack pack_at_hand(const struct world *world, size_t hunter, size_t prey, bool killed)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    const struct claim *pursuers = planet->scratch->pursuers.list;
    const uint64_t id = animals->life.all.id[prey];
    struct pack pack = { 0 };

    for (uint32_t i = *chain_of(planet->scratch, id); i != NO_INDEX; i = pursuers[i].detail) {
        const size_t row = pursuers[i].row;

        if (pursuers[i].target != id || row == hunter || animals->quarry[row] != id ||
            animals_squared_distance(planet, row, prey) > ALLY_REACH * ALLY_REACH ||
            !animal_is_kin(world->params, animals, hunter, row))
            continue;
        pack.count++;
        pack.force += energy_quanta(odds_force(animals, row));
        if (killed)
            animal_note_deed(animals, row, DEED_PACK_KILLS);
    }
    return pack;
}
