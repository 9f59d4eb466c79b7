#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "models/zoo/zoo.h"
#include "unit/unit.h"

#define EMPTY                                                                                      \
    "manure.piles=0", "bodies.Amoebe.founders=0", "bodies.Manure-Duck.founders=0",                 \
        "bodies.Cannibal-Rabbit.founders=0", "bodies.Blind-Lobster.founders=0",                    \
        "bodies.Bulldozer.founders=0"
#define FREE "cell.upkeep=0", "move.cost=0"

static struct creatures *creatures(const struct world *world)
{
    return &((struct zoo *)world->state)->creatures;
}

static struct piles *piles(const struct world *world)
{
    return &((struct zoo *)world->state)->piles;
}

static double units(int64_t quanta)
{
    return (double)quanta / ZOO_QUANTA;
}

/* Releases one body, as it is drawn and at rest, and returns its id. */
static uint64_t place(struct world *world, const char *cells, double x, double y)
{
    struct drawing drawing = { .tuned = "" };
    struct error error;

    text_copy(drawing.cells, sizeof drawing.cells, cells);
    unit_release(world, &drawing, "Test", 1, x, y);
    creatures(world)->heading[creatures(world)->all.rows.count - 1] = 0;
    ck_assert(world_rebuild(world, &error));
    return world->now.last_id;
}

static void drop_pile(struct world *world, double x, double y, int64_t quanta)
{
    const size_t row = rows_add(&piles(world)->rows);

    piles(world)->x[row] = x;
    piles(world)->y[row] = y;
    piles(world)->energy[row] = quanta;
    ledger_book(&world->ledger, ZOO_INTERVENTIONS, ZOO_MANURE, quanta);
}

static size_t row_of(const struct world *world, uint64_t id)
{
    struct organism organism;

    ck_assert(organism_find(world, id, &organism));
    return organism.row;
}

START_TEST(a_manure_sensor_draws_a_body_to_manure_and_away_from_teeth)
{
    struct world *world = unit_world(&zoo_model, 1, SETTINGS(EMPTY, FREE));
    const struct creatures *it = creatures(world);
    const uint64_t lured = place(world, "D N D", 200, 200),
                   scared = place(world, "D N D", 900, 200);
    const uint64_t blind = place(world, "D N D", 200, 700);

    drop_pile(world, 200, 320, zoo_quanta(1e6));
    drop_pile(world, 200 + 20 * 12 + 1, 700, zoo_quanta(1e6));
    place(world, "T", 900, 224);
    unit_run(world, 1);
    ck_assert_double_eq_tol(it->force_y[row_of(world, lured)], 2 * 70.0 / 10, 1e-3);
    ck_assert_double_eq_tol(it->force_y[row_of(world, scared)], -2 * 80.0 / 4, 1e-3);
    unit_run(world, 50);
    ck_assert_double_gt(it->y[row_of(world, lured)], 220);
    ck_assert_double_lt(it->y[row_of(world, scared)], 180);
    ck_assert_double_eq(it->x[row_of(world, blind)], 200);
    world_free(world);
}
END_TEST

START_TEST(a_body_with_no_dragger_stays_still)
{
    struct world *world = unit_world(&zoo_model, 1, SETTINGS(EMPTY));
    const uint64_t id = place(world, "N E / G T", 400, 400);

    drop_pile(world, 450, 400, zoo_quanta(1e6));
    place(world, "T", 400, 430);
    unit_run(world, 100);
    const size_t row = row_of(world, id);
    ck_assert(creatures(world)->x[row] == 400 && creatures(world)->y[row] == 400);
    ck_assert_double_eq(creatures(world)->heading[row], 0);
    world_free(world);
}
END_TEST

/* Turned half round, the same body under the same force must spin the other way. */
START_TEST(force_spin_and_cost_follow_the_formulas)
{
    struct world *world = unit_world(&zoo_model, 1, SETTINGS(EMPTY));
    struct creatures *it = creatures(world);
    const double side = _i == 0 ? 1 : -1, change = 50 * 0.1 / 2;
    struct error error;

    place(world, "N D", 400, 400);
    it->heading[0] = _i * MATHS_PI;
    it->velocity_x[0] = 10;
    ck_assert(world_rebuild(world, &error));
    drop_pile(world, 400 - 6 * side, 412, zoo_quanta(1e6));
    unit_run(world, 1);
    ck_assert_double_eq_tol(it->velocity_x[0], 9.5, 1e-4);
    ck_assert_double_eq_tol(it->velocity_y[0], change, 1e-4);
    ck_assert_double_eq_tol(it->y[0], 400 + change * 0.1, 1e-4);
    ck_assert_double_eq_tol(it->spin[0], side * 6 * 50 / (2 * (36 + 144.0 / 8)) * 0.1, 1e-4);
    ck_assert_double_eq_tol(units(it->energy[0]),
                            1800000 - 0.1 * 2 * 5000 - 2 * change * (change + 2 * 9.5), 0.01);
    world_free(world);
}
END_TEST

START_TEST(a_body_bounces_at_its_bounding_circle)
{
    struct world *world = unit_world(&zoo_model, 1, SETTINGS(EMPTY, FREE, "world.friction=1"));

    place(world, "G G G", 19, 400);
    creatures(world)->velocity_x[0] = -20;
    unit_run(world, 1);
    ck_assert_double_eq(creatures(world)->x[0], 18);
    ck_assert_double_eq(creatures(world)->velocity_x[0], 20);
    world_free(world);
}
END_TEST

START_TEST(claims_that_pass_a_pile_share_all_of_it)
{
    struct world *world = unit_world(&zoo_model, 1, SETTINGS(EMPTY, FREE));
    const int64_t *eaten;
    const uint64_t near = place(world, "G", 412, 400), far = place(world, "G", 400, 424);
    const int64_t second_bite = zoo_quanta(2500);

    drop_pile(world, 400, 400, zoo_quanta(12500) + 1001);
    unit_run(world, 1);
    eaten = creatures(world)->all.intake;
    ck_assert_int_eq(eaten[row_of(world, near)], zoo_quanta(10000));
    ck_assert_int_eq(eaten[row_of(world, far)], second_bite);
    unit_run(world, 1);
    eaten = creatures(world)->all.intake;
    ck_assert_double_eq_tol((double)(eaten[row_of(world, far)] - second_bite), 1001.0 / 5, 1);
    ck_assert_int_eq(eaten[0] + eaten[1], zoo_quanta(12500) + 1001);
    ck_assert_uint_eq(piles(world)->rows.count, 0);
    world_free(world);
}
END_TEST

struct expected {
    struct offset force;
    double manure, prey;
};

static struct offset place_of(const struct zoo *zoo, size_t row, size_t cell)
{
    const struct offset arm = zoo_arm(zoo, row, cell);

    return (struct offset){ zoo->creatures.x[row] / 12 + arm.x,
                            zoo->creatures.y[row] / 12 + arm.y };
}

/* One cell against one pile or other cell, straight from the manual. */
static void meet(const struct zoo *zoo, size_t cell, struct offset to, double energy, double teeth,
                 struct expected *sum)
{
    const bool pile = teeth < 0;
    const double distance = hypot(to.x, to.y), d = fmax(distance, 1);
    const double nose = zoo_ability(zoo, cell, MANURE_SENSOR);
    const double eye = zoo_ability(zoo, cell, PREY_SENSOR);
    const double signal = pile ? 70 * nose * energy / d / 1e6
                               : 50 * eye * energy / d / 1e6 - 80 * (eye + nose) * teeth / (d * d);

    if (distance <= 5 && pile)
        sum->manure += 100000 * 0.1 * zoo_ability(zoo, cell, MANURE_CONSUMER) / (d * d);
    if (distance <= 5 && !pile)
        sum->prey += 10000 * 0.1 * zoo_ability(zoo, cell, PREY_CONSUMER) / (d * d);
    if (distance <= 20) {
        sum->force.x += signal * to.x / distance;
        sum->force.y += signal * to.y / distance;
    }
}

static struct expected meet_all(const struct zoo *zoo, size_t row, size_t cell)
{
    const struct offset here = place_of(zoo, row, cell);
    struct expected sum = { 0 };

    for (size_t pile = 0; pile < zoo->piles.rows.count; pile++)
        meet(zoo, cell,
             (struct offset){ zoo->piles.x[pile] / 12 - here.x, zoo->piles.y[pile] / 12 - here.y },
             units(zoo->piles.energy[pile]), -1, &sum);
    for (size_t other = 0; other < zoo->creatures.all.rows.count; other++) {
        for (size_t i = 0; other != row && i < zoo_size(zoo, other); i++) {
            const size_t its = zoo_shape(zoo, other)->first + i;
            const struct offset there = place_of(zoo, other, its);

            meet(zoo, cell, (struct offset){ there.x - here.x, there.y - here.y },
                 units(zoo->creatures.energy[other]) / (double)zoo_size(zoo, other),
                 zoo_ability(zoo, its, PREY_CONSUMER), &sum);
        }
    }
    return sum;
}

static struct expected expect(const struct zoo *zoo, size_t row)
{
    const size_t first = zoo_shape(zoo, row)->first, end = first + zoo_size(zoo, row);
    struct expected sum = { 0 }, met[BODY_MAX_CELLS] = { 0 };

    for (size_t cell = first; cell < end; cell++) {
        met[cell - first] = meet_all(zoo, row, cell);
        sum.manure += met[cell - first].manure;
        sum.prey += met[cell - first].prey;
    }
    for (size_t cell = first; cell < end; cell++) {
        const struct offset here = place_of(zoo, row, cell);
        struct offset force = { 0, 0 };

        for (size_t other = first; other < end; other++) {
            const struct offset there = place_of(zoo, row, other);
            const double gain = zoo_ability(zoo, cell, DRAGGER) /
                                fmax(1, hypot(there.x - here.x, there.y - here.y));

            force.x += gain * met[other - first].force.x;
            force.y += gain * met[other - first].force.y;
        }
        const double cut = 50 / fmax(50, hypot(force.x, force.y));
        sum.force.x += cut * force.x;
        sum.force.y += cut * force.y;
    }
    return sum;
}

START_TEST(the_fast_search_agrees_with_every_pair)
{
    struct world *world = unit_world(
        &zoo_model, (uint64_t)_i,
        SETTINGS("bodies.Amoebe.founders=30", "bodies.Bulldozer.founders=60", "world.width=900",
                 "bodies.Cannibal-Rabbit.founders=30", "bodies.Blind-Lobster.founders=30"));
    const struct creatures *it = creatures(world);
    static struct expected expected[200];

    for (size_t row = 0; row < it->all.rows.count; row++)
        expected[row] = expect(world->state, row);
    ck_assert(zoo_model.reserve(world));
    zoo_lay_out(world);
    zoo_sense(world);
    zoo_eat(world);
    for (size_t row = 0; row < it->all.rows.count; row++) {
        ck_assert_double_eq_tol(it->force_x[row], expected[row].force.x, 0.05);
        ck_assert_double_eq_tol(it->force_y[row], expected[row].force.y, 0.05);
        ck_assert_double_eq_tol(units(it->from_manure[row]), expected[row].manure, 0.5);
        ck_assert_double_eq_tol(units(it->from_prey[row]), expected[row].prey, 0.5);
    }
    world_free(world);
}
END_TEST

START_TEST(a_full_body_splits_and_a_starved_one_becomes_piles)
{
    struct world *world = unit_world(&zoo_model, 1, SETTINGS(EMPTY, FREE, "mutation.rate=0"));
    const struct creatures *it = creatures(world);

    place(world, "D D D", 400, 400);
    unit_act(world, "set cell.split_energy=899999");
    unit_run(world, 1);
    ck_assert_uint_eq(it->all.rows.count, 2);
    ck_assert(units(it->energy[0]) == 1350000 && units(it->energy[1]) == 1350000);
    ck_assert_double_eq(it->velocity_x[0], -it->velocity_x[1]);
    ck_assert_double_eq_tol(hypot(it->velocity_x[1], it->velocity_y[1]), 11.5, 9.5);
    unit_act(world, "set cell.minimum_energy=450001");
    unit_run(world, 1);
    ck_assert_uint_eq(it->all.rows.count, 0);
    ck_assert_uint_eq(piles(world)->rows.count, 6);
    ck_assert_double_eq(units(piles(world)->energy[5]), 450000);
    world_free(world);
}
END_TEST

START_TEST(the_same_body_is_the_same_species)
{
    struct world *world = unit_world(&zoo_model, 1, NULL);
    const uint32_t *species = creatures(world)->all.species;
    static struct sheet sheet;
    struct organism organism;

    /* Each plan takes an id before its founders do. */
    unit_act(world, "edit 2 cells=./.D/.NG/.D");
    ck_assert_uint_eq(species[row_of(world, 2)], species[row_of(world, 5)]);
    unit_act(world, "edit 3 cells=H G");
    ck_assert_uint_eq(species[row_of(world, 3)], 6);
    ck_assert_uint_eq(world->lineage.parent[5], 1);
    ck_assert_int_eq(strncmp(world->lineage.name[5], "Amoebe ", 7), 0);
    ck_assert(organism_find(world, 3, &organism));
    zoo_model.describe(world, organism, &sheet);
    ck_assert(sheet.cell_count == 2 && sheet.cells[1].letter == 'G');
    world_free(world);
}
END_TEST

START_TEST(a_mutant_shows_what_changed_and_unused_plans_go)
{
    struct world *world = unit_world(&zoo_model, 1, SETTINGS("mutation.rate=1"));
    const struct zoo *zoo = world->state;
    static struct sheet sheet;
    int marked = 0;

    unit_run(world, 1920);
    for (struct organism each = { 0 }; organism_next(world, &each);) {
        const char *change = zoo->plans.mutation[zoo->creatures.plan_row[each.row]];
        int marks = 0;

        sheet.item_count = sheet.cell_count = 0;
        zoo_model.describe(world, each, &sheet);
        for (size_t i = 0; i < sheet.cell_count; i++)
            marks += sheet.cells[i].mutated;
        ck_assert_int_eq(marks, change[0] && strncmp(change, "lost", 4) != 0);
        marked += marks;
    }
    ck_assert_int_gt(marked, 5);
    ck_assert_double_eq(unit_stat(world, "mutations"), unit_stat(world, "births"));
    unit_act(world, "cull 1");
    unit_run(world, 1);
    ck_assert(zoo->plans.rows.count == 0 && zoo->cells.rows.count == 0);
    world_free(world);
}
END_TEST

/* So many that every phase is shared out, and so hungry that cells and piles run out. */
START_TEST(threads_and_row_order_change_nothing_in_a_famine)
{
    uint64_t hashes[2];

    for (int i = 0; i < 2; i++) {
        struct world *world =
            unit_world(&zoo_model, 1,
                       SETTINGS("world.width=6400", "manure.piles=800",
                                "bodies.Amoebe.founders=900", "bodies.Blind-Lobster.founders=600",
                                "eat.prey_rate=2e7", "eat.manure_rate=1e7"));
        const int64_t total = world_energy(world).stored;
        struct error error;

        world->threads = 1 + 2 * i;
        world->shuffle_rows = i == 1;
        unit_run(world, 12);
        ck_assert_msg(world_rebuild(world, &error), "%s", error.text);
        ck_assert_int_eq(world_energy(world).stored, total);
        hashes[i] = world_hash(world);
        world_free(world);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}
END_TEST

static void damage(struct zoo *zoo, int how)
{
    switch (how) {
    case 0:
        zoo->creatures.plan[0] = 999;
        break;
    case 1:
        zoo->creatures.spin[0] = NAN;
        break;
    case 2:
        zoo->creatures.energy[0] = -1;
        break;
    case 3:
        zoo->plans.size[4]++;
        break;
    case 4:
        zoo->cells.abilities[0][0]++;
        break;
    case 5:
        zoo->cells.column[0] = BODY_MAX_SPAN;
        break;
    case 6:
        zoo->piles.x[0] = 1e9;
        break;
    default:
        zoo->totals.spent = INT64_MAX;
    }
}

START_TEST(impossible_state_is_refused)
{
    struct world *world = unit_world(&zoo_model, 1, NULL);
    struct error error;

    ck_assert(zoo_model.rebuild(world, &error));
    damage(world->state, _i);
    ck_assert(!zoo_model.rebuild(world, &error));
    world_free(world);
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, a_manure_sensor_draws_a_body_to_manure_and_away_from_teeth);
    tcase_add_test(tests, a_body_with_no_dragger_stays_still);
    tcase_add_loop_test(tests, force_spin_and_cost_follow_the_formulas, 0, 2);
    tcase_add_test(tests, a_body_bounces_at_its_bounding_circle);
    tcase_add_test(tests, claims_that_pass_a_pile_share_all_of_it);
    tcase_add_loop_test(tests, the_fast_search_agrees_with_every_pair, 0, 2);
    tcase_add_test(tests, a_full_body_splits_and_a_starved_one_becomes_piles);
    tcase_add_test(tests, the_same_body_is_the_same_species);
    tcase_add_test(tests, a_mutant_shows_what_changed_and_unused_plans_go);
    tcase_add_test(tests, threads_and_row_order_change_nothing_in_a_famine);
    tcase_add_loop_test(tests, impossible_state_is_refused, 0, 8);
}
