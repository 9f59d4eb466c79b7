#include "models/planet/species/names.h"

#include <stdio.h>

/* Words for a gene that is low, and high. An adjective is given in the masculine. */
struct epithet {
    const char *low, *high;
    double weight; /* How conspicuous the feature is; the most conspicuous one gives the name. */
};

/* clang-format off */
static const struct epithet epithets[GENE_COUNT] = {
    [GENE_SIZE] = { "minor", "grandis", 3 },
    [GENE_GROWTH_RATE] = { "serotinus", "praecox", 0.7 },
    [GENE_LIFESPAN] = { "ephemerus", "longaevus", 1 },
    [GENE_METABOLISM] = { "lentus", "vividus", 1 },
    [GENE_FAT_STORE] = { "gracilis", "pinguis", 1 },
    [GENE_BEST_TEMPERATURE] = { "frigidus", "tropicus", 1.5 },
    [GENE_TEMPERATURE_BREADTH] = { "delicatus", "tolerans", 0.7 },
    [GENE_WATER_NEED] = { "aridus", "palustris", 1 },
    [GENE_DORMANCY] = { NULL, "hibernans", 0.8 },
    [GENE_LOCOMOTION] = { "tardus", "velox", 2 },
    [GENE_STAMINA] = { "languidus", "pertinax", 0.8 },
    [GENE_SWIMMING] = { "terrestris", "natans", 1 },
    [GENE_CLIMBING] = { "campestris", "scandens", 1 },
    [GENE_ENVIRONMENTAL_SENSITIVITY] = { "audax", "cautus", 0.8 },
    [GENE_ROAMING] = { "sedentarius", "vagans", 0.8 },
    [GENE_SIGHT] = { "microps", "oculatus", 1.2 },
    [GENE_SMELL] = { NULL, "nasutus", 0.8 },
    [GENE_VIGILANCE] = { "incautus", "vigilans", 0.8 },
    [GENE_CAMOUFLAGE] = { NULL, "crypticus", 1.5 },
    [GENE_CELLULOSE] = { NULL, "ruminans", 0.8 },
    [GENE_TOXIN_RESISTANCE] = { NULL, "immunis", 1 },
    [GENE_TOOTH_SIZE] = { NULL, "dentatus", 1.5 },
    [GENE_TOOTH_SERRATION] = { NULL, "serratus", 0.5 },
    [GENE_CLAW_SIZE] = { NULL, "unguiculatus", 1.5 },
    [GENE_HORN_SIZE] = { NULL, "cornutus", 1.5 },
    [GENE_TAIL_SIZE] = { NULL, "caudatus", 1.5 },
    [GENE_ARMOUR] = { NULL, "loricatus", 2 },
    [GENE_FUR] = { NULL, "villosus", 1 },
    [GENE_SCALES] = { NULL, "squamatus", 1 },
    [GENE_SHELL] = { NULL, "testaceus", 1 },
    [GENE_BODY_SPINES] = { NULL, "spinosus", 2 },
    [GENE_SCENT_STRENGTH] = { "inodorus", "moschatus", 0.6 },
    [GENE_AGGRESSION] = { "placidus", "ferox", 0.8 },
    [GENE_FEAR] = { "intrepidus", "timidus", 0.7 },
    [GENE_HERDING] = { "solitarius", "gregarius", 1 },
    [GENE_PACK_HUNTING] = { NULL, "socialis", 1 },
    [GENE_LITTER_SIZE] = { "parcus", "fecundus", 0.8 },
    [GENE_PARENTAL_CARE] = { NULL, "nutriens", 0.7 },
    [GENE_HEIGHT] = { "humilis", "excelsus", 2 },
    [GENE_CANOPY] = { "strictus", "frondosus", 1.2 },
    [GENE_ROOT_DEPTH] = { NULL, "radicatus", 1 },
    [GENE_SHADE_TOLERANCE] = { "apricus", "umbrosus", 1 },
    [GENE_REGROWTH] = { NULL, "renascens", 0.8 },
    [GENE_TOXIN] = { NULL, "venenatus", 2 },
    [GENE_THORNS] = { NULL, "aculeatus", 2 },
    [GENE_TOUGHNESS] = { "mollis", "coriaceus", 1 },
    [GENE_SEED_MASS] = { "microspermus", "macrospermus", 1 },
    [GENE_SEED_WING] = { NULL, "alatus", 1 },
    [GENE_SEED_HOOK] = { NULL, "uncinatus", 1 },
    [GENE_POD_FORCE] = { NULL, "impatiens", 1 },
    [GENE_RUNNERS] = { NULL, "repens", 1 },
    [GENE_FRUIT_SIZE] = { NULL, "baccatus", 1.2 },
    [GENE_SEED_DORMANCY] = { NULL, "dormiens", 0.7 },
};

static const char *const biome_epithets[BIOME_COUNT] = {
    "pelagicus", "marinus", "litoralis", "fluviatilis", "glacialis", "nivalis", "polaris",
    "borealis", "pinetorum", "eremicus", "stepposus", "pratensis", "dumetorum", "sylvaticus",
    "pluvialis", "deserti", "savannarum", "nemoralis", "aequatorialis", "alpinus", "montanus",
    "saxatilis",
};
/* clang-format on */

/* A gene above its usual value gets the epithet `high`. Size, speed and height are usually lower.
 */
#define USUAL_VALUE 0.5
#define USUAL_SMALL_VALUE 0.35
/* A feature must be this conspicuous to be preferred to the habitat as an epithet. */
#define LEAST_SALIENCE 0.1

/* The strongest feature gives the stem. The numbers in this table and the plants' only choose
 * words: they even out how often each is used. Animal genera are masculine, and plant genera
 * feminine. */
static void animal_genus(char *genus, size_t size, const struct summary *summary)
{
    static const char *const coverings[COVERING_COUNT] = { "pilus", "saurus", "chelus" };
    const double *genes = summary->genes;
    const struct {
        const char *stem;
        double strength;
    } stems[] = {
        { coverings[index_of_max(summary->covering, COVERING_COUNT)], 0.45 },
        { "cursor", genes[GENE_LOCOMOTION] - 0.1 },
        { "titan", genes[GENE_SIZE] + 0.05 },
        { "mys", 0.6 - 1.5 * genes[GENE_SIZE] },
        { "nectes", genes[GENE_SWIMMING] + summary->in_water - 0.6 },
        { "thorax", genes[GENE_ARMOUR] },
        { "echinus", genes[GENE_BODY_SPINES] },
        { "dromus", genes[GENE_STAMINA] - 0.3 },
        { "latro", genes[GENE_CAMOUFLAGE] },
        { "socius", genes[GENE_PACK_HUNTING] },
        { "don", genes[GENE_TOOTH_SIZE] },
        { "raptor", genes[GENE_CLAW_SIZE] },
        { "ceros", genes[GENE_HORN_SIZE] },
        { "cercus", genes[GENE_TAIL_SIZE] },
    };
    const char *food = "Omni";
    size_t best = 0;

    for (size_t i = 1; i < COUNT_OF(stems); i++)
        if (stems[i].strength > stems[best].strength)
            best = i;
    if (summary->diet == DIET_HERBIVORE)
        food = genes[GENE_FRUIT_DIGESTION] > USUAL_VALUE ? "Frugi" : "Herbo";
    if (summary->diet == DIET_CARNIVORE)
        food = genes[GENE_CARRION_TOLERANCE] > USUAL_VALUE ? "Necro" : "Carno";
    snprintf(genus, size, "%s%s", food, stems[best].stem);
}

static void plant_genus(char *genus, size_t size, const struct summary *summary)
{
    static const char *const mode_words[DISPERSAL_COUNT] = {
        "sperma", "ptera", "bola", "herpa", "carpa", "lappa",
    };
    const double *genes = summary->genes;
    const struct {
        const char *prefix;
        double strength;
    } forms[] = {
        { "Phyllo", 0.5 },
        { "Dendro", genes[GENE_HEIGHT] },
        { "Chamae", 0.65 - genes[GENE_HEIGHT] },
        { "Toxico", genes[GENE_TOXIN] + 0.15 },
        { "Acantho", genes[GENE_THORNS] + 0.15 },
        { "Cryo", 0.9 - genes[GENE_BEST_TEMPERATURE] },
        { "Thermo", genes[GENE_BEST_TEMPERATURE] - 0.2 },
        { "Hydro", summary->in_water + 0.15 },
        { "Xero", 0.75 - genes[GENE_WATER_NEED] },
        { "Hygro", genes[GENE_WATER_NEED] - 0.3 },
    };
    size_t best = 0;

    for (size_t i = 1; i < COUNT_OF(forms); i++)
        if (forms[i].strength > forms[best].strength)
            best = i;
    snprintf(genus, size, "%s%s", forms[best].prefix,
             mode_words[index_of_max(summary->dispersal_shares, DISPERSAL_COUNT)]);
}

static void compose(char name[NAME_SIZE], const char *genus, const char *epithet, bool feminine)
{
    const int length = snprintf(name, NAME_SIZE, "%s %s", genus, epithet);

    if (feminine && name[length - 2] == 'u' && name[length - 1] == 's') {
        name[length - 2] = 'a';
        name[length - 1] = '\0';
    }
}

/* How striking a gene is, and the word for it; NULL if there is none. */
static const char *describe_gene(size_t gene, const struct summary *summary,
                                 const struct summary *parent, double *salience)
{
    const struct epithet *epithet = &epithets[gene];
    const double usual = gene == GENE_SIZE || gene == GENE_LOCOMOTION || gene == GENE_HEIGHT
                             ? USUAL_SMALL_VALUE
                             : USUAL_VALUE;
    const double value = summary->genes[gene], sign = value < usual ? -1 : 1;
    const double change = parent ? value - parent->genes[gene] : 0;

    *salience = epithet->weight * sign * (value - usual + 2 * change);
    if (!(gene_defs[gene].users & (summary->rooted ? ACTS_IN_PLANTS : ACTS_IN_ANIMALS)))
        return NULL;
    return value < usual ? epithet->low : epithet->high;
}

void names_make(char name[NAME_SIZE], const struct lineage *lineage, const struct summary *summary,
                const struct summary *parent)
{
    char genus[24], candidate[NAME_SIZE];
    double most = LEAST_SALIENCE;

    if (summary->rooted)
        plant_genus(genus, sizeof genus, summary);
    else
        animal_genus(genus, sizeof genus, summary);
    compose(name, genus, biome_epithets[summary->biome], summary->rooted);
    if (lineage_has_name(lineage, name))
        most = -INFINITY;
    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        double salience = 0;
        const char *epithet = describe_gene(gene, summary, parent, &salience);

        if (!epithet || salience <= most)
            continue;
        compose(candidate, genus, epithet, summary->rooted);
        if (!lineage_has_name(lineage, candidate)) {
            compose(name, genus, epithet, summary->rooted);
            most = salience;
        }
    }
}
