/* The animals that have moved queue on their tiles. There they eat, grow and leave their scent. */
#include "base/parallel.h"
#include "models/planet/browse.h"

/* A bite of the worst toxin or thorns does harm with this chance, and leaves this wound. */
#define HARM_CHANCE 0.02F
#define HARM_WOUND 0.1F
/* The chance that a burr catches in the thickest fur. */
#define BURR_CATCHES 0.4F
/* A ripe seed is swallowed with a chance of this many times the share of the fruit that goes. */
#define SEEDS_SWALLOWED 6.0F
/* Thirst that a turn's meal of fresh meat takes away. */
#define MEAT_QUENCHES 0.05

enum { TURNS_IN_GRAIN = 1024, MEALS_IN_SAMPLE = 1024 };

struct feast {
    const struct planet *planet;
    const struct planet_params *params;
    struct worker *worker;
    int64_t tick;
    uint64_t key;
};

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

/* Of what it has bitten off, it keeps a share; the rest is lost as heat. */
static int64_t digest(const struct feast *feast, size_t row, enum food food, int64_t bitten,
                      float share)
{
    const float kept = (float)bitten * share;

    feast->planet->animals.eaten[row][food] += kept * (float)(1 / ENERGY_QUANTA);
    return (int64_t)kept;
}

static void take_in(const struct feast *feast, size_t row, enum planet_account from, int64_t bitten,
                    int64_t kept)
{
    const struct animals *animals = &feast->planet->animals;

    animals->reserve[row] += kept;
    animals->life.all.intake[row] += kept;
    worker_book(feast->worker, from, ACCOUNT_ANIMALS, kept);
    worker_book(feast->worker, from, ACCOUNT_HEAT, bitten - kept);
}

static void eat_meat(const struct feast *feast, const struct turn *turn)
{
    const struct animals *animals = &feast->planet->animals;
    const enum meat meat = turn->meal == MEAL_FRESH ? MEAT_FRESH : MEAT_ROTTEN;
    const enum food food = meat == MEAT_FRESH ? FOOD_FRESH : FOOD_ROTTEN;
    const int64_t bitten = energy_take(&feast->planet->ground.carrion[turn->tile][meat],
                                       energy_quanta(feast->params->mouthful * turn->m34));

    take_in(feast, turn->row, ACCOUNT_CARRION, bitten,
            digest(feast, turn->row, food, bitten, animals->build[turn->row].keeps[food]));
    if (meat == MEAT_FRESH)
        animals->thirst[turn->row] =
            (float)maths_max(animals->thirst[turn->row] - MEAT_QUENCHES, 0);
}

static void suffer(const struct feast *feast, size_t row, enum counter harm)
{
    float *wound = &feast->planet->animals.wound[row];

    *wound = *wound < 1 - HARM_WOUND ? *wound + HARM_WOUND : 1;
    feast->worker->counts[harm]++;
}

/* Bites were sized on the plot as the phase found it, and are served from what is left. */
static void eat_plants(const struct feast *feast, struct turn *turn, size_t first)
{
    const struct plants *plants = &feast->planet->plants;
    const struct build *build = &feast->planet->animals.build[turn->row];
    const struct browse *browse = &turn->browse;
    const uint64_t bits = random_bits(feast->key, feast->planet->animals.life.all.id[turn->row]);
    int64_t all_bitten = 0, all_kept = 0;

    for (size_t slot = 0; slot < PLOT_SLOTS; slot++) {
        const struct foliage *foliage = &plants->foliage[first + slot];
        const float toxin = foliage->toxin * build->toxin_harm;
        const float thorns = foliage->thorns * build->thorn_harm;
        const float eased = (float)ENERGY_QUANTA / ((1 + 2 * toxin) * (1 + 2 * thorns) *
                                                    (1 + foliage->toughness * build->tough_harm));
        const float leaf_keeps = build->keeps[FOOD_LEAF] / (1 + toxin);
        const float luck = (float)(int32_t)((bits >> (16 * slot)) & 0xffff) * (1.0F / 0x10000);
        const uint8_t *ripe = plants->ripe[first + slot];

        for (unsigned food = FOOD_LEAF; food <= FOOD_FRUIT; food++) {
            const float scale = food == FOOD_FRUIT ? (float)ENERGY_QUANTA : eased;
            const int64_t bitten = energy_take(&plants->tissues[first + slot][food],
                                               (int64_t)(browse->bites[slot][food] * scale));

            all_bitten += bitten;
            all_kept += digest(feast, turn->row, food, bitten,
                               food == FOOD_FRUIT ? build->keeps[FOOD_FRUIT] : leaf_keeps);
        }
        if (1 - luck < HARM_CHANCE * (toxin + thorns))
            suffer(feast, turn->row,
                   1 - luck < HARM_CHANCE * toxin ? COUNTER_POISONINGS : COUNTER_PRICKS);
        if (ripe[0] | ripe[1]) {
            const bool swallows = ripe[0] > 0 && luck < SEEDS_SWALLOWED * browse->fruit_share;
            const bool catches = ripe[1] > 0 && luck < BURR_CATCHES * build->covering[COVERING_FUR];

            turn->picks |= (uint8_t)((swallows | catches << 1) << (2 * slot));
        }
    }
    take_in(feast, turn->row, ACCOUNT_PLANTS, all_bitten, all_kept);
    if ((bits >> 32) % MEALS_IN_SAMPLE == 0)
        turn->eaten_slot = (uint8_t)(1 + (bits >> 63));
}

/* Reserve becomes body, and what it cannot store is lost. */
static void grow(const struct feast *feast, const struct turn *turn)
{
    const struct animals *animals = &feast->planet->animals;
    const struct build *build = &animals->build[turn->row];
    int64_t *body = &animals->body[turn->row], *reserve = &animals->reserve[turn->row];
    const int64_t room = energy_quanta(BODY_ENERGY * build->adult_mass) - *body;
    const int64_t pace = energy_quanta(ANIMAL_TURN * build->growth * turn->m34) * turn->grows;

    *body += energy_take(reserve, pace < room ? pace : room > 0 ? room : 0);
    const int64_t surplus =
        *reserve - (int64_t)((double)*body * build->capacity * (1 / BODY_ENERGY));

    worker_book(feast->worker, ACCOUNT_ANIMALS, ACCOUNT_HEAT,
                energy_take(reserve, surplus > 0 ? surplus : 0));
}

/* The nearest of the eight directions. */
static unsigned direction_of(float x, float y)
{
    static const uint8_t directions[3][3] = { { 5, 6, 7 }, { 4, 0, 0 }, { 3, 2, 1 } };
    const float sideways = 0.383F; /* The sine of a sixteenth of a turn. */

    return directions[1 + (y > sideways) - (y < -sideways)][1 + (x > sideways) - (x < -sideways)];
}

static void leave_scent(const struct feast *feast, const struct turn *turn)
{
    const struct animals *animals = &feast->planet->animals;
    const struct build *build = &animals->build[turn->row];
    const struct scent way = { .direction = direction_of(animals->heading_x[turn->row],
                                                         animals->heading_y[turn->row]) };

    scent_lay(&feast->planet->ground.trail[turn->tile],
              scent_pack(feast->tick + build->trail_ticks, way) | build->own_scent);
    if (animals->stage[turn->row] == STAGE_RUN)
        scent_lay(&feast->planet->ground.alarm[turn->tile],
                  scent_pack(feast->tick + build->alarm_ticks, way));
}

static void serve_queue(const struct feast *feast, uint32_t head)
{
    const struct planet *planet = feast->planet;
    const struct animals *animals = &planet->animals;
    struct turn *turns = planet->work->turns;
    const uint32_t plot = planet->plot_of_tile[turns[head].tile];

    for (uint32_t i = head; i != NOBODY; i = turns[i].next) {
        struct turn *turn = &turns[i];

        if (animals->doom[turn->row] != 0)
            continue;
        if (turn->meal == MEAL_PLANTS && plot != NO_PLOT)
            eat_plants(feast, turn, (size_t)plot * PLOT_SLOTS);
        else if (turn->meal >= MEAL_FRESH)
            eat_meat(feast, turn);
        grow(feast, turn);
        leave_scent(feast, turn);
    }
}

static void feed_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct planet *planet = world->state;
    const struct work *work = planet->work;
    const struct feast feast = { planet, world->params, &work->workers[worker], world->now.tick,
                                 world_key(world, PURPOSE_FEED) };

    for (size_t i = begin; i < end; i++) {
        if (work->queue[work->turns[i].tile] == i)
            serve_queue(&feast, (uint32_t)i);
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
        if (turn->picks | turn->eaten_slot)
            note_pickings(world, turn);
        if (turn->intent == INTENT_BREED)
            work->list[work->breeder_count++] = i;
    }
    claims_sort(&work->claims);
    for (size_t i = 0; i < work->claims.count; i++) {
        const struct claim *claim = &work->claims.list[i];
        uint8_t *ripe = &planet->plants.ripe[claim->target / 2][claim->target % 2];

        if (*ripe > 0) {
            --*ripe;
            seeds_board(world, claim->target / 2,
                        claim->target % 2 ? DISPERSAL_BURR : DISPERSAL_FRUIT, claim->row);
        }
    }
}
