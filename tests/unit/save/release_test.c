/* Two releases of one small model, each of which must open the other's saves. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runner/runner.h"
#include "unit/unit.h"

enum { BEETLES = 5, OLD_GENES = 2, NEW_GENES = 3 };

struct beetle_params {
    double warmth, damp, wind;
};

struct old_beetles {
    struct population all;
    uint8_t *legs;
    float *spots;
    uint16_t (*genome)[OLD_GENES];
};

/* It drops `spots`, adds `wings`, widens `legs`, and puts a new gene between the old two. */
struct new_beetles {
    struct population all;
    double *wings;
    uint16_t (*genome)[NEW_GENES];
    int32_t *legs;
};

struct weather {
    struct rows rows;
    int64_t storms;
};

struct old_state {
    struct old_beetles beetles;
};

struct new_state {
    struct new_beetles beetles;
    struct weather weather;
};

static void old_gene(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%s", index == 0 ? "size" : "speed");
}

static void new_gene(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%s", index == 0 ? "size" : index == 1 ? "shine" : "speed");
}

/* clang-format off */
static const struct param old_params[] = {
    { .name = "warmth", REAL(struct beetle_params, warmth), .max = 9, .initial = 1, .live = true },
    { .name = "damp", REAL(struct beetle_params, damp), .max = 9, .initial = 2 },
};
static const struct param new_params[] = {
    { .name = "wind", REAL(struct beetle_params, wind), .max = 9, .initial = 7 },
    { .name = "warmth", REAL(struct beetle_params, warmth), .max = 9, .initial = 8, .live = true },
};
static const struct column old_columns[] = {
    POPULATION_COLUMNS,
    { COLUMN("legs", struct old_beetles, legs, ROLE_STATE) },
    { COLUMN("spots", struct old_beetles, spots, ROLE_STATE) },
    { ARRAY_COLUMN("genome", struct old_beetles, genome, ROLE_STATE), .element_name = old_gene },
};
static const struct column new_columns[] = {
    { COLUMN("wings", struct new_beetles, wings, ROLE_STATE), .initial = 2.5 },
    { ARRAY_COLUMN("genome", struct new_beetles, genome, ROLE_STATE), .element_name = new_gene, .initial = 500 },
    { COLUMN("legs", struct new_beetles, legs, ROLE_STATE) },
    POPULATION_COLUMNS,
};
static const struct column weather_columns[] = {
    { SINGLE("storms", struct weather, storms, ROLE_STATE), .initial = -3 },
};
static const struct store_def old_stores[] = {
    STORE("beetles", struct old_state, beetles, STORE_SET, old_columns),
};
static const struct store_def new_stores[] = {
    STORE("weather", struct new_state, weather, STORE_SINGLE, weather_columns),
    STORE("beetles", struct new_state, beetles, STORE_SET, new_columns),
};
static const struct population_def populations[] = { { .name = "beetles" } };
/* clang-format on */

static struct extent extent(const void *params)
{
    (void)params;
    return (struct extent){ .width = 1, .height = 1 };
}

static bool populate(struct world *world, struct error *error)
{
    struct old_beetles *beetles = world->state;
    const uint32_t species = lineage_add(world, (struct new_species){ .name = "Beetle" });

    (void)error;
    for (int i = 0; i < BEETLES; i++) {
        const size_t row = rows_add(&beetles->all.rows);

        organism_born(world, &beetles->all, row, (struct birth){ .species = species });
        beetles->legs[row] = (uint8_t)(200 + i);
        beetles->spots[row] = 0.5F;
        beetles->genome[row][0] = (uint16_t)(1000 + i);
        beetles->genome[row][1] = (uint16_t)(2000 + i);
    }
    return true;
}

static bool rebuild(struct world *world, struct error *error)
{
    (void)world;
    (void)error;
    return true;
}

static bool reserve(struct world *world)
{
    (void)world;
    return true;
}

static void tick(struct world *world)
{
    (void)world;
}

static void stored(const struct world *world, int64_t held[LEDGER_ACCOUNTS])
{
    (void)world;
    (void)held;
}

static void stats(const struct world *world, struct row *row)
{
    (void)world;
    (void)row;
}

static void view(const struct world *world, struct organism organism, struct organism_view *seen)
{
    (void)world;
    seen->energy = (int64_t)organism.row;
}

static struct model old_release(void)
{
    return (struct model){
        .name = "beetle",
        .rules_version = 1,
        .sample_every = 1,
        .report_every = 1,
        .params = PARAM_TABLE(struct beetle_params, old_params),
        .extent = extent,
        .state_size = sizeof(struct old_state),
        .stores = old_stores,
        .store_count = COUNT_OF(old_stores),
        .populations = populations,
        .population_count = 1,
        .populate = populate,
        .rebuild = rebuild,
        .reserve = reserve,
        .tick = tick,
        .quanta = 1,
        .stored = stored,
        .stats = stats,
        .view = view,
    };
}

static struct model new_release(void)
{
    struct model model = old_release();

    model.params = (struct param_table)PARAM_TABLE(struct beetle_params, new_params);
    model.state_size = sizeof(struct new_state);
    model.stores = new_stores;
    model.store_count = COUNT_OF(new_stores);
    return model;
}

static struct model old_model, new_model;
static const struct model *const old_models[] = { &old_model, NULL };
static const struct model *const new_models[] = { &new_model, NULL };
static char path[64];
static struct error error;

static struct runner *open_plan(struct run_plan plan)
{
    plan.forever = true;
    plan.save_path = path;
    plan.rewind_bytes = 1 << 20;
    struct runner *runner = runner_open(&plan, &error);
    ck_assert_msg(runner, "%s", error.text);
    return runner;
}

static void seek(struct runner *runner, int64_t to)
{
    ck_assert_msg(runner_seek(runner, to, NULL, NULL, &error), "%s", error.text);
    ck_assert_int_eq(runner_world(runner)->now.tick, to);
}

static void finish(struct runner *runner)
{
    ck_assert_msg(runner_finish(runner, &error), "%s", error.text);
    runner_free(runner);
}

static void save_with_old_release(void)
{
    old_model = old_release();
    new_model = new_release();
    strcpy(path, "/tmp/biotope-release-XXXXXX");
    close(mkstemp(path));

    struct scenario *scenario = scenario_create(&old_model);
    struct runner *runner = open_plan((struct run_plan){ .scenario = scenario });
    seek(runner, 10);
    ck_assert_msg(runner_intervene(runner, "set warmth=0.1", &error), "%s", error.text);
    seek(runner, 20);
    finish(runner);
    scenario_free(scenario);
}

static void remove_save(void)
{
    unlink(path);
}

START_TEST(a_new_parameter_column_store_and_gene_take_their_defaults)
{
    struct runner *runner = open_plan((struct run_plan){ .models = new_models, .world = path });
    const struct world *world = runner_world(runner);
    const struct beetle_params *first = world->scenario->params, *live = world->params;
    const struct new_state *state = world->state;

    ck_assert_ptr_null(runner_take_notice(runner));
    ck_assert(first->warmth == 1 && live->warmth == 0.1 && live->wind == 7);
    ck_assert_uint_eq(state->weather.rows.count, 1);
    ck_assert_int_eq(state->weather.storms, -3);
    ck_assert_uint_eq(state->beetles.all.rows.count, BEETLES);
    for (int i = 0; i < BEETLES; i++) {
        ck_assert(state->beetles.wings[i] == 2.5);
        ck_assert_int_eq(state->beetles.legs[i], 200 + i);
        ck_assert_int_eq(state->beetles.genome[i][0], 1000 + i);
        ck_assert_int_eq(state->beetles.genome[i][1], 500);
        ck_assert_int_eq(state->beetles.genome[i][2], 2000 + i);
    }
    runner_free(runner);
}

START_TEST(the_old_release_finds_its_own_genes_in_a_newer_save)
{
    finish(open_plan((struct run_plan){ .models = new_models, .world = path }));

    struct runner *runner = open_plan((struct run_plan){ .models = old_models, .world = path });
    const struct old_beetles *beetles = runner_world(runner)->state;
    for (int i = 0; i < BEETLES; i++) {
        ck_assert_int_eq(beetles->legs[i], 200 + i);
        ck_assert(beetles->spots[i] == 0);
        ck_assert_int_eq(beetles->genome[i][1], 2000 + i);
    }
    runner_free(runner);
}

START_TEST(changed_rules_are_told_and_close_the_past)
{
    struct buffer status = { 0 };

    new_model.rules_version = 2;
    ck_assert(runner_describe_save(new_models, path, &status, &error));
    ck_assert_ptr_nonnull(strstr(status.data, "its future will differ"));
    buffer_free(&status);

    struct runner *runner = open_plan((struct run_plan){ .models = new_models, .world = path });
    ck_assert_ptr_nonnull(strstr(runner_take_notice(runner), "its future will differ"));
    ck_assert_ptr_null(runner_take_notice(runner));
    seek(runner, 30);
    finish(runner);

    runner = open_plan((struct run_plan){ .models = new_models, .world = path });
    ck_assert_ptr_null(runner_take_notice(runner));
    seek(runner, 20);
    ck_assert(!runner_seek(runner, 19, NULL, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "before tick 20"));
    seek(runner, 21);
    runner_free(runner);
}

START_TEST(a_model_that_is_gone_is_named)
{
    new_model.name = "weevil";
    ck_assert_ptr_null(
        runner_open(&(struct run_plan){ .models = new_models, .world = path }, &error));
    ck_assert_int_eq(error.status, EXIT_BAD_INPUT);
    ck_assert_ptr_nonnull(strstr(error.text, "beetle"));
}

void unit_add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, save_with_old_release, remove_save);
    tcase_add_test(tests, a_new_parameter_column_store_and_gene_take_their_defaults);
    tcase_add_test(tests, the_old_release_finds_its_own_genes_in_a_newer_save);
    tcase_add_test(tests, changed_rules_are_told_and_close_the_past);
    tcase_add_test(tests, a_model_that_is_gone_is_named);
}
