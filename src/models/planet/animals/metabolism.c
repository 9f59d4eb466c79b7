#include "models/planet/animals/metabolism.h"

/* Water loss is in proportion to the degrees above DRYING_ZERO_C, and is 1 at DRYING_SPAN_C above
 * that, which is 25 C. It stays between LEAST_DRYING and MOST_DRYING. */
#define DRYING_ZERO_C (-10.0F)
#define DRYING_SPAN_C 35.0F
#define LEAST_DRYING 0.2F
#define MOST_DRYING 1.5F
/* The water that food and dew give on the wettest ground, against an ordinary loss at 25 C. It is
 * over 1, so that an animal in a wet habitat need not drink. */
#define RAIN_QUENCHES 1.1F
/* The energy that healing a whole wound costs, for each unit of mass. */
#define HEALING_COST 4.0F
/* The fatigue from a tile's walk at top speed, the share of that which the most stamina saves, and
 * the fatigue that wears off in any turn. An animal is exhausted at 1. */
#define FATIGUE_A_TILE 0.04F
#define STAMINA_SAVES 0.8F
#define FATIGUE_EASES 0.004F
/* The fullness above which an animal grows, so that growth cannot starve it. */
#define GROWS_ABOVE 0.4F
/* A body heavier than this times its adult mass shrinks, as after an edit of the gene size. It is
 * over 1 so that rounding cannot start that. */
#define SHRINKS_ABOVE 1.001F
/* A fall leaves a wound of up to this, so one in five kills. */
#define WORST_FALL 1.25F

/* On an animal's tile, in this season. */
struct weather {
    float celsius, moisture;
    float heat; /* How fast it dries a body, against the rate at 25 C. */
};

static void pay(struct agent *agent, float energy)
{
    worker_book(agent->worker, ACCOUNT_ANIMALS, ACCOUNT_HEAT,
                energy_take(&agent->planet->animals.reserve[agent->row],
                            (int64_t)(energy * (float)ENERGY_QUANTA)));
}

/* It rises with the square of the distance from an allele's best temperature. */
static inline float thermal_stress(const struct animal_phenotype *phenotype, float awake,
                                   float degrees_above_best)
{
    const float mismatch = degrees_above_best * phenotype->inverse_tolerance;
    const float heat = maths_maxf(mismatch, 0), cold = mismatch - heat;

    return phenotype->heat_stress * heat * heat + awake * cold * cold;
}

/* Parasites thrive in wet heat. */
static void pay_upkeep(struct agent *agent, const struct weather *weather)
{
    const struct planet_params *params = agent->params;
    const struct animal_phenotype *phenotype = agent->phenotype;
    /* An animal that lay still in its last turn was dormant, and felt less of the cold. */
    const float awake =
        agent->planet->animals.stage[agent->row] == STAGE_STILL ? 1 - phenotype->dormancy : 1;
    const float performance = codominant_performance(
        thermal_stress(phenotype, awake, weather->celsius - phenotype->best_temperature[0]),
        thermal_stress(phenotype, awake, weather->celsius - phenotype->best_temperature[1]));
    const float rate = phenotype->upkeep +
                       (float)params->climate_cost * maths_maxf(1 / performance - 1, 0) +
                       phenotype->parasite_load * weather->heat * weather->moisture;

    agent->upkeep = ANIMAL_TURN * ((float)params->fixed_upkeep + agent->metabolic_mass * rate);
    pay(agent, agent->turns_passed * agent->upkeep);
}

/* Heat raises its thirst, and wet ground lowers it. */
static void lose_water(const struct agent *agent, const struct weather *weather)
{
    const struct animal_phenotype *phenotype = agent->phenotype;
    float *thirst = &agent->planet->animals.thirst[agent->row];
    const float drying = phenotype->water_loss * weather->heat - RAIN_QUENCHES * weather->moisture;

    *thirst =
        maths_clampf(*thirst + ANIMAL_TURN * agent->turns_passed * (float)agent->params->thirst *
                                   drying * phenotype->inverse_water_storage,
                     0, 1);
}

static void heal(struct agent *agent)
{
    float *wound = &agent->planet->animals.wound[agent->row];
    const float healed =
        maths_minf(*wound, ANIMAL_TURN * agent->turns_passed * agent->phenotype->healing);

    *wound -= healed;
    pay(agent, HEALING_COST * agent->mass * healed);
    agent->worker->counts[COUNTER_WOUNDS_HEALED] += *wound <= 0;
}

void metabolism_begin_turn(struct agent *agent)
{
    const struct animals *animals = &agent->planet->animals;
    const float celsius = land_temperature_felt(&agent->planet->land, agent->tile);
    const struct weather weather = {
        .celsius = celsius,
        .moisture = land_moisture_now(&agent->planet->land, agent->tile),
        .heat = maths_clampf((celsius - DRYING_ZERO_C) * (1 / DRYING_SPAN_C), LEAST_DRYING,
                             MOST_DRYING),
    };
    const float wound = animals->wound[agent->row];

    pay_upkeep(agent, &weather);
    lose_water(agent, &weather);
    if (wound > 0 && wound < 1)
        heal(agent);
    agent->fullness =
        energy_unitsf(animals->reserve[agent->row]) / (agent->phenotype->capacity * agent->mass);
}

void metabolism_pay_for_walk(struct agent *agent)
{
    const struct planet_params *params = agent->params;
    const struct animal_phenotype *phenotype = agent->phenotype;
    float *fatigue = &agent->planet->animals.fatigue[agent->row];
    const float squared = agent->walked * agent->walked * (1.0F / ANIMAL_TURN);
    const float excess = agent->excess * phenotype->stumbling;
    const float strain =
        FATIGUE_A_TILE * (1 - STAMINA_SAVES * phenotype->stamina) * squared / phenotype->speed;

    pay(agent, agent->metabolic_mass *
                   ((float)params->move_cost * squared + (float)params->effort * excess));
    *fatigue = maths_clampf(*fatigue + strain - agent->turns_passed * FATIGUE_EASES, 0, 1);
    if (random_chance(&agent->stream, params->hazard * excess)) {
        float *wound = &agent->planet->animals.wound[agent->row];

        *wound = maths_minf(*wound + WORST_FALL * (float)random_uniform(&agent->stream), 1);
        agent->worker->counts[COUNTER_FALLS]++;
    }
}

void metabolism_plan_growth(const struct agent *agent)
{
    const struct animal_phenotype *phenotype = agent->phenotype;
    const float room = (float)BODY_ENERGY * (phenotype->adult_mass - agent->mass);
    const float pace =
        ANIMAL_TURN * agent->turns_passed * phenotype->growth * agent->metabolic_mass;
    const float growth = agent->mass > SHRINKS_ABOVE * phenotype->adult_mass
                             ? -maths_minf(pace, -room)
                             : maths_clampf(room, 0, pace) * (float)(agent->fullness > GROWS_ABOVE);

    agent->turn->growth = growth * (float)ENERGY_QUANTA;
    agent->turn->capacity = phenotype->capacity;
}
