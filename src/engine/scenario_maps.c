#include "engine/scenario_maps.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"

const struct raster_map *scenario_map(const struct scenario *scenario, const struct map_def *def)
{
    for (size_t i = 0; i < scenario->map_count; i++)
        if (scenario->maps[i].param->map == def)
            return &scenario->maps[i].raster;
    return NULL;
}

void scenario_put_map(struct scenario *scenario, const struct param *param, struct raster_map *map)
{
    struct held_map *maps = memory_resize(scenario->maps, scenario->map_count + 1, sizeof *maps);
    size_t count = 0;

    for (size_t i = 0; i < scenario->map_count; i++) {
        if (maps[i].param == param)
            raster_free(&maps[i].raster);
        else
            maps[count++] = maps[i];
    }
    if (map) {
        size_t place = count++;

        /* In the order of the parameters, so that equal scenarios are written alike. */
        for (; place > 0 && maps[place - 1].param > param; place--)
            maps[place] = maps[place - 1];
        maps[place] = (struct held_map){ param, *map };
        *map = (struct raster_map){ 0 };
    }
    scenario->maps = maps;
    scenario->map_count = count;
}

const struct param *scenario_map_param(const struct scenario *scenario, const char *key)
{
    const struct param_table *table = &scenario->model->params;

    for (size_t i = 0; i < table->count; i++)
        if (table->params[i].map && text_same_name(table->params[i].name, key))
            return &table->params[i];
    return NULL;
}

char *scenario_map_file(const struct scenario *scenario, const struct param *param)
{
    return (char *)scenario->params + param->offset;
}

bool map_check_range(const struct raster_map *map, const struct map_def *def, struct error *error)
{
    for (size_t cell = 0; !map->is_grey && cell < raster_cell_count(map); cell++)
        if (map->values[cell] < def->min || map->values[cell] > def->max)
            return error_input(error,
                               "the value at x %zu, y %zu is %g; give values from %g to %g %s, and "
                               "mark a missing one as NODATA_value or leave it empty",
                               cell % (size_t)map->columns, cell / (size_t)map->columns,
                               map->values[cell], def->min, def->max, def->unit);
    return true;
}

/* The value of the parameter NAME_low or NAME_high. */
static double grey_limit(const struct scenario *scenario, const struct param *param,
                         const char *end)
{
    char key[PARAM_KEY_SIZE];
    struct setting setting;
    struct error unknown;
    double value = 0;

    snprintf(key, sizeof key, "%s_%s", param->name, end);
    if (params_find(&scenario->model->params, scenario->params, key, &setting, &unknown))
        memcpy(&value, (const char *)scenario->params + setting.offset, sizeof value);
    return value;
}

static float rounded(const struct map_def *def, double value)
{
    const double steps = floor(value * def->steps_in_unit + 0.5);

    /* Rounding must not sink low land. */
    return (float)((def->has_shore && value > 0 ? maths_max(steps, 1) : steps) /
                   def->steps_in_unit);
}

void scenario_fit_map(const struct scenario *scenario, const struct held_map *held,
                      struct raster_map *fitted)
{
    const struct extent extent = scenario->model->extent(scenario->params);
    const struct map_def *def = held->param->map;
    struct raster_map source = held->raster;

    if (source.is_grey) {
        const double low = grey_limit(scenario, held->param, "low");
        const double high = grey_limit(scenario, held->param, "high");

        raster_copy(&source, &held->raster);
        for (size_t cell = 0; cell < raster_cell_count(&source); cell++)
            source.values[cell] = (float)(low + (high - low) * source.values[cell] / RASTER_WHITE);
    }
    *fitted = source;
    fitted->is_grey = false;
    fitted->columns = (int32_t)maths_min(source.columns, extent.width / extent.tile);
    fitted->rows = (int32_t)maths_min(source.rows, extent.height / extent.tile);
    fitted->cell_width *= (double)source.columns / fitted->columns;
    fitted->cell_height *= (double)source.rows / fitted->rows;
    fitted->values = memory_zeroed(raster_cell_count(fitted), sizeof *fitted->values);
    raster_resample(&source, def->has_shore, fitted->columns, fitted->rows, fitted->values);
    for (size_t cell = 0; cell < raster_cell_count(fitted); cell++)
        fitted->values[cell] = rounded(def, fitted->values[cell]);
    if (held->raster.is_grey)
        raster_free(&source);
}

void scenario_fit_maps(struct scenario *scenario)
{
    for (size_t i = 0; i < scenario->map_count; i++) {
        struct raster_map fitted;

        scenario_fit_map(scenario, &scenario->maps[i], &fitted);
        raster_free(&scenario->maps[i].raster);
        scenario->maps[i].raster = fitted;
    }
}
