/* What the inspector says of one organism, or of one species. */
#include <inttypes.h>

#include "models/planet/species/archetypes.h"
#include "models/planet/view/view.h"

/* A deed is shown if it has happened at least this often for each member. */
#define FEWEST_DEEDS 0.1
/* A smaller part of a whole is left out. */
#define SMALLEST_SHARE 0.05

enum { MOST_SHARES = 8, REASONS = 3, ITEMS_BESIDE_GENOME = 32 };

_Static_assert((int)DISPERSAL_COUNT <= (int)MOST_SHARES && (int)FOOD_COUNT <= (int)MOST_SHARES,
               "raise MOST_SHARES");
_Static_assert(GENE_COUNT + CHROMOSOMES + ITEMS_BESIDE_GENOME <= SHEET_MAX_ITEMS,
               "raise SHEET_MAX_ITEMS to hold the whole genome");

static const char *const food_words[FOOD_COUNT] = {
    "leaves", "crowns", "fruit", "fresh meat", "rotten meat",
};

/* "70% fur, 30% shell": the parts of a whole, the largest first, without the slightest. */
static void add_shares(struct sheet *sheet, const char *label, const double *parts,
                       const char *const *names, size_t count)
{
    struct buffer text = { 0 };
    double left[MOST_SHARES] = { 0 }, whole = 0;

    for (size_t i = 0; i < count; i++)
        whole += left[i] = parts[i];
    for (size_t i = 0; i < count && whole > 0; i++) {
        const size_t part = index_of_max(left, count);

        if (left[part] >= SMALLEST_SHARE * whole)
            buffer_printf(&text, "%s%.0f%% %s", i > 0 ? ", " : "", 100 * left[part] / whole,
                          names[part]);
        left[part] = 0;
    }
    sheet_field(sheet, label, "%s", whole > 0 ? buffer_text(&text) : "nothing yet");
    buffer_free(&text);
}

/* The fields that the sheets of an organism and of a species share. */
static void add_way_of_life(struct sheet *sheet, const struct summary *summary)
{
    const double *deeds = summary->deeds, each = 1 / (double)summary->count;

    if (summary->rooted) {
        add_shares(sheet, "seeds go by", summary->dispersal_shares, dispersal_names,
                   DISPERSAL_COUNT);
        for (size_t gene = GENE_TOXIN; gene <= GENE_TOUGHNESS; gene++)
            sheet_bar(sheet, gene_defs[gene].name, summary->genes[gene], "%.2f",
                      summary->genes[gene]);
        return;
    }
    sheet_field(sheet, "gut", "%.0f%% for meat", 100 * summary->meat_share);
    add_shares(sheet, "has eaten", summary->eaten, food_words, FOOD_COUNT);
    add_shares(sheet, "weapons", summary->damage, damage_names, DAMAGE_COUNT);
    add_shares(sheet, "covering", summary->covering, covering_names, COVERING_COUNT);
    if (deeds[DEED_KILLS] * each >= FEWEST_DEEDS)
        sheet_field(sheet, "kills", "%.3g: %.0f%% ambush, %.0f%% pursuit", deeds[DEED_KILLS] * each,
                    100 * deeds[DEED_AMBUSH_KILLS] / deeds[DEED_KILLS],
                    100 * deeds[DEED_PURSUIT_KILLS] / deeds[DEED_KILLS]);
    if (deeds[DEED_PACK_KILLS] * each >= FEWEST_DEEDS)
        sheet_field(sheet, "pack kills", "%.3g", deeds[DEED_PACK_KILLS] * each);
    if (deeds[DEED_WITHSTOOD] * each >= FEWEST_DEEDS)
        sheet_field(sheet, "survived", "%.3g strikes", deeds[DEED_WITHSTOOD] * each);
}

static void add_comfort(struct sheet *sheet, const struct land *land, size_t tile,
                        const float best[2])
{
    const double now = land_temperature_felt(land, tile);

    if (fabs((double)best[0] - best[1]) < 1)
        sheet_field(sheet, "likes", "%.0f C (feels %.0f)", (best[0] + best[1]) / 2, now);
    else
        sheet_field(sheet, "likes", "%.0f, %.0f C (feels %.0f)", maths_min(best[0], best[1]),
                    maths_max(best[0], best[1]), now);
}

static void add_animal_body(struct sheet *sheet, const struct animals *animals, size_t row)
{
    const struct animal_phenotype *phenotype = &animals->phenotype[row];
    const double mass = animal_mass(animals, row);

    sheet_bar(sheet, "energy", animal_fullness(animals, row), "%.1f of %.1f",
              energy_units(animals->reserve[row]), phenotype->capacity * mass);
    sheet_bar(sheet, "health", 1 - animals->wound[row], "%.0f%%", 100 - 100 * animals->wound[row]);
    sheet_bar(sheet, "water", 1 - animals->thirst[row], "%.0f%%", 100 - 100 * animals->thirst[row]);
    sheet_bar(sheet, "mass", mass / phenotype->adult_mass, "%.2f of %.2f", mass,
              phenotype->adult_mass);
    sheet_field(sheet, "speed", "%.2f tiles a tick", phenotype->speed);
    sheet_field(sheet, "sight", "%.1f tiles", phenotype->sight);
}

static void add_plant_body(struct sheet *sheet, const struct plants *plants, size_t row)
{
    static const char *const tissue_names[TISSUE_COUNT] = { "leaves", "crown", "fruit", "root" };
    const double whole = maths_max((double)plant_energy(plants, row), 1);

    for (size_t tissue = 0; tissue < TISSUE_COUNT; tissue++)
        sheet_bar(sheet, tissue_names[tissue], (double)plants->tissues[row][tissue] / whole, "%.1f",
                  energy_units(plants->tissues[row][tissue]));
    if (plants->life.all.parent1[row] != 0)
        sheet_field(sheet, "came by", "%s",
                    dispersal_names[plants->arrival[row] % DISPERSAL_COUNT]);
}

static void add_doing(struct sheet *sheet, const struct animals *animals, size_t row)
{
    static const char *const doings[BEHAVIOUR_COUNT] = {
        [BEHAVIOUR_REST] = "resting",     [BEHAVIOUR_FLEE] = "fleeing",
        [BEHAVIOUR_MATE] = "mating",      [BEHAVIOUR_DRINK] = "drinking",
        [BEHAVIOUR_HUNT] = "hunting",     [BEHAVIOUR_SCAVENGE] = "scavenging",
        [BEHAVIOUR_WANDER] = "wandering", [BEHAVIOUR_EAT_FRUIT] = "eating fruit",
        [BEHAVIOUR_GRAZE] = "grazing",
    };
    const uint8_t behaviour = animals->behaviour[row];
    const uint64_t target = behaviour == BEHAVIOUR_HUNT   ? animals->quarry[row]
                            : behaviour == BEHAVIOUR_MATE ? animals->mate[row]
                                                          : 0;
    struct buffer text = { 0 };

    buffer_add_text(&text, doings[behaviour]);
    if (target != 0)
        buffer_printf(&text, " %s#%" PRIu64, behaviour == BEHAVIOUR_MATE ? "with " : "", target);
    sheet_field(sheet, "doing", "%s (%s)", buffer_text(&text), stage_names[animals->stage[row]]);
    buffer_free(&text);
}

static void add_decision(struct sheet *sheet, const struct animals *animals, size_t row)
{
    struct buffer why = { 0 };
    double scores[NEED_COUNT], left[NEED_COUNT];
    size_t ranked[NEED_COUNT];

    for (size_t need = 0; need < NEED_COUNT; need++)
        left[need] = scores[need] = (double)animals->scores[row][need] / SCORE_MAX;
    for (size_t rank = 0; rank < NEED_COUNT; rank++) {
        const size_t need = ranked[rank] = index_of_max(left, NEED_COUNT);

        if (rank < REASONS && scores[need] > 0)
            buffer_printf(&why, "%s%s %.2f", rank > 0 ? " > " : "", need_names[need], scores[need]);
        left[need] = -1;
    }
    sheet->section = SHEET_MIND;
    add_doing(sheet, animals, row);
    sheet_field(sheet, "why", "%s", why.size > 0 ? buffer_text(&why) : "it needs nothing");
    buffer_free(&why);
    for (size_t rank = 0; rank < NEED_COUNT; rank++)
        sheet_bar(sheet, need_names[ranked[rank]], scores[ranked[rank]], "%.2f",
                  scores[ranked[rank]]);
}

static void add_genome(struct sheet *sheet, const struct world *world, struct organism organism)
{
    const struct organisms *life = planet_life(world->state, organism.population);
    const uint16_t *genome = life->genome[organism.row];
    const uint8_t *mutated = life->mutated[organism.row];
    double values[GENE_COUNT], body[GENE_COUNT];

    sheet->section = SHEET_GENOME;
    organisms_body_values(planet_genetics(world), life, organism.row, body);
    genome_express(planet_genetics(world), genome, values);
    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        const size_t other = GENE_COUNT + gene;

        if (gene_position(gene) == 1)
            sheet_heading(sheet, "chromosome %zu", gene_chromosome(gene) + 1);
        const struct sheet_gene item = {
            .trait = gene,
            .allele_count = 2,
            .alleles = { allele_value(genome[gene]), allele_value(genome[other]) },
            .mutated = { allele_is_new(mutated, gene), allele_is_new(mutated, other) },
            .expressed = values[gene],
            .noise = body[gene] - values[gene],
            .pattern = gene_pattern_names[gene_defs[gene].pattern],
        };

        sheet_gene(sheet, item);
    }
}

void planet_describe(const struct world *world, struct organism organism, struct sheet *sheet)
{
    const struct planet *planet = world->state;
    const uint32_t row = (uint32_t)organism.row;
    const size_t tile = planet_tile_of(planet, organism.population, row);
    struct summary summary;

    summary_of_rows(&summary, world, organism.population, &row, 1);
    sheet->section = SHEET_BODY;
    if (summary.rooted)
        add_plant_body(sheet, &planet->plants, row);
    else
        add_animal_body(sheet, &planet->animals, row);
    add_comfort(sheet, &planet->land, tile,
                summary.rooted ? planet->plants.phenotype[row].best_temperature
                               : planet->animals.phenotype[row].best_temperature);
    add_way_of_life(sheet, &summary);
    if (!summary.rooted)
        add_decision(sheet, &planet->animals, row);
    add_genome(sheet, world, organism);
}

void planet_describe_species(const struct world *world, uint32_t species, struct sheet *sheet)
{
    const struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, species);
    struct buffer habitat = { 0 };
    struct summary summary;

    summary_of_species(&summary, world, species);
    if (summary.count == 0 || row == NO_ROW)
        return;
    biome_describe(summary.biome, &habitat);
    sheet_field(sheet, "habitat", "%s, %.0f C", buffer_text(&habitat), summary.temperature);
    buffer_free(&habitat);
    if (!summary.rooted) {
        const enum archetype archetype = archetype_held(lineage, row);

        if (archetype != ARCHETYPE_GENERALIST)
            sheet_field(sheet, "way of life", "%s", archetype_defs[archetype].rule);
        sheet_field(sheet, "adult mass", "%.2f", summary.mass);
    }
    add_way_of_life(sheet, &summary);
    sheet_field(sheet, "generation", "%.0f", summary.generation);
    sheet_bar(sheet, "heterozygous", summary.heterozygosity, "%.0f%% of markers",
              100 * summary.heterozygosity);
}
