#include "engine/genetics/marker_series.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "engine/genetics/fst.h"
#include "engine/world.h"

static const struct {
    const char *name, *help;
} halves[SERIES_FIRST_MARKER] = {
    [SERIES_FST_WEST_EAST] = { "fst_west_east", "How far the neutral markers of the map's left and "
                                                "right halves have diverged, from 0 to 1 (Fst)" },
    [SERIES_FST_NORTH_SOUTH] = { "fst_north_south",
                                 "How far the neutral markers of the map's upper and lower halves "
                                 "have diverged, from 0 to 1 (Fst)" },
};

void marker_series_name(size_t index, char name[NAME_SIZE])
{
    if (index < SERIES_FIRST_MARKER)
        snprintf(name, NAME_SIZE, "%s", halves[index].name);
    else
        snprintf(name, NAME_SIZE, "marker%zu", index - SERIES_FIRST_MARKER + 1);
}

const char *marker_series_help(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(halves); i++)
        if (strstr(name, halves[i].name))
            return halves[i].help;
    return "The frequency of a neutral marker's odd-numbered alleles, which starts near one half "
           "and drifts";
}

static double fst_of_halves(const struct world *world, struct organism *members, size_t count,
                            size_t series)
{
    const struct extent extent = world_extent(world);
    size_t sizes[2] = { 0 };
    struct fst_sums sums;

    for (size_t i = 0; i < count; i++) {
        const struct organism member = members[i];
        const struct organism_view view = organism_view(world, member);

        if (series == SERIES_FST_WEST_EAST ? view.x < extent.width / 2
                                           : view.y < extent.height / 2) {
            members[i] = members[sizes[0]];
            members[sizes[0]++] = member;
        }
    }
    sizes[1] = count - sizes[0];
    fst_sum(&sums, world, members, sizes, 2, PLOTTED_MARKERS);

    const double fst = fst_between(&sums, 0, 1);
    fst_free(&sums);
    return fst;
}

/* Every founder's allele is its own, and most are soon lost, so no single one is worth a plot. Odd
 * and even labels make two classes, which drift just as two alleles would. */
void marker_series_values(const struct world *world, struct organism *members, size_t count,
                          double values[MARKER_SERIES_COUNT])
{
    const struct markers_def *def = &world->model->markers;
    const size_t markers = def->count(world->params);
    uint32_t odd[PLOTTED_MARKERS] = { 0 };

    for (size_t i = 0; i < count; i++) {
        const uint32_t *alleles = def->alleles(world, members[i]);

        for (size_t marker = 0; marker < markers && marker < PLOTTED_MARKERS; marker++)
            odd[marker] += alleles[marker] % 2 + alleles[markers + marker] % 2;
    }
    for (size_t marker = 0; marker < PLOTTED_MARKERS; marker++)
        values[SERIES_FIRST_MARKER + marker] =
            marker < markers && count > 0 ? odd[marker] / (2 * (double)count) : NAN;
    for (size_t series = 0; series < SERIES_FIRST_MARKER; series++)
        values[series] = fst_of_halves(world, members, count, series);
}
