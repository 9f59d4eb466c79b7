#include "ui/inquiry/contrast.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "engine/view/layers.h"
#include "engine/view/traits.h"
#include "ui/draw/format.h"
#include "ui/inquiry/search.h"

enum { MOST_BARRIERS_TOLD = 3 };

/* One barrier, summed over all the pairs that were tried. */
struct obstacle {
    const char *name;
    double gap, limit;
    size_t blocked;
};

static int most_blocking_first(const void *first, const void *second)
{
    const struct obstacle *a = first, *b = second;
    const double by_a = a->gap * b->limit, by_b = b->gap * a->limit;

    if (a->blocked != b->blocked)
        return a->blocked > b->blocked ? -1 : 1;
    return by_a > by_b ? -1 : (by_a < by_b ? 1 : strcmp(a->name, b->name));
}

/* Never rounds a share that is neither none nor all to 0 or 100. */
static double percent(size_t part, size_t whole)
{
    const double exact = 100 * (double)part / (double)whole;

    return part == 0 || part == whole ? exact : maths_clamp(exact, 1, 99);
}

static void tell_obstacles(struct buffer *text, const struct obstacle *obstacles, size_t count,
                           size_t pairs)
{
    size_t blocking = 0;

    while (blocking < count && obstacles[blocking].blocked)
        blocking++;
    for (size_t i = 0; i < blocking && i < MOST_BARRIERS_TOLD; i++) {
        const struct obstacle *each = &obstacles[i];

        buffer_printf(text, "%s%s",
                      i == 0 ? " They differ too much in " : (i + 1 == blocking ? " and " : ", "),
                      each->name);
        if (each->blocked < pairs)
            buffer_printf(text, " (%.0f%% of pairs)", percent(each->blocked, pairs));
        else if (each->limit > 0)
            buffer_printf(text, " (%s, limit %s)", format_number(each->gap / (double)pairs).text,
                          format_number(each->limit / (double)pairs).text);
    }
    if (blocking > MOST_BARRIERS_TOLD)
        buffer_printf(text, " and %zu more", blocking - MOST_BARRIERS_TOLD);
    if (blocking)
        buffer_add_char(text, '.');
}

static void judge_breeding(struct contrast *contrast, const struct world *world)
{
    const struct side *a = &contrast->sides[0], *b = &contrast->sides[1];
    const size_t pairs = a->mate_count * b->mate_count;
    struct obstacle obstacles[MAX_BARRIERS] = { { 0 } };
    struct buffer *text = &contrast->verdict;
    size_t count = 0, fertile = 0;

    for (size_t pair = 0; pair < pairs; pair++) {
        struct barrier barriers[MAX_BARRIERS];
        bool blocked = false;

        count = world->model->mating.barriers(world, &a->mates[pair % a->mate_count],
                                              &b->mates[pair / a->mate_count], barriers);
        for (size_t i = 0; i < count; i++) {
            obstacles[i].name = barriers[i].name;
            obstacles[i].gap += barriers[i].gap;
            obstacles[i].limit += barriers[i].limit;
            obstacles[i].blocked += barriers[i].blocks;
            blocked |= barriers[i].blocks;
        }
        fertile += !blocked;
    }
    contrast->can_breed = fertile > 0;
    buffer_clear(text);
    if (!world->model->mating.barriers)
        buffer_printf(text, "They cannot breed together: in the %s model, each has one parent.",
                      world->model->name);
    else if (pairs == 0)
        buffer_add_text(text, "Whether they could breed is not known: too little is left of one.");
    else if (pairs == 1)
        buffer_add_text(text, fertile ? "Their genes let them breed." : "They cannot breed.");
    else if (fertile == 0)
        buffer_printf(text, "None of %zu pairs can breed.", pairs);
    else
        buffer_printf(text, "%.0f%% of %zu pairs can breed.", percent(fertile, pairs), pairs);
    qsort(obstacles, count, sizeof *obstacles, most_blocking_first);
    tell_obstacles(text, obstacles, count, pairs);
}

static int largest_first(const void *first, const void *second)
{
    const struct difference *a = first, *b = second;

    if (fabs(a->share) > fabs(b->share) || fabs(a->share) < fabs(b->share))
        return fabs(a->share) > fabs(b->share) ? -1 : 1;
    return a->gene < b->gene ? -1 : 1;
}

static void compare_sides(struct contrast *contrast, const struct world *world)
{
    const struct side *a = &contrast->sides[0], *b = &contrast->sides[1];

    contrast->count = 0;
    for (size_t gene = 0; gene < traits_count(world); gene++) {
        const double share = traits_share(world, gene, b->subject.traits[gene]) -
                             traits_share(world, gene, a->subject.traits[gene]);

        if (!isnan(share) && (model_gene_acts(world->model, gene, a->population) ||
                              model_gene_acts(world->model, gene, b->population)))
            contrast->differences[contrast->count++] = (struct difference){ gene, share };
    }
    qsort(contrast->differences, contrast->count, sizeof *contrast->differences, largest_first);
    judge_breeding(contrast, world);
}

void contrast_creatures(struct contrast *contrast, const struct world *world,
                        const struct specimen *first, const struct specimen *second)
{
    for (size_t i = 0; i < 2; i++) {
        const struct specimen *one = i ? second : first;
        struct side *side = &contrast->sides[i];

        memset(side->deviations, 0, sizeof side->deviations);
        side->population = one->population;
        side->subject = subject_of_traits(world, one->species, one->traits);
        side->sheet = one->sheet;
        side->mates[0] = one->mating_type;
        side->mate_count = one->has_mating_type;
    }
    compare_sides(contrast, world);
}

/* The same members are drawn from tick to tick, so that the verdict does not jitter. */
static void sample_mates(struct side *side, const struct world *world, uint32_t species)
{
    const struct population *all = world_population(world, side->population);
    struct claims draws = { 0 };

    for (size_t row = 0; row < all->rows.count; row++)
        if (all->id[row] && all->species[row] == species)
            claims_add(&draws, organism_claim((struct organism){ all, side->population, row },
                                              random_mix(all->id[row])));

    size_t count = 0;
    struct organism *members = organisms_of_claims(world, &draws, &count);

    for (; side->mate_count < count && side->mate_count < MATES_SAMPLED; side->mate_count++)
        world->model->mating.read(world, members[side->mate_count], &side->mates[side->mate_count]);
    free(members);
}

static void take_living(struct side *side, const struct world *world, uint32_t species)
{
    struct survey survey;

    survey_take(&survey, world, side->population, species, 1);
    for (size_t gene = 0; gene < traits_count(world); gene++)
        side->deviations[gene] = survey.traits[gene].deviation;
    if (world->model->describe_species)
        world->model->describe_species(world, species, &side->sheet);
    if (world->model->mating.read)
        sample_mates(side, world, species);
}

static void take_extinct(struct side *side, const struct world *world, uint32_t species)
{
    const struct model *model = world->model;
    const size_t row = lineage_row(&world->lineage, species);

    species_fossil_subject(world, species, &side->subject);
    side->population = layers_main_population(model);
    for (size_t i = 0; row != NO_ROW && i < model->population_count; i++)
        if (world->lineage.diet[row] == DIET_PLANT && i != layers_main_population(model))
            side->population = i;
}

void contrast_species(struct contrast *contrast, const struct world *world, uint32_t first,
                      uint32_t second)
{
    for (size_t i = 0; i < 2; i++) {
        const uint32_t species = i ? second : first;
        struct side *side = &contrast->sides[i];

        memset(side, 0, sizeof *side);
        side->population = species_population(world, species);
        if (side->population != NO_ROW && subject_of_species(world, species, &side->subject))
            take_living(side, world, species);
        else
            take_extinct(side, world, species);
    }
    compare_sides(contrast, world);
}

/* A parent's id is below its children's, so the larger id is never the ancestor. */
static uint32_t common_ancestor(const struct lineage *lineage, uint32_t a, uint32_t b)
{
    while (a != b && a && b) {
        uint32_t *later = a > b ? &a : &b;
        const size_t row = lineage_row(lineage, *later);

        *later = row != NO_ROW && lineage->parent[row] < *later ? lineage->parent[row] : 0;
    }
    return a == b ? a : 0;
}

uint32_t contrast_nearest_relative(const struct lineage *lineage, uint32_t species)
{
    const size_t own = lineage_row(lineage, species);
    uint32_t best = 0;
    uint64_t best_score = 0;

    for (size_t i = 0; own != NO_ROW && i < lineage->living_count; i++) {
        const size_t row = lineage->living[i];
        const bool same_kingdom =
            (lineage->diet[row] == DIET_PLANT) == (lineage->diet[own] == DIET_PLANT);
        const uint64_t score =
            1 + same_kingdom + 2 * (uint64_t)common_ancestor(lineage, species, lineage->id[row]);

        if (row != own && score > best_score) {
            best = lineage->id[row];
            best_score = score;
        }
    }
    return best;
}

static int nearest_first(const void *first, const void *second)
{
    const struct claim *a = first, *b = second;

    return a->draw != b->draw ? (a->draw < b->draw ? -1 : 1)
                              : (a->row > b->row) - (a->row < b->row);
}

bool contrast_neighbour(const struct world *world, const struct specimen *one, uint64_t from,
                        int direction, struct organism *found)
{
    const struct population *all = world_population(world, one->population);
    const struct extent extent = world_extent(world);
    struct claims order = { 0 };
    size_t at = 0;

    for (size_t row = 0; row < all->rows.count; row++) {
        const struct organism each = { all, one->population, row };

        if (!all->id[row] || all->id[row] == one->id)
            continue;

        const struct organism_view view = organism_view(world, each);
        const double dx = view.x - one->x, dy = view.y - one->y;
        const double distance = hypot(extent.wraps_x ? maths_wrap_delta(dx, extent.width) : dx,
                                      extent.wraps_y ? maths_wrap_delta(dy, extent.height) : dy);

        claims_add(&order, organism_claim(each, (uint64_t)(1000 * distance)));
    }
    if (!order.count)
        return false;
    qsort(order.list, order.count, sizeof *order.list, nearest_first);
    for (size_t i = 0; i < order.count; i++)
        if (all->id[order.list[i].row] == from)
            at = (direction > 0 ? i + 1 : i + order.count - 1) % order.count;
    *found = (struct organism){ all, one->population, order.list[at].row };
    claims_free(&order);
    return true;
}
