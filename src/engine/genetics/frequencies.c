#include "engine/genetics/frequencies.h"

#include <stdlib.h>

#include "engine/genetics/site.h"
#include "engine/world.h"

/* clang-format off */
const struct field frequency_fields[] = {
    { .name = "tick", .unit = "ticks", .help = "When the row was taken" },
    { .name = "species", .help = "The id of the species" },
    { .name = "marker", .help = "Its number; the first ones have those of their chromosomes" },
    { .name = "allele", .help = "Its label" },
    { .name = "frequency", .type = FIELD_REAL, .unit = "share", .help = "Of the species' copies of this marker" },
};
/* clang-format on */

static void emit_species(const struct world *world, const struct organism *members, size_t count,
                         struct row *row)
{
    struct claims by_label = { 0 };
    struct site site;

    site_open(&site, world, members, count);
    for (size_t marker = 0; marker < site.marker_count; marker++) {
        site_read(&site, marker);
        by_label.count = 0;
        for (uint32_t allele = 0; allele < site.allele_count; allele++)
            claims_add(&by_label, (struct claim){ .draw = site.labels[allele], .row = allele });
        claims_sort(&by_label);
        for (size_t i = 0; i < by_label.count; i++) {
            row_whole(row, world->now.tick);
            row_id(row, organism_species(members[0]));
            row_whole(row, (int64_t)marker + 1);
            row_whole(row, site.labels[by_label.list[i].row]);
            row_real(row, site.copies[by_label.list[i].row] / (2 * (double)count));
            row_end(row);
        }
    }
    site_close(&site);
    claims_free(&by_label);
}

void frequencies_emit(const struct world *world, struct row *row)
{
    size_t count;
    struct organism *organisms = organisms_by_id(world, &count);

    organisms_sort_by_species(organisms, count);
    for (size_t first = 0, end; first < count; first = end) {
        end = organisms_end_of_species(organisms, count, first);
        emit_species(world, organisms + first, end - first, row);
    }
    free(organisms);
}
