#include "models/meadow/genome.h"

#include "base/text.h"

/* clang-format off */
const struct param meadow_genome_params[] = {
    { .name = "kind", TEXT(struct meadow_genome, kind), .initial_text = "plant",
      .help = "The entry in the scenario's list of species whose numbers it has" },
    { .name = "radius", REAL(struct meadow_genome, radius), .min = MEADOW_MIN_RADIUS, .max = MEADOW_MAX_RADIUS,
      .initial = 2.5, .unit = "length", .help = "Its size" },
};
/* clang-format on */

size_t meadow_genome_kind(const struct meadow_params *params, const struct meadow_genome *genome)
{
    size_t kind = 0;

    while (kind < params->kind_count && !text_same_name(params->kinds[kind].name, genome->kind))
        kind++;
    return kind;
}

bool meadow_genome_check(const void *values, const void *genome, struct error *error)
{
    const struct meadow_params *params = values;
    const struct meadow_genome *it = genome;
    struct suggestion nearest = { .typed = it->kind };

    if (meadow_genome_kind(params, it) < params->kind_count)
        return true;
    for (size_t kind = 0; kind < params->kind_count; kind++)
        suggestion_offer(&nearest, params->kinds[kind].name);
    return error_at_key(error, "kind", "this meadow has no species \"%s\"; %s", it->kind,
                        suggestion_phrase(&nearest, "name one from the scenario's list"));
}

bool meadow_genome_check_edit(const struct world *world, struct organism organism,
                              const void *genome, struct error *error)
{
    const size_t kind = meadow_genome_kind(world->params, genome);

    return meadow_population_of(world, kind) == organism.population ||
           error_input(error, "a plant cannot be made an animal, nor an animal a plant");
}

void meadow_genome_read(const struct world *world, struct organism organism, void *genome)
{
    const struct meadow_params *params = world->params;
    const struct spheres *it = meadow_spheres(world, organism.population);
    struct meadow_genome *copy = genome;

    text_copy(copy->kind, sizeof copy->kind, params->kinds[it->kind[organism.row]].name);
    copy->radius = maths_clamp(it->radius[organism.row], MEADOW_MIN_RADIUS, MEADOW_MAX_RADIUS);
}

/* Those of one species that are given the same kind at the same tick stay one species. */
static uint32_t species_after_edit(struct world *world, struct organism organism, size_t kind)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const struct lineage *lineage = &world->lineage;
    const struct spheres *it = meadow_spheres(world, organism.population);
    const uint32_t parent = organism_species(organism);

    for (size_t other = 0; other < it->all.rows.count; other++) {
        const size_t row =
            it->kind[other] == kind ? lineage_row(lineage, it->all.species[other]) : NO_ROW;

        if (row != NO_ROW && lineage->parent[row] == parent &&
            lineage->origin_tick[row] == world->now.tick)
            return lineage->id[row];
    }
    return lineage_add(world, (struct new_species){ params->kinds[kind].name, parent,
                                                    meadow->niches[kind].diet, "edited" });
}

void meadow_genome_write(struct world *world, struct organism organism, const void *genome)
{
    const struct meadow_params *params = world->params;
    const struct meadow_genome *wanted = genome;
    struct spheres *it = meadow_spheres(world, organism.population);
    const size_t row = organism.row, kind = meadow_genome_kind(params, wanted);
    const int64_t volume = sphere_volume(wanted->radius), gain = volume - it->volume[row];

    if (kind != it->kind[row]) {
        organism_set_species(world, &it->all, row, species_after_edit(world, organism, kind));
        it->kind[row] = (uint8_t)kind;
    }
    if (gain > 0)
        ledger_book(&world->ledger, MEADOW_INTERVENTIONS, (int)organism.population, gain);
    else
        ledger_book(&world->ledger, (int)organism.population, MEADOW_INTERVENTIONS, -gain);
    spheres_resize(it, row, volume);
}
