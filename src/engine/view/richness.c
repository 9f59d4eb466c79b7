#include "engine/view/richness.h"

#include <stdlib.h>

#include "base/maths.h"

static size_t square_at(const struct richness *richness, double x, double y)
{
    const double columns = richness->columns, rows = richness->rows;
    const size_t column = (size_t)maths_clamp(x / richness->extent.width * columns, 0, columns - 1);
    const size_t row = (size_t)maths_clamp(y / richness->extent.height * rows, 0, rows - 1);

    return row * (size_t)richness->columns + column;
}

static int compare_rows(const void *first, const void *second)
{
    const uint32_t a = *(const uint32_t *)first, b = *(const uint32_t *)second;

    return (a > b) - (a < b);
}

/* For each square, `words` words with a bit for each living species that is found there. */
static uint64_t *find_species(const struct richness *richness, const struct world *world,
                              size_t population, size_t words)
{
    const struct lineage *lineage = &world->lineage;
    struct organism one = { .all = world_population(world, population), .population = population };
    uint64_t *found =
        memory_zeroed((size_t)richness->columns * (size_t)richness->rows * words, sizeof *found);

    for (; lineage->living_count > 0 && one.row < one.all->rows.count; one.row++) {
        if (organism_id(one) == 0)
            continue;

        const struct organism_view view = organism_view(world, one);
        const uint32_t row = (uint32_t)lineage_row(lineage, organism_species(one));
        const uint32_t *listed =
            bsearch(&row, lineage->living, lineage->living_count, sizeof row, compare_rows);
        const size_t bit = listed ? (size_t)(listed - lineage->living) : 0;

        found[square_at(richness, view.x, view.y) * words + bit / 64] |= UINT64_C(1) << bit % 64;
    }
    return found;
}

/* A step beyond an edge wraps round, or else stays on the edge. */
static int step_within(int at, int count, bool wraps)
{
    return wraps ? (at + count) % count : (int)maths_clamp(at, 0, count - 1);
}

static uint32_t count_around(const struct richness *richness, const uint64_t *found, size_t words,
                             int square)
{
    uint64_t own = 0;
    uint32_t count = 0;

    for (size_t word = 0; word < words; word++) {
        uint64_t around = 0;

        own |= found[(size_t)square * words + word];
        for (int i = 0; i < 9; i++) {
            const int column = step_within(square % richness->columns + i % 3 - 1,
                                           richness->columns, richness->extent.wraps_x);
            const int row = step_within(square / richness->columns + i / 3 - 1, richness->rows,
                                        richness->extent.wraps_y);

            around |= found[(size_t)(row * richness->columns + column) * words + word];
        }
        count += (uint32_t)__builtin_popcountll(around);
    }
    return own ? count : 0;
}

struct richness richness_measure(const struct world *world, size_t population)
{
    const struct extent extent = world_extent(world);
    const double side =
        maths_max(sqrt(extent.width * extent.height / RICHNESS_SQUARES), extent.tile);
    const size_t words = world->lineage.living_count / 64 + 1;
    struct richness richness = {
        .extent = extent,
        .columns = (int)maths_clamp(extent.width / side + 0.5, 1, RICHNESS_SQUARES),
        .rows = (int)maths_clamp(extent.height / side + 0.5, 1, RICHNESS_SQUARES),
    };
    const int squares = richness.columns * richness.rows;
    uint64_t *found = find_species(&richness, world, population, words);

    richness.counts = memory_zeroed((size_t)squares, sizeof *richness.counts);
    for (int square = 0; square < squares; square++) {
        richness.counts[square] = count_around(&richness, found, words, square);
        if (richness.counts[square] > richness.most)
            richness.most = richness.counts[square];
    }
    free(found);
    return richness;
}

uint32_t richness_at(const struct richness *richness, double x, double y)
{
    return richness->counts[square_at(richness, x, y)];
}
