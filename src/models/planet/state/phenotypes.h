/*
 * Phenotypes: what an organism's genes make of it, in the form in which the rules use it. They are
 * caches. genetics/traits.h gives each gene's effect, and animals/phenotype.c and
 * plants/phenotype.c combine those effects.
 */
#ifndef MODELS_PLANET_STATE_PHENOTYPES_H
#define MODELS_PLANET_STATE_PHENOTYPES_H

#include <stdint.h>

enum food { FOOD_LEAF, FOOD_CROWN, FOOD_FRUIT, FOOD_FRESH, FOOD_ROTTEN, FOOD_COUNT };
enum damage { DAMAGE_PIERCING, DAMAGE_SLASHING, DAMAGE_BLUNT, DAMAGE_COUNT };
enum covering { COVERING_FUR, COVERING_SCALES, COVERING_SHELL, COVERING_COUNT };

/* How a seed travels. Saves hold these numbers: add at the end. */
enum dispersal {
    DISPERSAL_GRAVITY,
    DISPERSAL_WIND,
    DISPERSAL_POD,
    DISPERSAL_RUNNER,
    DISPERSAL_FRUIT,
    DISPERSAL_BURR,
    DISPERSAL_COUNT,
};

extern const char *const food_names[FOOD_COUNT];
extern const char *const damage_names[DAMAGE_COUNT];
extern const char *const covering_names[COVERING_COUNT];
extern const char *const dispersal_names[DISPERSAL_COUNT];

/* The members are in three groups, by who reads them, so that each group can be prefetched. */
struct animal_phenotype {
    /* What a hunter reads of its prey. */
    float speed; /* Tiles a tick. */
    float camouflage, odour, defence, armour, spines;

    /* What the animal reads in every turn. */
    float adult_mass, breeding_mass;
    float capacity;            /* The largest reserve, in energy for each unit of mass. */
    float upkeep;              /* Energy a tick, for each unit of mass^0.75. */
    float best_temperature[2]; /* In C, one from each allele. */
    float inverse_tolerance, heat_stress, water_loss, inverse_water_storage;
    float parasite_load; /* Energy a tick in wet heat, for each unit of mass^0.75. */
    float stamina, swimming, climbing, sensitivity, roaming;
    float stumbling;        /* The share of hard ground that it fails to pick its way round. */
    float bite, fruit_bite; /* Energy a turn, for each unit of mass^0.75. */
    float assimilation[FOOD_COUNT]; /* The share of each food's energy that it gains. */
    float colour[2];                /* Of the fruit that it sees best, one from each allele. */
    float toxin_harm, thorn_harm, tough_harm;
    float herding, territoriality, dormancy, fur;
    float thirst_threshold, fatigue_threshold, wound_threshold, breeding_fullness;
    float growth;       /* Energy a tick, for each unit of mass^0.75. */
    uint32_t own_scent; /* Packed as in scent.h. */
    uint8_t trail_ticks, alarm_ticks, wary_ticks;

    /* What only some turns read. */
    float lifespan, gut_transit;                      /* Ticks. */
    float sight, memory, carrion_range, choice_range; /* Tiles. */
    float longest_chase;                              /* Turns. */
    float meat_share, smell, alertness, fear, pack_hunting, grooming;
    float aggression, hunger_threshold, attack, healing;
    float damage[DAMAGE_COUNT], covering[COVERING_COUNT]; /* Shares that add up to 1. */
    float selfing, newborn_share, litter, care;
};

/* What rules most of its neighbours out when an animal seeks a mate or allies. It is kept apart, so
 * that a search reads little memory. */
struct cues {
    float breeding_mass;
    float scent_range;  /* Tiles. */
    float pack_urge;    /* Its chance to answer a call. */
    uint8_t first_note; /* Of its scent, as in its kinship. */
};

/* The part of a plant's phenotype that a grazer reads. */
struct foliage {
    float toxin, thorns, toughness;
    float crown_mass; /* The size of grazer that reaches half of the crown. */
    float colour;     /* Of its fruit. */
};

/* What only pollination or a ride reads is worked out from the genome then. */
struct plant_phenotype {
    float best_temperature[2]; /* In C, one from each allele. */
    float inverse_tolerance, best_moisture, root_depth, dormancy;
    float light_demand, shade_harm, yield, crown_share, fruit_share, regrowth;
    float seed_energy;
    float vigour, persistence;               /* Chances, for one seed. */
    float dispersal_shares[DISPERSAL_COUNT]; /* Of its seeds, by mode of dispersal. */
    float flight, throw;                     /* How far a seed goes by wind and pod, in tiles. */
    float height;                            /* The value of the gene. */
};

/* Each allele of a codominant gene makes half of the enzyme, so the body's performance is the mean
 * of theirs. An allele under a stress of s performs at 1 / (1 + s). */
static inline float codominant_performance(float first_stress, float second_stress)
{
    return (2 + first_stress + second_stress) / (2 * (1 + first_stress) * (1 + second_stress));
}

#endif
