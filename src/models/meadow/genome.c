#include "models/meadow/genome.h"

#include <inttypes.h>

#include "base/text.h"

/* clang-format off */
const struct param meadow_genome_params[] = {
    { .name = "kind", TEXT(struct meadow_genome, kind), .initial_text = "plant",
      .help = "The entry in the scenario's list of species whose numbers it has" },
    { .name = "radius", REAL(struct meadow_genome, radius), .min = 0.1, .max = MEADOW_MAX_RADIUS,
      .initial = 2.5, .unit = "length", .help = "Its size" },
};
/* clang-format on */

/* The kind's index, or the number of kinds. */
static size_t find_kind(const struct meadow_params *params, const struct meadow_genome *genome)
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

    if (find_kind(params, it) < params->kind_count)
        return true;
    for (size_t kind = 0; kind < params->kind_count; kind++)
        suggestion_offer(&nearest, params->kinds[kind].name);
    return error_at_key(error, "kind", "this meadow has no species \"%s\"; %s", it->kind,
                        suggestion_phrase(&nearest, "name one from the scenario's list"));
}

void meadow_genome_read(const struct world *world, struct organism organism, void *genome)
{
    const struct meadow_params *params = world->params;
    const struct spheres *it = meadow_spheres(world, organism.population);
    struct meadow_genome *copy = genome;

    text_copy(copy->kind, sizeof copy->kind, params->kinds[it->kind[organism.row]].name);
    copy->radius = maths_clamp(it->radius[organism.row], 0.1, MEADOW_MAX_RADIUS);
}

void meadow_genome_write(struct world *world, struct organism organism, const void *genome)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const struct meadow_genome *wanted = genome;
    struct spheres *it = meadow_spheres(world, organism.population);
    const size_t row = organism.row, kind = find_kind(params, wanted);
    const int64_t volume = sphere_volume(wanted->radius), gain = volume - it->volume[row];

    if (kind == params->kind_count || meadow_population_of(world, kind) != organism.population) {
        record_event(world, EVENT_INTERVENTION, organism_species(organism),
                     "#%" PRIu64 " is left as it was: plants and animals cannot change places",
                     organism_id(organism));
        return;
    }
    if (kind != it->kind[row]) {
        const struct new_species species = { params->kinds[kind].name, organism_species(organism),
                                             meadow->niches[kind].diet, "edited" };

        it->kind[row] = (uint8_t)kind;
        organism_set_species(world, &it->all, row, lineage_add(world, species));
    }
    if (gain > 0)
        ledger_book(&world->ledger, MEADOW_KEEPER, (int)organism.population, gain);
    else
        ledger_book(&world->ledger, (int)organism.population, MEADOW_KEEPER, -gain);
    spheres_resize(it, row, volume);
}

bool meadow_genome_release(struct world *world, const void *genome, const char *name, size_t count,
                           double x, double y, struct error *error)
{
    const struct meadow *meadow = world->state;
    const struct meadow_params *params = world->params;
    const struct meadow_genome *wanted = genome;
    const uint64_t key = world_action_key(world, MEADOW_DRAW_FOUNDER);
    /* A square with four times their own room. */
    const double spread = 2 * wanted->radius * sqrt((double)count - 1);
    const double cover = (double)count * MATHS_PI * maths_square(wanted->radius);

    if (!meadow_genome_check(params, genome, error))
        return false;
    if (cover > MEADOW_MAX_LAYERS * params->width * params->height)
        return error_input(error, "so many would cover the field over %d times; release fewer",
                           MEADOW_MAX_LAYERS);
    const size_t kind = find_kind(params, wanted), population = meadow_population_of(world, kind);
    struct rows *rows = &meadow_spheres(world, population)->all.rows;
    if (!rows_reserve(rows, rows->count + count))
        return error_failure(error, "there is no memory for %zu more creatures", count);

    const uint32_t species =
        lineage_add(world, (struct new_species){ name, 0, meadow->niches[kind].diet, "released" });
    x = maths_clamp(x, 0, params->width);
    y = maths_clamp(y, 0, params->height);
    const struct rectangle square = { maths_max(x - spread, 0), maths_max(y - spread, 0),
                                      maths_min(x + spread, params->width),
                                      maths_min(y + spread, params->height) };
    for (size_t i = 0; i < count; i++) {
        struct random stream = random_stream(key, i);

        meadow_found(world, species, kind, wanted->radius, &square, &stream);
        ledger_book(&world->ledger, MEADOW_KEEPER, (int)population, sphere_volume(wanted->radius));
    }
    return true;
}
