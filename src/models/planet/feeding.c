/* The animals that have moved queue on their tiles. There they eat, grow and leave their scent. */
#include "base/parallel.h"
#include "models/planet/browse.h"

/* Thirst that a turn's meal of fresh meat takes away. */
#define MEAT_QUENCHES 0.05

enum { TURNS_IN_GRAIN = 1024, LOOK_AHEAD = 8 };

/* Each queue is kept in order of lot. */
static void join_queue(const struct planet *planet, uint32_t index, uint64_t key)
{
    struct turn *turns = planet->work->turns, *turn = &turns[index];
    const uint64_t *id = planet->animals.life.all.id;
    uint32_t *link = &planet->work->queue[turn->tile];

    if (*link != NOBODY) {
        const uint64_t lot = random_bits(key, id[turn->row]);

        while (*link != NOBODY && random_bits(key, id[turns[*link].row]) < lot)
            link = &turns[*link].next;
    }
    turn->next = *link;
    *link = index;
}

void animal_queue(const struct world *world, uint32_t index)
{
    const struct planet *planet = world->state;
    struct turn *turn = &planet->work->turns[index];

    turn->tile = (uint32_t)land_tile(&planet->land, planet->animals.x[turn->row],
                                     planet->animals.y[turn->row]);
    join_queue(planet, index, world_key(world, PURPOSE_QUEUE));
}

void animals_move(struct world *world)
{
    struct planet *planet = world->state;
    struct work *work = planet->work;
    const struct animals *animals = &planet->animals;
    const uint64_t chase_key = world_key(world, PURPOSE_CHASE);
    const uint64_t queue_key = world_key(world, PURPOSE_QUEUE);

    work->claims.count = 0;
    for (uint32_t i = 0; i < work->turn_count; i++) {
        const struct turn *turn = &work->turns[i];

        if (i + LOOK_AHEAD < work->turn_count)
            FETCH(&work->queue[turn[LOOK_AHEAD].tile]);
        if (turn->cause != 0) {
            animal_doom(planet, turn->row, turn->cause);
            animals->quarry[turn->row] = 0;
        } else if (turn->intent == INTENT_CHASE || turn->intent == INTENT_NEW_CHASE) {
            claims_add(
                &work->claims,
                (struct claim){ .target = animals->life.all.id[turn->other],
                                .lot = random_bits(chase_key, animals->life.all.id[turn->row]),
                                .row = i });
        } else {
            if (animals->quarry[turn->row] != 0)
                animal_end_chase(world, turn->row);
            index_move(planet, turn->row, turn->x, turn->y);
            join_queue(planet, i, queue_key);
        }
    }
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

static void serve(const struct world *world, struct worker *worker, const struct turn *turn)
{
    const struct planet *planet = world->state;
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
    if (plot != NO_PLOT) {
        FETCH(planet->plants.tissues[(size_t)plot * PLOT_SLOTS]);
        FETCH(&planet->plants.tissues[(size_t)plot * PLOT_SLOTS + 1][TISSUE_FRUIT]);
    }
}

/* The first in a queue serves all of it, so that one thread alone touches a tile. */
static void feed_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct planet *planet = world->state;
    const struct work *work = planet->work;
    const struct turn *turns = work->turns;

    for (size_t first = begin; first < end; first++) {
        if (first + 2 * (size_t)LOOK_AHEAD < end)
            fetch_bytes(&turns[first + 2 * (size_t)LOOK_AHEAD], sizeof *turns);
        if (first + LOOK_AHEAD < end)
            fetch_meal(planet, &turns[first + LOOK_AHEAD]);
        if (work->queue[turns[first].tile] != first)
            continue;
        for (uint32_t i = (uint32_t)first; i != NOBODY; i = turns[i].next) {
            if (planet->animals.doom[turns[i].row] == 0)
                serve(world, &work->workers[worker], &turns[i]);
        }
    }
}

static void note_pickings(struct world *world, const struct turn *turn)
{
    const struct planet *planet = world->state;
    const struct population *animals = &planet->animals.life.all,
                            *plants = &planet->plants.life.all;
    const size_t first = (size_t)planet->plot_of_tile[turn->tile] * PLOT_SLOTS;
    const uint64_t lot = random_bits(world_key(world, PURPOSE_QUEUE), animals->id[turn->row]);

    for (unsigned pick = 0; pick < 2 * PLOT_SLOTS; pick++) {
        if (turn->picks >> pick & 1)
            claims_add(&planet->work->claims,
                       (struct claim){ .target = 2 * first + pick, .lot = lot, .row = turn->row });
    }
    if (turn->eaten_slot != 0 && plants->id[first + turn->eaten_slot - 1] != 0)
        lineage_note_meal(world, animals->species[turn->row],
                          plants->species[first + turn->eaten_slot - 1]);
}

void animals_feed(struct world *world)
{
    const struct planet *planet = world->state;
    struct work *work = planet->work;

    parallel_for(world->threads, work->turn_count, TURNS_IN_GRAIN, feed_some, world);
    work->claims.count = work->breeder_count = 0;
    for (uint32_t i = 0; i < work->turn_count; i++) {
        const struct turn *turn = &work->turns[i];

        work->queue[turn->tile] = NOBODY;
        if ((turn->picks | turn->eaten_slot) && planet->animals.doom[turn->row] == 0)
            note_pickings(world, turn);
        if (turn->intent == INTENT_BREED)
            work->list[work->breeder_count++] = i;
    }
    claims_sort(&work->claims);
    for (size_t i = 0; i < work->claims.count; i++) {
        const struct claim *claim = &work->claims.list[i];
        uint8_t *ripe = &planet->plants.ripe[claim->target / 2][claim->target % 2];

        if (i + 2 < work->claims.count) {
            fetch_parent(&planet->plants.life, claim[2].target / 2);
            fetch_bytes(&planet->plants.form[claim[2].target / 2], sizeof(struct form));
            FETCH(&planet->animals.build[claim[2].row].gut_transit);
        }

        if (*ripe > 0) {
            --*ripe;
            seeds_board(world, claim->target / 2,
                        claim->target % 2 ? DISPERSAL_BURR : DISPERSAL_FRUIT, claim->row);
        }
    }
}
