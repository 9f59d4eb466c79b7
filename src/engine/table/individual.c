#include "engine/table/individual.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "engine/world.h"

struct organism_filter {
    struct individual individual;
    struct condition *condition;
};

static void join_column(struct individual *individual, const struct table_column *column)
{
    struct table *table = &individual->table;

    assert(table->column_count < TABLE_MAX_COLUMNS);
    table->columns[table->column_count++] = *column;
}

static const struct table_def *join_table(struct individual *individual, const char *name)
{
    struct table *other = memory_zeroed(1, sizeof *other);
    struct error never;

    table_open(other, individual->table.model, name, &never);
    for (size_t i = ORGANISM_PREFIX_COLUMNS; i < other->column_count; i++)
        join_column(individual, &other->columns[i]);
    const struct table_def *def = other->def;
    free(other);
    return def;
}

static size_t move_to_view(struct individual *individual, const char *name)
{
    struct error never;
    size_t column;

    table_find_column(&individual->table, name, &column, &never);
    individual->part_of[column] = PART_VIEW;
    return column;
}

void individual_join(struct individual *individual)
{
    static const struct names diets = NAMES(diet_names);
    const struct table *table = &individual->table;
    size_t *starts = individual->starts;

    starts[PART_OWN] = table->def->each_organism ? ORGANISM_PREFIX_COLUMNS : 0;
    starts[PART_ORGANISM] = table->column_count;
    if (!table->def->each_organism && table->def->vital_event == VITAL_NONE)
        return;
    individual->organisms = join_table(individual, "organisms");
    starts[PART_GENES] = table->column_count;
    individual->genomes = join_table(individual, "genomes");
    starts[PART_VIEW] = table->column_count;
    join_column(individual,
                &(struct table_column){ .name = "diet", .type = FIELD_TEXT, .names = &diets });
    starts[PART_COUNT] = table->column_count;
    for (int part = 0; part < PART_COUNT; part++)
        memset(&individual->part_of[starts[part]], part, starts[part + 1] - starts[part]);
    individual->diet_column = move_to_view(individual, "diet");
    individual->x_column = move_to_view(individual, "x");
    individual->y_column = move_to_view(individual, "y");
}

void individual_open(struct individual *individual, const struct model *model)
{
    struct error never;

    table_open(&individual->table, model, "organisms", &never);
    individual_join(individual);
}

static void fill_view(struct individual *individual)
{
    const struct organism_view view = organism_view(individual->world, individual->organism);
    struct row *row = &individual->row;

    row->count = individual->diet_column;
    row_text(row, diet_names[view.diet]);
    row->count = individual->x_column;
    row_real(row, view.x);
    row->count = individual->y_column;
    row_real(row, view.y);
}

static void fill(struct individual *individual, enum individual_part part)
{
    const struct world *world = individual->world;
    const struct organism organism = individual->organism;
    struct row *row = &individual->row;

    row->count = individual->starts[part];
    switch (part) {
    case PART_IDENTITY:
        row_identity(row, world, organism);
        break;
    case PART_OWN:
        individual->table.def->each_organism(world, organism, row);
        break;
    case PART_ORGANISM:
        individual->organisms->each_organism(world, organism, row);
        break;
    case PART_GENES:
        individual->genomes->each_organism(world, organism, row);
        break;
    default:
        fill_view(individual);
    }
    individual->filled |= 1U << part;
}

const struct cell *individual_cell(void *context, size_t column)
{
    struct individual *individual = context;
    const enum individual_part part = individual->part_of[column];

    if (!(individual->filled & 1U << part))
        fill(individual, part);
    return &individual->row.cells[column];
}

struct organism *individuals_where(struct individual *individual, const struct condition *condition,
                                   const struct world *world, size_t *count)
{
    struct claims order = { 0 };

    if (!condition)
        return organisms_by_id(world, count);
    for (struct organism each = { 0 }; organism_next(world, &each);) {
        individual_select(individual, world, each);
        if (condition_may_hold(condition, individual_cell, individual))
            claims_add(&order, organism_claim(each, organism_id(each)));
    }
    return organisms_of_claims(world, &order, count);
}

struct organism_filter *organism_filter_parse(const struct model *model, const void *params,
                                              const char *text, struct error *error)
{
    struct organism_filter *filter = memory_zeroed(1, sizeof *filter);

    individual_open(&filter->individual, model);
    filter->condition = condition_parse(&filter->individual.table, params, text, error);
    if (filter->condition)
        return filter;
    free(filter);
    return NULL;
}

bool organism_filter_holds(struct organism_filter *filter, const struct world *world,
                           struct organism organism)
{
    if (!filter)
        return true;
    individual_select(&filter->individual, world, organism);
    return condition_may_hold(filter->condition, individual_cell, &filter->individual);
}

struct organism *organisms_where(const struct world *world, struct organism_filter *filter,
                                 size_t *count)
{
    return filter ? individuals_where(&filter->individual, filter->condition, world, count)
                  : organisms_by_id(world, count);
}

void organism_filter_free(struct organism_filter *filter)
{
    if (filter)
        free(filter->condition);
    free(filter);
}

uint64_t sample_key(const struct world *world, int64_t tick)
{
    return random_key(world->scenario->seed, tick, UINT32_MAX);
}

size_t organisms_draw(struct organism *organisms, size_t count, size_t wanted, uint64_t key)
{
    struct claims draws = { 0 };
    size_t kept = 0;

    if (wanted >= count)
        return count;
    for (size_t i = 0; i < count; i++)
        claims_add(&draws, (struct claim){ .draw = random_bits(key, organism_id(organisms[i])) });
    claims_sort(&draws);
    for (size_t i = 0; i < count; i++)
        if (random_bits(key, organism_id(organisms[i])) < draws.list[wanted].draw)
            organisms[kept++] = organisms[i];
    claims_free(&draws);
    return kept;
}
