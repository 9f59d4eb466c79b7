#include "io/export/export_tables.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "engine/chronicle/chronicle.h"
#include "engine/world.h"

static void row_optional_text(struct row *row, const char *text)
{
    row_text(row, text ? text : "");
}

static void row_bound(struct row *row, const struct param *param, double bound)
{
    if (param->type == PARAM_WHOLE)
        row_whole(row, bound >= 0x1p63 ? INT64_MAX : (int64_t)bound);
    else if (param->type == PARAM_REAL || param->type == PARAM_PAIR)
        row_real(row, bound);
    else
        row_empty(row);
}

static void emit_params(const struct world *world, struct row *row)
{
    struct buffer value = { 0 }, initial = { 0 };

    for (struct setting setting = { 0 };
         params_next(&world->model->params, world->params, &setting);) {
        buffer_clear(&value);
        buffer_clear(&initial);
        setting_format(&setting, world->params, &value);
        setting_format_initial(&setting, &initial);
        row_text(row, setting.key);
        row_text(row, buffer_text(&value));
        row_text(row, buffer_text(&initial));
        row_bound(row, setting.param, setting.param->min);
        row_bound(row, setting.param, setting.param->max);
        row_optional_text(row, setting.param->unit);
        row_optional_text(row, setting.help);
        row_end(row);
    }
    buffer_free(&value);
    buffer_free(&initial);
}

static void row_column(struct row *row, const char *table, const char *name, enum field_type type,
                       const char *unit, const char *help)
{
    static const char *const type_names[] = {
        [FIELD_WHOLE] = "whole", [FIELD_REAL] = "real", [FIELD_TEXT] = "text"
    };

    row_text(row, table);
    row_text(row, name);
    row_text(row, type_names[type]);
    row_optional_text(row, unit);
    row_optional_text(row, help);
    row_end(row);
}

static void emit_columns(const struct world *world, struct row *row)
{
    struct table *table = memory_zeroed(1, sizeof *table);
    const struct table_def *def;
    struct error error;

    for (size_t i = 0; (def = table_def_at(world->model, i)); i++) {
        if (!table_open(table, world->model, def->name, &error))
            continue;
        for (size_t j = 0; j < table->column_count; j++) {
            const struct table_column *column = &table->columns[j];
            row_column(row, def->name, column->name, column->type, column->unit, column->help);
        }
    }
    for (size_t i = 0; (def = export_tables[i]); i++) {
        for (size_t j = 0; j < def->fields.count; j++) {
            const struct field *field = &def->fields.list[j];
            row_column(row, def->name, field->name, field->type, field->unit, field->help);
        }
    }
    free(table);
}

static void emit_layers(const struct world *world, struct row *row)
{
    for (size_t i = 0; i < world->model->layer_count; i++) {
        const struct layer *layer = &world->model->layers[i];

        row_text(row, layer->name);
        row_real(row, layer->classes ? NAN : layer->low);
        row_real(row, layer->classes ? NAN : layer->high);
        row_optional_text(row, layer->unit);
        row_optional_text(row, layer->help);
        row_end(row);
    }
}

static void emit_points(const char *name, const struct series *series, int64_t before,
                        struct row *row)
{
    for (size_t i = 0; i < series->count; i++) {
        const int64_t tick = series->first_tick + (int64_t)i * series->interval;

        if (tick < before && !isnan(series->values[i])) {
            row_whole(row, tick);
            row_text(row, name);
            row_real(row, series->values[i]);
            row_end(row);
        }
    }
}

static void emit_history(const struct world *world, struct row *row)
{
    for (size_t i = 0; i < world->series.rows.count; i++) {
        struct series all, recent;

        series_read(world, i, SPAN_ALL, &all);
        series_read(world, i, SPAN_RECENT, &recent);
        emit_points(world->series.name[i], &all, recent.first_tick, row);
        emit_points(world->series.name[i], &recent, INT64_MAX, row);
    }
}

static void emit_lineage(const struct world *world, struct row *row)
{
    const struct lineage *lineage = &world->lineage;

    for (size_t i = 0; i < lineage->rows.count; i++) {
        char ancestors[TEXT_NUMBER_SIZE] = "[none]";

        if (lineage_row(lineage, lineage->parent[i]) != NO_ROW)
            snprintf(ancestors, sizeof ancestors, "[%" PRIu32 "]", lineage->parent[i]);
        row_whole(row, lineage->id[i]);
        row_text(row, ancestors);
        row_whole(row, lineage->origin_tick[i]);
        if (lineage->end_tick[i] == STILL_ALIVE)
            row_text(row, "none");
        else
            row_whole(row, lineage->end_tick[i]);
        row_text(row, lineage->name[i]);
        row_text(row, diet_names[lineage->diet[i]]);
        row_whole(row, lineage->population[i]);
        row_whole(row, lineage->peak[i]);
        row_end(row);
    }
}

/* clang-format off */
#define FIELD(column, field_type, its_unit, text) \
    { .name = (column), .type = (field_type), .unit = (its_unit), .help = (text) }

static const struct field param_fields[] = {
    FIELD("name", FIELD_TEXT, "", "The key, as --set takes it"),
    FIELD("value", FIELD_TEXT, "", "Its value at this tick"),
    FIELD("default", FIELD_TEXT, "", "Its value where no scenario sets it"),
    FIELD("min", FIELD_REAL, "", "The least that a number may be"),
    FIELD("max", FIELD_REAL, "", "The most that a number may be"),
    FIELD("unit", FIELD_TEXT, "", "What it is measured in"),
    FIELD("help", FIELD_TEXT, "", "What it does"),
};

static const struct field column_fields[] = {
    FIELD("table", FIELD_TEXT, "", "The table that has the column"),
    FIELD("column", FIELD_TEXT, "", "The column's name"),
    FIELD("type", FIELD_TEXT, "", "whole, real or text"),
    FIELD("unit", FIELD_TEXT, "", "What it is measured in"),
    FIELD("help", FIELD_TEXT, "", "What it holds"),
};

static const struct field layer_fields[] = {
    FIELD("name", FIELD_TEXT, "", "The layer, as --layer takes it"),
    FIELD("low", FIELD_REAL, "", "The value at the start of its ramp of colours, if it has one"),
    FIELD("high", FIELD_REAL, "", "The value at the end of the ramp"),
    FIELD("unit", FIELD_TEXT, "", "What it is measured in"),
    FIELD("help", FIELD_TEXT, "", "What it shows"),
};

static const struct field history_fields[] = {
    FIELD("tick", FIELD_WHOLE, "ticks", "When the sample was taken; older ones lie further apart"),
    FIELD("series", FIELD_TEXT, "", "A column of stats, POPULATION.TRAIT, or species.ID"),
    FIELD("value", FIELD_REAL, "", "The sample, good to seven digits"),
};

static const struct field lineage_fields[] = {
    FIELD("id", FIELD_WHOLE, "", "The species"),
    FIELD("ancestor_list", FIELD_TEXT, "", "Its parent in brackets, or [none]"),
    FIELD("origin_time", FIELD_WHOLE, "ticks", "When it arose"),
    FIELD("destruction_time", FIELD_WHOLE, "ticks", "When it died out, or none"),
    FIELD("name", FIELD_TEXT, "", "Its name"),
    FIELD("diet", FIELD_TEXT, "", "plant, herbivore, omnivore or carnivore"),
    FIELD("population", FIELD_WHOLE, "organisms", "How many are alive"),
    FIELD("peak", FIELD_WHOLE, "organisms", "The most that were ever alive"),
};

const struct table_def *const export_tables[] = {
    &(const struct table_def){ .name = "params", .help = "Every parameter, with its value and range",
        .kind = TABLE_FIXED, .fields = FIELDS(param_fields), .emit = emit_params },
    &(const struct table_def){ .name = "columns", .help = "Every column of every table, with its unit",
        .kind = TABLE_FIXED, .fields = FIELDS(column_fields), .emit = emit_columns },
    &(const struct table_def){ .name = "layers", .help = "Every layer of the map",
        .kind = TABLE_FIXED, .fields = FIELDS(layer_fields), .emit = emit_layers },
    &(const struct table_def){ .name = "history", .help = "The plotted series, a row a sample",
        .kind = TABLE_FIXED, .fields = FIELDS(history_fields), .emit = emit_history },
    &(const struct table_def){ .name = "lineage", .help = "The species tree as ALife standard CSV",
        .kind = TABLE_FIXED, .fields = FIELDS(lineage_fields), .emit = emit_lineage },
    &chronicle_table,
    NULL,
};
/* clang-format on */
