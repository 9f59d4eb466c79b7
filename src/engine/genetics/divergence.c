#include "engine/genetics/divergence.h"

#include <stdlib.h>

#include "engine/genetics/fst.h"
#include "engine/genetics/site.h"
#include "engine/world.h"

static void offer_populations(struct name_search *search)
{
    for (size_t i = 0; i < search->model->population_count; i++)
        name_search_offer(search, search->model->populations[i].name);
}

/* clang-format off */
const struct field divergence_fields[] = {
    { .name = "tick", .unit = "ticks", .help = "When the row was taken" },
    { .name = "kingdom", .type = FIELD_TEXT, .help = "plants or animals; the two are never compared", .names = { .offer = offer_populations } },
    { .name = "species1", .help = "The older of the two species; empty with --between" },
    { .name = "species2", .help = "The younger; empty with --between" },
    { .name = "n1", .unit = "count", .help = "The organisms of species1, or those that meet the condition" },
    { .name = "n2", .unit = "count", .help = "The organisms of species2, or those that do not meet it" },
    { .name = "fst", .type = FIELD_REAL, .help = "Weir and Cockerham's Fst over all markers: near 0 in one mixed population, and 1 if each group is fixed for alleles of its own" },
};
/* clang-format on */

/* The members of one kingdom, group after group. */
struct groups {
    size_t population, count;
    struct organism *members;
    size_t *sizes;
    uint32_t *species; /* Of each group, or 0. */
};

static void group_by_species(struct groups *groups, size_t member_count)
{
    organisms_sort_by_species(groups->members, member_count);
    for (size_t first = 0, end; first < member_count; first = end) {
        end = organisms_end_of_species(groups->members, member_count, first);
        groups->species[groups->count] = organism_species(groups->members[first]);
        groups->sizes[groups->count++] = end - first;
    }
}

static void group_by_side(struct groups *groups, size_t member_count, const struct world *world,
                          struct organism_filter *between)
{
    for (size_t i = 0; i < member_count; i++) {
        const struct organism member = groups->members[i];

        if (organism_filter_holds(between, world, member)) {
            groups->members[i] = groups->members[groups->sizes[0]];
            groups->members[groups->sizes[0]++] = member;
        }
    }
    groups->sizes[1] = member_count - groups->sizes[0];
    groups->count = 2;
}

static void emit_pairs(const struct world *world, const struct groups *groups, struct row *row)
{
    struct fst_sums sums;

    fst_sum(&sums, world, groups->members, groups->sizes, groups->count, SIZE_MAX);
    for (size_t a = 0; a < groups->count; a++) {
        for (size_t b = a + 1; b < groups->count; b++) {
            row_whole(row, world->now.tick);
            row_text(row, world->model->populations[groups->population].name);
            row_id(row, groups->species[a]);
            row_id(row, groups->species[b]);
            row_whole(row, (int64_t)groups->sizes[a]);
            row_whole(row, (int64_t)groups->sizes[b]);
            row_real(row, fst_between(&sums, a, b));
            row_end(row);
        }
    }
    fst_free(&sums);
}

static void emit_population(const struct world *world, size_t population,
                            const struct organism *organisms, size_t count,
                            struct organism_filter *between, struct row *row)
{
    struct groups groups = { .population = population,
                             .members = memory_zeroed(count, sizeof *groups.members),
                             .sizes = memory_zeroed(count + 2, sizeof *groups.sizes),
                             .species = memory_zeroed(count + 2, sizeof *groups.species) };
    size_t member_count = 0;

    for (size_t i = 0; i < count; i++)
        if (organisms[i].population == population)
            groups.members[member_count++] = organisms[i];
    if (between)
        group_by_side(&groups, member_count, world, between);
    else
        group_by_species(&groups, member_count);
    if (member_count > 0)
        emit_pairs(world, &groups, row);
    free(groups.members);
    free(groups.sizes);
    free(groups.species);
}

void divergence_emit(const struct world *world, struct row *row)
{
    const struct divergence_query query =
        row->divergence ? *row->divergence : (struct divergence_query){ 0 };
    size_t count;
    struct organism *organisms = organisms_where(world, query.among, &count);

    if (query.sample > 0)
        count = organisms_draw(organisms, count, (size_t)query.sample,
                               sample_key(world, world->now.tick));
    for (size_t population = 0; population < world->model->population_count; population++)
        emit_population(world, population, organisms, count, query.between, row);
    free(organisms);
}
