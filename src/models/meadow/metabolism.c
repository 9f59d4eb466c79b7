/* Digestion, the cost of living, and the death of those that shrink too far. */
#include "models/meadow/meadow.h"

/* The usual exponent of the cost of living, by Kleiber's law. It has a faster function. */
#define KLEIBER_EXPONENT 0.75

struct digestion {
    const struct world *world;
    size_t population;
    _Atomic int64_t gained, wasted, taxed;
};

int64_t meadow_tax(const struct meadow_kind *kind, int64_t volume)
{
    const double units = energy_units(volume);
    const double power = kind->tax_exponent == KLEIBER_EXPONENT
                             ? maths_pow34(units)
                             : maths_pow(units, kind->tax_exponent);

    return energy_quanta(maths_min(kind->tax * power, units));
}

/* Turns food into body, and pays the tax. A plant also moves here, by as much as it just grew. */
static void digest(void *context, size_t begin, size_t end, int worker)
{
    struct digestion *job = context;
    const struct meadow_params *params = job->world->params;
    struct spheres *it = meadow_spheres(job->world, job->population);
    int64_t gained = 0, wasted = 0, taxed = 0;

    (void)worker;
    for (size_t row = begin; row < end; row++) {
        int64_t volume = it->volume[row] + it->digestible[row];

        gained += it->digestible[row];
        wasted += it->gullet[row] - it->digestible[row];
        it->gullet[row] = it->digestible[row] = 0;
        taxed += energy_take(&volume, meadow_tax(&params->kinds[it->kind[row]], volume));
        it->volume[row] = volume;
        it->amount[row] = it->radius[row];
    }
    /* In a loop of their own, the processor can work on several cube roots at once. */
    for (size_t row = begin; row < end; row++)
        it->radius[row] = sphere_radius(it->volume[row]);
    for (size_t row = begin; job->population == MEADOW_PLANTS && row < end; row++) {
        const double step = 2 * (it->radius[row] - it->amount[row]); /* The change in diameter. */

        it->x[row] = maths_clamp(it->x[row] + step * it->heading_x[row], 0, params->width);
        it->y[row] = maths_clamp(it->y[row] + step * it->heading_y[row], 0, params->height);
    }
    job->gained += gained;
    job->wasted += wasted;
    job->taxed += taxed;
}

void meadow_metabolise(struct world *world)
{
    const struct meadow *meadow = world->state;

    for (size_t population = 0; population < MEADOW_POPULATIONS; population++) {
        const struct spheres *it = meadow_spheres(world, population);
        struct digestion job = { .world = world, .population = population };

        world_share(world, it->all.rows.count, MEADOW_GRAIN, digest, &job);
        ledger_book(&world->ledger, MEADOW_GULLETS, (int)population, job.gained);
        ledger_book(&world->ledger, MEADOW_GULLETS, MEADOW_WASTE, job.wasted);
        ledger_book(&world->ledger, (int)population, MEADOW_HEAT, job.taxed);
        for (size_t row = it->all.rows.count; row-- > 0;)
            if (it->volume[row] < meadow->niches[it->kind[row]].minimum_volume)
                meadow_bury(world, population, row,
                            it->bitten[row] == world->now.tick ? MEADOW_EATEN : MEADOW_STARVED);
    }
}
