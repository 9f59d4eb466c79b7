#include "models/planet/animals/feed.h"

#include "models/planet/animals/bites.h"
#include "models/planet/animals/phases.h"
#include "models/planet/plants/dispersal.h"
#include "models/planet/state/prefetch.h"

/* The thirst that a turn's meal of fresh meat takes away, so that hunters seldom need to drink. */
#define MEAT_QUENCHES 0.05

enum { TURNS_IN_GRAIN = 1024, LOOK_AHEAD = 8 };

void feed_join_queue(const struct planet *planet, uint32_t index)
{
    struct turn *turn = &planet->scratch->turns[index];

    turn->next = __atomic_exchange_n(&planet->scratch->queue[turn->tile], index, __ATOMIC_RELAXED);
    turn->leads_queue = turn->next == NO_INDEX;
}

uint32_t feed_shuffle_queue(const struct planet *planet, uint32_t tile, uint64_t key)
{
    struct turn *turns = planet->scratch->turns;
    const uint64_t *id = planet->animals.life.all.id;
    uint32_t first = planet->scratch->queue[tile], waiting = turns[first].next;

    planet->scratch->queue[tile] = turns[first].next = NO_INDEX;
    while (waiting != NO_INDEX) {
        const uint32_t index = waiting;
        const uint64_t draw = random_bits(key, id[turns[index].row]);
        uint32_t *link = &first;

        while (*link != NO_INDEX && random_bits(key, id[turns[*link].row]) < draw)
            link = &turns[*link].next;
        waiting = turns[index].next;
        turns[index].next = *link;
        *link = index;
    }
    return first;
}

static void take_in(const struct animals *animals, struct worker *worker, size_t row,
                    enum planet_account from, int64_t bitten, int64_t assimilated)
{
    animals->reserve[row] += assimilated;
    animals->life.all.intake[row] += assimilated;
    worker_book(worker, from, ACCOUNT_ANIMALS, assimilated);
    worker_book(worker, from, ACCOUNT_HEAT, bitten - assimilated);
}

static inline void note_meal(struct world *world, const struct worker *worker, size_t eater,
                             uint32_t eaten, enum feeding kind, int64_t energy)
{
    const struct planet *planet = world->state;

    if (energy != 0)
        food_web_note_meal(world, (int)(worker - planet->scratch->workers),
                           planet->animals.life.all.species[eater], eaten, kind, energy);
}

static void eat_meat(struct world *world, struct worker *worker, const struct turn *turn)
{
    const struct planet *planet = world->state;
    const struct animals *animals = &planet->animals;
    const enum meat meat = turn->meal == MEAL_FRESH ? MEAT_FRESH : MEAT_ROTTEN;
    const int64_t bitten =
        energy_take(&planet->ground.carrion[turn->tile][meat], (int64_t)turn->bites[0][0]);
    const int64_t assimilated = (int64_t)((float)bitten * turn->assimilation[0]);
    const bool is_own_kill = meat == MEAT_FRESH && planet->ground.hunter[turn->tile] ==
                                                       animals->life.all.species[turn->row];

    take_in(animals, worker, turn->row, ACCOUNT_CARRION, bitten, assimilated);
    note_meal(world, worker, turn->row, planet->ground.carcass[turn->tile][meat],
              is_own_kill ? FEEDING_PREDATION : FEEDING_SCAVENGING, assimilated);
    animals->eaten[turn->row][FOOD_FRESH + meat] += units_of(assimilated);
    if (meat == MEAT_FRESH)
        animals->thirst[turn->row] =
            (float)maths_max(animals->thirst[turn->row] - MEAT_QUENCHES, 0);
}

/* What an animal has bitten from each plant of a patch. */
struct harvest {
    int64_t taken[PATCH_SLOTS][FOOD_FRESH];
};

/* Divides a meal between the leaves and the fruit of a patch's plants, by what was taken from each.
 * What rounding leaves over goes to the largest part, so that the parts add up to the meal. */
static void note_plant_meal(struct world *world, const struct worker *worker,
                            const struct turn *turn, const uint32_t *species,
                            const struct harvest *harvest, int64_t meal)
{
    int64_t parts[2 * PATCH_SLOTS] = { 0 };
    size_t largest = 0;

#pragma GCC unroll 4
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const int64_t *from = harvest->taken[i / 2];

        parts[i] = (int64_t)(i % 2 ? (float)from[FOOD_FRUIT] * turn->fruit_assimilation
                                   : (float)(from[FOOD_LEAF] + from[FOOD_CROWN]) *
                                         turn->assimilation[i / 2]);
        meal -= parts[i];
        largest = parts[i] > parts[largest] ? i : largest;
    }
    if (parts[largest] == 0)
        largest = species[0] != 0 ? 0 : 2;
    parts[largest] += meal;
#pragma GCC unroll 4
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        note_meal(world, worker, turn->row, species[i / 2], i % 2 ? FEEDING_FRUIT : FEEDING_GRAZING,
                  parts[i]);
}

static void eat_plants(struct world *world, struct worker *worker, const struct turn *turn)
{
    const struct planet *planet = world->state;
    const size_t plant = (size_t)planet->patch_of_tile[turn->tile] * PATCH_SLOTS;
    int64_t(*tissues)[TISSUE_COUNT] = &planet->plants.tissues[plant];
    struct harvest harvest;
    int64_t bitten = 0;
    float assimilated = 0;

#pragma GCC unroll 3
    for (size_t food = FOOD_LEAF; food <= FOOD_FRUIT; food++) {
        const int64_t first = energy_take(&tissues[0][food], (int64_t)turn->bites[0][food]);
        const int64_t second = energy_take(&tissues[1][food], (int64_t)turn->bites[1][food]);
        const float gained = food == FOOD_FRUIT ? (float)(first + second) * turn->fruit_assimilation
                                                : (float)first * turn->assimilation[0] +
                                                      (float)second * turn->assimilation[1];

        harvest.taken[0][food] = first;
        harvest.taken[1][food] = second;
        bitten += first + second;
        assimilated += gained;
        planet->animals.eaten[turn->row][food] += gained * (float)(1 / ENERGY_QUANTA);
    }
    take_in(&planet->animals, worker, turn->row, ACCOUNT_PLANTS, bitten, (int64_t)assimilated);
    note_plant_meal(world, worker, turn, &planet->plants.life.all.species[plant], &harvest,
                    (int64_t)assimilated);
}

/* Moves energy between its reserve and its body. What is more than it can store is lost as heat. */
static void grow(const struct animals *animals, struct worker *worker, const struct turn *turn)
{
    int64_t *body = &animals->body[turn->row], *reserve = &animals->reserve[turn->row];

    if (turn->growth >= 0)
        *body += energy_take(reserve, turn->growth);
    else
        *reserve += energy_take(body, -turn->growth);
    const int64_t surplus =
        *reserve - (int64_t)((double)*body * turn->capacity * (1 / BODY_ENERGY));

    worker_book(worker, ACCOUNT_ANIMALS, ACCOUNT_HEAT,
                energy_take(reserve, surplus > 0 ? surplus : 0));
}

void feed_second_helping(struct world *world, struct worker *worker, struct turn *turn)
{
    const struct planet *planet = world->state;

    eat_plants(world, worker, turn);
    turn->growth = 0;
    grow(&planet->animals, worker, turn);
}

static void feed_animal(struct world *world, struct worker *worker, uint32_t index)
{
    const struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;
    const struct turn *turn = &scratch->turns[index];
    const struct animals *animals = &planet->animals;

    if (turn->meal == MEAL_PLANTS)
        eat_plants(world, worker, turn);
    else if (turn->meal != MEAL_NONE)
        eat_meat(world, worker, turn);
    grow(animals, worker, turn);
    if (turn->side_tiles > 0)
        scratch->list[parallel_take(&scratch->browser_count)] = index;
    scent_lay(&planet->ground.trail[turn->tile], turn->trail);
    if (turn->alarms)
        scent_lay(&planet->ground.alarm[turn->tile],
                  scent_pack(world->now.tick + animals->phenotype[turn->row].alarm_ticks,
                             scent_unpack(turn->trail)));
    if (turn->intent == INTENT_BREED && animals->death_cause[turn->other] == 0)
        claims_add_shared(&scratch->claims,
                          (struct claim){ .draw = animals->life.all.id[turn->row], .row = index });
}

PREFETCHER prefetch_meal(const struct planet *planet, const struct turn *turn)
{
    const uint32_t patch = planet->patch_of_tile[turn->tile];

    PREFETCH(&planet->scratch->queue[turn->tile]);
    PREFETCH(&planet->animals.body[turn->row]);
    PREFETCH(&planet->animals.reserve[turn->row]);
    PREFETCH(&planet->animals.eaten[turn->row]);
    PREFETCH(&planet->animals.life.all.intake[turn->row]);
    PREFETCH(&planet->animals.life.all.species[turn->row]);
    PREFETCH(&planet->ground.trail[turn->tile]);
    if (patch == NO_PATCH)
        return;
    PREFETCH(planet->plants.tissues[(size_t)patch * PATCH_SLOTS]);
    PREFETCH(&planet->plants.tissues[(size_t)patch * PATCH_SLOTS + 1][TISSUE_FRUIT]);
    PREFETCH(&planet->plants.life.all.species[(size_t)patch * PATCH_SLOTS]);
    if (turn->picks != 0) {
        const size_t plant = (size_t)patch * PATCH_SLOTS + (size_t)__builtin_ctz(turn->picks) / 2;

        prefetch_parent(&planet->plants.life, plant);
        prefetch_bytes(&planet->plants.phenotype[plant], sizeof(struct plant_phenotype));
        PREFETCH(planet->plants.ripe[plant]);
        PREFETCH(&planet->plants.life.all.id[plant]);
        PREFETCH(&planet->animals.phenotype[turn->row].gut_transit);
    }
}

/* Hands out ripe seeds, in the order of the queue, to the animals that picked them. */
static void pick_seeds(const struct world *world, struct worker *worker, uint32_t first)
{
    const struct planet *planet = world->state;
    const struct turn *turns = planet->scratch->turns;

    for (unsigned pick = 0; pick < 2 * PATCH_SLOTS; pick++) {
        const size_t plant =
            (size_t)planet->patch_of_tile[turns[first].tile] * PATCH_SLOTS + pick / 2;
        uint8_t *ripe = &planet->plants.ripe[plant][pick % 2];

        for (uint32_t i = first; i != NO_INDEX && *ripe > 0; i = turns[i].next) {
            if ((turns[i].picks >> pick & 1) && planet->animals.death_cause[turns[i].row] == 0) {
                --*ripe;
                seeds_attach(world, worker, plant, pick % 2 ? DISPERSAL_BURR : DISPERSAL_FRUIT,
                             turns[i].row);
            }
        }
    }
}

/* One thread feeds a whole queue, so no other thread touches that tile. */
static void feed_some(void *context, size_t begin, size_t end, int worker)
{
    struct world *world = context;
    const struct planet *planet = world->state;
    const struct turn *turns = planet->scratch->turns;
    const uint64_t key = world_key(world, PURPOSE_QUEUE);

    for (size_t at = begin; at < end; at++) {
        unsigned picks = 0;

        if (at + 2 * (size_t)LOOK_AHEAD < end)
            prefetch_bytes(&turns[at + 2 * (size_t)LOOK_AHEAD], sizeof *turns);
        if (at + LOOK_AHEAD < end)
            prefetch_meal(planet, &turns[at + LOOK_AHEAD]);
        if (!turns[at].leads_queue)
            continue;
        const uint32_t first = feed_shuffle_queue(planet, turns[at].tile, key);

        for (uint32_t i = first; i != NO_INDEX; i = turns[i].next) {
            if (planet->animals.death_cause[turns[i].row] == 0)
                feed_animal(world, &planet->scratch->workers[worker], i);
            picks |= turns[i].picks;
        }
        if (picks != 0)
            pick_seeds(world, &planet->scratch->workers[worker], first);
    }
}

void animals_feed(struct world *world)
{
    const struct planet *planet = world->state;
    struct scratch *scratch = planet->scratch;

    scratch->claims.count = scratch->browser_count = 0;
    world_share(world, scratch->turn_count, TURNS_IN_GRAIN, feed_some, world);
}
