#include "ui/inquiry/species_traits.h"

#include <math.h>
#include <stdlib.h>

#include "engine/view/traits.h"
#include "ui/inquiry/search.h"

struct reading {
    size_t column, count;
    double *values;
};

void species_traits_open(struct species_traits *traits, const struct world *world)
{
    struct table *table = &traits->table;
    struct error absent;
    size_t column;

    table_open(table, world->model, "species", &absent);
    traits->first_gene = table->column_count;
    for (size_t gene = 0; gene < traits_count(world); gene++) {
        if (table->column_count == TABLE_MAX_COLUMNS ||
            table_find_column(table, traits_column(world, gene)->name, &column, &absent))
            continue;
        traits->genes[table->column_count] = gene;
        table->columns[table->column_count++] = *traits_column(world, gene);
    }
}

static void take_row(struct row *row)
{
    struct reading *reading = row->context;

    reading->values[reading->count++] = cell_number(&row->cells[reading->column]);
}

double *species_traits_read(const struct species_traits *traits, const struct world *world,
                            size_t column)
{
    const struct lineage *lineage = &world->lineage;
    struct reading reading = { column, 0,
                               memory_zeroed(lineage->living_count + 1, sizeof(double)) };

    if (column < traits->first_gene) {
        struct row *row = memory_zeroed(1, sizeof *row);

        row->take = take_row;
        row->context = &reading;
        table_emit(&traits->table, world, row);
        free(row);
        return reading.values;
    }
    for (size_t i = 0; i < lineage->living_count; i++) {
        const uint32_t species = lineage->id[lineage->living[i]];
        const size_t population = species_population(world, species);
        struct survey survey;

        reading.values[i] = NAN;
        if (population != NO_ROW) {
            survey_take(&survey, world, population, species, 1);
            reading.values[i] = survey.traits[traits->genes[column]].mean;
        }
    }
    return reading.values;
}
