#include "models/planet/mind.h"

#include <string.h>

#include "models/planet/browse.h"

/* The fullness above which an animal grows, and above which it rests. */
#define GROWS_ABOVE 0.4
#define SATED_ABOVE 0.95
/* The water that food and dew give on the wettest ground, against an ordinary loss at 25 C. */
#define RAIN_QUENCHES 1.1
/* Energy to heal a whole wound, for each unit of mass. */
#define HEALING_COST 4.0
/* Fatigue that a tile's walk at top speed brings without stamina, and that a turn takes away. */
#define FATIGUE_A_TILE 0.04
#define FATIGUE_EASES 0.004

enum { TURNS_IN_GRAIN = 512, BATCH = 8 };

const char *const need_names[NEED_COUNT] = { "safety", "breeding", "thirst", "fatigue", "hunger" };
const char *const stage_names[STAGE_COUNT] = {
    "still", "search", "track", "stalk", "chase", "strike",
    "eat",   "travel", "drink", "court", "run",   "avoid",
};

/* A need tries its behaviours in this order. Grazing always applies, and so is kept for last. */
const struct behaviour_def behaviour_defs[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_REST] = { "rest", NEED_FATIGUE, behaviour_rest },
    [BEHAVIOUR_FLEE] = { "flee", NEED_SAFETY, behaviour_flee },
    [BEHAVIOUR_MATE] = { "mate", NEED_BREEDING, behaviour_mate },
    [BEHAVIOUR_DRINK] = { "drink", NEED_THIRST, behaviour_drink },
    [BEHAVIOUR_HUNT] = { "hunt", NEED_HUNGER, behaviour_hunt },
    [BEHAVIOUR_SCAVENGE] = { "scavenge", NEED_HUNGER, behaviour_scavenge },
    [BEHAVIOUR_WANDER] = { "wander", NEED_HUNGER, behaviour_wander },
    [BEHAVIOUR_EAT_FRUIT] = { "eat_fruit", NEED_HUNGER, behaviour_eat_fruit },
    [BEHAVIOUR_GRAZE] = { "graze", NEED_HUNGER, behaviour_graze },
};

const char *behaviour_name(enum behaviour behaviour)
{
    return behaviour_defs[behaviour].name;
}

void mind_open(struct mind *mind, struct turn *turn, uint64_t key)
{
    const struct animals *animals = &mind->planet->animals;
    const size_t row = turn->row;
    const struct build *build = &animals->build[row];

    mind->stream = random_stream(key, animals->life.all.id[row]);
    mind->row = row;
    mind->build = build;
    mind->turn = turn;
    mind->x = turn->x = animals->x[row];
    mind->y = turn->y = animals->y[row];
    mind->tile = land_tile(&mind->planet->land, mind->x, mind->y);
    mind->mass = animal_mass(animals, row);
    mind->m34 = sqrtf((float)mind->mass * sqrtf((float)mind->mass));
    mind->speed = animal_speed(animals, row);
    mind->walker = (struct walker){
        .sensitivity = build->sensitivity,
        .swimming = build->swimming,
        .climbing = build->climbing,
        .unfamiliar = (float)(mind->params->unfamiliar * mind->params->land.roughness),
        .home = animals->home[row],
    };
    mind->walked = mind->excess = 0;
    mind->on_path = mind->has_sniffed = false;
}

static void pay(struct mind *mind, double energy)
{
    worker_book(mind->worker, ACCOUNT_ANIMALS, ACCOUNT_HEAT,
                energy_take(&mind->planet->animals.reserve[mind->row], energy_quanta(energy)));
}

static void pay_for_walk(struct mind *mind)
{
    const struct planet_params *params = mind->params;
    const struct build *build = mind->build;
    float *fatigue = &mind->planet->animals.fatigue[mind->row];
    const double squared = mind->walked * mind->walked * (1.0 / ANIMAL_TURN);
    const double strain = FATIGUE_A_TILE * (1 - 0.8 * build->stamina) * squared / build->speed;

    pay(mind, mind->m34 * (params->move_cost * squared + params->effort * mind->excess));
    *fatigue = (float)maths_clamp(*fatigue + strain - FATIGUE_EASES, 0, 1);
}

void mind_close(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const struct build *build = mind->build;
    const struct scent way = { .direction = trail_direction(animals->heading_x[mind->row],
                                                            animals->heading_y[mind->row]) };

    pay_for_walk(mind);
    mind->turn->tile = (uint32_t)land_tile(&mind->planet->land, mind->turn->x, mind->turn->y);
    mind->turn->trail = scent_pack(mind->tick + build->trail_ticks, way) | build->own_scent;
}

/* It wants a meat only if it digests it at least half as well as the other. */
void mind_survey(struct mind *mind)
{
    const double fresh = mind_mouthful(mind, MEAT_FRESH), rotten = mind_mouthful(mind, MEAT_ROTTEN);

    mind->here = browse_worth(mind, mind->tile, &mind->browse);
    mind->appetite = (unsigned)((fresh > mind_forage(mind)) & (2 * fresh >= rotten)) << MEAT_FRESH |
                     (unsigned)((rotten > mind_forage(mind)) & (2 * rotten >= fresh))
                         << MEAT_ROTTEN;
}

static void heal(struct mind *mind)
{
    float *wound = &mind->planet->animals.wound[mind->row];
    const float healed = (float)maths_min(*wound, ANIMAL_TURN * mind->build->healing);

    *wound -= healed;
    pay(mind, HEALING_COST * mind->mass * healed);
    mind->worker->counts[COUNTER_WOUNDS_HEALED] += *wound <= 0;
}

/* Pays for a turn of life. Returns the cause of its death, or 0. */
static unsigned live(struct mind *mind)
{
    const struct planet_params *params = mind->params;
    const struct animals *animals = &mind->planet->animals;
    const struct land *land = &mind->planet->land;
    const struct build *build = mind->build;
    const size_t row = mind->row;
    const double celsius = land_temperature_now(land, mind->tile, (int32_t)mind->y);
    const double z = gene_warmer_by(build->best, celsius) * build->per_breadth;
    const double heat = maths_max(z, 0), cold = maths_min(z, 0);
    /* One that lay still in its last turn was dormant. */
    const double awake = animals->stage[row] == STAGE_STILL ? 1 - build->dormancy : 1;
    const double stress = build->heat_stress * heat * heat + awake * cold * cold;
    const double drying = build->water_loss * maths_clamp((celsius + 10) * (1.0 / 35), 0.2, 1.5) -
                          RAIN_QUENCHES * land->moisture[mind->tile];

    mind->upkeep = ANIMAL_TURN * (params->fixed_upkeep +
                                  mind->m34 * (build->upkeep + params->climate_cost * stress));
    pay(mind, mind->upkeep);
    animals->thirst[row] = (float)maths_clamp(
        animals->thirst[row] + ANIMAL_TURN * params->thirst * drying * build->per_water, 0, 1);
    if (animals->wound[row] >= 1)
        return CAUSE_WOUNDS;
    if (animals->wound[row] > 0)
        heal(mind);
    mind->fullness = animal_fullness(animals, row);
    if (animals->reserve[row] == 0)
        return CAUSE_STARVED;
    if (animals->thirst[row] >= 1)
        return CAUSE_THIRST;
    return mind->tick >= animals->last_tick[row] ? CAUSE_OLD_AGE : 0;
}

static double score_safety(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const double alarm = scent_strength(mind->planet->ground.alarm[mind->tile], mind->tick);

    mind->heeds_alarm = alarm > 0 && random_chance(&mind->stream, 2 * alarm * mind->build->fear);
    if (mind->tick <= animals->threat_tick[mind->row])
        return 1;
    return mind->heeds_alarm ? 0.5 + 0.4 * mind->build->fear : 0;
}

/* A need that has not reached its threshold scores below hunger, and so is only shown. */
static void score_needs(struct mind *mind, uint8_t scores[NEED_COUNT])
{
    const struct animals *animals = &mind->planet->animals;
    const struct build *build = mind->build;
    const size_t row = mind->row;
    const double fullness = maths_min(mind->fullness, 1), thirst = animals->thirst[row];
    const double weariness = maths_max(animals->fatigue[row], animals->wound[row]);
    const bool broody = (mind->mass >= build->breeding_mass) & (fullness > build->breeds_above) &
                        (mind->tick >= animals->breed_tick[row]);
    const bool thirsty = (thirst > build->thirsty_above) & (mind->tick >= animals->drink_tick[row]);
    const bool weary =
        (animals->fatigue[row] > build->tired_above) | (animals->wound[row] > build->hurt_above);
    const double sated = fullness > SATED_ABOVE ? 0.4 : 0;
    const double needs[NEED_COUNT] = {
        [NEED_SAFETY] = score_safety(mind),
        [NEED_BREEDING] = broody * (0.5 + 0.2 * fullness),
        [NEED_THIRST] = 0.09 * thirst + thirsty * (0.35 + 0.5 * thirst),
        [NEED_FATIGUE] = maths_max(0.09 * weariness + weary * (0.3 + 0.4 * weariness), sated),
        [NEED_HUNGER] = 0.1 + 0.6 * (1 - fullness) + 0.25 * (animals->quarry[row] != 0),
    };

    for (size_t need = 0; need < NEED_COUNT; need++)
        scores[need] = (uint8_t)(int32_t)(needs[need] * SCORE_MAX);
}

static enum behaviour choose(struct mind *mind)
{
    uint8_t scores[NEED_COUNT];

    memcpy(scores, mind->planet->animals.scores[mind->row], sizeof scores);
    for (;;) {
        unsigned first = 0;

        for (unsigned need = 1; need < NEED_COUNT; need++)
            first = scores[need] > scores[first] ? need : first;
        if (first == NEED_HUNGER)
            mind_survey(mind);
#pragma GCC unroll 16
        for (unsigned behaviour = 0; behaviour < BEHAVIOUR_COUNT; behaviour++) {
            if (behaviour_defs[behaviour].need == first && behaviour != BEHAVIOUR_GRAZE &&
                behaviour_defs[behaviour].act(mind))
                return (enum behaviour)behaviour;
        }
        if (first == NEED_HUNGER && behaviour_graze(mind))
            return BEHAVIOUR_GRAZE;
        scores[first] = 0;
    }
}

static void plan_growth(const struct mind *mind)
{
    const struct build *build = mind->build;
    const double room = maths_max(BODY_ENERGY * (build->adult_mass - mind->mass), 0);
    const double pace = ANIMAL_TURN * build->growth * mind->m34;

    mind->turn->growth = energy_quanta(maths_min(pace, room)) * (mind->fullness > GROWS_ABOVE);
    mind->turn->capacity = build->capacity;
}

static void act(struct mind *mind)
{
    const struct animals *animals = &mind->planet->animals;
    const size_t row = mind->row;
    const enum behaviour behaviour = choose(mind);

    plan_growth(mind);
    mind_close(mind);
    animals->behaviour[row] = (uint8_t)behaviour;
    animals->stage[row] = (uint8_t)mind->stage;
    if (!mind->on_path)
        animals->path_length[row] = 0;
    if (behaviour != BEHAVIOUR_MATE)
        animals->mate[row] = 0;
    mind->worker->counts[COUNTER_TURNS + behaviour]++;
    mind->worker->counts[COUNTER_DECISIONS]++;
}

FETCHER fetch_animal(const struct animals *animals, size_t row)
{
    fetch_bytes(&animals->build[row], offsetof(struct build, lifespan));
    FETCH(&animals->life.all.id[row]);
    FETCH(&animals->x[row]);
    FETCH(&animals->y[row]);
    FETCH(&animals->body[row]);
    FETCH(&animals->reserve[row]);
    FETCH(&animals->heading_x[row]);
    FETCH(&animals->heading_y[row]);
    FETCH(&animals->thirst[row]);
    FETCH(&animals->fatigue[row]);
    FETCH(&animals->wound[row]);
    FETCH(&animals->last_tick[row]);
    FETCH(&animals->breed_tick[row]);
    FETCH(&animals->drink_tick[row]);
    FETCH(&animals->threat_tick[row]);
    FETCH(&animals->quarry[row]);
    FETCH(&animals->mate[row]);
    FETCH(&animals->scores[row]);
    FETCH(&animals->home[row]);
    FETCH(&animals->stage[row]);
    FETCH(&animals->behaviour[row]);
    FETCH(&animals->path_length[row]);
}

FETCHER fetch_tile(const struct planet *planet, size_t tile)
{
    FETCH(&planet->plot_of_tile[tile]);
    FETCH(&planet->land.temperature[tile]);
    FETCH(&planet->land.moisture[tile]);
    FETCH(&planet->ground.trail[tile]);
    FETCH(&planet->ground.alarm[tile]);
}

FETCHER fetch_step(const struct planet *planet, size_t tile)
{
    FETCH(&planet->plot_of_tile[tile]);
    FETCH(&planet->land.cost[tile]);
    FETCH(&planet->land.biome[tile]);
    FETCH(&planet->land.tiles.elevation[tile]);
    FETCH(&planet->land.tiles.surface[tile]);
}

FETCHER fetch_plot(const struct planet *planet, size_t tile)
{
    const uint32_t plot = planet->plot_of_tile[tile];
    const size_t first = (size_t)plot * PLOT_SLOTS;

    if (plot == NO_PLOT)
        return;
    FETCH(planet->plants.tissues[first]);
    FETCH(&planet->plants.tissues[first + 1][TISSUE_FRUIT]);
    FETCH(&planet->plants.foliage[first]);
    FETCH(&planet->plants.foliage[first + 1].colour);
    FETCH(planet->plants.ripe[first]);
}

FETCHER fetch_hunter(const struct planet *planet, const struct mind *mind)
{
    fetch_bytes(&mind->build->lifespan, sizeof *mind->build - offsetof(struct build, lifespan));
    FETCH(planet->ground.carrion[mind->tile]);
    FETCH(&planet->land.region[mind->tile]);
    FETCH(&planet->animals.hunt_tick[mind->row]);
    FETCH(planet->animals.path[mind->row]);
    FETCH(&planet->animals.path_goal[mind->row]);
    FETCH(&planet->animals.path_tile[mind->row]);
}

/* A turn is a long chain of loads, each of which needs the last. So a batch of animals takes each
 * link together, and asks the memory for what the next link will read. */
static void decide_batch(struct mind *minds, size_t first, size_t count, uint64_t key)
{
    const struct planet *planet = minds->planet;
    const struct work *work = planet->work;

    for (size_t i = 0; i < count; i++) {
        struct turn *turn = &work->turns[first + i];

        /* The rest is written before it is read. */
        memset(turn, 0, offsetof(struct turn, bites));
        turn->row = work->list[first + i];
        mind_open(&minds[i], turn, key);
        fetch_tile(planet, minds[i].tile);
    }
    for (size_t i = 0; i < count; i++) {
        forage_look(&minds[i]);
        fetch_plot(planet, minds[i].tile);
        if (minds[i].ahead != NO_ROW)
            fetch_step(planet, minds[i].ahead);
    }
    for (size_t i = 0; i < count; i++) {
        minds[i].turn->cause = (uint8_t)live(&minds[i]);
        if (minds[i].ahead != NO_ROW)
            fetch_plot(planet, minds[i].ahead);
        if (minds[i].build->keeps[FOOD_FRESH] > minds[i].build->keeps[FOOD_LEAF])
            fetch_hunter(planet, &minds[i]);
    }
    for (size_t i = 0; i < count; i++)
        score_needs(&minds[i], planet->animals.scores[minds[i].row]);
    for (size_t i = 0; i < count; i++) {
        if (first + count + i < work->turn_count) {
            fetch_animal(&planet->animals, work->list[first + count + i]);
            fetch_bytes(&work->turns[first + count + i], sizeof *work->turns);
        }
        if (minds[i].turn->cause == 0)
            act(&minds[i]);
    }
}

static void decide_some(void *context, size_t begin, size_t end, int worker)
{
    const struct world *world = context;
    const struct planet *planet = world->state;
    const uint64_t key = world_key(world, PURPOSE_DECIDE);
    struct mind minds[BATCH];

    for (size_t i = 0; i < BATCH; i++)
        minds[i] = (struct mind){ .planet = planet,
                                  .params = world->params,
                                  .worker = &planet->work->workers[worker],
                                  .tick = world->now.tick };
    for (size_t first = begin; first < end; first += BATCH)
        decide_batch(minds, first, end - first < BATCH ? end - first : BATCH, key);
}

void animals_decide(struct world *world)
{
    const struct planet *planet = world->state;

    world_share(world, planet->work->turn_count, TURNS_IN_GRAIN, decide_some, world);
}
