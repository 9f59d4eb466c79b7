/* The odds of a strike. */
#ifndef MODELS_PLANET_COMBAT_H
#define MODELS_PLANET_COMBAT_H

#include "models/planet/planet.h"

/* What a type of damage does to a covering: combat.advantage, 1 or its inverse. */
double combat_match(const struct planet_params *params, enum damage damage, enum covering covering);

static inline double combat_force(const struct animals *animals, size_t row)
{
    return maths_pow34(animal_mass(animals, row)) * (0.2 + animals->build[row].attack);
}

/* From 0 to 1: how far a force prevails over the prey's bulk, armour, weapons and spines. */
static inline double combat_overpowers(const struct animals *animals, double force, size_t prey)
{
    const struct build *build = &animals->build[prey];
    const double mass = animal_mass(animals, prey), armour = build->armour * mass / (mass + 0.5);
    const double defence =
        maths_pow34(mass) * (0.2 + armour * (0.6 + 0.8 * armour) + 0.3 * build->guard);

    return (1 - 0.5 * build->spines) * force * force / (force * force + defence * defence);
}

/* From 0 to 1: how far a hunter's speed prevails over that of prey that runs. */
static inline double combat_catches(double hunter_speed, double prey_speed)
{
    return 1 / (1 + maths_square(maths_square(prey_speed / hunter_speed)));
}

static inline double combat_squared_distance(const struct planet *planet, size_t a, size_t b)
{
    const struct animals *animals = &planet->animals;

    return maths_square(maths_wrap_delta(animals->x[a] - animals->x[b], planet->land.width)) +
           maths_square(animals->y[a] - animals->y[b]);
}

#endif
