/*
 * What each gene does, as data. A trait is a quantity that follows from one gene: it runs from
 * `low` to `high` as the gene's expressed value runs from 0 to 1. The phenotypes, the tables, the
 * genome sheet and the manual are all made from these rows.
 */
#ifndef MODELS_PLANET_GENETICS_TRAITS_H
#define MODELS_PLANET_GENETICS_TRAITS_H

#include "base/maths.h"
#include "models/planet/genetics/genes.h"

/* In order of gene. The first trait of a gene is its chief one. */
enum trait {
    TRAIT_ADULT_MASS,
    TRAIT_GROWTH_RATE,
    TRAIT_LIFESPAN,
    TRAIT_BREEDING_MASS,
    TRAIT_METABOLIC_RATE,
    TRAIT_METABOLIC_SPEED,
    TRAIT_RESERVE_CAPACITY,
    TRAIT_BEST_TEMPERATURE,
    TRAIT_ANIMAL_TOLERANCE,
    TRAIT_PLANT_TOLERANCE,
    TRAIT_WATER_LOSS,
    TRAIT_HEAT_STRESS,
    TRAIT_BEST_MOISTURE,
    TRAIT_WATER_STORE,
    TRAIT_DORMANCY,
    TRAIT_TOP_SPEED,
    TRAIT_LONGEST_CHASE,
    TRAIT_STAMINA,
    TRAIT_SWIMMING,
    TRAIT_CLIMBING,
    TRAIT_SENSITIVITY,
    TRAIT_SURE_FOOTING,
    TRAIT_ROAMING,
    TRAIT_SIGHT,
    TRAIT_ALERTNESS,
    TRAIT_CARRION_RANGE,
    TRAIT_SMELL,
    TRAIT_FAVOURED_COLOUR,
    TRAIT_VIGILANCE,
    TRAIT_VIGILANT_BITE,
    TRAIT_WATER_RANGE,
    TRAIT_WARY_TIME,
    TRAIT_CAMOUFLAGE,
    TRAIT_CAMOUFLAGED_SPEED,
    TRAIT_PLANT_DIGESTION,
    TRAIT_MEAT_DIGESTION,
    TRAIT_FRUIT_ASSIMILATION,
    TRAIT_LEAF_ASSIMILATION,
    TRAIT_MEAT_ASSIMILATION,
    TRAIT_TOUGHNESS_HARM,
    TRAIT_ROTTEN_ASSIMILATION,
    TRAIT_FRESH_ASSIMILATION,
    TRAIT_TOXIN_HARM,
    TRAIT_THORN_HARM,
    TRAIT_GUT_TRANSIT,
    TRAIT_GUT_ASSIMILATION,
    TRAIT_GUT_BITE,
    TRAIT_TOOTH_SIZE,
    TRAIT_TOOTH_POINT,
    TRAIT_TOOTH_SERRATION,
    TRAIT_CLAW_SIZE,
    TRAIT_CLAW_CURVE,
    TRAIT_CLAW_EDGE,
    TRAIT_HORN_SIZE,
    TRAIT_HORN_POINT,
    TRAIT_HORN_SPREAD,
    TRAIT_TAIL_SIZE,
    TRAIT_TAIL_MASS,
    TRAIT_TAIL_SPINES,
    TRAIT_ARMOUR,
    TRAIT_ARMOURED_SPEED,
    TRAIT_FUR,
    TRAIT_SCALES,
    TRAIT_SHELL,
    TRAIT_SPINES,
    TRAIT_SPINY_SPEED,
    TRAIT_HEALING_RATE,
    TRAIT_TRAIL_TIME,
    TRAIT_SCENT_RANGE,
    TRAIT_ODOUR,
    TRAIT_SCENT_MASKING,
    TRAIT_ALARM_TIME,
    TRAIT_FIRST_NOTE,
    TRAIT_TRAIL_LINGERING,
    TRAIT_SECOND_NOTE,
    TRAIT_ALARM_LINGERING,
    TRAIT_THIRD_NOTE,
    TRAIT_MASKING_EFFECT,
    TRAIT_AGGRESSION,
    TRAIT_FEAR,
    TRAIT_WOUND_THRESHOLD,
    TRAIT_HUNGER_THRESHOLD,
    TRAIT_THIRST_THRESHOLD,
    TRAIT_FATIGUE_THRESHOLD,
    TRAIT_HERDING,
    TRAIT_PACK_HUNTING,
    TRAIT_TERRITORIALITY,
    TRAIT_GROOMING,
    TRAIT_BREEDING_FULLNESS,
    TRAIT_CHOOSINESS,
    TRAIT_CHOICE_RANGE,
    TRAIT_NEWBORN_MASS,
    TRAIT_LITTER_BUDGET,
    TRAIT_ANIMAL_SELFING,
    TRAIT_PLANT_SELFING,
    TRAIT_NEWBORN_RESERVE,
    TRAIT_YIELD,
    TRAIT_CROWN_HEIGHT,
    TRAIT_HEIGHT_DEMAND,
    TRAIT_FALL_DISTANCE,
    TRAIT_CANOPY_DEMAND,
    TRAIT_ROOT_DEPTH,
    TRAIT_SHADE_HARM,
    TRAIT_REGROWTH,
    TRAIT_TOXIN,
    TRAIT_THORNS,
    TRAIT_TOUGHNESS,
    TRAIT_GUT_SURVIVAL,
    TRAIT_COAT_PERSISTENCE,
    TRAIT_SEED_ENERGY,
    TRAIT_SEED_LIFT,
    TRAIT_WING_FLIGHT,
    TRAIT_SEED_HOOK,
    TRAIT_THROW_DISTANCE,
    TRAIT_RUNNERS,
    TRAIT_FRUIT_SIZE,
    TRAIT_FRUIT_COLOUR,
    TRAIT_SEED_PERSISTENCE,
    TRAIT_POLLEN_RANGE,
    TRAIT_COUNT,
};

/* How a trait gets from its low end to its high end. */
enum trait_curve {
    CURVE_LINEAR,
    CURVE_SQUARED,     /* With the square of the gene's value. */
    CURVE_EXPONENTIAL, /* By equal factors. */
    CURVE_COUNT,
};

struct trait_def {
    enum gene gene;
    enum gene_users users;
    const char *name;
    const char *unit; /* "times" for a multiplier, and "" for a pure number. */
    enum trait_curve curve;
    double low, high;
    double span; /* high - low; or, on an exponential curve, the number of doublings. */
};

/* As with the genes, the compiler works these rows into the code of a birth. */
/* clang-format off */
/* The difference to six decimals, so that a range of 0.15 to 0.75 spans the very number 0.6. */
#define SPAN(low, high) ((double)(int64_t)(((high) - (low)) * 1e6 + ((high) > (low) ? 0.5 : -0.5)) / 1e6)
#define LINEAR(low, high) CURVE_LINEAR, (low), (high), SPAN(low, high)
#define SQUARED(low, high) CURVE_SQUARED, (low), (high), SPAN(low, high)
#define DOUBLING(low, times) CURVE_EXPONENTIAL, (low), (low) * (1 << (times)), (times)

/* No weapon's size reaches 0, so that even an unarmed animal has a type of damage. */
static const struct trait_def trait_defs[TRAIT_COUNT] = {
    [TRAIT_ADULT_MASS] =
        { GENE_SIZE, ACTS_IN_ANIMALS, "adult mass", "mass", DOUBLING(0.25, 9) },
    [TRAIT_GROWTH_RATE] =
        { GENE_GROWTH_RATE, ACTS_IN_ANIMALS, "growth rate at mass 1", "energy a tick", LINEAR(0.08, 0.72) },
    [TRAIT_LIFESPAN] =
        { GENE_LIFESPAN, ACTS_IN_ANIMALS, "lifespan", "times", LINEAR(0.7, 1.3) },
    [TRAIT_BREEDING_MASS] =
        { GENE_MATURITY, ACTS_IN_ANIMALS, "mass at first breeding", "of adult mass", LINEAR(0.4, 1) },
    [TRAIT_METABOLIC_RATE] =
        { GENE_METABOLISM, ACTS_IN_ANIMALS, "bite size", "times", LINEAR(0.7, 1.3) },
    [TRAIT_METABOLIC_SPEED] =
        { GENE_METABOLISM, ACTS_IN_ANIMALS, "top speed", "times", LINEAR(0.85, 1.15) },
    [TRAIT_RESERVE_CAPACITY] =
        { GENE_FAT_STORE, ACTS_IN_ANIMALS, "largest reserve at mass 1", "energy", LINEAR(20, 60) },
    [TRAIT_BEST_TEMPERATURE] =
        { GENE_BEST_TEMPERATURE, ACTS_IN_BOTH, "best temperature", "C", LINEAR(-15, 40) },
    [TRAIT_ANIMAL_TOLERANCE] =
        { GENE_TEMPERATURE_BREADTH, ACTS_IN_ANIMALS, "an animal's thermal tolerance at mass 1", "C", LINEAR(3.5, 12.5) },
    [TRAIT_PLANT_TOLERANCE] =
        { GENE_TEMPERATURE_BREADTH, ACTS_IN_PLANTS, "a plant's thermal tolerance", "C", LINEAR(7, 19) },
    [TRAIT_WATER_LOSS] =
        { GENE_WATER_NEED, ACTS_IN_ANIMALS, "an animal's loss of water", "times", LINEAR(0.5, 1.5) },
    [TRAIT_HEAT_STRESS] =
        { GENE_WATER_NEED, ACTS_IN_ANIMALS, "an animal's upkeep for heat", "times", LINEAR(1.8, 0.2) },
    [TRAIT_BEST_MOISTURE] =
        { GENE_WATER_NEED, ACTS_IN_PLANTS, "the soil moisture that suits a plant", "", LINEAR(0, 1) },
    [TRAIT_WATER_STORE] =
        { GENE_WATER_STORAGE, ACTS_IN_ANIMALS, "store of water", "times", LINEAR(0.4, 2.6) },
    [TRAIT_DORMANCY] =
        { GENE_DORMANCY, ACTS_IN_BOTH, "share of upkeep saved in the cold", "", LINEAR(0, 1) },
    [TRAIT_TOP_SPEED] =
        { GENE_LOCOMOTION, ACTS_IN_ANIMALS, "top speed at mass 1, unburdened", "tiles a tick", LINEAR(0.15, 0.75) },
    [TRAIT_LONGEST_CHASE] =
        { GENE_STAMINA, ACTS_IN_ANIMALS, "longest chase", "turns", LINEAR(2, 9) },
    [TRAIT_STAMINA] =
        { GENE_STAMINA, ACTS_IN_ANIMALS, "resistance to fatigue", "", LINEAR(0, 1) },
    [TRAIT_SWIMMING] =
        { GENE_SWIMMING, ACTS_IN_ANIMALS, "skill in water", "", LINEAR(0, 1) },
    [TRAIT_CLIMBING] =
        { GENE_CLIMBING, ACTS_IN_ANIMALS, "skill on high ground and in crowns", "", LINEAR(0, 1) },
    [TRAIT_SENSITIVITY] =
        { GENE_ENVIRONMENTAL_SENSITIVITY, ACTS_IN_ANIMALS, "weight given to hard ground", "", LINEAR(0, 1) },
    [TRAIT_SURE_FOOTING] =
        { GENE_ENVIRONMENTAL_SENSITIVITY, ACTS_IN_ANIMALS, "ease with which it crosses hard ground", "times", DOUBLING(1, 3) },
    [TRAIT_ROAMING] =
        { GENE_ROAMING, ACTS_IN_ANIMALS, "restlessness", "", LINEAR(0, 1) },
    [TRAIT_SIGHT] =
        { GENE_SIGHT, ACTS_IN_ANIMALS, "range of sight at mass 1", "tiles", LINEAR(2, 8) },
    [TRAIT_ALERTNESS] =
        { GENE_SIGHT, ACTS_IN_ANIMALS, "chance to notice a hunter, up to 1", "", LINEAR(0, 1.6) },
    [TRAIT_CARRION_RANGE] =
        { GENE_SMELL, ACTS_IN_ANIMALS, "range at which it smells carrion at mass 1", "tiles", LINEAR(1.5, 6) },
    [TRAIT_SMELL] =
        { GENE_SMELL, ACTS_IN_ANIMALS, "keenness for trails", "", LINEAR(0, 1) },
    [TRAIT_FAVOURED_COLOUR] =
        { GENE_COLOUR_VISION, ACTS_IN_ANIMALS, "colour of fruit that it sees best", "", LINEAR(0, 1) },
    [TRAIT_VIGILANCE] =
        { GENE_VIGILANCE, ACTS_IN_ANIMALS, "chance to notice a hunter", "times", LINEAR(0.5, 2.7) },
    [TRAIT_VIGILANT_BITE] =
        { GENE_VIGILANCE, ACTS_IN_ANIMALS, "bite size", "times", SQUARED(1, 0.82) },
    [TRAIT_WATER_RANGE] =
        { GENE_MEMORY, ACTS_IN_ANIMALS, "range at which it remembers water", "tiles", LINEAR(2, 12) },
    [TRAIT_WARY_TIME] =
        { GENE_MEMORY, ACTS_IN_ANIMALS, "time that it stays alert after fleeing", "ticks", LINEAR(4, 20) },
    [TRAIT_CAMOUFLAGE] =
        { GENE_CAMOUFLAGE, ACTS_IN_ANIMALS, "camouflage", "", LINEAR(0, 1) },
    [TRAIT_CAMOUFLAGED_SPEED] =
        { GENE_CAMOUFLAGE, ACTS_IN_ANIMALS, "top speed", "times", LINEAR(1, 0.9) },
    [TRAIT_PLANT_DIGESTION] =
        { GENE_PLANT_DIGESTION, ACTS_IN_ANIMALS, "weight of plants in its digestion", "", LINEAR(0, 1) },
    [TRAIT_MEAT_DIGESTION] =
        { GENE_MEAT_DIGESTION, ACTS_IN_ANIMALS, "weight of meat in its digestion", "", LINEAR(0, 1) },
    [TRAIT_FRUIT_ASSIMILATION] =
        { GENE_FRUIT_DIGESTION, ACTS_IN_ANIMALS, "assimilation of fruit", "times", LINEAR(0.5, 1) },
    [TRAIT_LEAF_ASSIMILATION] =
        { GENE_FRUIT_DIGESTION, ACTS_IN_ANIMALS, "assimilation of leaves", "times", LINEAR(1, 0.1) },
    [TRAIT_MEAT_ASSIMILATION] =
        { GENE_FRUIT_DIGESTION, ACTS_IN_ANIMALS, "assimilation of meat", "times", SQUARED(1, 0.76) },
    [TRAIT_TOUGHNESS_HARM] =
        { GENE_CELLULOSE, ACTS_IN_ANIMALS, "hindrance by tough leaves", "times", LINEAR(1.5, 0) },
    [TRAIT_ROTTEN_ASSIMILATION] =
        { GENE_CARRION_TOLERANCE, ACTS_IN_ANIMALS, "assimilation of rotten meat", "times", LINEAR(0.2, 1) },
    [TRAIT_FRESH_ASSIMILATION] =
        { GENE_CARRION_TOLERANCE, ACTS_IN_ANIMALS, "assimilation of fresh meat", "times", LINEAR(1, 0.2) },
    [TRAIT_TOXIN_HARM] =
        { GENE_TOXIN_RESISTANCE, ACTS_IN_ANIMALS, "harm from toxin", "times", LINEAR(1, 0.2) },
    [TRAIT_THORN_HARM] =
        { GENE_THORN_RESISTANCE, ACTS_IN_ANIMALS, "harm from thorns", "times", LINEAR(1, 0.2) },
    [TRAIT_GUT_TRANSIT] =
        { GENE_GUT_TRANSIT, ACTS_IN_ANIMALS, "time that a seed stays in its gut", "ticks", LINEAR(16, 80) },
    [TRAIT_GUT_ASSIMILATION] =
        { GENE_GUT_TRANSIT, ACTS_IN_ANIMALS, "assimilation of plants", "times", LINEAR(0.75, 1.25) },
    [TRAIT_GUT_BITE] =
        { GENE_GUT_TRANSIT, ACTS_IN_ANIMALS, "bite size", "times", LINEAR(1.5, 0.5) },
    [TRAIT_TOOTH_SIZE] =
        { GENE_TOOTH_SIZE, ACTS_IN_ANIMALS, "size of teeth", "", LINEAR(0.01, 1.01) },
    [TRAIT_TOOTH_POINT] =
        { GENE_TOOTH_POINT, ACTS_IN_ANIMALS, "piercing by teeth", "", LINEAR(0, 1) },
    [TRAIT_TOOTH_SERRATION] =
        { GENE_TOOTH_SERRATION, ACTS_IN_ANIMALS, "slashing by teeth", "", LINEAR(0, 1) },
    [TRAIT_CLAW_SIZE] =
        { GENE_CLAW_SIZE, ACTS_IN_ANIMALS, "size of claws", "", LINEAR(0.01, 1.01) },
    [TRAIT_CLAW_CURVE] =
        { GENE_CLAW_CURVE, ACTS_IN_ANIMALS, "piercing by claws", "", LINEAR(0, 1) },
    [TRAIT_CLAW_EDGE] =
        { GENE_CLAW_EDGE, ACTS_IN_ANIMALS, "slashing by claws", "", LINEAR(0, 1) },
    [TRAIT_HORN_SIZE] =
        { GENE_HORN_SIZE, ACTS_IN_ANIMALS, "size of horns", "", LINEAR(0.01, 1.01) },
    [TRAIT_HORN_POINT] =
        { GENE_HORN_POINT, ACTS_IN_ANIMALS, "piercing by horns", "", LINEAR(0, 1) },
    [TRAIT_HORN_SPREAD] =
        { GENE_HORN_SPREAD, ACTS_IN_ANIMALS, "battering by horns", "", LINEAR(0, 1) },
    [TRAIT_TAIL_SIZE] =
        { GENE_TAIL_SIZE, ACTS_IN_ANIMALS, "size of the tail", "", LINEAR(0.01, 1.01) },
    [TRAIT_TAIL_MASS] =
        { GENE_TAIL_MASS, ACTS_IN_ANIMALS, "battering by the tail", "", LINEAR(0, 1) },
    [TRAIT_TAIL_SPINES] =
        { GENE_TAIL_SPINES, ACTS_IN_ANIMALS, "slashing by the tail", "", LINEAR(0, 1) },
    [TRAIT_ARMOUR] =
        { GENE_ARMOUR, ACTS_IN_ANIMALS, "armour", "", LINEAR(0, 1) },
    [TRAIT_ARMOURED_SPEED] =
        { GENE_ARMOUR, ACTS_IN_ANIMALS, "top speed", "times", LINEAR(1, 0.6) },
    [TRAIT_FUR] =
        { GENE_FUR, ACTS_IN_ANIMALS, "weight of fur in its covering", "", LINEAR(0, 1) },
    [TRAIT_SCALES] =
        { GENE_SCALES, ACTS_IN_ANIMALS, "weight of scales in its covering", "", LINEAR(0, 1) },
    [TRAIT_SHELL] =
        { GENE_SHELL, ACTS_IN_ANIMALS, "weight of shell in its covering", "", LINEAR(0, 1) },
    [TRAIT_SPINES] =
        { GENE_BODY_SPINES, ACTS_IN_ANIMALS, "spines", "", LINEAR(0, 1) },
    [TRAIT_SPINY_SPEED] =
        { GENE_BODY_SPINES, ACTS_IN_ANIMALS, "top speed", "times", LINEAR(1, 0.7) },
    [TRAIT_HEALING_RATE] =
        { GENE_HEALING, ACTS_IN_ANIMALS, "healing rate", "health a tick", LINEAR(0.001, 0.007) },
    [TRAIT_TRAIL_TIME] =
        { GENE_SCENT_STRENGTH, ACTS_IN_ANIMALS, "time that its trail lasts", "ticks", LINEAR(16, 64) },
    [TRAIT_SCENT_RANGE] =
        { GENE_SCENT_STRENGTH, ACTS_IN_ANIMALS, "range at which a mate smells it", "tiles", LINEAR(3, 6.5) },
    [TRAIT_ODOUR] =
        { GENE_SCENT_STRENGTH, ACTS_IN_ANIMALS, "odour by which hunters find it", "", LINEAR(0, 1) },
    [TRAIT_SCENT_MASKING] =
        { GENE_SCENT_MASKING, ACTS_IN_ANIMALS, "share of its trail hidden from hunters", "", LINEAR(0, 1) },
    [TRAIT_ALARM_TIME] =
        { GENE_ALARM_SCENT, ACTS_IN_ANIMALS, "time that its alarm lasts", "ticks", LINEAR(0, 32) },
    [TRAIT_FIRST_NOTE] =
        { GENE_SIGNATURE_1, ACTS_IN_ANIMALS, "first note of its scent", "", LINEAR(0, 1) },
    [TRAIT_TRAIL_LINGERING] =
        { GENE_SIGNATURE_1, ACTS_IN_ANIMALS, "time that its trail lasts", "times", LINEAR(0.9, 1.1) },
    [TRAIT_SECOND_NOTE] =
        { GENE_SIGNATURE_2, ACTS_IN_ANIMALS, "second note of its scent", "", LINEAR(0, 1) },
    [TRAIT_ALARM_LINGERING] =
        { GENE_SIGNATURE_2, ACTS_IN_ANIMALS, "time that its alarm lasts", "times", LINEAR(0.9, 1.1) },
    [TRAIT_THIRD_NOTE] =
        { GENE_SIGNATURE_3, ACTS_IN_ANIMALS, "third note of its scent", "", LINEAR(0, 1) },
    [TRAIT_MASKING_EFFECT] =
        { GENE_SIGNATURE_3, ACTS_IN_ANIMALS, "effect of scent_masking", "times", LINEAR(1, 0.7) },
    [TRAIT_AGGRESSION] =
        { GENE_AGGRESSION, ACTS_IN_ANIMALS, "readiness to attack", "", LINEAR(0, 1) },
    [TRAIT_FEAR] =
        { GENE_FEAR, ACTS_IN_ANIMALS, "readiness to heed an alarm", "", LINEAR(0, 1) },
    [TRAIT_WOUND_THRESHOLD] =
        { GENE_RETREAT, ACTS_IN_ANIMALS, "wound at which it stops hunting and rests", "of health", LINEAR(0.9, 0.1) },
    [TRAIT_HUNGER_THRESHOLD] =
        { GENE_HUNGER_THRESHOLD, ACTS_IN_ANIMALS, "fullness below which it hunts", "of a full reserve", LINEAR(0.3, 1.1) },
    [TRAIT_THIRST_THRESHOLD] =
        { GENE_THIRST_THRESHOLD, ACTS_IN_ANIMALS, "thirst at which it seeks water", "of its water", LINEAR(0.15, 0.85) },
    [TRAIT_FATIGUE_THRESHOLD] =
        { GENE_REST_THRESHOLD, ACTS_IN_ANIMALS, "fatigue at which it rests", "of exhaustion", LINEAR(0.15, 0.85) },
    [TRAIT_HERDING] =
        { GENE_HERDING, ACTS_IN_ANIMALS, "pull along the trails of its kind", "", LINEAR(0, 1) },
    [TRAIT_PACK_HUNTING] =
        { GENE_PACK_HUNTING, ACTS_IN_ANIMALS, "chance to call kin to a hunt", "", LINEAR(0, 1) },
    [TRAIT_TERRITORIALITY] =
        { GENE_TERRITORIALITY, ACTS_IN_ANIMALS, "push away from the trails of its kind", "", LINEAR(0, 1) },
    [TRAIT_GROOMING] =
        { GENE_GROOMING, ACTS_IN_ANIMALS, "grooming", "", LINEAR(0, 1) },
    [TRAIT_BREEDING_FULLNESS] =
        { GENE_MATING_URGE, ACTS_IN_ANIMALS, "fullness above which it breeds", "of a full reserve", LINEAR(0.95, 0.5) },
    [TRAIT_CHOOSINESS] =
        { GENE_CHOOSINESS, ACTS_IN_ANIMALS, "strictness about a mate's scent", "", LINEAR(0, 1) },
    [TRAIT_CHOICE_RANGE] =
        { GENE_CHOOSINESS, ACTS_IN_ANIMALS, "range within which it compares mates", "tiles", LINEAR(1.5, 6.5) },
    [TRAIT_NEWBORN_MASS] =
        { GENE_OFFSPRING_SIZE, ACTS_IN_ANIMALS, "mass of a newborn", "of adult mass", LINEAR(0.08, 0.6) },
    [TRAIT_LITTER_BUDGET] =
        { GENE_LITTER_SIZE, ACTS_IN_ANIMALS, "energy spent on a litter", "of its body", LINEAR(0.2, 1.8) },
    [TRAIT_ANIMAL_SELFING] =
        { GENE_SELFING, ACTS_IN_ANIMALS, "an animal's chance to self when it finds no mate", "", SQUARED(0, 0.1) },
    [TRAIT_PLANT_SELFING] =
        { GENE_SELFING, ACTS_IN_PLANTS, "a plant's chance to self", "", SQUARED(0, 1) },
    [TRAIT_NEWBORN_RESERVE] =
        { GENE_PARENTAL_CARE, ACTS_IN_ANIMALS, "reserve given to a newborn", "of its body", LINEAR(0.1, 1.9) },
    [TRAIT_YIELD] =
        { GENE_PHOTOSYNTHESIS, ACTS_IN_PLANTS, "gain from light", "times", LINEAR(0.55, 1.75) },
    [TRAIT_CROWN_HEIGHT] =
        { GENE_HEIGHT, ACTS_IN_PLANTS, "size of grazer that reaches half of its crown", "mass", DOUBLING(2, 11) },
    [TRAIT_HEIGHT_DEMAND] =
        { GENE_HEIGHT, ACTS_IN_PLANTS, "demand for light", "times", LINEAR(0.6, 1.4) },
    [TRAIT_FALL_DISTANCE] =
        { GENE_HEIGHT, ACTS_IN_PLANTS, "spread of falling seeds", "tiles", LINEAR(0.8, 2.3) },
    [TRAIT_CANOPY_DEMAND] =
        { GENE_CANOPY, ACTS_IN_PLANTS, "demand for light", "times", LINEAR(0.6, 1.4) },
    [TRAIT_ROOT_DEPTH] =
        { GENE_ROOT_DEPTH, ACTS_IN_PLANTS, "depth of roots", "", LINEAR(0, 1) },
    [TRAIT_SHADE_HARM] =
        { GENE_SHADE_TOLERANCE, ACTS_IN_PLANTS, "harm from shade", "times", LINEAR(1.1, 0.85) },
    [TRAIT_REGROWTH] =
        { GENE_REGROWTH, ACTS_IN_PLANTS, "root turned into leaves when bare", "of root a turn", LINEAR(0.05, 0.15) },
    [TRAIT_TOXIN] =
        { GENE_TOXIN, ACTS_IN_PLANTS, "toxin", "", LINEAR(0, 1) },
    [TRAIT_THORNS] =
        { GENE_THORNS, ACTS_IN_PLANTS, "thorns", "", LINEAR(0, 1) },
    [TRAIT_TOUGHNESS] =
        { GENE_TOUGHNESS, ACTS_IN_PLANTS, "toughness of leaves", "", LINEAR(0, 1) },
    [TRAIT_GUT_SURVIVAL] =
        { GENE_SEED_COAT, ACTS_IN_PLANTS, "a seed's chance to survive a gut", "", LINEAR(0.7, 1) },
    [TRAIT_COAT_PERSISTENCE] =
        { GENE_SEED_COAT, ACTS_IN_PLANTS, "a seed's chance to wait in the soil", "times", LINEAR(0.5, 1.5) },
    [TRAIT_SEED_ENERGY] =
        { GENE_SEED_MASS, ACTS_IN_PLANTS, "energy of a seed", "energy", LINEAR(0.6, 2.4) },
    [TRAIT_SEED_LIFT] =
        { GENE_SEED_MASS, ACTS_IN_PLANTS, "flight on the wind", "times", LINEAR(1, 0.3) },
    [TRAIT_WING_FLIGHT] =
        { GENE_SEED_WING, ACTS_IN_PLANTS, "flight that a wing adds", "tiles", LINEAR(0, 8) },
    [TRAIT_SEED_HOOK] =
        { GENE_SEED_HOOK, ACTS_IN_PLANTS, "weight of burrs among its seeds", "", LINEAR(0, 1) },
    [TRAIT_THROW_DISTANCE] =
        { GENE_POD_FORCE, ACTS_IN_PLANTS, "throw of a pod", "tiles", LINEAR(1, 3.2) },
    [TRAIT_RUNNERS] =
        { GENE_RUNNERS, ACTS_IN_PLANTS, "weight of runners among its seeds", "", LINEAR(0, 1) },
    [TRAIT_FRUIT_SIZE] =
        { GENE_FRUIT_SIZE, ACTS_IN_PLANTS, "size of fruit", "", LINEAR(0, 1) },
    [TRAIT_FRUIT_COLOUR] =
        { GENE_FRUIT_COLOUR, ACTS_IN_PLANTS, "colour of fruit", "", LINEAR(0, 1) },
    [TRAIT_SEED_PERSISTENCE] =
        { GENE_SEED_DORMANCY, ACTS_IN_PLANTS, "a seed's chance to wait in the soil", "", LINEAR(0, 0.1) },
    [TRAIT_POLLEN_RANGE] =
        { GENE_POLLEN_RANGE, ACTS_IN_PLANTS, "spread of pollen", "tiles", SQUARED(1, 9) },
};
#undef SPAN
#undef LINEAR
#undef SQUARED
#undef DOUBLING
/* clang-format on */

extern const char *const trait_curve_names[CURVE_COUNT];

/* The trait when its gene has this expressed value. */
static inline double trait_at(enum trait trait, double value)
{
    const struct trait_def *def = &trait_defs[trait];

    if (def->curve == CURVE_EXPONENTIAL)
        return def->low * maths_exp(MATHS_LN2 * def->span * value);
    return def->low + def->span * (def->curve == CURVE_SQUARED ? value * value : value);
}

/* The trait in an organism whose genes have these expressed values. */
static inline double trait_value(const double genes[GENE_COUNT], enum trait trait)
{
    return trait_at(trait, genes[trait_defs[trait].gene]);
}

/* The expressed value that comes nearest to giving a linear trait this amount. */
static inline double trait_gene_for(enum trait trait, double amount)
{
    return maths_clamp((amount - trait_defs[trait].low) / trait_defs[trait].span, 0, 1);
}

/* The chief trait of a gene in these organisms, or TRAIT_COUNT if it has none in them. */
enum trait trait_of_gene(size_t gene, enum gene_users users);

#endif
