/* What every model in the registry owes the engine. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "models/registry.h"
#include "unit/unit.h"

enum { TICKS = 600 };

static struct world *small_world(int index)
{
    const struct model *model = registry_models()[index];

    if (strcmp(model->name, "planet") == 0)
        return unit_world(model, 1, SETTINGS("world.width=48", "world.height=24"));
    return unit_world(model, 1, NULL);
}

struct digest {
    const struct table *table;
    uint64_t hash;
};

static void digest_row(struct row *row)
{
    struct digest *digest = row->context;

    if (row->count != digest->table->column_count)
        ck_abort_msg("a row of %s has %zu cells", digest->table->def->name, row->count);
    for (size_t i = 0; i < row->count; i++) {
        static const enum cell_type cell_of[] = { CELL_WHOLE, CELL_REAL, CELL_TEXT };
        const struct cell *cell = &row->cells[i];
        uint64_t bits;

        if (cell->type == CELL_EMPTY)
            continue;
        if (cell->type != cell_of[digest->table->columns[i].type] || isinf(cell->real))
            ck_abort_msg("%s has a wrong kind of value", digest->table->columns[i].name);
        memcpy(&bits, &cell->real, sizeof bits);
        digest->hash = random_bits(digest->hash, bits + (uint64_t)cell->whole);
        for (const char *c = cell->text; c && *c; c++)
            digest->hash = random_bits(digest->hash, (unsigned char)*c);
    }
}

static uint64_t table_digest(const struct world *world, const char *name)
{
    static struct table table;
    struct digest digest = { .table = &table };
    struct row row = { .take = digest_row, .context = &digest };
    struct error error;

    ck_assert(table_open(&table, world->model, name, &error));
    table_emit(&table, world, &row);
    return digest.hash;
}

static void count_shape(struct scene *scene, const struct shape *shape)
{
    if (!isfinite(shape->x + shape->y + shape->radius + shape->to_x + shape->to_y))
        ck_abort_msg("a shape is nowhere");
    ++*(size_t *)scene->context;
}

static void look_at_everything(const struct world *world)
{
    static struct sheet sheet;
    const struct model *model = world->model;
    const struct extent extent = world_extent(world);
    size_t shapes = 0, seen = 0;
    struct scene scene = {
        .scale = 0.1, .ground_life = true, .draw = count_shape, .context = &shapes
    };

    scene_draw_world(&scene, world);
    ck_assert_int_ge((int64_t)shapes, world->tally.alive);
    for (size_t i = 0; i < model->layer_count; i++)
        for (int step = 0; step < 100; step++)
            layer_look(&model->layers[i], world, extent.width * step / 100,
                       extent.height * step / 100);
    for (struct organism each = { 0 }; organism_next(world, &each);) {
        if (seen++ % 16 != 0)
            continue;
        sheet.item_count = sheet.cell_count = 0;
        model->describe(world, each, &sheet);
        ck_assert_uint_gt(sheet.item_count, 0);
        if (model->draw_overlay)
            model->draw_overlay(world, each, &scene);
    }
    for (size_t i = 0; table_def_at(model, i); i++)
        table_digest(world, table_def_at(model, i)->name);
}

/* Kills the youngest organism, culls, and releases copies of the one that was killed. */
static void meddle(struct world *world)
{
    const struct genome_def *def = &world->model->genome;
    void *genome = params_create(&def->table);
    size_t count;
    struct organism *living = organisms_by_id(world, &count);
    char action[128];

    ck_assert_uint_gt(count, 0);
    const struct organism_view view = organism_view(world, living[count - 1]);
    const uint64_t id = organism_id(living[count - 1]);
    def->read(world, living[count - 1], genome);
    scenario_add_genome(world->scenario, "copy", "Copy", genome);
    free(genome);
    free(living);
    snprintf(action, sizeof action, "kill %" PRIu64, id);
    unit_act(world, action);
    ck_assert_int_eq(world->tally.alive, (int64_t)count - 1);
    unit_act(world, "cull 0.1");

    const int64_t before = world->tally.alive;
    snprintf(action, sizeof action, "release copy 5 %.2f %.2f", view.x, view.y);
    unit_act(world, action);
    ck_assert_int_gt(world->tally.alive, before);
}

START_TEST(order_threads_and_looking_change_nothing)
{
    struct world *plain = small_world(_i), *tried = small_world(_i);
    const struct table_def *def;

    tried->shuffle_rows = true;
    tried->threads = 3;
    for (int part = 0; part < 4; part++) {
        look_at_everything(tried);
        for (int tick = 0; tick < TICKS / 4; tick++) {
            unit_run(plain, 1);
            unit_run(tried, 1);
        }
        ck_assert_msg(world_hash(plain) == world_hash(tried), "%s, by tick %" PRId64,
                      plain->model->name, plain->now.tick);
        if (part == 1) {
            meddle(plain);
            meddle(tried);
        }
    }
    for (size_t i = 0; (def = table_def_at(plain->model, i)) != NULL; i++)
        ck_assert_msg(table_digest(plain, def->name) == table_digest(tried, def->name), "%s of %s",
                      def->name, plain->model->name);
    world_free(plain);
    world_free(tried);
}
END_TEST

START_TEST(the_record_passes_its_own_checks)
{
    struct world *world = small_world(_i);
    struct error error;

    unit_run(world, TICKS / 2);
    ck_assert_int_eq(food_web_unrecorded(world), 0);
    ck_assert_uint_le(CAUSE_FIRST + world->model->cause_count, MAX_CAUSES);
    ck_assert_msg(world_rebuild(world, &error), "%s", error.text);
    unit_act(world, "cull 1");
    ck_assert_int_eq(world->tally.alive, 0);
    ck_assert_double_eq(unit_stat(world, "species"), 0);
    unit_run(world, 40);
    look_at_everything(world);
    world_free(world);
}
END_TEST

START_TEST(every_setting_and_column_is_explained_and_unique)
{
    static struct table table;
    const struct model *model = registry_models()[_i];
    void *values = params_create(&model->params);
    struct buffer text = { 0 };
    struct setting found;
    struct error error;
    size_t first;

    ck_assert(params_find(&model->params, values, "world.width", &found, &error));
    ck_assert(params_find(&model->params, values, "world.height", &found, &error));
    for (struct setting each = { 0 }; params_next(&model->params, values, &each);) {
        ck_assert_msg(each.help && *each.help, "%s has no help", each.key);
        ck_assert(params_find(&model->params, values, each.key, &found, &error));
        ck_assert_msg(found.offset == each.offset, "%s is there twice", each.key);
        buffer_clear(&text);
        setting_format(&each, values, &text);
        ck_assert_msg(setting_parse(&each, values, buffer_text(&text), &error), "%s", error.text);
    }
    for (size_t i = 0; table_def_at(model, i); i++) {
        ck_assert(table_open(&table, model, table_def_at(model, i)->name, &error));
        for (size_t column = 0; column < table.column_count; column++) {
            const char *name = table.columns[column].name;

            ck_assert_msg(*table.columns[column].help, "%s has no help", name);
            ck_assert(table_find_column(&table, name, &first, &error));
            ck_assert_msg(first == column, "%s is in %s twice", name, table.def->name);
        }
    }
    buffer_free(&text);
    free(values);
}
END_TEST

static void wipe_record(const struct rows *rows)
{
    for (size_t i = 0; i < rows->def->column_count; i++) {
        const struct column *column = &rows->def->columns[i];

        /* The engine counts each species' members, and so needs to know whose they are. */
        if (column->role == ROLE_RECORD && strcmp(column->name, "species") != 0 && rows->count > 0)
            memset(rows_data(rows, column), 0, rows->count * column->size * column->width);
    }
}

START_TEST(no_rule_reads_the_record)
{
    struct world *plain = small_world(_i), *wiped = small_world(_i);
    const struct model *model = wiped->model;

    for (int tick = 0; tick < TICKS; tick++) {
        /* A store that starts with no state belongs to the observer, which does read it. */
        for (const struct store_def *def = model->stores; def < model->stores + model->store_count;
             def++)
            if (def->columns[0].role == ROLE_STATE)
                wipe_record((const void *)((const char *)wiped->state + def->offset));
        unit_run(wiped, 1);
    }
    unit_run(plain, TICKS);
    ck_assert_uint_eq(world_hash(plain), world_hash(wiped));
    world_free(plain);
    world_free(wiped);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    int models = 0;

    while (registry_models()[models])
        models++;
    tcase_add_loop_test(tests, order_threads_and_looking_change_nothing, 0, models);
    tcase_add_loop_test(tests, no_rule_reads_the_record, 0, models);
    tcase_add_loop_test(tests, the_record_passes_its_own_checks, 0, models);
    tcase_add_loop_test(tests, every_setting_and_column_is_explained_and_unique, 0, models);
}
