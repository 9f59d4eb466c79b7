#include "io/config/scenario_map_files.h"

#include <string.h>

#include "base/text.h"
#include "engine/scenario_maps.h"
#include "io/config/builtin.h"
#include "io/config/settings_writer.h"
#include "io/file.h"
#include "io/maps/ascii_grid.h"
#include "io/maps/map_file.h"

static bool read_named_map(const struct param *param, const char *file, const char *neighbour,
                           struct raster_map *map, struct error *error)
{
    struct buffer path = { 0 };

    for (const struct builtin_scenario *builtin = builtin_maps; builtin->name; builtin++)
        if (param->map->has_shore && text_same_name(builtin->name, file))
            return map_read(builtin->text, strlen(builtin->text), param->map, map, error);
    if (!neighbour)
        return error_input(error, "there is no built-in map \"%s\"", file);
    file_beside(neighbour, file, &path);
    const bool done = map_load(path.data, param->map, map, error);
    buffer_free(&path);
    return done;
}

bool scenario_load_map(struct scenario *scenario, const struct param *param, const char *neighbour,
                       struct error *error)
{
    struct raster_map map;

    if (!param->map)
        return true;
    const char *file = scenario_map_file(scenario, param);
    if (*file && !read_named_map(param, file, neighbour, &map, error))
        return false;
    scenario_put_map(scenario, param, *file ? &map : NULL);
    return true;
}

static bool read_lines(struct scenario *scenario, const struct param *param,
                       const struct node *lines, struct error *error)
{
    struct buffer text = { 0 };
    struct raster_map map;

    for (size_t i = 0; i < lines->count; i++)
        buffer_printf(&text, "%s\n", lines->children[i].text);
    const bool done = map_read(buffer_text(&text), text.size, param->map, &map, error);
    if (done)
        scenario_put_map(scenario, param, &map);
    buffer_free(&text);
    return done || error_prefix(error, "in the map on line %u: ", lines->line);
}

bool scenario_take_map(struct scenario *scenario, const struct param *param, struct node *maps,
                       const char *neighbour, struct error *error)
{
    for (size_t i = 0; maps && i < maps->count; i++) {
        struct node *group = &maps->children[i], *key, *file, *lines;

        if (!node_take(group, "key", NODE_VALUE, &key, error) ||
            !node_take(group, "file", NODE_VALUE, &file, error) ||
            !node_take(group, "lines", NODE_LIST, &lines, error))
            return false;
        if (!key || !file || !lines)
            return error_input(error, "the map on line %u needs key, file and lines", group->line);
        if (scenario_map_param(scenario, key->text) == param &&
            strcmp(file->text, scenario_map_file(scenario, param)) == 0)
            return read_lines(scenario, param, lines, error);
    }
    return scenario_load_map(scenario, param, neighbour, error);
}

static void write_lines(const struct scenario *scenario, const struct held_map *held,
                        struct buffer *text)
{
    struct buffer grid = { 0 };
    struct raster_map fitted;

    scenario_fit_map(scenario, held, &fitted);
    ascii_grid_write(&fitted, &grid);
    for (const char *line = grid.data, *end; (end = strchr(line, '\n')); line = end + 1)
        buffer_printf(text, "            \"%.*s\"%s\n", (int)(end - line), line, end[1] ? "," : "");
    raster_free(&fitted);
    buffer_free(&grid);
}

void scenario_write_maps(const struct scenario *scenario, struct buffer *text)
{
    if (scenario->map_count == 0)
        return;
    buffer_add_text(text, "\n# What is read in place of each map's file, as the lines of an ESRI "
                          "ASCII grid.\nmaps = (\n");
    for (size_t i = 0; i < scenario->map_count; i++) {
        const struct held_map *held = &scenario->maps[i];

        buffer_add_text(text, "    {\n");
        settings_write_text("key", held->param->name, 2, text);
        settings_write_text("file", scenario_map_file(scenario, held->param), 2, text);
        buffer_add_text(text, "        lines = (\n");
        write_lines(scenario, held, text);
        buffer_add_text(text, i + 1 < scenario->map_count ? "        );\n    },\n"
                                                          : "        );\n    }\n");
    }
    buffer_add_text(text, ");\n");
}
