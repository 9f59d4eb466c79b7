#include "ui/inquiry/ranking.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"
#include "engine/view/traits.h"
#include "ui/inquiry/search.h"

/* A gene is taken to vary by at least this share of its range. Otherwise the slightest mutation of
 * a gene that hardly varies would make its bearer the oddest of all. */
#define LEAST_DEVIATION 0.01

/* In a smaller species, the other members are too few to have a deviation of their own. */
enum { FEWEST_TO_LEAVE_OUT = 20 };

/* clang-format off */
static const struct table_column measure_columns[MEASURES] = {
    { .name = "mass", .type = FIELD_REAL, .help = "The size of its body" },
    { .name = "age", .type = FIELD_REAL, .help = "Ticks since its birth" },
    { .name = "kills", .type = FIELD_REAL, .help = "The organisms that it has killed" },
    { .name = "young", .type = FIELD_REAL, .help = "Its children so far" },
    { .name = "oddness", .type = FIELD_REAL, .help = "How far its genes lie from those of its kind; about 1 is usual" },
};
/* clang-format on */

/* What is usual in one species. */
struct norm {
    bool matches; /* A search by name finds the species. */
    double members;
    double means[MAX_TRAITS], variances[MAX_TRAITS], least_deviations[MAX_TRAITS];
};

struct job {
    struct ranking *ranking;
    const struct world *world;
    const char *filter;
    bool acts[MAX_TRAITS];
    struct norm **norms;     /* By place in lineage.living, and made on first use. */
    struct survey everybody; /* It is made on first use too. */
    struct ranked *one;
};

void ranking_open(struct ranking *ranking, const struct model *model)
{
    struct table *table = &ranking->individual.table;

    individual_open(&ranking->individual, model);
    ranking->first_measure = table->column_count;
    for (size_t i = 0; i < MEASURES && table->column_count < TABLE_MAX_COLUMNS; i++)
        table->columns[table->column_count++] = measure_columns[i];
}

void ranking_free(struct ranking *ranking)
{
    free(ranking->list);
}

static bool varies(const struct survey *survey, const struct world *world)
{
    for (size_t gene = 0; gene < traits_count(world); gene++)
        if (survey->traits[gene].deviation > 0)
            return true;
    return false;
}

/* Where a species' members are all alike, they are measured against their whole population. */
static const struct norm *norm_of(struct job *job, struct organism organism)
{
    const struct world *world = job->world;
    const uint32_t species = organism_species(organism);
    const size_t row = lineage_row(&world->lineage, species);
    const size_t place =
        species_first_row(world->lineage.living, 0, world->lineage.living_count, (uint32_t)row);
    struct survey survey;

    if (job->norms[place])
        return job->norms[place];

    struct norm *norm = job->norms[place] = memory_zeroed(1, sizeof *norm);

    norm->matches = row != NO_ROW && species_matches(&world->lineage, row, job->filter);
    norm->members = row == NO_ROW ? 0 : (double)world->lineage.population[row];
    survey_take(&survey, world, organism.population, species, 1);
    if (!varies(&survey, world)) {
        norm->members = 0;
        if (!job->everybody.bins)
            survey_take(&job->everybody, world, organism.population, 0, 1);
        survey = job->everybody;
    }
    for (size_t gene = 0; gene < traits_count(world); gene++) {
        const struct distribution *each = &survey.traits[gene];

        norm->means[gene] = each->mean;
        norm->variances[gene] = maths_square(each->deviation);
        norm->least_deviations[gene] = LEAST_DEVIATION * (each->high - each->low);
    }
    return norm;
}

/* Returns a value's distance from the mean of the other members, in their standard deviations. A
 * freak would otherwise widen the deviation that it is measured by. */
static double standardise(const struct norm *norm, size_t gene, double value)
{
    const double scale =
        norm->members < FEWEST_TO_LEAVE_OUT ? 1 : norm->members / (norm->members - 1);
    const double distance = scale * (value - norm->means[gene]);
    const double variance =
        scale * norm->variances[gene] - (scale - 1) / scale * distance * distance;

    return distance / maths_max(sqrt(maths_max(variance, 0)), norm->least_deviations[gene]);
}

/* Oddness is the root mean square of its distances from the mean, in standard deviations. */
static void measure_oddness(struct job *job, struct organism organism)
{
    const struct norm *norm = norm_of(job, organism);
    struct ranked *one = job->one;
    double values[MAX_TRAITS], squares = 0;
    int count = 0;

    if (traits_count(job->world))
        job->world->model->traits.values(job->world, organism, values);
    for (size_t gene = 0; gene < traits_count(job->world); gene++) {
        const double by = standardise(norm, gene, values[gene]);

        if (!job->acts[gene] || isnan(by))
            continue;
        count++;
        if (fabs(by) < 1e-6)
            continue;
        squares += by * by;
        if (fabs(by) > fabs(one->oddest_by)) {
            one->oddest_gene = gene;
            one->oddest_by = by;
        }
    }
    one->measures[MEASURE_ODDNESS] = count ? sqrt(squares / count) : 0;
}

static void measure(struct job *job, struct organism organism)
{
    const struct population *all = organism.all;
    const struct organism_view view = organism_view(job->world, organism);
    const uint32_t kills = all->kills[organism.row];

    *job->one = (struct ranked){
        .id = organism_id(organism),
        .species = organism_species(organism),
        .look = organism_look(job->world, organism, &view),
        .measures = { [MEASURE_MASS] = view.mass,
                      [MEASURE_AGE] =
                          (double)(job->world->now.tick - all->birth_tick[organism.row]),
                      [MEASURE_KILLS] = kills == KILLS_UNKNOWN ? NAN : (double)kills,
                      [MEASURE_YOUNG] = all->offspring[organism.row] },
        .oddest_gene = NO_ROW,
    };
    measure_oddness(job, organism);
    individual_select(&job->ranking->individual, job->world, organism);
}

/* A cell_source. Each measure has a cell of its own, as a comparison may read two at once. */
static const struct cell *cell_at(void *context, size_t column)
{
    struct job *job = context;
    struct individual *individual = &job->ranking->individual;

    if (column < job->ranking->first_measure)
        return individual_cell(individual, column);

    const double value = job->one->measures[column - job->ranking->first_measure];

    individual->row.cells[column] =
        (struct cell){ .type = isnan(value) ? CELL_EMPTY : CELL_REAL, .real = value };
    return &individual->row.cells[column];
}

static int largest_first(const void *first, const void *second)
{
    const struct ranked *a = first, *b = second;

    if (isnan(a->key) != isnan(b->key))
        return isnan(a->key) ? 1 : -1;
    if (a->key > b->key || a->key < b->key)
        return a->key > b->key ? -1 : 1;
    return (a->id > b->id) - (a->id < b->id);
}

static void sort(struct ranking *ranking, bool reversed)
{
    for (size_t i = 0; reversed && i < ranking->count; i++)
        ranking->list[i].key = -ranking->list[i].key;
    qsort(ranking->list, ranking->count, sizeof *ranking->list, largest_first);
    for (size_t i = 0; reversed && i < ranking->count; i++)
        ranking->list[i].key = -ranking->list[i].key;
}

static bool is_named(struct job *job, const struct bookmarks *bookmarks, struct organism organism)
{
    return norm_of(job, organism)->matches ||
           ((bookmarks->count || job->filter[0] == '#') &&
            filter_matches(bookmarks_label(bookmarks, job->world, organism_id(organism)).text,
                           job->filter));
}

void ranking_make(struct ranking *ranking, const struct world *world,
                  const struct bookmarks *bookmarks, struct ranking_query query)
{
    const struct population *all = world_population(world, query.population);
    const bool is_condition = strpbrk(query.filter, "<=>") != NULL;
    struct condition *condition = is_condition
                                      ? condition_parse(&ranking->individual.table, world->params,
                                                        query.filter, &ranking->refusal)
                                      : NULL;
    struct job job = { .ranking = ranking, .world = world, .filter = query.filter };

    ranking->refused = is_condition && !condition;
    ranking->count = ranking->living = 0;
    memset(ranking->shows, 0, sizeof ranking->shows);
    if (!memory_reserve(&ranking->list, &ranking->capacity, all->rows.count + 1,
                        sizeof *ranking->list))
        memory_exhausted();
    job.norms = memory_zeroed(world->lineage.living_count + 1, sizeof(struct norm *));
    for (size_t gene = 0; gene < traits_count(world); gene++)
        job.acts[gene] = model_gene_acts(world->model, gene, query.population);
    for (size_t row = 0; row < all->rows.count; row++) {
        const struct organism organism = { all, query.population, row };

        ranking->living += all->id[row] != 0;
        if (!all->id[row] || ranking->refused ||
            (!is_condition && !is_named(&job, bookmarks, organism)))
            continue;
        job.one = &ranking->list[ranking->count];
        measure(&job, organism);
        if (condition && !condition_may_hold(condition, cell_at, &job))
            continue;
        job.one->key = cell_number(cell_at(&job, query.column));
        for (size_t i = 0; i < MEASURES; i++)
            ranking->shows[i] |= job.one->measures[i] > 0;
        ranking->count++;
    }
    sort(ranking, query.reversed);
    for (size_t i = 0; i <= world->lineage.living_count; i++)
        free(job.norms[i]);
    free(job.norms);
    free(condition);
}
