#include "io/export/population.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/config/encoding.h"
#include "io/config/scenario_file.h"

/* A scenario that carries the file indents it further, and must be readable too. */
enum { LARGEST_FILE = TEXT_FILE_LIMIT / 2 };
enum { MEMBERS_TRIED = 64 };

static struct named_genome take_genomes(const struct world *world, const struct organism *organisms,
                                        size_t count)
{
    const struct model *model = world->model;
    const size_t markers = model->markers.count ? model->markers.count(world->params) : 0;
    struct named_genome sample = { .count = count,
                                   .values = memory_zeroed(count, model->genome.table.size),
                                   .marker_count = markers,
                                   .markers =
                                       memory_zeroed(2 * markers * count, sizeof(uint32_t)) };

    for (size_t i = 0; i < count; i++) {
        model->genome.read(world, organisms[i], named_genome_member(model, &sample, i));
        if (markers > 0)
            memcpy(named_genome_markers(&sample, i), model->markers.alleles(world, organisms[i]),
                   2 * markers * sizeof(uint32_t));
    }
    return sample;
}

static size_t count_species(const struct organism *organisms, size_t count)
{
    struct claims species = { 0 };
    size_t distinct = 0;

    for (size_t i = 0; i < count; i++)
        claims_add(&species, (struct claim){ .target = organism_species(organisms[i]) });
    claims_sort(&species);
    for (size_t i = 0; i < count; i++)
        distinct += claims_wins(&species, i);
    claims_free(&species);
    return distinct;
}

static void write_sample(const struct world *world, const struct organism *organisms, size_t count,
                         const char *name, struct buffer *text)
{
    struct named_genome sample = take_genomes(world, organisms, count);

    text_copy(sample.name, sizeof sample.name, name);
    genome_write_population(world->model, &sample, text);
    named_genome_free(&sample);
}

/* How many members a file has room for, to judge by the length of the first few. */
static size_t most_members(const struct world *world, const struct organism *organisms,
                           size_t count)
{
    const size_t tried = count < MEMBERS_TRIED ? count : MEMBERS_TRIED;
    struct buffer trial = { 0 };

    write_sample(world, organisms, tried, "", &trial);
    const size_t most = tried * LARGEST_FILE / trial.size;
    buffer_free(&trial);
    return most < MAX_MEMBERS ? most : MAX_MEMBERS;
}

bool population_write(const struct world *world, const struct organism *organisms, size_t count,
                      struct buffer *text, struct buffer *remark, struct error *error)
{
    if (count == 0)
        return error_input(error,
                           "there is no such organism at tick %" PRId64
                           ", so no population to write; export organisms lists the living",
                           world->now.tick);

    const size_t most = most_members(world, organisms, count);
    /* Another sample has members of a slightly different length, so the advice is cautious. */
    if (count > most)
        return error_input(error,
                           "%zu organisms are too many for one file; give --sample %zu or less",
                           count, most == MAX_MEMBERS ? most : most * 9 / 10);

    const size_t species = count_species(organisms, count);
    const size_t row = lineage_row(&world->lineage, organism_species(organisms[0]));
    write_sample(world, organisms, count,
                 species == 1 && row != NO_ROW ? world->lineage.name[row] : "", text);
    if (species > 1)
        buffer_printf(remark,
                      "the sample holds %zu species, which release will not keep apart; for one "
                      "of them, give --where 'species == N'",
                      species);
    return true;
}
