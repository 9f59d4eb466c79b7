#include "engine/table/table.h"

#include <assert.h>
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
        return &common_tables[index];
    index -= COMMON_TABLE_COUNT;
    return index < model->table_count ? &model->tables[index] : NULL;
}

static void add_column(struct table *table, const struct field *field, size_t element)
{
    assert(table->column_count < TABLE_MAX_COLUMNS);
    struct table_column *column = &table->columns[table->column_count++];
    const char *help = field->element_help ? field->element_help(element) : field->help;

    *column = (struct table_column){ .type = field->type,
                                     .unit = field->unit ? field->unit : "",
                                     .help = help ? help : "",
                                     .names = &field->names,
                                     .plotted = field->plotted };
    if (field->family > 0)
        field->element_name(element, column->name);
    else
        text_copy(column->name, sizeof column->name, field->name);
}

static void add_columns(struct table *table, struct fields fields)
{
    for (size_t i = 0; i < fields.count; i++)
        for (size_t element = 0; element == 0 || element < fields.list[i].family; element++)
            add_column(table, &fields.list[i], element);
}

void table_open_def(struct table *table, const struct model *model, const struct table_def *def)
{
    table->model = model;
    table->def = def;
    table->column_count = 0;
    if (def->each_organism)
        add_columns(table, (struct fields)FIELDS(organism_prefix));
    add_columns(table, def->fields);
    add_columns(table, table_extension(model, def));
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
