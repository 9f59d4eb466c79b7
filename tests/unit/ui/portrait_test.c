#include "ui/draw/portrait.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "models/planet/genetics/genes.h"
#include "models/planet/planet.h"
#include "models/registry.h"
#include "unit/unit.h"

/* The figure's size in the genome view of an 80x24 window, and of a 160x48 one. */
enum { SMALL = 8, LARGE = 13 };

static struct subject ordinary(enum diet diet)
{
    struct subject subject = { .diet = diet };

    for (size_t gene = 0; gene < GENE_COUNT; gene++)
        subject.traits[gene] = 0.35;
    subject.traits[GENE_MEAT_DIGESTION] = 0.05;
    return subject;
}

static struct canvas draw(const struct subject *subject, int lines, bool ascii)
{
    struct canvas canvas = { .ascii = ascii, .rich = !ascii };
    struct portrait portrait = { 0 };

    canvas_reset(&canvas, 4 * lines, lines);

    const struct pen pen = pen_on(&canvas, (struct rect){ 0, 0, canvas.width, lines });

    planet_model.portray(NULL, subject, &portrait);
    ck_assert_uint_lt(portrait.stroke_count, PORTRAIT_MAX_STROKES);
    portrait_draw_figure(&pen, &portrait);
    return canvas;
}

static bool colours_differ(uint32_t a, uint32_t b)
{
    for (unsigned shift = 0; shift < 24; shift += 8)
        if (abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > 24)
            return true;
    return false;
}

/* The number of cells that a viewer would see to differ. In ASCII only characters count. */
static int difference(const struct subject *a, const struct subject *b, int lines, bool ascii)
{
    struct canvas first = draw(a, lines, ascii), second = draw(b, lines, ascii);
    int count = 0;

    for (int i = 0; i < first.width * lines; i++) {
        const struct screen_cell one = first.cells[i], other = second.cells[i];

        ck_assert(!ascii || one.glyph < 0x80);
        count += ascii ? one.glyph != other.glyph
                       : colours_differ(one.fg, other.fg) || colours_differ(one.bg, other.bg);
    }
    canvas_free(&first);
    canvas_free(&second);
    return count;
}

static void check_genes_show(enum diet diet, const enum gene *genes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct subject low = ordinary(diet), high = low;

        low.traits[genes[i]] = 0.1;
        high.traits[genes[i]] = 0.8;
        for (int ascii = 0; ascii < 2; ascii++)
            ck_assert_msg(difference(&low, &high, SMALL, ascii) >= 2, "%s does not show%s",
                          gene_defs[genes[i]].name, ascii ? " in ASCII" : "");
    }
}

START_TEST(each_gene_of_the_body_shows_even_in_the_smallest_figure)
{
    static const enum gene animal[] = { GENE_SIZE,      GENE_LOCOMOTION, GENE_TOOTH_SIZE,
                                        GENE_CLAW_SIZE, GENE_HORN_SIZE,  GENE_TAIL_SIZE,
                                        GENE_FUR,       GENE_SCALES,     GENE_SHELL,
                                        GENE_SWIMMING,  GENE_CAMOUFLAGE, GENE_BODY_SPINES };
    static const enum gene plant[] = { GENE_HEIGHT,     GENE_CANOPY,     GENE_THORNS,
                                       GENE_FRUIT_SIZE, GENE_SEED_WING,  GENE_SEED_HOOK,
                                       GENE_POD_FORCE,  GENE_ROOT_DEPTH, GENE_RUNNERS };

    check_genes_show(DIET_HERBIVORE, animal, COUNT_OF(animal));
    check_genes_show(DIET_PLANT, plant, COUNT_OF(plant));
}
END_TEST

static struct subject by_lot(enum diet diet, uint64_t seed)
{
    struct subject subject = { .diet = diet };

    for (size_t gene = 0; gene < GENE_COUNT; gene++)
        subject.traits[gene] = (double)(random_mix(seed * GENE_COUNT + gene) % 1001) / 1000;
    return subject;
}

START_TEST(kin_look_far_more_alike_than_strangers)
{
    const enum diet diet = _i ? DIET_PLANT : DIET_HERBIVORE;
    int kin = 0, strangers = 0;

    for (uint64_t seed = 1; seed <= 40; seed++) {
        const struct subject one = by_lot(diet, seed), stranger = by_lot(diet, seed + 100);
        struct subject child = one;

        for (size_t gene = 0; gene < GENE_COUNT; gene++)
            child.traits[gene] += 0.01 * (stranger.traits[gene] - one.traits[gene]);
        kin += difference(&one, &child, LARGE, false);
        strangers += difference(&one, &stranger, LARGE, false);
    }
    ck_assert_int_gt(kin, 0);
    ck_assert_int_lt(6 * (intmax_t)kin, strangers);
}
END_TEST

static double spot_gap(struct spot a, struct spot b)
{
    return fabs(a.x - b.x) + fabs(a.y - b.y) + fabs(a.radius - b.radius);
}

/* On the way from one genome to another, no stroke jumps by as much as a small pixel. */
START_TEST(a_lineage_changes_by_degrees)
{
    enum { STEPS = 500 };
    const enum diet diet = _i % 2 ? DIET_PLANT : DIET_HERBIVORE;
    const struct subject from = by_lot(diet, (uint64_t)_i), to = by_lot(diet, (uint64_t)_i + 50);
    struct portrait *pair = memory_zeroed(2, sizeof *pair);
    double widest = 0;

    for (int step = 0; step <= STEPS; step++) {
        struct subject now = from;

        for (size_t gene = 0; gene < GENE_COUNT; gene++)
            now.traits[gene] += (to.traits[gene] - from.traits[gene]) * step / STEPS;
        pair[0] = pair[1];
        memset(&pair[1], 0, sizeof *pair);
        planet_model.portray(NULL, &now, &pair[1]);
        for (size_t i = 0; i < pair[0].stroke_count; i++) {
            const struct stroke *old = &pair[0].strokes[i], *new = &pair[1].strokes[i];

            widest = maths_max(widest, spot_gap(old->from, new->from) + spot_gap(old->to, new->to));
            if (colours_differ(old->paint.colour, new->paint.colour))
                ck_abort_msg("the colour of stroke %zu jumps", i);
        }
    }
    ck_assert_double_lt(widest, 2);
    free(pair);
}
END_TEST

START_TEST(the_caption_says_what_it_is)
{
    struct subject subject = { .diet = DIET_HERBIVORE, .habitat = "savanna" };
    struct portrait portrait = { 0 };

    subject.traits[GENE_SIZE] = 0.15;
    subject.traits[GENE_SHELL] = subject.traits[GENE_PLANT_DIGESTION] = 0.8;
    planet_model.portray(NULL, &subject, &portrait);
    ck_assert_str_eq(portrait.caption, "a small shelled grazer of the savanna");
}
END_TEST

START_TEST(every_species_of_every_model_has_a_portrait)
{
    for (const struct model *const *model = registry_models(); *model; model++) {
        struct world *world = unit_world(*model, 1, (const char *const[]){ NULL });

        for (size_t row = 0; row < world->lineage.rows.count; row++) {
            struct subject subject;

            ck_assert(subject_of_species(world, world->lineage.id[row], &subject) ==
                      (world->lineage.population[row] > 0));

            struct portrait *portrait = subject_portray(world, &subject);

            ck_assert_int_eq(portrait->caption[0], 'a');
            ck_assert(portrait->stroke_count > 0 || strcmp((*model)->name, "zoo") == 0);
            free(portrait);
        }
        world_free(world);
    }
}
END_TEST

void unit_add_tests(TCase *tests)
{
    tcase_add_test(tests, each_gene_of_the_body_shows_even_in_the_smallest_figure);
    tcase_add_loop_test(tests, kin_look_far_more_alike_than_strangers, 0, 2);
    tcase_add_loop_test(tests, a_lineage_changes_by_degrees, 0, 8);
    tcase_add_test(tests, the_caption_says_what_it_is);
    tcase_add_test(tests, every_species_of_every_model_has_a_portrait);
}
