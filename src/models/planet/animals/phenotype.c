#include "models/planet/animals/phenotype.h"

#include "models/planet/genetics/traits.h"
#include "models/planet/state/scent.h"

/* A locomotion of v costs SPEED_PRICE v^2 / (SPEED_LIMIT - v) in upkeep. The cost soars near 1, so
 * that the race between hunters and prey ends short of the gene's limit. */
#define SPEED_PRICE 0.04
#define SPEED_LIMIT 1.05
/* An animal breeds at this share of its adult mass at the latest, as it may never quite reach it.
 */
#define LATEST_MATURITY 0.999

/* The shares of the energy in plants and in meat that a pure specialist assimilates. They fall with
 * the 1.5th and the MEAT_EXPONENT-th power of its specialism, so a generalist does worse at both.
 */
#define PLANT_ASSIMILATION 0.8
#define MEAT_ASSIMILATION 0.9
#define MEAT_EXPONENT 1.1
/* Fruit is easy to digest: a pure meat-eater's gut loses only this share of what a grazer's gains.
 */
#define MEAT_GUT_FRUIT_LOSS 0.25
/* The adult mass at which a gut is so short that it assimilates half as much from leaves. */
#define SHORT_GUT_MASS 0.08
/* The share of its assimilation of leaves that full resistance to toxin costs. */
#define RESISTANCE_PRICE 0.25
/* A pure fruit-eater's bite of fruit is this many times its bite of leaves. */
#define FRUIT_BITE 3.0

/* What a unit of size adds to attack and to defence: for teeth and claws, and for horns and tail.
 */
#define FRONT_ATTACK 0.42
#define REAR_ATTACK 0.08
#define FRONT_DEFENCE 0.1
#define REAR_DEFENCE 0.4
/* The share of its speed that the largest weapons cost. */
#define WEAPONS_SLOW 0.15
/* Speed is multiplied by SPEED_BASE + SPEED_PER_MASS x adult mass^0.25, which is 1 at a mass of 1.
 */
#define SPEED_BASE 0.5
#define SPEED_PER_MASS 0.5
/* Above this mass a body gains no more speed, and its senses no more range. */
#define KEENEST_MASS 8.0
/* An animal that gives less of its digestion to meat answers no call to a hunt. */
#define LEAST_MEAT_IN_PACK 0.25
/* No nose finds carrion beyond this many tiles. */
#define FARTHEST_SCENT 12.0

/* Energy a tick for each unit of mass^0.75, with the prices of its genes. */
static double upkeep_of(const struct planet_params *params, const double *genes)
{
    const double *price = params->genetics.price, speed = genes[GENE_LOCOMOTION];
    double upkeep = params->upkeep +
                    price[GENE_LOCOMOTION] * SPEED_PRICE * speed * speed / (SPEED_LIMIT - speed);

#pragma GCC unroll 128
    for (size_t gene = 0; gene < GENE_COUNT; gene++)
        if (gene_defs[gene].animal_price > 0)
            upkeep += gene_defs[gene].animal_price * price[gene] * genes[gene] * genes[gene];
    return upkeep;
}

/* Longer legs run faster, larger eyes and noses reach farther, and bulk evens out heat and cold. */
static double body_scale(const struct animal_phenotype *phenotype)
{
    return sqrt(sqrt(maths_min(phenotype->adult_mass, KEENEST_MASS)));
}

static void develop_body(struct animal_phenotype *phenotype, const struct planet_params *params,
                         const double *genes)
{
    const double adult_mass = trait_value(genes, TRAIT_ADULT_MASS);

    phenotype->adult_mass = (float)adult_mass;
    phenotype->breeding_mass =
        (float)(adult_mass * maths_min(trait_value(genes, TRAIT_BREEDING_MASS), LATEST_MATURITY));
    phenotype->upkeep = (float)upkeep_of(params, genes);
    phenotype->lifespan =
        (float)(params->lifespan * sqrt(sqrt(adult_mass)) * trait_value(genes, TRAIT_LIFESPAN));
    phenotype->inverse_tolerance =
        (float)(1 / (body_scale(phenotype) * trait_value(genes, TRAIT_ANIMAL_TOLERANCE)));
    phenotype->inverse_water_storage = (float)(1 / trait_value(genes, TRAIT_WATER_STORE));
    phenotype->capacity = (float)trait_value(genes, TRAIT_RESERVE_CAPACITY);
    phenotype->growth = (float)trait_value(genes, TRAIT_GROWTH_RATE);
    phenotype->heat_stress = (float)trait_value(genes, TRAIT_HEAT_STRESS);
    phenotype->water_loss = (float)trait_value(genes, TRAIT_WATER_LOSS);
    phenotype->parasite_load =
        (float)(params->parasites * maths_square(1 - trait_value(genes, TRAIT_GROOMING)));
    phenotype->dormancy = (float)trait_value(genes, TRAIT_DORMANCY);
    phenotype->healing = (float)trait_value(genes, TRAIT_HEALING_RATE);
}

static void develop_assimilation(struct animal_phenotype *phenotype,
                                 const struct genetics_params *params, const double *genes)
{
    const double meat_share = genome_meat_share(genes), mass = phenotype->adult_mass;
    const double resistance =
        maths_square(genes[GENE_TOXIN_RESISTANCE]) * params->price[GENE_TOXIN_RESISTANCE];
    const double plant = PLANT_ASSIMILATION * trait_value(genes, TRAIT_GUT_ASSIMILATION);
    const double leaf = plant * (1 - meat_share) * sqrt(1 - meat_share) * mass /
                        (mass + SHORT_GUT_MASS) * maths_max(1 - RESISTANCE_PRICE * resistance, 0) *
                        trait_value(genes, TRAIT_LEAF_ASSIMILATION);
    const double meat = MEAT_ASSIMILATION * maths_pow(meat_share, MEAT_EXPONENT) *
                        trait_value(genes, TRAIT_MEAT_ASSIMILATION);
    float *assimilation = phenotype->assimilation;

    phenotype->meat_share = (float)meat_share;
    assimilation[FOOD_LEAF] = assimilation[FOOD_CROWN] = (float)leaf;
    assimilation[FOOD_FRUIT] = (float)(plant * (1 - MEAT_GUT_FRUIT_LOSS * meat_share) *
                                       trait_value(genes, TRAIT_FRUIT_ASSIMILATION));
    assimilation[FOOD_FRESH] = (float)(meat * trait_value(genes, TRAIT_FRESH_ASSIMILATION));
    assimilation[FOOD_ROTTEN] = (float)(meat * trait_value(genes, TRAIT_ROTTEN_ASSIMILATION));
}

static void develop_grazing(struct animal_phenotype *phenotype, const struct planet_params *params,
                            const double *genes)
{
    const double fruit = genes[GENE_FRUIT_DIGESTION];
    const double bite = params->bite * trait_value(genes, TRAIT_METABOLIC_RATE) *
                        trait_value(genes, TRAIT_GUT_BITE) *
                        trait_value(genes, TRAIT_VIGILANT_BITE);

    phenotype->bite = (float)bite;
    phenotype->fruit_bite = (float)(FRUIT_BITE * bite * fruit * fruit);
    phenotype->toxin_harm = (float)(params->toxicity * trait_value(genes, TRAIT_TOXIN_HARM));
    phenotype->thorn_harm = (float)(params->sharpness * trait_value(genes, TRAIT_THORN_HARM));
    phenotype->tough_harm = (float)trait_value(genes, TRAIT_TOUGHNESS_HARM);
    phenotype->gut_transit = (float)trait_value(genes, TRAIT_GUT_TRANSIT);
}

/* Shares that go with a power of the scores, so that the highest takes most. Three scores of 0 get
 * equal shares. */
static void share_out(float shares[3], const double scores[3], int64_t power)
{
    double powers[3], sum = 0;

    for (size_t i = 0; i < 3; i++) {
        powers[i] = scores[i];
        for (int64_t times = 1; times < power; times++)
            powers[i] *= scores[i];
        powers[i] += 1e-30;
        sum += powers[i];
    }
    for (size_t i = 0; i < 3; i++)
        shares[i] = (float)(powers[i] / sum);
}

/* The sizes of the weapons set the amount of damage. Their shapes, weighted by size, set its type.
 */
static void develop_weapons(struct animal_phenotype *phenotype, const struct planet_params *params,
                            const double *genes)
{
    const double tooth = trait_value(genes, TRAIT_TOOTH_SIZE),
                 claw = trait_value(genes, TRAIT_CLAW_SIZE);
    const double horn = trait_value(genes, TRAIT_HORN_SIZE),
                 tail = trait_value(genes, TRAIT_TAIL_SIZE);
    const double piercing = tooth * trait_value(genes, TRAIT_TOOTH_POINT) +
                            claw * trait_value(genes, TRAIT_CLAW_CURVE) +
                            horn * trait_value(genes, TRAIT_HORN_POINT);
    const double slashing = tooth * trait_value(genes, TRAIT_TOOTH_SERRATION) +
                            claw * trait_value(genes, TRAIT_CLAW_EDGE) +
                            tail * trait_value(genes, TRAIT_TAIL_SPINES);
    const double blunt =
        horn * trait_value(genes, TRAIT_HORN_SPREAD) + tail * trait_value(genes, TRAIT_TAIL_MASS);
    /* A mean of several genes varies less than one gene does, so it is squared first. */
    const double shapes[DAMAGE_COUNT] = {
        [DAMAGE_PIERCING] = maths_square(piercing / (tooth + claw + horn)),
        [DAMAGE_SLASHING] = maths_square(slashing / (tooth + claw + tail)),
        [DAMAGE_BLUNT] = maths_square(blunt / (horn + tail)),
    };

    share_out(phenotype->damage, shapes, params->specialism);
    phenotype->attack = (float)(FRONT_ATTACK * (tooth + claw) + REAR_ATTACK * (horn + tail));
    phenotype->defence = (float)(FRONT_DEFENCE * (tooth + claw) + REAR_DEFENCE * (horn + tail));
}

static void develop_covering(struct animal_phenotype *phenotype, const struct planet_params *params,
                             const double *genes)
{
    const double weights[COVERING_COUNT] = {
        [COVERING_FUR] = trait_value(genes, TRAIT_FUR),
        [COVERING_SCALES] = trait_value(genes, TRAIT_SCALES),
        [COVERING_SHELL] = trait_value(genes, TRAIT_SHELL),
    };

    share_out(phenotype->covering, weights, params->specialism);
    phenotype->fur = phenotype->covering[COVERING_FUR];
    phenotype->armour = (float)trait_value(genes, TRAIT_ARMOUR);
    phenotype->spines = (float)trait_value(genes, TRAIT_SPINES);
    phenotype->camouflage = (float)trait_value(genes, TRAIT_CAMOUFLAGE);
}

static void develop_movement(struct animal_phenotype *phenotype, const double *genes)
{
    const double weapons = (phenotype->attack + phenotype->defence) / 2;
    const double stride = SPEED_BASE + SPEED_PER_MASS * body_scale(phenotype);

    phenotype->speed =
        (float)(trait_value(genes, TRAIT_TOP_SPEED) * trait_value(genes, TRAIT_METABOLIC_SPEED) *
                stride * trait_value(genes, TRAIT_ARMOURED_SPEED) *
                trait_value(genes, TRAIT_SPINY_SPEED) * (1 - WEAPONS_SLOW * weapons) *
                trait_value(genes, TRAIT_CAMOUFLAGED_SPEED));
    phenotype->longest_chase = (float)trait_value(genes, TRAIT_LONGEST_CHASE);
    phenotype->stamina = (float)trait_value(genes, TRAIT_STAMINA);
    phenotype->swimming = (float)trait_value(genes, TRAIT_SWIMMING);
    phenotype->climbing = (float)trait_value(genes, TRAIT_CLIMBING);
    phenotype->sensitivity = (float)trait_value(genes, TRAIT_SENSITIVITY);
    phenotype->stumbling = (float)(1 / trait_value(genes, TRAIT_SURE_FOOTING));
    phenotype->roaming = (float)trait_value(genes, TRAIT_ROAMING);
}

static void develop_senses(struct animal_phenotype *phenotype, const double *genes)
{
    phenotype->sight = (float)(body_scale(phenotype) * trait_value(genes, TRAIT_SIGHT));
    phenotype->smell = (float)trait_value(genes, TRAIT_SMELL);
    phenotype->carrion_range = (float)maths_min(maths_square(body_scale(phenotype)) *
                                                    trait_value(genes, TRAIT_CARRION_RANGE),
                                                FARTHEST_SCENT);
    phenotype->memory = (float)trait_value(genes, TRAIT_WATER_RANGE);
    phenotype->alertness =
        (float)(trait_value(genes, TRAIT_ALERTNESS) * trait_value(genes, TRAIT_VIGILANCE));
    phenotype->wary_ticks = (uint8_t)trait_value(genes, TRAIT_WARY_TIME);
}

static unsigned scent_level(double value)
{
    return (unsigned)(value * (SCENT_LEVELS - 1) + 0.5);
}

static void develop_scent(struct animal_phenotype *phenotype, const double *genes)
{
    const double masking =
        trait_value(genes, TRAIT_SCENT_MASKING) * trait_value(genes, TRAIT_MASKING_EFFECT);
    const struct scent scent = {
        .masking = scent_level(masking),
        .meat = scent_level(phenotype->meat_share),
        .signature = scent_level(trait_value(genes, TRAIT_FIRST_NOTE)) << 8 |
                     scent_level(trait_value(genes, TRAIT_SECOND_NOTE)) << 4 |
                     scent_level(trait_value(genes, TRAIT_THIRD_NOTE)),
    };

    phenotype->own_scent = (uint32_t)scent_pack(0, scent);
    phenotype->odour = (float)(trait_value(genes, TRAIT_ODOUR) * (1 - masking));
    phenotype->trail_ticks =
        (uint8_t)(trait_value(genes, TRAIT_TRAIL_TIME) * trait_value(genes, TRAIT_TRAIL_LINGERING));
    phenotype->alarm_ticks =
        (uint8_t)(trait_value(genes, TRAIT_ALARM_TIME) * trait_value(genes, TRAIT_ALARM_LINGERING));
}

static void develop_temperament(struct animal_phenotype *phenotype, const double *genes)
{
    phenotype->aggression = (float)trait_value(genes, TRAIT_AGGRESSION);
    phenotype->fear = (float)trait_value(genes, TRAIT_FEAR);
    phenotype->wound_threshold = (float)trait_value(genes, TRAIT_WOUND_THRESHOLD);
    phenotype->hunger_threshold = (float)trait_value(genes, TRAIT_HUNGER_THRESHOLD);
    phenotype->thirst_threshold = (float)trait_value(genes, TRAIT_THIRST_THRESHOLD);
    phenotype->fatigue_threshold = (float)trait_value(genes, TRAIT_FATIGUE_THRESHOLD);
    phenotype->herding = (float)trait_value(genes, TRAIT_HERDING);
    phenotype->pack_hunting = (float)trait_value(genes, TRAIT_PACK_HUNTING);
    phenotype->territoriality = (float)trait_value(genes, TRAIT_TERRITORIALITY);
    phenotype->grooming = (float)trait_value(genes, TRAIT_GROOMING);
}

static void develop_breeding(struct animal_phenotype *phenotype, const double *genes)
{
    phenotype->breeding_fullness = (float)trait_value(genes, TRAIT_BREEDING_FULLNESS);
    phenotype->choice_range = (float)trait_value(genes, TRAIT_CHOICE_RANGE);
    phenotype->selfing = (float)trait_value(genes, TRAIT_ANIMAL_SELFING);
    phenotype->newborn_share = (float)trait_value(genes, TRAIT_NEWBORN_MASS);
    phenotype->litter = (float)trait_value(genes, TRAIT_LITTER_BUDGET);
    phenotype->care = (float)trait_value(genes, TRAIT_NEWBORN_RESERVE);
}

void animal_develop(const struct planet_params *params, struct animals *animals, size_t row)
{
    const uint16_t *genome = animals->life.genome[row];
    struct animal_phenotype *phenotype = &animals->phenotype[row];
    double genes[GENE_COUNT], best[2], colour[2];

    animals->kinship[row] = kinship_of_animal(&params->genetics, genome);
    organisms_body_values(&params->genetics, &animals->life, row, genes);
    /* Some steps read what an earlier one wrote: adult mass, the share of meat, the weapons. */
    develop_body(phenotype, params, genes);
    develop_assimilation(phenotype, &params->genetics, genes);
    develop_grazing(phenotype, params, genes);
    develop_weapons(phenotype, params, genes);
    develop_covering(phenotype, params, genes);
    develop_movement(phenotype, genes);
    develop_senses(phenotype, genes);
    develop_scent(phenotype, genes);
    develop_temperament(phenotype, genes);
    develop_breeding(phenotype, genes);
    const float pack_urge = phenotype->pack_hunting * phenotype->meat_share;

    animals->cues[row] = (struct cues){
        .breeding_mass = phenotype->breeding_mass,
        .scent_range = (float)trait_value(genes, TRAIT_SCENT_RANGE),
        .pack_urge = phenotype->meat_share >= LEAST_MEAT_IN_PACK ? pack_urge : 0,
        .first_note = animals->kinship[row].signature[0],
    };
    genome_codominant(&params->genetics, genome, genes, GENE_BEST_TEMPERATURE, best);
    genome_codominant(&params->genetics, genome, genes, GENE_COLOUR_VISION, colour);
    for (size_t copy = 0; copy < 2; copy++) {
        phenotype->best_temperature[copy] = (float)trait_at(TRAIT_BEST_TEMPERATURE, best[copy]);
        phenotype->colour[copy] = (float)trait_at(TRAIT_FAVOURED_COLOUR, colour[copy]);
    }
}
