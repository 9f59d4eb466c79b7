/* The planet's columns of `stats`, `species` and `organisms`. */
#include <stdio.h>

#include "models/planet/animals/phases.h"
#include "models/planet/species/archetypes.h"
#include "models/planet/view/view.h"

static void covering_column(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "herbivore_%s", covering_names[index]);
}

static void damage_column(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "carnivore_%s", damage_names[index]);
}

static void archetype_column(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "%ss", archetype_defs[index].name);
}

static const char *archetype_help(size_t index)
{
    return archetype_defs[index].rule;
}

static void dispersal_column(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "by_%s", dispersal_names[index]);
}

static void food_column(size_t index, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "ate_%s", food_names[index]);
}

static void offer_behaviours(struct name_search *search)
{
    for (enum behaviour behaviour = 0; behaviour < BEHAVIOUR_COUNT; behaviour++)
        name_search_offer(search, behaviour_name(behaviour));
}

/* clang-format off */
#define COUNTED(field, text) .name = (field), .unit = "count", .help = (text)
#define MEASURED(field, its_unit, text) .name = (field), .type = FIELD_REAL, .unit = (its_unit), .help = (text)
#define WORDED(field, text) .name = (field), .type = FIELD_TEXT, .help = (text)

const struct field planet_stats_fields[] = {
    { COUNTED("plants", "Living plants"), .plotted = true },
    { COUNTED("herbivores", "Animals that have taken under 15% of their food as meat"), .plotted = true },
    { COUNTED("omnivores", "Animals that have taken from 15% to 85% of it as meat"), .plotted = true },
    { COUNTED("carnivores", "Animals that have taken over 85% of it as meat"), .plotted = true },
    { MEASURED("plant_biomass", "energy", "In all plants") },
    { MEASURED("herbivore_biomass", "energy", "In the bodies and reserves of herbivores") },
    { MEASURED("omnivore_biomass", "energy", "In those of omnivores") },
    { MEASURED("carnivore_biomass", "energy", "In those of carnivores") },
    { COUNTED("plant_species", "Living species of plants") },
    { COUNTED("animal_species", "Living species of animals") },
    { MEASURED("mean_generation", "count", "Of the animals") },
    { MEASURED("heterozygosity", "share", "Of the animals' neutral markers, those whose two alleles differ") },
    { MEASURED("climate_shift", "C", "The parameter climate.shift, plus any shock") },
    { COUNTED("seeds", "Seeds that ride on animals or wait in the soil") },
    { MEASURED("covering", "share", "Its mean part in a herbivore's covering"),
      .family = COVERING_COUNT, .element_name = covering_column },
    { MEASURED("damage", "share", "Its mean part in the damage that a carnivore does"),
      .family = DAMAGE_COUNT, .element_name = damage_column },
    { COUNTED("archetypes", "Animals whose species has this label"),
      .family = ARCHETYPE_COUNT, .element_name = archetype_column, .element_help = archetype_help },
    { COUNTED("mechanisms", "Times since tick 0"),
      .family = COUNTER_COUNT, .element_name = counter_name, .element_help = counter_help },
};

const struct field planet_species_fields[] = {
    { WORDED("archetype", "An animal's way of life, as of the last review"), .names = NAMES_IN(archetype_defs) },
    { MEASURED("heterozygosity", "share", "Of its neutral markers, those whose two alleles differ") },
    { MEASURED("mean_generation", "count", "Of its members") },
    { WORDED("habitat", "The biome in which most of them stand"), .names = NAMES_IN(biome_looks) },
    { MEASURED("habitat_c", "C", "The annual mean temperature where they stand") },
    { MEASURED("adult_mass", "mass", "Of an animal") },
    { WORDED("weapon", "An animal's chief damage: piercing, slashing or blunt"), .names = NAMES(damage_names) },
    { WORDED("covering", "An animal's chief covering: fur, scales or shell"), .names = NAMES(covering_names) },
    { WORDED("dispersal", "A plant's chief way: gravity, wind, pod, runner, fruit or burr"), .names = NAMES(dispersal_names) },
    { MEASURED("ways", "share", "Of a plant's seeds, those sent this way"),
      .family = DISPERSAL_COUNT, .element_name = dispersal_column },
    { MEASURED("foods", "share", "Of the energy that the living members have eaten, that from this food"),
      .family = FOOD_COUNT, .element_name = food_column },
    { MEASURED("genes", GENE_UNIT, "The mean expressed value"),
      .family = GENE_COUNT, .element_name = gene_name, .element_help = gene_help },
    { MEASURED("fertile_share", "share", "Of the pairs in a sample of its members, those that can breed") },
    { MEASURED("in_water", "share", "Of its members, those in a lake or the sea") },
};

const struct field planet_organism_fields[] = {
    { WORDED("diet", "plant, herbivore, omnivore or carnivore"), .names = NAMES(diet_names) },
    { WORDED("behaviour", "What an animal did in its last turn"), .names = { .offer = offer_behaviours } },
    { MEASURED("mass", "mass", "An animal's body, or a whole plant; a unit holds 20 of energy") },
    { WORDED("stage", "How far an animal has got with its behaviour"), .names = NAMES(stage_names) },
    { MEASURED("fullness", "share", "An animal's reserve, against what it can store") },
    { MEASURED("thirst", "share", "An animal dies at 1") },
    { MEASURED("wound", "share", "An animal dies at 1") },
    { WORDED("arrival", "How a plant's seed travelled; empty for a founder"), .names = NAMES(dispersal_names) },
    { WORDED("biome", "Of its tile"), .names = NAMES_IN(biome_looks) },
    { MEASURED("temperature_c", "C", "The annual mean of its tile") },
    { MEASURED("heterozygosity", "share", "Of its neutral markers, those whose two alleles differ") },
    { MEASURED("ate_meat", "share", "Of the energy that an animal has eaten in its life, that from meat") },
    { .name = "in_water", .help = "1 in a lake or the sea, and else 0" },
};
/* clang-format on */

/* To five decimals, which is all that 16-bit alleles can tell. */
static void row_rounded(struct row *row, double value)
{
    row_real(row, floor(value * 1e5 + 0.5) / 1e5);
}

static void row_text_if(struct row *row, bool defined, const char *text)
{
    if (defined)
        row_text(row, text);
    else
        row_empty(row);
}

struct totals {
    int64_t count[DIET_COUNT], biomass[DIET_COUNT];
    int64_t plant_species, animal_species, archetypes[ARCHETYPE_COUNT];
    struct mean generation, heterozygosity, covering[COVERING_COUNT], damage[DAMAGE_COUNT];
};

static void total_animals(struct totals *totals, const struct animals *animals)
{
    for (size_t row = 0; row < animals->life.all.rows.count; row++) {
        const struct animal_phenotype *phenotype = &animals->phenotype[row];
        const enum diet diet = animal_diet(animals, row);

        totals->count[diet]++;
        totals->biomass[diet] += animals->body[row] + animals->reserve[row];
        mean_add(&totals->generation, animals->life.all.generation[row]);
        mean_add(&totals->heterozygosity, organisms_heterozygosity(&animals->life, row));
        for (size_t i = 0; diet == DIET_HERBIVORE && i < COVERING_COUNT; i++)
            mean_add(&totals->covering[i], phenotype->covering[i]);
        for (size_t i = 0; diet == DIET_CARNIVORE && i < DAMAGE_COUNT; i++)
            mean_add(&totals->damage[i], phenotype->damage[i]);
    }
}

static void total_plants(struct totals *totals, const struct plants *plants)
{
    for (size_t row = 0; row < plants->life.all.rows.count; row++) {
        totals->count[DIET_PLANT] += plants->life.all.id[row] != 0;
        totals->biomass[DIET_PLANT] += plant_energy(plants, row);
    }
}

static void total_species(struct totals *totals, const struct lineage *lineage)
{
    for (size_t i = 0; i < lineage->living_count; i++) {
        const size_t row = lineage->living[i];

        if (lineage->diet[row] == DIET_PLANT) {
            totals->plant_species++;
        } else {
            totals->animal_species++;
            totals->archetypes[archetype_held(lineage, row)] += lineage->population[row];
        }
    }
}

void planet_stats(const struct world *world, struct row *row)
{
    const struct planet *planet = world->state;
    struct totals totals = { 0 };

    total_plants(&totals, &planet->plants);
    total_animals(&totals, &planet->animals);
    total_species(&totals, &world->lineage);
    for (size_t diet = 0; diet < DIET_COUNT; diet++)
        row_whole(row, totals.count[diet]);
    for (size_t diet = 0; diet < DIET_COUNT; diet++)
        row_real(row, floor(100 * energy_units(totals.biomass[diet]) + 0.5) / 100);
    row_whole(row, totals.plant_species);
    row_whole(row, totals.animal_species);
    row_rounded(row, mean_of(totals.generation));
    row_rounded(row, mean_of(totals.heterozygosity));
    row_rounded(row, planet->land.warming);
    row_whole(row, (int64_t)planet->seeds.rows.count);
    for (size_t i = 0; i < COVERING_COUNT; i++)
        row_rounded(row, mean_of(totals.covering[i]));
    for (size_t i = 0; i < DAMAGE_COUNT; i++)
        row_rounded(row, mean_of(totals.damage[i]));
    for (size_t i = 0; i < ARCHETYPE_COUNT; i++)
        row_whole(row, totals.archetypes[i]);
    for (size_t i = 0; i < COUNTER_COUNT; i++)
        row_whole(row, planet->counters.total[i]);
}

void planet_species_row(const struct world *world, uint32_t species, struct row *row)
{
    const struct lineage *lineage = &world->lineage;
    struct summary summary;

    summary_of_species(&summary, world, species);
    const bool animal = !summary.rooted;
    row_text_if(row, animal,
                archetype_defs[archetype_held(lineage, lineage_row(lineage, species))].name);
    row_rounded(row, summary.heterozygosity);
    row_rounded(row, summary.generation);
    row_text(row, biome_looks[summary.biome].name);
    row_rounded(row, summary.temperature);
    row_rounded(row, summary.mass);
    row_text_if(row, animal, damage_names[index_of_max(summary.damage, DAMAGE_COUNT)]);
    row_text_if(row, animal, covering_names[index_of_max(summary.covering, COVERING_COUNT)]);
    row_text_if(row, !animal,
                dispersal_names[index_of_max(summary.dispersal_shares, DISPERSAL_COUNT)]);
    for (size_t mode = 0; mode < DISPERSAL_COUNT; mode++)
        row_rounded(row, summary.dispersal_shares[mode]);
    for (size_t food = 0; food < FOOD_COUNT; food++)
        row_rounded(row, animal ? summary.eaten[food] : NAN);
    for (size_t gene = 0; gene < GENE_COUNT; gene++)
        row_rounded(row, summary.genes[gene]);
    row_rounded(row, summary.fertile_share);
    row_rounded(row, summary.in_water);
}

static void add_animal(struct row *row, const struct animals *animals, size_t at)
{
    row_text(row, diet_names[animal_diet(animals, at)]);
    row_text(row, behaviour_name((enum behaviour)animals->behaviour[at]));
    row_rounded(row, animal_mass(animals, at));
    row_text(row, stage_names[animals->stage[at]]);
    row_rounded(row, animal_fullness(animals, at));
    row_rounded(row, animals->thirst[at]);
    row_rounded(row, animals->wound[at]);
    row_empty(row);
}

static void add_plant(struct row *row, const struct plants *plants, size_t at)
{
    row_text(row, diet_names[DIET_PLANT]);
    row_empty(row);
    row_rounded(row, energy_units(plant_energy(plants, at)) / BODY_ENERGY);
    for (int blank = 0; blank < 4; blank++)
        row_empty(row);
    row_text_if(row, plants->life.all.parent1[at] != 0,
                dispersal_names[plants->arrival[at] % DISPERSAL_COUNT]);
}

void planet_organism_row(const struct world *world, struct organism organism, struct row *row)
{
    const struct planet *planet = world->state;
    const size_t tile = planet_tile_of(planet, organism.population, organism.row);

    if (organism.population == POPULATION_PLANTS)
        add_plant(row, &planet->plants, organism.row);
    else
        add_animal(row, &planet->animals, organism.row);
    row_text(row, biome_looks[planet->land.biome[tile]].name);
    row_real(row, floor(100.0 * planet->land.temperature[tile] + 0.5) / 100);
    row_real(row, organisms_heterozygosity(planet_life(planet, organism.population), organism.row));
    if (organism.population == POPULATION_PLANTS)
        row_empty(row);
    else
        row_rounded(row, animal_meat_eaten(&planet->animals, organism.row) /
                             animal_food_eaten(&planet->animals, organism.row));
    row_whole(row, land_is_water(&planet->land, tile));
}
