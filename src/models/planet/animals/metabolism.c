#include "models/planet/animals/metabolism.h"

/* Water loss is in proportion to the degrees above DRYING_ZERO_C, and is 1 at DRYING_SPAN_C above
 * that, which is 25 C. It stays between LEAST_DRYING and MOST_DRYING. */
#define DRYING_ZERO_C (-10.0)
#define DRYING_SPAN_C 35.0
#define LEAST_DRYING 0.2
#define MOST_DRYING 1.5
/* The water that food and dew give on the wettest ground, against an ordinary loss at 25 C. It is
 * over 1, so that an animal in a wet habitat need not drink. */
#define RAIN_QUENCHES 1.1
/* The energy that healing a whole wound costs, for each unit of mass. */
#define HEALING_COST 4.0
/* The fatigue from a tile's walk at top speed, the share of that which the most stamina saves, and
 * the fatigue that wears off in any turn. An animal is exhausted at 1. */
#define FATIGUE_A_TILE 0.04
#define STAMINA_SAVES 0.8
#define FATIGUE_EASES 0.004
/* The fullness above which an animal grows, so that growth cannot starve it. */
#define GROWS_ABOVE 0.4
/* A body heavier than this times its adult mass shrinks, as after an edit of the gene size. It is
 * over 1 so that rounding cannot start that. */
#define SHRINKS_ABOVE 1.001
/* A fall leaves a wound of up to this, so one in five kills. */
#define WORST_FALL 1.25

/* On an animal's tile, in this season. */
struct weather {
    double celsius, moisture;
    double heat; /* How fast it dries a body, against the rate at 25 C. */
};

static void pay(struct agent *agent, double energy)
{
    worker_book(agent->worker, ACCOUNT_ANIMALS, ACCOUNT_HEAT,
                energy_take(&agent->planet->animals.reserve[agent->row], energy_quanta(energy)));
}

/* It rises with the square of the distance from an allele's best temperature. */
static double thermal_stress(const struct agent *agent, double degrees_above_best)
{
    const struct animal_phenotype *phenotype = agent->phenotype;
    const double mismatch = degrees_above_best * phenotype->inverse_tolerance;
    const double heat = maths_max(mismatch, 0), cold = maths_min(mismatch, 0);
    /* An animal that lay still in its last turn was dormant, and felt less of the cold. */
    const bool still = agent->planet->animals.stage[agent->row] == STAGE_STILL;
    const double awake = still ? 1 - phenotype->dormancy : 1;

    return phenotype->heat_stress * heat * heat + awake * cold * cold;
}

/* Parasites thrive in wet heat. */
static void pay_upkeep(struct agent *agent, const struct weather *weather)
{
    const struct planet_params *params = agent->params;
    const struct animal_phenotype *phenotype = agent->phenotype;
    const double performance = codominant_performance(
        thermal_stress(agent, weather->celsius - phenotype->best_temperature[0]),
        thermal_stress(agent, weather->celsius - phenotype->best_temperature[1]));
    const double rate = phenotype->upkeep + params->climate_cost * (1 / performance - 1) +
                        phenotype->parasite_load * weather->heat * weather->moisture;

    agent->upkeep = ANIMAL_TURN * (params->fixed_upkeep + agent->metabolic_mass * rate);
    pay(agent, agent->upkeep);
}

/* Heat raises its thirst, and wet ground lowers it. */
static void lose_water(const struct agent *agent, const struct weather *weather)
{
    const struct animal_phenotype *phenotype = agent->phenotype;
    float *thirst = &agent->planet->animals.thirst[agent->row];
    const double drying = phenotype->water_loss * weather->heat - RAIN_QUENCHES * weather->moisture;

    *thirst = (float)maths_clamp(*thirst + ANIMAL_TURN * agent->params->thirst * drying *
                                               phenotype->inverse_water_storage,
                                 0, 1);
}

static void heal(struct agent *agent)
{
    float *wound = &agent->planet->animals.wound[agent->row];
    const float healed = (float)maths_min(*wound, ANIMAL_TURN * agent->phenotype->healing);

    *wound -= healed;
    pay(agent, HEALING_COST * agent->mass * healed);
    agent->worker->counts[COUNTER_WOUNDS_HEALED] += *wound <= 0;
}

void metabolism_begin_turn(struct agent *agent)
{
    const struct animals *animals = &agent->planet->animals;
    const double celsius = land_temperature_felt(&agent->planet->land, agent->tile);
    const struct weather weather = {
        .celsius = celsius,
        .moisture = land_moisture_now(&agent->planet->land, agent->tile),
        .heat =
            maths_clamp((celsius - DRYING_ZERO_C) * (1 / DRYING_SPAN_C), LEAST_DRYING, MOST_DRYING),
    };
    const float wound = animals->wound[agent->row];

    pay_upkeep(agent, &weather);
    lose_water(agent, &weather);
    if (wound > 0 && wound < 1)
        heal(agent);
    agent->fullness = animal_fullness(animals, agent->row);
}

void metabolism_pay_for_walk(struct agent *agent)
{
    const struct planet_params *params = agent->params;
    const struct animal_phenotype *phenotype = agent->phenotype;
    float *fatigue = &agent->planet->animals.fatigue[agent->row];
    const double squared = agent->walked * agent->walked * (1.0 / ANIMAL_TURN);
    const double strain =
        FATIGUE_A_TILE * (1 - STAMINA_SAVES * phenotype->stamina) * squared / phenotype->speed;

    pay(agent,
        agent->metabolic_mass * (params->move_cost * squared + params->effort * agent->excess));
    *fatigue = (float)maths_clamp(*fatigue + strain - FATIGUE_EASES, 0, 1);
    if (random_chance(&agent->stream, params->hazard * agent->excess)) {
        float *wound = &agent->planet->animals.wound[agent->row];

        *wound = (float)maths_min(*wound + WORST_FALL * random_uniform(&agent->stream), 1);
        agent->worker->counts[COUNTER_FALLS]++;
    }
}

void metabolism_plan_growth(const struct agent *agent)
{
    const struct animal_phenotype *phenotype = agent->phenotype;
    const double room = BODY_ENERGY * (phenotype->adult_mass - agent->mass);
    const double pace = ANIMAL_TURN * phenotype->growth * agent->metabolic_mass;

    if (agent->mass > SHRINKS_ABOVE * phenotype->adult_mass)
        agent->turn->growth = -energy_quanta(maths_min(pace, -room));
    else
        agent->turn->growth =
            energy_quanta(maths_clamp(room, 0, pace)) * (agent->fullness > GROWS_ABOVE);
    agent->turn->capacity = phenotype->capacity;
}
