#include "engine/table/table.h"

#include <stdlib.h>

#include "base/text.h"
#include "engine/world.h"

/* clang-format off */
static const struct field organism_prefix[ORGANISM_PREFIX_COLUMNS] = {
    { .name = "tick", .type = FIELD_WHOLE, .unit = "ticks", .help = "When the row was taken" },
    { .name = "id", .type = FIELD_WHOLE, .help = "The organism; an id is never used twice" },
    { .name = "species", .type = FIELD_WHOLE, .help = "The id of its species" },
};
/* clang-format on */

void row_identity(struct row *row, const struct world *world, struct organism organism)
{
    row_whole(row, world->now.tick);
    row_id(row, organism_id(organism));
    row_id(row, organism_species(organism));
}

const struct table_def *table_def_at(const struct model *model, size_t index)
{
    if (index < COMMON_TABLE_COUNT)
        return common_tables[index];
    index -= COMMON_TABLE_COUNT;
    return index < model->table_count ? &model->tables[index] : NULL;
}

void table_open_def(struct table *table, const struct model *model, const struct table_def *def)
{
    table->model = model;
    table->def = def;
    table->column_count = 0;
    if (def->each_organism)
        table_add_fields(table, (struct fields)FIELDS(organism_prefix));
    table_add_fields(table, def->fields);
    if (def->more_columns)
        def->more_columns(table);
}

bool table_open(struct table *table, const struct model *model, const char *name,
                struct error *error)
{
    struct suggestion nearest = { .typed = name };
    const struct table_def *def;

    if (!markers_check_request(model, name, error))
        return false;
    for (size_t i = 0; (def = table_def_at(model, i)) != NULL; i++) {
        if (text_same_name(def->name, name)) {
            table_open_def(table, model, def);
            return true;
        }
        suggestion_offer(&nearest, def->name);
    }
    return error_input(error, "%s has no table \"%s\"; %s", model->name, name,
                       suggestion_phrase(&nearest, "`biotope export columns` lists them"));
}

bool table_find_column(const struct table *table, const char *name, size_t *column,
                       struct error *error)
{
    struct suggestion nearest = { .typed = name };

    for (*column = 0; *column < table->column_count; ++*column)
        if (text_same_name(table->columns[*column].name, name))
            return true;
    for (size_t i = 0; i < table->column_count; i++)
        suggestion_offer(&nearest, table->columns[i].name);
    return error_input(error, "the table %s has no column \"%s\"; %s", table->def->name, name,
                       suggestion_phrase(&nearest, "`biotope export columns` lists them"));
}

void table_emit(const struct table *table, const struct world *world, struct row *row)
{
    size_t count;

    row->count = 0;
    if (table->def->emit) {
        table->def->emit(world, row);
        return;
    }

    struct organism *organisms = organisms_by_id(world, &count);
    for (size_t i = 0; i < count; i++) {
        row_identity(row, world, organisms[i]);
        table->def->each_organism(world, organisms[i], row);
        row_end(row);
    }
    free(organisms);
}

int64_t table_next_serial(const struct table *table, const struct world *world)
{
    return table->def->next_serial(world);
}
