/* What its genes make of an animal. Each formula's `g` holds the expressed values. */
#include "models/planet/animals.h"
#include "models/planet/scent.h"

/* Upkeep for speed, which has a pole just beyond the gene's end. */
#define SPEED_PRICE 0.04

static double upkeep_of(const struct planet_params *params, const double *g)
{
    const double speed = g[GENE_LOCOMOTION];
    double upkeep = params->upkeep +
                    params->price[GENE_LOCOMOTION] * SPEED_PRICE * speed * speed / (1.05 - speed);

    for (size_t gene = 0; gene < GENE_COUNT; gene++)
        upkeep += gene_defs[gene].animal_price * params->price[gene] * g[gene] * g[gene];
    return upkeep;
}

static void develop_body(struct build *build, const struct planet_params *params, const double *g)
{
    const double adult_mass = 0.25 * maths_pow(2, 6 * g[GENE_SIZE]);

    build->adult_mass = (float)adult_mass;
    build->breeding_mass = (float)(adult_mass * maths_min(0.7 + 0.5 * g[GENE_MATURITY], 0.999));
    build->capacity = (float)(2 * BODY_ENERGY * (0.75 + 0.5 * g[GENE_FAT_STORE]));
    build->upkeep = (float)upkeep_of(params, g);
    build->growth = (float)(0.4 * (0.5 + g[GENE_GROWTH_RATE]));
    /* Short lives sharpen the cycles of hunters and prey, but a large body needs a long one. */
    build->lifespan =
        (float)(params->lifespan * (0.8 + 0.2 * adult_mass) * (0.7 + 0.6 * g[GENE_LIFESPAN]));
    build->per_breadth = (float)(1 / (7 * (0.75 + 0.5 * g[GENE_TEMPERATURE_BREADTH])));
    build->heat_stress = (float)(1.25 - 0.5 * g[GENE_WATER_NEED]);
    build->water_loss = (float)(0.5 + g[GENE_WATER_NEED]);
    build->per_water = (float)(1 / (0.7 + g[GENE_WATER_STORAGE]));
    build->dormancy = (float)g[GENE_DORMANCY];
}

static void develop_digestion(struct build *build, const struct planet_params *params,
                              const double *g)
{
    const double d = genome_meat_share(g), fruit = g[GENE_FRUIT_DIGESTION];
    const double rot = g[GENE_CARRION_TOLERANCE], mass = build->adult_mass;
    const double resistances =
        maths_square(g[GENE_TOXIN_RESISTANCE]) * params->price[GENE_TOXIN_RESISTANCE] +
        maths_square(g[GENE_THORN_RESISTANCE]) * params->price[GENE_THORN_RESISTANCE];
    const double plant = 0.8 * (1 - d) * sqrt(1 - d) * (0.9 + 0.2 * g[GENE_GUT_TRANSIT]);
    const double leaf =
        plant * mass / (mass + 0.08) * maths_max(1 - 0.25 * resistances, 0) * (1 - 0.9 * fruit);
    const double meat = 0.9 * maths_pow(d, 1.1);
    const double bite = params->bite * maths_pow(mass, -0.16) * (0.95 + 0.1 * g[GENE_METABOLISM]) *
                        (1.1 - 0.2 * g[GENE_GUT_TRANSIT]) *
                        (1 - 0.08 * maths_square(g[GENE_VIGILANCE]));

    build->meat_share = (float)d;
    build->bite = (float)bite;
    build->fruit_bite = (float)(3 * bite * fruit * fruit);
    build->keeps[FOOD_LEAF] = build->keeps[FOOD_CROWN] = (float)leaf;
    build->keeps[FOOD_FRUIT] = (float)(plant * (0.5 + 0.5 * fruit));
    build->keeps[FOOD_FRESH] = (float)(meat * (1 - 0.8 * rot));
    build->keeps[FOOD_ROTTEN] = (float)(meat * (0.2 + 0.8 * rot));
    build->toxin_harm = (float)(params->toxicity * (1 - 0.8 * g[GENE_TOXIN_RESISTANCE]));
    build->thorn_harm = (float)(params->sharpness * (1 - 0.8 * g[GENE_THORN_RESISTANCE]));
    build->tough_harm = (float)(0.5 * (1 - g[GENE_CELLULOSE]));
    build->gut_transit = (float)(16 + 64 * g[GENE_GUT_TRANSIT]);
}

/* Shares that go with the 8th power of the scores, so that the highest takes nearly all. */
static void share_out(float shares[3], const double scores[3])
{
    double powers[3], sum = 0;

    for (size_t i = 0; i < 3; i++) {
        powers[i] = maths_square(maths_square(maths_square(scores[i]))) + 1e-30;
        sum += powers[i];
    }
    for (size_t i = 0; i < 3; i++)
        shares[i] = (float)(powers[i] / sum);
}

/* Sizes set the amount of damage. Shapes set its type, each as far as its weapon is large. */
static void develop_weapons(struct build *build, const double *g)
{
    const double tooth = g[GENE_TOOTH_SIZE] + 0.01, claw = g[GENE_CLAW_SIZE] + 0.01;
    const double horn = g[GENE_HORN_SIZE] + 0.01, tail = g[GENE_TAIL_SIZE] + 0.01;
    double shapes[DAMAGE_COUNT] = {
        [DAMAGE_PIERCING] =
            (tooth * g[GENE_TOOTH_POINT] + claw * g[GENE_CLAW_CURVE] + horn * g[GENE_HORN_POINT]) /
            (tooth + claw + horn),
        [DAMAGE_SLASHING] = (tooth * g[GENE_TOOTH_SERRATION] + claw * g[GENE_CLAW_EDGE] +
                             tail * g[GENE_TAIL_SPINES]) /
                            (tooth + claw + tail),
        [DAMAGE_BLUNT] = (horn * g[GENE_HORN_SPREAD] + tail * g[GENE_TAIL_MASS]) / (horn + tail),
    };

    /* A mean of several genes varies less than one gene, so it is sharpened once more. */
    for (size_t type = 0; type < DAMAGE_COUNT; type++)
        shapes[type] *= shapes[type];
    share_out(build->damage, shapes);
    share_out(build->covering, &g[GENE_FUR]);
    build->fur = build->covering[COVERING_FUR];
    build->attack = (float)(0.42 * (tooth + claw) + 0.08 * (horn + tail));
    build->guard = (float)(0.1 * (tooth + claw) + 0.4 * (horn + tail));
    build->armour = (float)g[GENE_ARMOUR];
    build->spines = (float)g[GENE_BODY_SPINES];
    build->healing = (float)(0.001 + 0.006 * g[GENE_HEALING]);
}

static void develop_movement(struct build *build, const double *g)
{
    const double weapons = 0.5 * (build->attack + build->guard);

    build->speed = (float)((0.15 + 0.6 * g[GENE_LOCOMOTION]) * (0.95 + 0.1 * g[GENE_METABOLISM]) *
                           (0.75 + 0.25 * sqrt(sqrt((double)build->adult_mass))) *
                           (1 - 0.4 * g[GENE_ARMOUR]) * (1 - 0.3 * g[GENE_BODY_SPINES]) *
                           (1 - 0.15 * weapons) * (1 - 0.1 * g[GENE_CAMOUFLAGE]));
    build->stamina = (float)g[GENE_STAMINA];
    build->swimming = (float)g[GENE_SWIMMING];
    build->climbing = (float)g[GENE_CLIMBING];
    build->sensitivity = (float)g[GENE_ENVIRONMENTAL_SENSITIVITY];
    build->roaming = (float)g[GENE_ROAMING];
}

static uint8_t scent_level(double value)
{
    return (uint8_t)(value * (SCENT_LEVELS - 1) + 0.5);
}

static void develop_senses(struct build *build, const double *g)
{
    build->sight = (float)(2 + 6 * g[GENE_SIGHT]);
    build->smell = (float)g[GENE_SMELL];
    build->alertness = (float)(1.6 * g[GENE_SIGHT] * (0.7 + 0.75 * g[GENE_VIGILANCE]));
    build->memory = (float)(2 + 10 * g[GENE_MEMORY]);
    build->wary_ticks = (uint8_t)(ANIMAL_TURN + 16 * g[GENE_MEMORY]);
    build->camouflage = (float)g[GENE_CAMOUFLAGE];
    build->trail_ticks = (uint8_t)(SCENT_LONGEST * (0.125 + 0.375 * g[GENE_SCENT_STRENGTH]) *
                                   (0.9 + 0.2 * g[GENE_SIGNATURE_1]));
    build->alarm_ticks =
        (uint8_t)(SCENT_LONGEST * 0.25 * g[GENE_ALARM_SCENT] * (0.9 + 0.2 * g[GENE_SIGNATURE_2]));
    build->own_scent = (uint32_t)scent_pack(
        0, (struct scent){ .masking =
                               scent_level(g[GENE_SCENT_MASKING] * (1 - 0.3 * g[GENE_SIGNATURE_3])),
                           .meat = scent_level(build->meat_share),
                           .signature = (unsigned)(scent_level(g[GENE_SIGNATURE_1]) << 8 |
                                                   scent_level(g[GENE_SIGNATURE_2]) << 4 |
                                                   scent_level(g[GENE_SIGNATURE_3])) });
}

static void develop_temperament(struct build *build, const double *g)
{
    build->aggression = (float)g[GENE_AGGRESSION];
    build->fear = (float)g[GENE_FEAR];
    build->hurt_above = (float)(0.9 - 0.8 * g[GENE_RETREAT]);
    build->hungry_below = (float)(0.55 + 0.3 * g[GENE_HUNGER_THRESHOLD]);
    build->thirsty_above = (float)(0.15 + 0.7 * g[GENE_THIRST_THRESHOLD]);
    build->tired_above = (float)(0.15 + 0.7 * g[GENE_REST_THRESHOLD]);
    build->herding = (float)g[GENE_HERDING];
    build->pack_hunting = (float)g[GENE_PACK_HUNTING];
    build->territoriality = (float)g[GENE_TERRITORIALITY];
    build->grooming = (float)g[GENE_GROOMING];
}

static void develop_breeding(struct build *build, const double *g)
{
    build->breeds_above = (float)(0.85 - 0.2 * g[GENE_MATING_URGE]);
    build->selfing = (float)(0.1 * maths_square(g[GENE_SELFING]));
    build->newborn_share = (float)(0.1 + 0.4 * g[GENE_OFFSPRING_SIZE]);
    build->litter = (float)(0.7 + 0.6 * g[GENE_LITTER_SIZE]);
    build->care = (float)(0.6 + 0.8 * g[GENE_PARENTAL_CARE]);
}

void animal_develop(const struct planet_params *params, struct animals *animals, size_t row,
                    const double values[GENE_COUNT])
{
    const uint16_t *genome = animals->life.genome[row];
    struct build *build = &animals->build[row];
    double best[2], colour[2];

    develop_body(build, params, values);
    develop_digestion(build, params, values);
    develop_weapons(build, values);
    develop_movement(build, values);
    develop_senses(build, values);
    develop_temperament(build, values);
    develop_breeding(build, values);
    genome_both(params, genome, GENE_BEST_TEMPERATURE, best);
    genome_both(params, genome, GENE_COLOUR_VISION, colour);
    for (size_t copy = 0; copy < 2; copy++) {
        build->best[copy] = (float)gene_to_celsius(best[copy]);
        build->colour[copy] = (float)colour[copy];
    }
    kinship_make(&animals->life.kinship[row], genome, values);
    animals->meat[row] = animals->life.kinship[row].meat;
}
