#include "models/planet/species/archetypes.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* A label is earned at a fit of 1. So that it does not flicker, it is kept down to KEEP_FIT, and
 * gives way only to one that fits OUST_FIT times as well. */
#define KEEP_FIT 0.9
#define OUST_FIT 1.25
/* A share of kills means little until there have been this many. */
#define FEWEST_KILLS 10.0

/* The limits of the rules below, which `rule` puts into words. */
#define MAIN_FOOD 0.5 /* The share of its food that makes a hunter or a plant-eater. */
#define MOSTLY 0.5    /* The share of its members that makes a species aquatic. */
#define APEX_MASS 4.0 /* Adult masses. */
#define TANK_MASS 5.0
#define APEX_PREYED_ON 0.02 /* Times killed, for each kill of its own. */
#define PACK_HUNTING 0.4    /* This and the following are values of genes. */
#define AMBUSH_CAMOUFLAGE 0.4
#define PURSUIT_LOCOMOTION 0.7
#define RUNNER_LOCOMOTION 0.6
#define GRAZER_ARMOUR 0.5
#define DEFENDER_SPINES 0.5
#define AQUATIC_SWIMMING 0.6

/* clang-format off */
const struct archetype_def archetype_defs[ARCHETYPE_COUNT] = {
    { "generalist", "Generalist", "Fits none of the other archetypes" },
    { "apex_predator", "Apex predator", "A hunter of mass 4 or more that is killed less than once for every 50 kills that it makes" },
    { "pack_hunter", "Pack hunter", "A hunter with pack_hunting of 0.4 or more, which makes at least a third of its kills in a pack" },
    { "ambush_predator", "Ambush predator", "A hunter with camouflage of 0.4 or more, which makes at least half of its kills after lying still" },
    { "pursuit_hunter", "Pursuit hunter", "A hunter with locomotion of 0.7 or more, for which at least half of the kills are of running prey" },
    { "scavenger", "Scavenger", "At least half of its food is rotten meat, and its carrion_tolerance is 0.5 or more" },
    { "tank_herbivore", "Tank herbivore", "A plant-eater of mass 5 or more" },
    { "armoured_grazer", "Armoured grazer", "A plant-eater with armour of 0.5 or more" },
    { "spiky_defender", "Spiky defender", "A plant-eater with body_spines of 0.5 or more" },
    { "fruit_forager", "Fruit forager", "At least half of its food is fruit, and its fruit_digestion is 0.5 or more" },
    { "fleet_runner", "Fleet runner", "A plant-eater with locomotion of 0.6 or more, which has run from hunters" },
    { "swimmer", "Swimmer", "Its swimming is 0.6 or more, and at least half of its members are in water" },
    { "opportunist", "Opportunist", "At least 15% of its food is meat, and at least 15% plants" },
};
/* clang-format on */

static double least(double a, double b, double c)
{
    return maths_min(a, maths_min(b, c));
}

/* A species' fit to a rule is the least of its ratios to the rule's limits. Being a hunter or a
 * plant-eater counts as 0 or infinity, so that it can rule a label out but never ranks two labels.
 */
static void measure_fits(const struct summary *summary, double preyed_on,
                         double fits[ARCHETYPE_COUNT])
{
    const double *genes = summary->genes, *eaten = summary->eaten, *deeds = summary->deeds;
    const double kills = maths_max(deeds[DEED_KILLS], 1);
    /* Every member of a pack counts the kill, so these are added to the whole as well. */
    const double shared = deeds[DEED_PACK_KILLS] / (kills + deeds[DEED_PACK_KILLS]);
    const double plants = eaten[FOOD_LEAF] + eaten[FOOD_CROWN] + eaten[FOOD_FRUIT];
    const double grazer = plants > MAIN_FOOD ? INFINITY : 0;
    const double hunter = eaten[FOOD_FRESH] > MAIN_FOOD && kills >= FEWEST_KILLS ? INFINITY : 0;

    fits[ARCHETYPE_GENERALIST] = 0;
    fits[ARCHETYPE_APEX_PREDATOR] =
        least(hunter, summary->mass / APEX_MASS, APEX_PREYED_ON / (preyed_on + 1e-9));
    fits[ARCHETYPE_PACK_HUNTER] =
        least(hunter, genes[GENE_PACK_HUNTING] / PACK_HUNTING, 3 * shared);
    fits[ARCHETYPE_AMBUSH_PREDATOR] = least(hunter, genes[GENE_CAMOUFLAGE] / AMBUSH_CAMOUFLAGE,
                                            2 * deeds[DEED_AMBUSH_KILLS] / kills);
    fits[ARCHETYPE_PURSUIT_HUNTER] = least(hunter, genes[GENE_LOCOMOTION] / PURSUIT_LOCOMOTION,
                                           2 * deeds[DEED_PURSUIT_KILLS] / kills);
    fits[ARCHETYPE_SCAVENGER] = 2 * maths_min(eaten[FOOD_ROTTEN], genes[GENE_CARRION_TOLERANCE]);
    /* Mass doubles with each ninth of its gene, so without the cube root this label would
     * outrank every other. The same goes for the opportunist. */
    fits[ARCHETYPE_TANK_HERBIVORE] = maths_min(grazer, maths_cbrt(summary->mass / TANK_MASS));
    fits[ARCHETYPE_ARMOURED_GRAZER] = maths_min(grazer, genes[GENE_ARMOUR] / GRAZER_ARMOUR);
    fits[ARCHETYPE_SPIKY_DEFENDER] = maths_min(grazer, genes[GENE_BODY_SPINES] / DEFENDER_SPINES);
    fits[ARCHETYPE_FRUIT_FORAGER] = 2 * maths_min(eaten[FOOD_FRUIT], genes[GENE_FRUIT_DIGESTION]);
    fits[ARCHETYPE_FLEET_RUNNER] = least(grazer, genes[GENE_LOCOMOTION] / RUNNER_LOCOMOTION,
                                         deeds[DEED_ESCAPES] > 0 ? INFINITY : 0);
    fits[ARCHETYPE_SWIMMER] =
        maths_min(genes[GENE_SWIMMING] / AQUATIC_SWIMMING, summary->in_water / MOSTLY);
    fits[ARCHETYPE_OPPORTUNIST] =
        maths_cbrt(maths_min(plants, eaten[FOOD_FRESH] + eaten[FOOD_ROTTEN]) / OMNIVORE_FROM);
}

enum archetype archetype_judge(const struct summary *summary, double preyed_on, enum archetype held)
{
    double fits[ARCHETYPE_COUNT];

    measure_fits(summary, preyed_on, fits);
    const enum archetype best = (enum archetype)index_of_max(fits, ARCHETYPE_COUNT);
    if (fits[held] >= KEEP_FIT && fits[best] < OUST_FIT * fits[held])
        return held;
    return fits[best] >= 1 ? best : ARCHETYPE_GENERALIST;
}

enum archetype archetype_held(const struct lineage *lineage, size_t row)
{
    for (size_t archetype = 0; archetype < ARCHETYPE_COUNT; archetype++)
        if (strcmp(lineage->label[row], archetype_defs[archetype].label) == 0)
            return (enum archetype)archetype;
    return ARCHETYPE_GENERALIST;
}

static double how_preyed_on(const struct food_web *web, uint32_t species)
{
    int64_t kills = 1, losses = 0;

    for (size_t row = 0; row < web->rows.count; row++) {
        kills += web->eater[row] == species ? web->kills[row] : 0;
        losses += web->eaten[row] == species ? web->kills[row] : 0;
    }
    return (double)losses / (double)kills;
}

static void label_plant(char label[LABEL_SIZE], const struct summary *summary)
{
    static const char *const stature_names[] = { "herb", "shrub", "tree" };
    static const char *const mode_words[DISPERSAL_COUNT] = {
        "Seeding", "Wind-sown", "Podded", "Creeping", "Fruiting", "Burred",
    };

    snprintf(label, LABEL_SIZE, "%s %s",
             mode_words[index_of_max(summary->dispersal_shares, DISPERSAL_COUNT)],
             summary->in_water > MOSTLY ? "water plant"
                                        : stature_names[stature_of(summary->genes[GENE_HEIGHT])]);
}

void archetype_review(struct world *world, uint32_t species, const struct summary *summary)
{
    struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, species);

    if (row == NO_ROW)
        return;
    lineage->diet[row] = (uint8_t)summary->diet;
    if (summary->rooted) {
        label_plant(lineage->label[row], summary);
        return;
    }
    const enum archetype archetype = archetype_judge(
        summary, how_preyed_on(&world->food_web, species), archetype_held(lineage, row));
    text_copy(lineage->label[row], LABEL_SIZE, archetype_defs[archetype].label);
}
