/*
 * The input is the records that a save unpacks to, so no checksum stands in the way. A world that
 * is accepted is looked at in every way, culled and run.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "io/config/scenario_file.h"
#include "io/export/table_writer.h"
#include "io/save/save_file.h"
#include "models/registry.h"

enum { TICKS = 3, SHEETS = 4, PLACES = 8, MOST_ALIVE = 20000, WINDOW = 16 };

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t most);

/* Most changes keep every length, and pick a record at random, so that a counter is tried as often
 * as a large column. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t most, unsigned seed)
{
    static const uint8_t edges[] = { 0, 1, 0x3f, 0x40, 0x7f, 0x80, 0xf0, 0xff };
    struct random stream = random_stream(seed, 0);
    struct cursor records = cursor_over(bytes, size), chosen = { 0 };
    uint32_t seen = 0;

    for (struct record record; record_next(&records, &record);)
        if (record.fields.left > 0 && random_below(&stream, ++seen) == 0)
            chosen = record.fields;
    if (seen == 0 || random_chance(&stream, 0.05))
        return LLVMFuzzerMutate(bytes, size, most);
    const size_t skip = random_below(&stream, (uint32_t)chosen.left), left = chosen.left - skip;
    uint8_t *at = bytes + (chosen.at - bytes) + skip;

    if (random_chance(&stream, 0.2))
        memset(at, edges[random_below(&stream, sizeof edges)], left);
    else if (random_chance(&stream, 0.5))
        *at = edges[random_below(&stream, sizeof edges)];
    else
        LLVMFuzzerMutate(at, left < WINDOW ? left : WINDOW, left < WINDOW ? left : WINDOW);
    return size;
}

static void ignore_shape(struct scene *scene, const struct shape *shape)
{
    (void)scene;
    (void)shape;
}

static void ignore_row(struct row *row)
{
    (void)row;
}

static void look_at_map(const struct world *world, struct scene *scene, struct buffer *text)
{
    const struct model *model = world->model;
    const struct extent extent = world_extent(world);

    scene_draw_world(scene, world);
    if (model->describe_time)
        model->describe_time(world, text);
    for (int place = 0; place < PLACES; place++) {
        const double x = extent.width * place / PLACES, y = extent.height * place / PLACES;

        for (size_t i = 0; i < model->layer_count; i++)
            layer_look(&model->layers[i], world, x, y);
        if (model->describe_place)
            model->describe_place(world, x, y, text);
    }
}

static void look_at_organisms(const struct world *world, struct scene *scene, struct buffer *text)
{
    static struct sheet sheet;
    const struct model *model = world->model;
    int64_t seen = 0;

    for (struct organism each = { 0 }; organism_next(world, &each);) {
        if (seen++ % (world->tally.alive / SHEETS + 1) != 0)
            continue;
        void *genome = params_create(&model->genome.table);

        model->genome.read(world, each, genome);
        genome_write(model, "Copy", genome, text);
        free(genome);
        sheet.item_count = sheet.cell_count = 0;
        model->describe(world, each, &sheet);
        if (model->describe_species && organism_species(each) != 0)
            model->describe_species(world, organism_species(each), &sheet);
        if (model->draw_overlay)
            model->draw_overlay(world, each, scene);
    }
}

static void look(const struct world *world)
{
    static struct table table;
    static struct row row = { .take = ignore_row };
    struct scene scene = { .scale = 0.1, .ground_life = true, .draw = ignore_shape };
    struct buffer text = { 0 };
    struct series series;
    struct error error;

    look_at_map(world, &scene, &text);
    look_at_organisms(world, &scene, &text);
    buffer_free(&text);
    for (size_t i = 0; table_def_at(world->model, i); i++)
        if (table_open(&table, world->model, table_def_at(world->model, i)->name, &error))
            table_emit(&table, world, &row);
    for (size_t i = 0; i < 2 * world->series.rows.count; i++)
        series_read(world, i / 2, i % 2 ? SPAN_ALL : SPAN_RECENT, &series);
}

static void fail(const char *what, const struct error *error)
{
    fprintf(stderr, "%s: %s\n", what, error->text);
    abort();
}

static void run(struct world *world)
{
    struct error error;

    scenario_add_intervention(world->scenario, world->now.tick + 1, "cull 0.2", false, &error);
    for (int tick = 0; tick < TICKS; tick++)
        if (world->tally.alive > MOST_ALIVE || !world_tick(world, &error))
            return;
    if (!world_audit(world, &error))
        fail("the books do not balance", &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct save save = { 0 };
    struct error error;

    if (save_read_records(registry_models(), cursor_over(bytes, size), 1, &save, &error)) {
        for (size_t i = 0; i < save.checkpoint_count; i++)
            world_free(checkpoint_restore(&save.checkpoints[i], save.world->scenario, 1, &error));
        look(save.world);
        run(save.world);
    }
    save_free(&save);
    return 0;
}
