#include "engine/view/traits.h"

#include "base/maths.h"

enum { SAMPLE = 400 };

void traits_range(const struct world *world, size_t trait, double *low, double *high)
{
    *low = 0;
    *high = 1;
    if (world->model->traits.range)
        world->model->traits.range(world, trait, low, high);
    if (!(*high > *low))
        *high = *low + 1;
}

double traits_share(const struct world *world, size_t trait, double value)
{
    double low, high;

    traits_range(world, trait, &low, &high);
    return (value - low) / (high - low);
}

struct gene_effect traits_effect(const struct world *world, size_t population, size_t trait,
                                 double value)
{
    struct gene_effect effect = { 0 };

    if (world->model->traits.effect && !isnan(value))
        world->model->traits.effect(population, trait, value, &effect);
    return effect;
}

int survey_bin(const struct survey *survey, size_t trait, double value)
{
    const struct distribution *distribution = &survey->traits[trait];

    return (int)maths_clamp(survey->bins * (value - distribution->low) /
                                (distribution->high - distribution->low),
                            0, survey->bins - 1);
}

void survey_take(struct survey *survey, const struct world *world, size_t population,
                 uint32_t species, int bins)
{
    const struct population *all = world_population(world, population);
    const size_t traits = traits_count(world), listed = lineage_row(&world->lineage, species);
    const uint64_t members =
        listed == NO_ROW ? all->rows.count : (uint64_t)world->lineage.population[listed];
    double values[MAX_TRAITS];
    int bearers[MAX_TRAITS] = { 0 };

    survey->bins = bins;
    for (size_t trait = 0; trait < traits; trait++) {
        survey->traits[trait] = (struct distribution){ .least = INFINITY, .most = -INFINITY };
        traits_range(world, trait, &survey->traits[trait].low, &survey->traits[trait].high);
    }
    for (size_t row = 0; traits && row < all->rows.count; row++) {
        if (!all->id[row] || (species && all->species[row] != species) ||
            random_mix(all->id[row]) % (members / SAMPLE + 1))
            continue;
        world->model->traits.values(world, (struct organism){ all, population, row }, values);
        for (size_t trait = 0; trait < traits; trait++) {
            struct distribution *distribution = &survey->traits[trait];

            if (isnan(values[trait]))
                continue;
            bearers[trait]++;
            distribution->least = maths_min(values[trait], distribution->least);
            distribution->most = maths_max(values[trait], distribution->most);
            distribution->mean += values[trait];
            distribution->deviation += maths_square(values[trait]);
            distribution->counts[survey_bin(survey, trait, values[trait])]++;
        }
    }
    for (size_t trait = 0; trait < traits; trait++) {
        struct distribution *distribution = &survey->traits[trait];
        const double count = bearers[trait] ? (double)bearers[trait] : NAN;

        distribution->mean /= count;
        /* Rounding would give a gene that does not vary a tiny deviation. */
        distribution->deviation =
            distribution->most > distribution->least
                ? sqrt(maths_max(distribution->deviation / count - maths_square(distribution->mean),
                                 0))
                : 0;
    }
}
