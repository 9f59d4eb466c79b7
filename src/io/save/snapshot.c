#include "io/save/snapshot.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "io/save/columns.h"
#include "io/save/settings.h"

/* Columns that were added since a save may make a store this many times the size of the save. */
enum { MAX_GROWTH = 16 };

static void pack_store(struct compressor *compressor, const struct rows *rows)
{
    struct buffer bytes = { 0 }, fields = { 0 };

    field_add_text(&fields, rows->def->name);
    field_add_number(&fields, rows->count);
    record_add(&bytes, "store", &fields);
    compressor_add(compressor, bytes.data, bytes.size);
    buffer_free(&bytes);
    buffer_free(&fields);
    for (size_t i = 0; i < rows->def->column_count; i++)
        if (rows->def->columns[i].role != ROLE_CACHE)
            column_pack(compressor, rows, &rows->def->columns[i]);
}

static bool is_all_cache(const struct store_def *def)
{
    for (size_t i = 0; i < def->column_count; i++)
        if (def->columns[i].role != ROLE_CACHE)
            return false;
    return true;
}

void snapshot_pack(struct compressor *compressor, const struct world *world)
{
    struct buffer bytes = { 0 };
    const struct rows *rows;

    settings_add_changes(&bytes, &world->model->params, world->scenario->params, world->params);
    compressor_add(compressor, bytes.data, bytes.size);
    buffer_free(&bytes);
    for (size_t i = 0; (rows = world_store(world, i)); i++)
        if (!is_all_cache(rows->def))
            pack_store(compressor, rows);
}

/* Leaves `records` at the store's first column. */
static bool find_store(struct cursor *records, const char *name, struct cursor *fields)
{
    while (record_find(records, "store", fields))
        if (strcmp(cursor_text(fields), name) == 0)
            return true;
    return false;
}

static bool find_column(struct cursor records, const char *name, struct cursor *fields)
{
    for (struct record record; record_next(&records, &record) && record_is(&record, "column");)
        if (strcmp(cursor_text(&record.fields), name) == 0) {
            *fields = record.fields;
            return true;
        }
    return false;
}

/* A damaged save may claim any number of rows, so the count is checked against the bytes that
 * follow. */
static uint64_t most_rows(struct cursor records, const struct rows *rows)
{
    const struct store_def *def = rows->def;
    size_t saved = 0, row_size = 0;

    for (struct record record; record_next(&records, &record) && record_is(&record, "column");)
        saved += record.fields.left;
    for (size_t i = 0; i < def->column_count; i++)
        if (def->columns[i].role != ROLE_CACHE)
            row_size += def->columns[i].size * rows_width(rows, &def->columns[i]);
    return def->kind == STORE_SINGLE ? 1 : row_size > 0 ? MAX_GROWTH * saved / row_size : 0;
}

static bool read_store(struct cursor records, struct rows *rows, struct error *error)
{
    const struct store_def *def = rows->def;
    struct cursor fields;

    if (find_store(&records, def->name, &fields)) {
        const uint64_t count = cursor_up_to(&fields, most_rows(records, rows));

        if (fields.broken)
            return error_input(error, "the save is damaged in its number of %s", def->name);
        if (def->kind != STORE_SINGLE && !rows_resize(rows, count))
            return error_failure(error, "there is not enough memory for the world's %s", def->name);
    }
    for (size_t i = 0; i < def->column_count; i++) {
        const struct column *column = &def->columns[i];

        if (column->role == ROLE_CACHE)
            continue;
        if (!find_column(records, column->name, &fields))
            column_reset(rows, column);
        else if (!column_read(fields, rows, column))
            return error_input(error, "the save is damaged in its column %s.%s", def->name,
                               column->name);
    }
    return true;
}

static bool records_are_whole(struct cursor records)
{
    struct record record;
    bool more = true;

    while (more)
        more = record_next(&records, &record);
    return !records.broken;
}

static bool read_world(struct cursor records, struct world *world, struct error *error)
{
    const struct model *model = world->model;
    struct rows *rows;

    if (!records_are_whole(records))
        return error_damaged(error, "records");
    if (!settings_read_changes(records, &model->params, world->params, error))
        return false;
    for (size_t i = 0; (rows = world_store(world, i)); i++)
        if (!is_all_cache(rows->def) && !read_store(records, rows, error))
            return false;
    return world_rebuild(world, error);
}

struct world *snapshot_read(struct cursor records, const struct scenario *scenario, int threads,
                            struct error *error)
{
    struct world *world = world_create_empty(scenario, threads);

    if (read_world(records, world, error))
        return world;
    world_free(world);
    return NULL;
}

static bool collect(void *context, const void *bytes, size_t size)
{
    if (!buffer_reserve(context, size)) {
        errno = ENOMEM;
        return false;
    }
    buffer_add(context, bytes, size);
    return true;
}

bool checkpoint_take(struct checkpoint *checkpoint, const struct world *world,
                     struct compressor *compressor)
{
    struct buffer bytes = { 0 };

    compressor_begin(compressor, collect, &bytes);
    snapshot_pack(compressor, world);
    if (!compressor_end(compressor)) {
        buffer_free(&bytes);
        return false;
    }
    *checkpoint = (struct checkpoint){ world->now.tick, memory_resize(bytes.data, bytes.size, 1),
                                       bytes.size, world->now.last_id };
    return true;
}

struct world *checkpoint_restore(const struct checkpoint *checkpoint,
                                 const struct scenario *scenario, int threads, struct error *error)
{
    struct buffer bytes = { 0 };
    struct world *world = NULL;

    if (decompress(checkpoint->bytes, checkpoint->size, &bytes, error))
        world = snapshot_read(cursor_over(bytes.data, bytes.size), scenario, threads, error);
    buffer_free(&bytes);
    if (world && world->now.tick != checkpoint->tick) {
        (void)error_damaged(error, "checkpoints");
        world_free(world);
        return NULL;
    }
    return world;
}
