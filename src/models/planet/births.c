/* How animals come into the world, and how they leave it. */
#include "models/planet/work.h"

enum { NEWBORNS_IN_GRAIN = 32 };

/* Lists a litter that the mother can pay for. */
static size_t plan_litter(struct world *world, const struct turn *turn, struct newborn *litter)
{
    struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const struct animals *animals = &planet->animals;
    const size_t mother = turn->row;
    const struct build *build = &animals->build[mother];
    const double newborn = BODY_ENERGY * build->newborn_share * build->adult_mass;
    const int64_t body = energy_quanta(newborn), reserve = energy_quanta(newborn * build->care);
    const double budget = build->litter * (double)animals->body[mother];
    const bool selfed = turn->other == mother;
    struct random stream =
        random_stream(world_key(world, PURPOSE_LITTER), animals->life.all.id[mother]);
    const uint64_t wanted = random_round(&stream, budget / (double)(body + reserve));
    size_t count = 0;

    for (; count < wanted && count < MOST_IN_LITTER && animals->reserve[mother] > body + reserve;
         count++) {
        const int64_t kept = selfed ? (int64_t)((double)reserve * SELFED_VIGOUR) : reserve;

        animals->reserve[mother] -= body + reserve;
        ledger_book(&world->ledger, ACCOUNT_ANIMALS, ACCOUNT_HEAT, reserve - kept);
        litter[count] = (struct newborn){ .mother = turn->row,
                                          .father = turn->other,
                                          .body = body,
                                          .reserve = kept,
                                          .stream = { random_next(&stream) } };
    }
    animals->breed_tick[mother] =
        world->now.tick +
        (int64_t)(params->breeding_pause * build->litter * sqrt(sqrt((double)build->adult_mass)));
    planet->counters.total[selfed ? COUNTER_SELFINGS : COUNTER_MATINGS]++;
    return count;
}

struct nursery {
    const struct world *world;
    size_t first_row;
};

static void conceive_some(void *context, size_t begin, size_t end, int worker)
{
    const struct nursery *nursery = context;
    struct planet *planet = nursery->world->state;
    const struct planet_params *params = nursery->world->params;
    struct animals *animals = &planet->animals;
    struct heritage heritage;
    double values[GENE_COUNT];

    (void)worker;
    for (size_t i = begin; i < end; i++) {
        struct newborn *newborn = &planet->work->newborns[i];

        if (i + 1 < end) {
            fetch_parent(&animals->life, newborn[1].mother);
            fetch_parent(&animals->life, newborn[1].father);
        }
        genome_cross(&heritage, organisms_parent(&animals->life, newborn->mother),
                     organisms_parent(&animals->life, newborn->father), &newborn->stream);
        genome_mutate(&heritage, params, &newborn->stream);
        organisms_inherit(&animals->life, nursery->first_row + i, &heritage);
        genome_express(params, heritage.genome, values);
        animal_develop(params, animals, nursery->first_row + i, values);
    }
}

void animal_start(struct world *world, size_t row, struct birth birth, struct random *stream)
{
    struct planet *planet = world->state;
    struct animals *animals = &planet->animals;
    const size_t tile = land_tile(&planet->land, animals->x[row], animals->y[row]);
    const size_t way = (size_t)2 * random_below(stream, 4);

    organism_born(world, &animals->life.all, row, birth);
    animals->heading_x[row] = direction_x[way];
    animals->heading_y[row] = direction_y[way];
    animals->home[row] = planet->land.biome[tile];
    animals->last_tick[row] = world->now.tick + (int64_t)(animals->build[row].lifespan *
                                                          random_between(stream, 0.7, 1.3));
}

static void deliver(struct world *world, struct newborn *newborn, size_t row)
{
    struct planet *planet = world->state;
    struct animals *animals = &planet->animals;
    const size_t mother = newborn->mother;

    animals->x[row] = animals->x[mother];
    animals->y[row] = animals->y[mother];
    animals->body[row] = newborn->body;
    animals->reserve[row] = newborn->reserve;
    animals->life.label[row] = animals->life.label[mother];
    animal_start(world, row,
                 organism_conceive(&animals->life.all, mother,
                                   newborn->father == mother ? NO_ROW : newborn->father),
                 &newborn->stream);
    index_add(planet, row);
}

void animals_breed(struct world *world)
{
    struct planet *planet = world->state;
    struct work *work = planet->work;
    struct organisms *life = &planet->animals.life;
    struct nursery nursery = { world, life->all.rows.count };
    size_t count = 0, next = nursery.first_row;

    claims_sort(&work->claims);
    for (size_t i = 0; i < work->claims.count; i++)
        count += plan_litter(world, &work->turns[work->claims.list[i].row], &work->newborns[count]);
    /* The room was reserved. */
    (void)rows_resize(&life->all.rows, nursery.first_row + count);
    world_share(world, count, NEWBORNS_IN_GRAIN, conceive_some, &nursery);
    for (size_t i = 0; i < count; i++) {
        struct newborn *newborn = &work->newborns[i];

        if (life->kinship[nursery.first_row + i].rooted) {
            ledger_book(&world->ledger, ACCOUNT_ANIMALS, ACCOUNT_HEAT,
                        newborn->body + newborn->reserve);
            planet->counters.total[COUNTER_MISFITS]++;
            continue;
        }
        if (next != nursery.first_row + i)
            rows_copy(&life->all.rows, next, nursery.first_row + i);
        deliver(world, newborn, next++);
    }
    (void)rows_resize(&life->all.rows, next);
}

void animal_doom(struct planet *planet, size_t row, unsigned cause)
{
    planet->animals.doom[row] = (uint8_t)(cause + 1);
    claims_add_shared(&planet->work->dead,
                      (struct claim){ .draw = ~(uint64_t)row, .row = (uint32_t)row });
}

/* A carcass holds the body and its reserve. One that falls where nothing grows is lost. */
static void leave_carcass(struct world *world, size_t row, unsigned cause)
{
    const struct planet *planet = world->state;
    const struct planet_params *params = world->params;
    const struct animals *animals = &planet->animals;
    const size_t tile = land_tile(&planet->land, animals->x[row], animals->y[row]);
    const int64_t energy = animals->body[row] + animals->reserve[row];
    const int64_t meat =
        planet->plot_of_tile[tile] == NO_PLOT
            ? 0
            : animals->reserve[row] + (int64_t)((double)animals->body[row] * params->edible);
    const int64_t rotten =
        cause == CAUSE_KILLED ? 0 : (int64_t)((double)meat * params->unkilled_rotten);

    planet->ground.carrion[tile][MEAT_FRESH] += meat - rotten;
    planet->ground.carrion[tile][MEAT_ROTTEN] += rotten;
    ledger_book(&world->ledger, ACCOUNT_ANIMALS, ACCOUNT_CARRION, meat);
    ledger_book(&world->ledger, ACCOUNT_ANIMALS, ACCOUNT_HEAT, energy - meat);
}

void animals_bury(struct world *world)
{
    struct planet *planet = world->state;
    struct claims *dead = &planet->work->dead;

    /* From the last row back, so that no row that is yet to go moves. */
    claims_sort(dead);
    for (size_t i = 0; i < dead->count; i++) {
        const size_t row = dead->list[i].row;
        const unsigned cause = planet->animals.doom[row] - 1U;

        leave_carcass(world, row, cause);
        if (cause >= CAUSE_FIRST)
            planet->counters.total[COUNTER_DEATHS + cause - CAUSE_FIRST]++;
        organism_died(world, &planet->animals.life.all, row, cause);
        index_remove(planet, row);
    }
    dead->count = 0;
}
