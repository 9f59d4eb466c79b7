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

extern const struct trait_def trait_defs[TRAIT_COUNT];
extern const char *const trait_curve_names[CURVE_COUNT];

/* The trait when its gene has this expressed value. */
static inline double trait_at(enum trait trait, double value)
{
    const struct trait_def *def = &trait_defs[trait];

    if (def->curve == CURVE_EXPONENTIAL)
        return def->low * maths_pow(2, def->span * value);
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

/* The chief trait of a gene in these organisms, or NULL if it has none in them. */
const struct trait_def *trait_of_gene(size_t gene, enum gene_users users);

#endif
