/*
 * The main effects: the mean of a column at each level of one factor, over all the other factors.
 * Runs that share a seed are not independent, so they are averaged first, and an interval comes
 * from the spread between seeds. With only one seed it comes from the draws of a hypercube.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/sweep/forest_plot.h"
#include "cli/sweep/outcome.h"

/* A key with more values than MOST_LEVELS, or a sampled one, is shown in BINS of equal counts. */
enum { MOST_LEVELS = 8, BINS = 4, MOST_DEFAULT_COLUMNS = 6, LEVEL_NAME_SIZE = 256 };

struct level {
    char label[LEVEL_NAME_SIZE];
    const size_t *of_place; /* The level of each value of the key, or NULL for a treatment. */
    size_t key, index;
};

struct effects {
    const struct sweep *sweep;
    struct level *levels;
    size_t level_count, *level_maps[SWEEP_MAX_KEYS];
    size_t *replicate_of_block, replicate_count;
    const char *replicates; /* What they are, in the plural. */
    double *values;         /* For each run: the columns to draw, then 1 or 0 for extinction. */
    size_t width;
};

struct ranked {
    double number;
    const char *text;
    size_t place, rank;
};

static int by_value(const void *first, const void *second)
{
    const struct ranked *a = first, *b = second;

    return a->number < b->number ? -1 : a->number > b->number ? 1 : strcmp(a->text, b->text);
}

/* A key's values in rising order. Equal values share a rank. Free the list. */
static struct ranked *rank_values(const struct varied *varied)
{
    struct ranked *list = memory_zeroed(varied->count, sizeof *list);

    for (size_t i = 0; i < varied->count; i++) {
        const char *text = varied->texts.data + varied->starts[i];
        const double number = strtod(text, NULL);

        list[i] = (struct ranked){ isnan(number) ? 0 : number, text, i, 0 };
    }
    qsort(list, varied->count, sizeof *list, by_value);
    for (size_t i = 1; i < varied->count; i++)
        list[i].rank = list[i - 1].rank + (by_value(&list[i - 1], &list[i]) != 0);
    return list;
}

static struct level *add_level(struct effects *effects, struct level level)
{
    effects->levels = memory_resize(effects->levels, effects->level_count + 1, sizeof level);
    effects->levels[effects->level_count] = level;
    return &effects->levels[effects->level_count++];
}

static void add_levels_of_key(struct effects *effects, size_t key)
{
    const struct varied *varied = &effects->sweep->design.keys[key];
    struct ranked *list = rank_values(varied);
    const size_t distinct = list[varied->count - 1].rank + 1;
    const size_t levels = distinct > (varied->sampled ? BINS : MOST_LEVELS) ? BINS : distinct;
    size_t *map = effects->level_maps[key] = memory_zeroed(varied->count, sizeof *map);

    for (size_t index = 0, i = 0; index < levels && levels > 1; index++) {
        const struct ranked *first = &list[i];
        char *label = add_level(effects, (struct level){ "", map, key, index })->label;

        for (; i < varied->count && list[i].rank * levels / distinct == index; i++)
            map[list[i].place] = index;
        const struct ranked *last = &list[i - 1];
        if (first->rank == last->rank)
            snprintf(label, LEVEL_NAME_SIZE, "%s=%.40s", varied->setting.key, first->text);
        else
            snprintf(label, LEVEL_NAME_SIZE, "%s=%.40s..%.40s", varied->setting.key, first->text,
                     last->text);
    }
    free(list);
}

static void find_levels(struct effects *effects)
{
    const struct sweep *sweep = effects->sweep;

    for (size_t i = CONTROL; i < sweep->treatments.count && sweep->treatments.count > 1; i++)
        text_copy(add_level(effects, (struct level){ .index = i })->label, LEVEL_NAME_SIZE,
                  sweep->treatments.list[i].name);
    for (size_t key = 0; key < sweep->design.key_count; key++)
        if (sweep->design.keys[key].setting.param)
            add_levels_of_key(effects, key);
    if (effects->level_count == 0)
        add_level(effects, (struct level){ .label = "all runs", .index = CONTROL });
}

/* Makes each distinct value of a key a replicate, or each of its places if it is sampled. */
static void replicate_by_key(struct effects *effects, size_t key)
{
    const struct design *design = &effects->sweep->design;
    const struct varied *varied = &design->keys[key];
    struct ranked *list = rank_values(varied);
    size_t *of_place = memory_zeroed(varied->count, sizeof *of_place);

    for (size_t i = 0; i < varied->count; i++)
        of_place[list[i].place] = varied->sampled ? i : list[i].rank;
    effects->replicate_count = of_place[list[varied->count - 1].place] + 1;
    effects->replicates = varied->sampled ? "draws" : "seeds";
    for (int64_t block = 0; block < design->block_count; block++)
        effects->replicate_of_block[block] =
            of_place[design_place(design, design_run(design, block, CONTROL), key)];
    free(of_place);
    free(list);
}

static void find_replicates(struct effects *effects)
{
    const struct design *design = &effects->sweep->design;

    effects->replicate_of_block = memory_zeroed((size_t)design->block_count, sizeof(size_t));
    effects->replicate_count = (size_t)design->seed_count;
    effects->replicates = "seeds";
    for (int64_t block = 0; block < design->block_count; block++)
        effects->replicate_of_block[block] = (size_t)(block % design->seed_count);
    for (size_t key = 0; key < design->key_count; key++)
        if (!design->keys[key].setting.param)
            replicate_by_key(effects, key);
    for (size_t key = 0; key < design->key_count; key++)
        if (design->keys[key].sampled && effects->replicate_count == 1)
            replicate_by_key(effects, key);
}

/* Returns whether any run died out. */
static bool read_values(struct effects *effects)
{
    const struct sweep *sweep = effects->sweep;
    struct outcome outcome;
    bool any_extinct = false;

    effects->width = sweep->effect_count + 1;
    effects->values =
        memory_zeroed((size_t)sweep->design.run_count * effects->width, sizeof(double));
    for (int64_t run = 0; run < sweep->design.run_count; run++) {
        double *values = &effects->values[(size_t)run * effects->width];

        outcome_read(sweep, run, &outcome);
        for (size_t i = 0; i < sweep->effect_count; i++)
            values[i] = outcome.values[sweep->effects[i]];
        values[sweep->effect_count] =
            outcome.ending == ENDING_FAILED ? (double)NAN : outcome.ending == ENDING_EXTINCT;
        any_extinct |= outcome.ending == ENDING_EXTINCT;
    }
    return any_extinct;
}

/* The mean at one level, or with `paired` its difference from the control. */
static struct estimate estimate_level(const struct effects *effects, const struct level *level,
                                      size_t column, bool paired)
{
    const struct design *design = &effects->sweep->design;
    struct sample *replicates = memory_zeroed(effects->replicate_count, sizeof *replicates);
    struct sample means = { 0 };

    for (int64_t run = 0; run < design->run_count; run++) {
        const size_t treatment = design_treatment(design, run);
        const double *value = &effects->values[(size_t)run * effects->width + column];

        if (level->index ==
            (level->of_place ? level->of_place[design_place(design, run, level->key)] : treatment))
            sample_add(&replicates[effects->replicate_of_block[design_block(design, run)]],
                       *value - (paired ? *(value - treatment * effects->width) : 0));
    }
    for (size_t i = 0; i < effects->replicate_count; i++)
        if (replicates[i].count > 0)
            sample_add(&means, replicates[i].mean);
    free(replicates);
    return sample_estimate(&means);
}

/* The one value that a column has in every run, or NaN. */
static double constant_value(const struct effects *effects, size_t column)
{
    struct sample all = { 0 };

    for (int64_t run = 0; run < effects->sweep->design.run_count; run++)
        sample_add(&all, effects->values[(size_t)run * effects->width + column]);
    return all.count == effects->sweep->design.run_count && all.squared_deviations == 0 ? all.mean
                                                                                        : NAN;
}

static void draw_column(const struct effects *effects, size_t column, const char *title, FILE *to)
{
    const double constant = constant_value(effects, column);

    if (!isnan(constant)) {
        fprintf(to, "\n%s is %.9g in every run\n", title, constant);
        return;
    }
    struct forest_row *rows = memory_zeroed(effects->level_count, sizeof *rows);

    for (size_t i = 0; i < effects->level_count; i++) {
        const struct level *level = &effects->levels[i];

        rows[i] = (struct forest_row){ level->label,
                                       estimate_level(effects, level, column, false),
                                       { NAN, NAN, NAN } };
        if (!level->of_place && level->index != CONTROL)
            rows[i].difference = estimate_level(effects, level, column, true);
    }
    forest_plot(to, title, rows, effects->level_count);
    free(rows);
}

void effects_draw(const struct sweep *sweep, FILE *to)
{
    struct effects effects = { .sweep = sweep };

    if (sweep->design.run_count == 1)
        return;
    find_levels(&effects);
    find_replicates(&effects);
    const bool any_extinct = read_values(&effects);
    if (effects.replicate_count > 1)
        fprintf(to, "Main effects on each run's last row, with 95%% intervals over %zu %s\n",
                effects.replicate_count, effects.replicates);
    else
        fputs("Main effects on each run's last row; for intervals, add --seeds 1-10\n", to);
    for (size_t i = 0; i < sweep->effect_count; i++)
        draw_column(&effects, i, sweep->stats.columns[sweep->effects[i]].name, to);
    if (any_extinct) {
        draw_column(&effects, sweep->effect_count, "share extinct", to);
        fputs("\nA run that died out counts above wherever its last row has a value.\n", to);
    }
    fputc('\n', to);
    for (size_t key = 0; key < sweep->design.key_count; key++)
        free(effects.level_maps[key]);
    free(effects.levels);
    free(effects.replicate_of_block);
    free(effects.values);
}

static bool name_columns(struct sweep *sweep, const char *names, struct error *error)
{
    char *copy = memory_copy_text(names), *rest = copy, name[NAME_SIZE];
    bool done = true;

    for (const char *item;
         done && sweep->effect_count < TABLE_MAX_COLUMNS && (item = strsep(&rest, ","));) {
        text_copy_plain(name, sizeof name, item);
        done =
            table_find_column(&sweep->stats, name, &sweep->effects[sweep->effect_count++], error);
    }
    free(copy);
    return done || error_prefix(error, "--effects: ");
}

bool effects_choose(struct sweep *sweep, struct error *error)
{
    if (sweep->options->effects)
        return name_columns(sweep, sweep->options->effects, error);
    for (size_t i = 0; i < sweep->stats.column_count; i++) {
        const struct table_column *column = &sweep->stats.columns[i];

        if ((column->plotted || strncmp(column->name, "mean_", strlen("mean_")) == 0) &&
            sweep->effect_count < MOST_DEFAULT_COLUMNS)
            sweep->effects[sweep->effect_count++] = i;
    }
    return true;
}
