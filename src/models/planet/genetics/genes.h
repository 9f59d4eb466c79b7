/* The 90 genes, in the order in which they lie on the chromosomes. */
#ifndef MODELS_PLANET_GENETICS_GENES_H
#define MODELS_PLANET_GENETICS_GENES_H

#include "engine/store.h"

enum gene {
    GENE_SIZE,
    GENE_GROWTH_RATE,
    GENE_LIFESPAN,
    GENE_MATURITY,
    GENE_METABOLISM,
    GENE_FAT_STORE,
    GENE_BEST_TEMPERATURE,
    GENE_TEMPERATURE_BREADTH,
    GENE_WATER_NEED,
    GENE_WATER_STORAGE,
    GENE_DORMANCY,
    GENE_LOCOMOTION,
    GENE_STAMINA,
    GENE_SWIMMING,
    GENE_CLIMBING,
    GENE_ENVIRONMENTAL_SENSITIVITY,
    GENE_ROAMING,
    GENE_SIGHT,
    GENE_SMELL,
    GENE_COLOUR_VISION,
    GENE_VIGILANCE,
    GENE_MEMORY,
    GENE_CAMOUFLAGE,
    GENE_PLANT_DIGESTION,
    GENE_MEAT_DIGESTION,
    GENE_FRUIT_DIGESTION,
    GENE_CELLULOSE,
    GENE_CARRION_TOLERANCE,
    GENE_TOXIN_RESISTANCE,
    GENE_THORN_RESISTANCE,
    GENE_GUT_TRANSIT,
    GENE_TOOTH_SIZE,
    GENE_TOOTH_POINT,
    GENE_TOOTH_SERRATION,
    GENE_CLAW_SIZE,
    GENE_CLAW_CURVE,
    GENE_CLAW_EDGE,
    GENE_HORN_SIZE,
    GENE_HORN_POINT,
    GENE_HORN_SPREAD,
    GENE_TAIL_SIZE,
    GENE_TAIL_MASS,
    GENE_TAIL_SPINES,
    GENE_ARMOUR,
    GENE_FUR,
    GENE_SCALES,
    GENE_SHELL,
    GENE_BODY_SPINES,
    GENE_HEALING,
    GENE_SCENT_STRENGTH,
    GENE_SCENT_MASKING,
    GENE_ALARM_SCENT,
    GENE_SIGNATURE_1,
    GENE_SIGNATURE_2,
    GENE_SIGNATURE_3,
    GENE_AGGRESSION,
    GENE_FEAR,
    GENE_RETREAT,
    GENE_HUNGER_THRESHOLD,
    GENE_THIRST_THRESHOLD,
    GENE_REST_THRESHOLD,
    GENE_HERDING,
    GENE_PACK_HUNTING,
    GENE_TERRITORIALITY,
    GENE_GROOMING,
    GENE_MATING_URGE,
    GENE_CHOOSINESS,
    GENE_OFFSPRING_SIZE,
    GENE_LITTER_SIZE,
    GENE_SELFING,
    GENE_PARENTAL_CARE,
    GENE_PHOTOSYNTHESIS,
    GENE_HEIGHT,
    GENE_CANOPY,
    GENE_ROOT_DEPTH,
    GENE_SHADE_TOLERANCE,
    GENE_REGROWTH,
    GENE_TOXIN,
    GENE_THORNS,
    GENE_TOUGHNESS,
    GENE_SEED_COAT,
    GENE_SEED_MASS,
    GENE_SEED_WING,
    GENE_SEED_HOOK,
    GENE_POD_FORCE,
    GENE_RUNNERS,
    GENE_FRUIT_SIZE,
    GENE_FRUIT_COLOUR,
    GENE_SEED_DORMANCY,
    GENE_POLLEN_RANGE,
    GENE_COUNT,
};

enum {
    CHROMOSOMES = 8,
    LONGEST_CHROMOSOME = 16, /* In genes. */
};

enum gene_category {
    CATEGORY_BODY,
    CATEGORY_CLIMATE,
    CATEGORY_MOVEMENT,
    CATEGORY_SENSES,
    CATEGORY_DIGESTION,
    CATEGORY_WEAPONS,
    CATEGORY_DEFENCE,
    CATEGORY_SCENT,
    CATEGORY_TEMPERAMENT,
    CATEGORY_BREEDING,
    CATEGORY_PLANT_FORM,
    CATEGORY_PLANT_DEFENCE,
    CATEGORY_DISPERSAL,
    CATEGORY_COUNT,
};

enum gene_pattern {
    PATTERN_COMPLETE,   /* The higher allele hides the lower. */
    PATTERN_INCOMPLETE, /* The mean. */
    PATTERN_CODOMINANT, /* Both act, each where it serves better. It is reported as their mean. */
    PATTERN_EPISTATIC,  /* The mean, masked by another gene. */
    PATTERN_COUNT,
};

enum gene_users { ACTS_IN_ANIMALS = 1, ACTS_IN_PLANTS = 2, ACTS_IN_BOTH = 3 };

struct gene_def {
    const char *name;
    enum gene_category category;
    enum gene_pattern pattern;
    enum gene_users users;
    enum gene masked_by; /* If it is epistatic. */
    /* What the gene costs at a value of 1; the cost goes with the square of the value. An animal
     * pays in energy a tick for each unit of mass^0.75, and a plant as a share of its gain. */
    double animal_price, plant_price;
    const char *effect, *cost; /* In words. traits.c has the effect in numbers. */
};

extern const struct gene_def gene_defs[GENE_COUNT];
extern const char *const gene_category_names[CATEGORY_COUNT];
extern const char *const gene_pattern_names[PATTERN_COUNT];

/* The first gene of each chromosome. */
extern const enum gene chromosome_start[CHROMOSOMES + 1];

/* The chromosome on which a gene lies, counted from 0. */
size_t gene_chromosome(size_t gene);
/* Its place along that chromosome, counted from 1, as the marker is at 0. */
size_t gene_position(size_t gene);
void gene_name(size_t gene, char name[NAME_SIZE]);
const char *gene_help(size_t gene);
/* A column of a gene holds its value, and not the trait that its help speaks of. */
#define GENE_UNIT "gene from 0 to 1"

#endif
