#include "ui/inquiry/search.h"

#include <math.h>
#include <string.h>

#include "ui/draw/format.h"

bool species_matches(const struct lineage *lineage, size_t row, const char *wanted)
{
    return filter_matches(lineage->name[row], wanted) ||
           filter_matches(lineage->label[row], wanted) ||
           filter_matches(diet_names[lineage->diet[row]], wanted);
}

size_t species_search(const struct lineage *lineage, const char *wanted)
{
    size_t best = NO_ROW;

    for (size_t row = 0; row < lineage->rows.count; row++) {
        if (strcmp(lineage->name[row], wanted) == 0)
            return row;
        if ((best == NO_ROW || lineage->population[row] > lineage->population[best]) &&
            species_matches(lineage, row, wanted))
            best = row;
    }
    return best;
}

uint32_t species_commonest(const struct lineage *lineage)
{
    size_t best = NO_ROW;

    for (size_t i = 0; i < lineage->living_count; i++) {
        const size_t row = lineage->living[i];
        const bool is_plant = lineage->diet[row] == DIET_PLANT;

        if (best == NO_ROW || (is_plant == (lineage->diet[best] == DIET_PLANT)
                                   ? lineage->population[row] > lineage->population[best]
                                   : !is_plant))
            best = row;
    }
    return best == NO_ROW ? 0 : lineage->id[best];
}

size_t species_population(const struct world *world, uint32_t species)
{
    const size_t row = trends_row(&world->trends, species);

    return row == NO_ROW ? NO_ROW : world->trends.population[row];
}

bool species_fossil_subject(const struct world *world, uint32_t species, struct subject *subject)
{
    const size_t row = lineage_row(&world->lineage, species);
    const size_t fossil = row == NO_ROW ? NO_ROW : fossil_row(&world->lineage, row);
    double traits[MAX_TRAITS] = { 0 };
    bool known = false;

    for (size_t gene = 0; gene < world_gene_count(world); gene++) {
        traits[gene] = fossil == NO_ROW ? NAN : fossil_gene(world, fossil, gene);
        known |= !isnan(traits[gene]);
    }
    *subject = subject_of_traits(world, species, traits);
    if (fossil != NO_ROW)
        subject->habitat = habitat_name(world->model, world->fossils.habitat[fossil]);
    return known;
}

const char *species_name(const struct lineage *lineage, uint32_t species)
{
    const size_t row = lineage_row(lineage, species);

    return row == NO_ROW ? "a forgotten species" : lineage->name[row];
}
