/*
 * A newborn takes its mother's species and strain. At each review, a sample of each group is
 * searched for a part that cannot breed with the rest. That part becomes a strain, which the user
 * does not see. It is named as a species only if it stays apart for observer.trial ticks.
 */
#include "models/planet/species/review.h"

#include <stdio.h>
#include <string.h>

#include "models/planet/species/archetypes.h"
#include "models/planet/species/census.h"
#include "models/planet/species/names.h"

/* Shares of the pairs between two groups that can breed. Above LINK_SHARE, two parts of a sample
 * are one. Above JOIN_SHARE, a strain or a founding stock joins another group. A named species
 * needs the still higher MERGE_SHARE, so that names do not come and go. */
#define LINK_SHARE 0.28
#define JOIN_SHARE 0.33
#define MERGE_SHARE 0.42
/* Plants do not choose their mates, and so form looser clusters. They need this much of each. */
#define PLANT_LENIENCE 0.2
/* A fertile pair counts for 1, less this times its distance, so that the nearer wins a tie. */
#define TIE_BREAK 0.01

enum {
    NEIGHBOURS = 3,     /* The genetically nearest groups that a group is tested against. */
    FEWEST_SAMPLED = 3, /* The fewest sampled members that can start a strain. */
    GENES_TOLD = 3,     /* The genes that the log names when a species splits. */
};

static const struct observer_params *params_of(const struct world *world)
{
    return &((const struct planet_params *)world->params)->observer;
}

static double needed(const struct census *census, double share)
{
    return census->population == POPULATION_PLANTS ? PLANT_LENIENCE * share : share;
}

static struct strains *strains_of(struct world *world)
{
    return &((struct planet *)world->state)->strains;
}

static size_t strain_row(const struct strains *strains, const struct group *group)
{
    for (size_t row = 0; row < strains->rows.count; row++)
        if (strains->strain_id[row] == group->strain_id && strains->species[row] == group->species)
            return row;
    return NO_ROW;
}

static void summarise(struct summary *summary, const struct world *world,
                      const struct census *census, const struct group *group)
{
    summary_of_rows(summary, world, census->population, group->sample, group->sampled);
}

/* Of the groups whose genes are nearest, the one with which the most pairs can breed, if their
 * share is over `least`. */
static const struct group *best_partner(const struct world *world, const struct census *census,
                                        const struct group *group, double least)
{
    const struct group *near[NEIGHBOURS] = { 0 }, *best = NULL;
    double distances[NEIGHBOURS] = { 0 };

    for (size_t i = 0; i < census->count; i++) {
        const struct group *other = &census->groups[i];
        const double distance = kinship_distance(&group->centre, &other->centre);
        size_t place = NEIGHBOURS;

        if (other == group || other->moved)
            continue;
        for (; place > 0 && (!near[place - 1] || distance < distances[place - 1]); place--) {
            if (place < NEIGHBOURS) {
                near[place] = near[place - 1];
                distances[place] = distances[place - 1];
            }
        }
        if (place < NEIGHBOURS) {
            near[place] = other;
            distances[place] = distance;
        }
    }
    for (size_t i = 0; i < NEIGHBOURS && near[i]; i++) {
        const double share = census_breeding_share(world, census, group, near[i]);

        if (share > least) {
            least = share;
            best = near[i];
        }
    }
    return best;
}

/* The mean place of a sample, taken the short way round from `*x`. */
static void find_middle(const struct world *world, const struct census *census,
                        const struct group *group, double *x, double *y)
{
    const struct planet *planet = world->state;
    const int32_t width = planet->land.width;
    double east = 0, south = 0;

    for (size_t i = 0; i < group->sampled; i++) {
        const int32_t tile = (int32_t)planet_tile_of(planet, census->population, group->sample[i]);
        const int32_t column = tile % width, row = tile / width;

        if (i == 0)
            *x = column;
        east += land_delta_x(&planet->land, column - *x);
        south += row;
    }
    *x = land_wrap_x(&planet->land, *x + east / (double)group->sampled);
    *y = south / (double)group->sampled;
}

static void tell_genes(struct buffer *text, const struct summary *child,
                       const struct summary *parent)
{
    double gaps[GENE_COUNT];

    for (size_t gene = 0; gene < GENE_COUNT; gene++) {
        const bool acts =
            gene_defs[gene].users & (child->rooted ? ACTS_IN_PLANTS : ACTS_IN_ANIMALS);

        gaps[gene] = acts ? fabs(child->genes[gene] - parent->genes[gene]) : -1;
    }
    for (size_t i = 0; i < GENES_TOLD; i++) {
        const size_t gene = index_of_max(gaps, GENE_COUNT);

        buffer_printf(text, "%s %s %+.2f", i == 0 ? ";" : ",", gene_defs[gene].name,
                      child->genes[gene] - parent->genes[gene]);
        gaps[gene] = -1;
    }
}

static void name_strain(struct world *world, const struct census *census, struct group *strain,
                        const struct group *stem)
{
    const struct lineage *lineage = &world->lineage;
    const size_t parent_row = lineage_row(lineage, stem->species);
    struct summary child, parent;
    struct buffer detail = { 0 };
    char name[NAME_SIZE];
    double x = 0, y = 0, parent_x = 0, parent_y = 0;

    summarise(&child, world, census, strain);
    summarise(&parent, world, census, stem);
    find_middle(world, census, strain, &x, &y);
    find_middle(world, census, stem, &parent_x, &parent_y);
    const double dx = land_delta_x(&((const struct planet *)world->state)->land, x - parent_x);
    buffer_printf(&detail, "%zu split from %s, %.3f apart in genes and %.1f tiles away",
                  strain->count, parent_row == NO_ROW ? "their kin" : lineage->name[parent_row],
                  kinship_distance(&strain->centre, &stem->centre),
                  sqrt(dx * dx + maths_square(y - parent_y)));
    tell_genes(&detail, &child, &parent);
    names_make(name, lineage, &child, &parent);

    const uint32_t species = lineage_add(
        world, (struct new_species){ name, stem->species, child.diet, buffer_text(&detail) });
    census_move(world, census, strain, species, 0);
    archetype_review(world, species, &child);
    buffer_free(&detail);
}

static void try_strain(struct world *world, const struct census *census, struct group *group)
{
    const struct observer_params *params = params_of(world);
    struct strains *strains = strains_of(world);
    const size_t row = strain_row(strains, group);
    const struct group *stem = census_find(census, group->species, 0);
    const struct group *partner = best_partner(world, census, group, needed(census, JOIN_SHARE));

    if (partner && stem)
        census_move(world, census, group, partner->species, partner->strain_id);
    else if (row == NO_ROW || !stem || stem->moved)
        census_move(world, census, group, group->species, 0);
    else if (world->now.tick - strains->since_tick[row] >= params->trial &&
             group->count >= (size_t)params->members)
        name_strain(world, census, group, stem);
}

/* A species that breeds freely with a larger one again is taken into it. One that was founded or
 * released keeps its name, and one with a strain on trial waits for the outcome. */
static void try_species(struct world *world, const struct census *census, struct group *group)
{
    const struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, group->species);

    if (row == NO_ROW || lineage->parent[row] == 0 ||
        lineage->population[row] != (int64_t)group->count ||
        world->now.tick - lineage->origin_tick[row] < 2 * params_of(world)->trial)
        return;
    const struct group *partner = best_partner(world, census, group, needed(census, MERGE_SHARE));
    if (!partner || partner->strain_id != 0 || partner->count < group->count)
        return;
    census_move(world, census, group, partner->species, 0);
    lineage_merge(world, group->species, partner->species);
}

/* The parts of a sample, and how many fertile pairs there are between each two. */
struct linkage {
    float fertile[GROUP_SAMPLE][GROUP_SAMPLE];
    float sizes[GROUP_SAMPLE]; /* 0 once a part has joined another. */
    size_t count;
};

/* The part with which the greatest share of this one's pairs can breed, if that is over `least`.
 * `before` wins a tie. */
static size_t nearest_part(const struct linkage *linkage, size_t part, size_t before, float least)
{
    size_t nearest = NO_ROW;

    for (size_t other = 0; other < linkage->count; other++) {
        if (other == part || linkage->sizes[other] == 0)
            continue;
        const float share =
            linkage->fertile[part][other] / (linkage->sizes[part] * linkage->sizes[other]);

        if (share > least || (share == least && other == before)) {
            least = share;
            nearest = other;
        }
    }
    return nearest;
}

static void join_parts(struct linkage *linkage, uint8_t *part, size_t kept, size_t joined)
{
    for (size_t i = 0; i < linkage->count; i++) {
        linkage->fertile[i][kept] = linkage->fertile[kept][i] += linkage->fertile[joined][i];
        if (part[i] == joined)
            part[i] = (uint8_t)kept;
    }
    linkage->sizes[kept] += linkage->sizes[joined];
    linkage->sizes[joined] = 0;
}

/* Clusters a sample by average linkage, along chains of nearest neighbours. Each member gets the
 * index of one member of its part. */
static void link_sample(const struct world *world, const struct census *census,
                        const struct group *group, uint8_t part[GROUP_SAMPLE])
{
    const struct kinship *kinship = census->life->kinship;
    struct linkage linkage = { .count = group->sampled };

    for (size_t i = 0; i < group->sampled; i++) {
        part[i] = (uint8_t)i;
        linkage.sizes[i] = 1;
        for (size_t j = 0; j < i; j++) {
            const struct kinship *a = &kinship[group->sample[i]], *b = &kinship[group->sample[j]];

            if (kinship_can_breed(planet_genetics(world), a, b))
                linkage.fertile[i][j] = linkage.fertile[j][i] =
                    (float)(1 - TIE_BREAK * kinship_distance(a, b));
        }
    }
    for (size_t start = 0; start < group->sampled; start++) {
        size_t before = NO_ROW, at = part[start], next;

        while ((next = nearest_part(&linkage, at, before, (float)needed(census, LINK_SHARE))) !=
               NO_ROW) {
            if (next == before)
                join_parts(&linkage, part, before, at);
            before = next == before ? NO_ROW : at;
            at = before == NO_ROW ? part[start] : next;
        }
    }
}

/* The sampled member most like a row; one with which it can breed comes before any other. */
static size_t most_like(const struct world *world, const struct census *census,
                        const struct group *group, size_t row)
{
    const struct kinship *kinship = census->life->kinship;
    double least = INFINITY;
    size_t best = 0;

    for (size_t i = 0; i < group->sampled; i++) {
        const struct kinship *other = &kinship[group->sample[i]];
        double distance = kinship_distance(&kinship[row], other);

        if (distance < least && !kinship_can_breed(planet_genetics(world), &kinship[row], other))
            distance++;
        if (distance < least) {
            least = distance;
            best = i;
        }
    }
    return best;
}

static uint32_t add_strain(struct world *world, uint32_t species)
{
    struct strains *strains = strains_of(world);
    const size_t row = rows_add(&strains->rows);

    strains->strain_id[row] = row > 0 ? strains->strain_id[row - 1] + 1 : 1;
    strains->species[row] = species;
    strains->since_tick[row] = world->now.tick;
    return strains->strain_id[row];
}

/* The largest part of a group stays as it is. Each other that is large enough becomes a strain. */
static void look_for_strains(struct world *world, const struct census *census,
                             const struct group *group)
{
    const double fewest =
        maths_max(FEWEST_SAMPLED, (double)params_of(world)->members * (double)group->sampled /
                                      (double)group->count);
    uint8_t part[GROUP_SAMPLE] = { 0 };
    uint32_t strain_ids[GROUP_SAMPLE];
    double sizes[GROUP_SAMPLE] = { 0 };
    bool split = false;

    link_sample(world, census, group, part);
    for (size_t i = 0; i < group->sampled; i++)
        sizes[part[i]]++;
    sizes[index_of_max(sizes, GROUP_SAMPLE)] = 0;
    for (size_t i = 0; i < GROUP_SAMPLE; i++) {
        strain_ids[i] = sizes[i] >= fewest ? add_strain(world, group->species) : group->strain_id;
        split |= sizes[i] >= fewest;
    }
    for (size_t i = 0; split && i < group->count; i++) {
        const uint32_t row = group->members[i];

        census->life->strain_id[row] = strain_ids[part[most_like(world, census, group, row)]];
    }
}

/* Drops the strains that have no member. */
static void prune_strains(struct strains *strains, const struct census censuses[2])
{
    for (size_t row = strains->rows.count; row-- > 0;)
        if (!census_find(&censuses[0], strains->species[row], strains->strain_id[row]) &&
            !census_find(&censuses[1], strains->species[row], strains->strain_id[row]))
            rows_erase(&strains->rows, row, 1);
}

static void review(struct world *world, const struct census *census)
{
    /* Splitting makes a group's list of members out of date, so all moves come first. */
    for (size_t i = 0; i < census->count; i++) {
        struct group *group = &census->groups[i];

        (group->strain_id != 0 ? try_strain : try_species)(world, census, group);
    }
    for (size_t i = 0; i < census->count; i++) {
        const struct group *group = &census->groups[i];
        struct summary summary;

        if (group->moved)
            continue;
        look_for_strains(world, census, group);
        if (group->strain_id == 0) {
            summarise(&summary, world, census, group);
            archetype_review(world, group->species, &summary);
        }
    }
}

void species_review(struct world *world)
{
    if (!params_of(world)->on || world->now.tick % params_of(world)->every != 0)
        return;
    struct census censuses[2] = { census_take(world, POPULATION_PLANTS),
                                  census_take(world, POPULATION_ANIMALS) };

    prune_strains(strains_of(world), censuses);
    for (size_t i = 0; i < COUNT_OF(censuses); i++) {
        review(world, &censuses[i]);
        census_free(&censuses[i]);
    }
}

/* The species of an earlier stock with which a stock can breed, or 0. */
static uint32_t species_of_kin(const struct world *world, const struct census *census, size_t stock)
{
    for (size_t i = 0; i < stock; i++)
        if (census_breeding_share(world, census, &census->groups[stock], &census->groups[i]) >
            needed(census, JOIN_SHARE))
            return census->life->all.species[census->groups[i].members[0]];
    return 0;
}

static void found(struct world *world, size_t population)
{
    struct census census = census_take(world, population);

    for (size_t i = 0; i < census.count; i++) {
        uint32_t species = species_of_kin(world, &census, i);

        if (species == 0) {
            struct summary summary;
            char name[NAME_SIZE];

            summarise(&summary, world, &census, &census.groups[i]);
            names_make(name, &world->lineage, &summary, NULL);
            species =
                lineage_add(world, (struct new_species){ .name = name, .diet = summary.diet });
            archetype_review(world, species, &summary);
        }
        census_move(world, &census, &census.groups[i], species, 0);
    }
    census_free(&census);
}

void species_group_founders(struct world *world)
{
    found(world, POPULATION_ANIMALS);
    found(world, POPULATION_PLANTS);
}

uint32_t species_of_seed(struct world *world, uint32_t species)
{
    const struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, species);
    char name[NAME_SIZE] = "Planta rediviva", detail[EVENT_DETAIL_SIZE] = "grown from old seed";

    if (row != NO_ROW && lineage->end_tick[row] == STILL_ALIVE)
        return species;
    if (row != NO_ROW) {
        for (size_t heir = lineage->rows.count - 1; heir > row; heir--)
            if (lineage->parent[heir] == species && lineage->end_tick[heir] == STILL_ALIVE &&
                lineage->origin_tick[heir] >= lineage->end_tick[row])
                return lineage->id[heir];
        snprintf(name, sizeof name, "%.*s rediviva", (int)strcspn(lineage->name[row], " ") % 32,
                 lineage->name[row]);
        snprintf(detail, sizeof detail, "grown from seed that outlasted %s", lineage->name[row]);
    }
    return lineage_add(
        world, (struct new_species){ name, row == NO_ROW ? 0 : species, DIET_PLANT, detail });
}
