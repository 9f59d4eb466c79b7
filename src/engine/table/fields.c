#include "engine/table/fields.h"

#include <assert.h>
#include <string.h>

#include "engine/model.h"

/* The engine's own columns measure a "length" or an "energy", which a model may name better. */
static const char *unit_of(const struct model *model, const struct field *field)
{
    if (!field->unit)
        return "";
    if (model->length_unit && strcmp(field->unit, "length") == 0)
        return model->length_unit;
    return model->energy_unit && strcmp(field->unit, "energy") == 0 ? model->energy_unit
                                                                    : field->unit;
}

static void add_column(struct table *table, const struct field *field, size_t element)
{
    assert(table->column_count < TABLE_MAX_COLUMNS);
    struct table_column *column = &table->columns[table->column_count++];
    const char *help = field->element_help ? field->element_help(element) : field->help;

    *column = (struct table_column){ .type = field->type,
                                     .unit = unit_of(table->model, field),
                                     .help = help ? help : "",
                                     .names = &field->names,
                                     .plotted = field->plotted };
    if (field->family > 0)
        field->element_name(element, column->name);
    else
        text_copy(column->name, sizeof column->name, field->name);
}

void table_add_fields(struct table *table, struct fields fields)
{
    for (size_t i = 0; i < fields.count; i++)
        for (size_t element = 0; element == 0 || element < fields.list[i].family; element++)
            add_column(table, &fields.list[i], element);
}

void offer_causes(struct name_search *search)
{
    for (size_t i = 0; i < search->model->cause_count; i++)
        name_search_offer(search, search->model->causes[i]);
    name_search_offer(search, CULLED_NAME);
}

void offer_habitats(struct name_search *search)
{
    for (size_t i = 0; i < search->model->habitats.count; i++)
        name_search_offer(search, search->model->habitats.looks[i].name);
}
