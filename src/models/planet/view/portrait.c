/* The caption of a portrait, and the ground under it. */
#include "models/planet/view/portrait.h"

#include <string.h>

#include "base/text.h"
#include "engine/view/subject.h"
#include "models/planet/genetics/traits.h"
#include "models/planet/species/summary.h"
#include "models/planet/view/view.h"

/* A word is earned when its gene reaches `from`. */
struct epithet {
    enum gene gene;
    double from;
    const char *word;
};

/* clang-format off */
static const struct epithet animal_epithets[] = {
    { GENE_SWIMMING, 0.55, "swimming" },     { GENE_LOCOMOTION, 0.65, "long-legged" },
    { GENE_BODY_SPINES, 0.3, "spiny" },      { GENE_ARMOUR, 0.45, "armoured" },
    { GENE_HORN_SIZE, 0.35, "horned" },      { GENE_TOOTH_SIZE, 0.5, "fanged" },
    { GENE_CLAW_SIZE, 0.55, "clawed" },      { GENE_CAMOUFLAGE, 0.5, "camouflaged" },
    { GENE_TAIL_SIZE, 0.35, "long-tailed" }, { GENE_CLIMBING, 0.6, "climbing" },
};

static const struct epithet plant_epithets[] = {
    { GENE_THORNS, 0.3, "thorny" },          { GENE_TOXIN, 0.35, "poisonous" },
    { GENE_TOUGHNESS, 0.45, "leathery" },    { GENE_CANOPY, 0.65, "spreading" },
    { GENE_ROOT_DEPTH, 0.5, "deep-rooted" },
};

/* Gravity sows the seeds of a plant that has none of these. */
static const struct epithet seed_epithets[] = {
    { GENE_SEED_WING, 0.35, "wind-sown" },   { GENE_POD_FORCE, 0.35, "podded" },
    { GENE_RUNNERS, 0.35, "creeping" },      { GENE_FRUIT_SIZE, 0.35, "fruiting" },
    { GENE_SEED_HOOK, 0.35, "burred" },
};

static const struct epithet covering_epithets[] = {
    { GENE_FUR, 0.001, "furry" }, { GENE_SCALES, 0.001, "scaly" }, { GENE_SHELL, 0.001, "shelled" },
};
/* clang-format on */

/* Says the word that is earned by the widest margin, if any is. */
static void say_best(struct portrait *portrait, const double *genes, const struct epithet *epithets,
                     size_t count)
{
    const char *word = "";
    double best = 1;

    for (size_t i = 0; i < count; i++) {
        if (genes[epithets[i].gene] / epithets[i].from >= best) {
            best = genes[epithets[i].gene] / epithets[i].from;
            word = epithets[i].word;
        }
    }
    portrait_say(portrait, word);
}

static const char *way_of_feeding(const double *genes, enum diet diet)
{
    if (diet == DIET_CARNIVORE)
        return genes[GENE_CARRION_TOLERANCE] >= 0.5 ? "scavenger" : "hunter";
    if (diet == DIET_OMNIVORE)
        return "omnivore";
    return genes[GENE_FRUIT_DIGESTION] >= 0.5 ? "fruit-eater" : "grazer";
}

static void caption_animal(struct portrait *portrait, const double *genes, enum diet diet)
{
    const double mass = trait_value(genes, TRAIT_ADULT_MASS);

    portrait_say(portrait, mass < 0.4   ? "tiny"
                           : mass < 0.9 ? "small"
                           : mass < 3   ? ""
                           : mass < 16  ? "large"
                                        : "giant");
    say_best(portrait, genes, animal_epithets, COUNT_OF(animal_epithets));
    say_best(portrait, genes, covering_epithets, COUNT_OF(covering_epithets));
    portrait_say(portrait, way_of_feeding(genes, diet));
}

static void caption_plant(struct portrait *portrait, const double *genes)
{
    static const char *const statures[] = { "herb", "shrub", "tree" };

    say_best(portrait, genes, plant_epithets, COUNT_OF(plant_epithets));
    say_best(portrait, genes, seed_epithets, COUNT_OF(seed_epithets));
    portrait_say(portrait, statures[stature_of(genes[GENE_HEIGHT])]);
}

/* With no habitat known, the temperature that suits it stands in. */
static void add_habitat(struct portrait *portrait, const struct subject *subject)
{
    const double celsius = trait_value(subject->traits, TRAIT_BEST_TEMPERATURE);

    for (size_t biome = 0; subject->habitat && biome < BIOME_COUNT; biome++) {
        char name[NAME_SIZE];

        if (strcmp(subject->habitat, biome_looks[biome].name) != 0)
            continue;
        text_copy(name, sizeof name, subject->habitat);
        for (char *c = name; (c = strchr(c, '_'));)
            *c = ' ';
        portrait_say(portrait, "of the");
        portrait_say(portrait, biome == BIOME_FRESHWATER ? "lakes and rivers" : name);
        portrait->ground = biome_looks[biome].colour;
        return;
    }
    portrait_say(portrait, celsius < 5    ? "of cold lands"
                           : celsius < 20 ? "of mild lands"
                                          : "of hot lands");
    portrait->ground = 0x585858;
}

void planet_portray(const struct world *world, const struct subject *subject,
                    struct portrait *portrait)
{
    (void)world;
    if (subject->diet == DIET_PLANT) {
        plant_portray(subject->traits, portrait);
        caption_plant(portrait, subject->traits);
    } else {
        animal_portray(subject->traits, portrait);
        caption_animal(portrait, subject->traits, subject->diet);
    }
    add_habitat(portrait, subject);
}
