/* The animals that have moved queue on their tiles. There they eat, grow and leave their scent. */
#include "models/planet/browse.h"

/* Thirst that a turn's meal of fresh meat takes away. */
#define MEAT_QUENCHES 0.05

enum { TURNS_IN_GRAIN = 1024, LOOK_AHEAD = 8 };

void animal_queue(const struct planet *planet, uint32_t index)
{
    struct turn *turn = &planet->work->turns[index];

    turn->next = __atomic_exchange_n(&planet->work->queue[turn->tile], index, __ATOMIC_RELAXED);
    turn->serves = turn->next == NOBODY;
}

static void move_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    struct planet *planet = world->state;
    struct work *work = planet->work;
    const struct animals *animals = &planet->animals;
    const uint64_t key = world_key(world, PURPOSE_CHASE);

    (void)worker;
    for (uint32_t i = (uint32_t)begin; i < end; i++) {
        const struct turn *turn = &work->turns[i];

        if (i + 2 * LOOK_AHEAD < end)
            FETCH(&turn[(size_t)2 * LOOK_AHEAD]);
        if (i + LOOK_AHEAD < end) {
            FETCH(&work->queue[turn[LOOK_AHEAD].tile]);
            FETCH(&animals->x[turn[LOOK_AHEAD].row]);
            FETCH(&animals->y[turn[LOOK_AHEAD].row]);
            FETCH(&animals->quarry[turn[LOOK_AHEAD].row]);
        }
        if (turn->cause != 0) {
            animal_doom(planet, turn->row, turn->cause);
            animals->quarry[turn->row] = 0;
        } else if (turn->intent == INTENT_CHASE || turn->intent == INTENT_NEW_CHASE) {
            claims_add_shared(
                &work->claims,
                (struct claim){ .target = animals->life.all.id[turn->other],
                                .draw = random_bits(key, animals->life.all.id[turn->row]),
                                .row = i });
        } else {
            if (animals->quarry[turn->row] != 0)
                animal_end_chase(world, turn->row);
            index_move(planet, turn->row, turn->x, turn->y);
            animal_queue(planet, i);
        }
    }
}

void animals_move(struct world *world)
{
    const struct planet *planet = world->state;

    planet->work->claims.count = 0;
    world_share(world, planet->work->turn_count, TURNS_IN_GRAIN, move_some, world);
}

/* Empties a tile's queue, and returns its first turn in order of lot. */
static uint32_t call_queue(const struct planet *planet, uint32_t tile, uint64_t key)
{
    struct turn *turns = planet->work->turns;
    const uint64_t *id = planet->animals.life.all.id;
    uint32_t first = planet->work->queue[tile], waiting = turns[first].next;

    planet->work->queue[tile] = turns[first].next = NOBODY;
    while (waiting != NOBODY) {
        const uint32_t index = waiting;
        const uint64_t draw = random_bits(key, id[turns[index].row]);
        uint32_t *link = &first;

        while (*link != NOBODY && random_bits(key, id[turns[*link].row]) < draw)
            link = &turns[*link].next;
        waiting = turns[index].next;
        turns[index].next = *link;
        *link = index;
    }
    return first;
}

static void take_in(const struct animals *animals, struct worker *worker, size_t row,
                    enum planet_account from, int64_t bitten, int64_t kept)
{
    animals->reserve[row] += kept;
    animals->life.all.intake[row] += kept;
    worker_book(worker, from, ACCOUNT_ANIMALS, kept);
    worker_book(worker, from, ACCOUNT_HEAT, bitten - kept);
}

static void eat_meat(const struct planet *planet, struct worker *worker, const struct turn *turn)
{
    const struct animals *animals = &planet->animals;
    const enum meat meat = turn->meal == MEAL_FRESH ? MEAT_FRESH : MEAT_ROTTEN;
    const int64_t bitten =
        energy_take(&planet->ground.carrion[turn->tile][meat], (int64_t)turn->bites[0][0]);
    const int64_t kept = (int64_t)((float)bitten * turn->keeps[0]);

    take_in(animals, worker, turn->row, ACCOUNT_CARRION, bitten, kept);
    animals->eaten[turn->row][FOOD_FRESH + meat] += browse_units(kept);
    if (meat == MEAT_FRESH)
        animals->thirst[turn->row] =
            (float)maths_max(animals->thirst[turn->row] - MEAT_QUENCHES, 0);
}

static void eat_plants(const struct planet *planet, struct worker *worker, const struct turn *turn)
{
    int64_t(*tissues)[TISSUE_COUNT] =
        &planet->plants.tissues[(size_t)planet->plot_of_tile[turn->tile] * PLOT_SLOTS];
    int64_t bitten = 0;
    float kept = 0;

#pragma GCC unroll 3
    for (size_t food = FOOD_LEAF; food <= FOOD_FRUIT; food++) {
        const int64_t first = energy_take(&tissues[0][food], (int64_t)turn->bites[0][food]);
        const int64_t second = energy_take(&tissues[1][food], (int64_t)turn->bites[1][food]);
        const float gained = food == FOOD_FRUIT
                                 ? (float)(first + second) * turn->keeps_fruit
                                 : (float)first * turn->keeps[0] + (float)second * turn->keeps[1];

        bitten += first + second;
        kept += gained;
        planet->animals.eaten[turn->row][food] += gained * (float)(1 / ENERGY_QUANTA);
    }
    take_in(&planet->animals, worker, turn->row, ACCOUNT_PLANTS, bitten, (int64_t)kept);
}

/* Reserve becomes body, and what it cannot store is lost. */
static void grow(const struct animals *animals, struct worker *worker, const struct turn *turn)
{
    int64_t *body = &animals->body[turn->row], *reserve = &animals->reserve[turn->row];

    *body += energy_take(reserve, turn->growth);
    const int64_t surplus =
        *reserve - (int64_t)((double)*body * turn->capacity * (1 / BODY_ENERGY));

    worker_book(worker, ACCOUNT_ANIMALS, ACCOUNT_HEAT,
                energy_take(reserve, surplus > 0 ? surplus : 0));
}

static void serve(const struct world *world, struct worker *worker, uint32_t index)
{
    const struct planet *planet = world->state;
    struct work *work = planet->work;
    const struct turn *turn = &work->turns[index];
    const struct animals *animals = &planet->animals;

    if (turn->meal == MEAL_PLANTS)
        eat_plants(planet, worker, turn);
    else if (turn->meal != MEAL_NONE)
        eat_meat(planet, worker, turn);
    grow(animals, worker, turn);
    scent_lay(&planet->ground.trail[turn->tile], turn->trail);
    if (turn->alarms)
        scent_lay(&planet->ground.alarm[turn->tile],
                  scent_pack(world->now.tick + animals->build[turn->row].alarm_ticks,
                             scent_unpack(turn->trail)));
    if (turn->eaten_slot != 0)
        work->list[parallel_take(&work->sampled_meals)] = index;
    if (turn->intent == INTENT_BREED && animals->doom[turn->other] == 0)
        claims_add_shared(&work->claims,
                          (struct claim){ .draw = animals->life.all.id[turn->row], .row = index });
}

FETCHER fetch_meal(const struct planet *planet, const struct turn *turn)
{
    const uint32_t plot = planet->plot_of_tile[turn->tile];

    FETCH(&planet->work->queue[turn->tile]);
    FETCH(&planet->animals.body[turn->row]);
    FETCH(&planet->animals.reserve[turn->row]);
    FETCH(&planet->animals.eaten[turn->row]);
    FETCH(&planet->animals.life.all.intake[turn->row]);
    FETCH(&planet->ground.trail[turn->tile]);
    if (plot == NO_PLOT)
        return;
    FETCH(planet->plants.tissues[(size_t)plot * PLOT_SLOTS]);
    FETCH(&planet->plants.tissues[(size_t)plot * PLOT_SLOTS + 1][TISSUE_FRUIT]);
    if (turn->picks != 0) {
        const size_t plant = (size_t)plot * PLOT_SLOTS + (size_t)__builtin_ctz(turn->picks) / 2;

        fetch_parent(&planet->plants.life, plant);
        fetch_bytes(&planet->plants.form[plant], sizeof(struct form));
        FETCH(planet->plants.ripe[plant]);
        FETCH(&planet->plants.life.all.id[plant]);
        FETCH(&planet->animals.build[turn->row].gut_transit);
    }
}

/* Each sort of ripe seed goes to those in a queue that pick it, for as long as it lasts. */
static void pick_seeds(const struct world *world, struct worker *worker, uint32_t first)
{
    const struct planet *planet = world->state;
    const struct turn *turns = planet->work->turns;

    for (unsigned pick = 0; pick < 2 * PLOT_SLOTS; pick++) {
        const size_t plant =
            (size_t)planet->plot_of_tile[turns[first].tile] * PLOT_SLOTS + pick / 2;
        uint8_t *ripe = &planet->plants.ripe[plant][pick % 2];

        for (uint32_t i = first; i != NOBODY && *ripe > 0; i = turns[i].next) {
            if ((turns[i].picks >> pick & 1) && planet->animals.doom[turns[i].row] == 0) {
                --*ripe;
                seeds_board(world, worker, plant, pick % 2 ? DISPERSAL_BURR : DISPERSAL_FRUIT,
                            turns[i].row);
            }
        }
    }
}

/* One thread serves a whole queue, and so it alone touches that tile. */
static void feed_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct planet *planet = world->state;
    const struct turn *turns = planet->work->turns;
    const uint64_t key = world_key(world, PURPOSE_QUEUE);

    for (size_t at = begin; at < end; at++) {
        unsigned picks = 0;

        if (at + 2 * (size_t)LOOK_AHEAD < end)
            fetch_bytes(&turns[at + 2 * (size_t)LOOK_AHEAD], sizeof *turns);
        if (at + LOOK_AHEAD < end)
            fetch_meal(planet, &turns[at + LOOK_AHEAD]);
        if (!turns[at].serves)
            continue;
        const uint32_t first = call_queue(planet, turns[at].tile, key);

        for (uint32_t i = first; i != NOBODY; i = turns[i].next) {
            if (planet->animals.doom[turns[i].row] == 0)
                serve(world, &planet->work->workers[worker], i);
            picks |= turns[i].picks;
        }
        if (picks != 0)
            pick_seeds(world, &planet->work->workers[worker], first);
    }
}

void animals_feed(struct world *world)
{
    const struct planet *planet = world->state;
    const struct population *plants = &planet->plants.life.all;
    struct work *work = planet->work;

    work->claims.count = work->sampled_meals = 0;
    world_share(world, work->turn_count, TURNS_IN_GRAIN, feed_some, world);
    for (size_t i = 0; i < work->sampled_meals; i++) {
        const struct turn *turn = &work->turns[work->list[i]];
        const size_t plant =
            (size_t)planet->plot_of_tile[turn->tile] * PLOT_SLOTS + turn->eaten_slot - 1;

        if (plants->id[plant] != 0)
            lineage_note_meal(world, planet->animals.life.all.species[turn->row],
                              plants->species[plant]);
    }
}
