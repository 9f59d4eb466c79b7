#include "cli/sweep/design.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "io/config/scenario_file.h"

/* Ten to this power is still exact as a double. */
enum { MAX_DECIMALS = 22, RANGE_PARTS = 3, ITEM_SIZE = 1024 };

static bool too_many_runs(struct error *error)
{
    return error_input(error, "the sweep has too many runs; the limit is %d", SWEEP_MAX_RUNS);
}

static bool find_key(const struct design *design, const char *key, struct setting *setting,
                     struct error *error)
{
    *setting = (struct setting){ .key = "seed" };
    return text_same_name(key, "seed") ||
           params_find(&design->model->params, design->params, key, setting, error);
}

bool design_knows_key(const struct design *design, const char *key)
{
    struct setting setting;
    struct error ignored;

    return find_key(design, key, &setting, &ignored);
}

bool design_add_key(struct design *design, const char *key, size_t factor, struct error *error)
{
    struct varied varied = { .factor = factor };

    if (!find_key(design, key, &varied.setting, error))
        return false;
    for (size_t i = 0; i < design->key_count; i++)
        if (strcmp(design->keys[i].setting.key, varied.setting.key) == 0)
            return error_input(error, "%s is varied twice; name it once", varied.setting.key);
    if (design->key_count == SWEEP_MAX_KEYS)
        return error_input(error, "too many keys vary; the limit is %d", SWEEP_MAX_KEYS);
    if (!design->scratch)
        design->scratch = memory_copy(design->params, design->model->params.size);
    design->keys = memory_resize(design->keys, design->key_count + 1, sizeof varied);
    design->keys[design->key_count++] = varied;
    return true;
}

static bool read_seed(const char *text, int64_t *seed, struct error *error)
{
    return (text_to_whole(text, seed, error) && *seed >= 0) ||
           error_input(error, "a seed is a whole number from 0 to %" PRId64 ", and not \"%s\"",
                       INT64_MAX, text);
}

static bool format_value(const struct design *design, struct varied *varied, const char *text,
                         struct error *error)
{
    int64_t seed;

    if (!varied->setting.param) {
        if (!read_seed(text ? text : "", &seed, error))
            return false;
        buffer_printf(&varied->texts, "%" PRId64, seed);
        return true;
    }
    if (text && !setting_parse(&varied->setting, design->scratch, text, error))
        return false;
    setting_format(&varied->setting, text ? design->scratch : design->params, &varied->texts);
    return true;
}

bool design_add_value(struct design *design, size_t key, const char *text, struct error *error)
{
    struct varied *varied = &design->keys[key];

    if (varied->count == SWEEP_MAX_RUNS)
        return too_many_runs(error);
    if (!memory_reserve(&varied->starts, &varied->capacity, varied->count + 1, sizeof(size_t)))
        memory_exhausted();
    varied->starts[varied->count++] = varied->texts.size;
    const bool valid = format_value(design, varied, text, error);
    buffer_add_char(&varied->texts, '\0');
    return valid;
}

/* The least power of ten that makes all the parts whole, or 0. */
static double common_scale(const double parts[RANGE_PARTS])
{
    double scale = 1;

    for (int decimals = 0; decimals <= MAX_DECIMALS; decimals++) {
        bool exact = true;

        for (size_t i = 0; i < RANGE_PARTS; i++)
            exact &= fabs(parts[i] * scale) <= 1e15 && round(parts[i] * scale) / scale == parts[i];
        if (exact)
            return scale;
        scale *= 10;
    }
    return 0;
}

/* Counts in whole units of the last decimal, so that 0.1:0.3:0.1 ends at 0.3. */
static bool add_range(struct design *design, size_t key, char *text, struct error *error)
{
    double parts[RANGE_PARTS] = { 0, 0, 1 };
    size_t given = 0;

    for (; given < RANGE_PARTS && text; given++)
        if (!text_to_real(strsep(&text, ":"), &parts[given], error))
            return false;
    const double scale = common_scale(parts);
    if (given < RANGE_PARTS && scale != 1)
        return error_input(error, "a range of fractions needs a step; write FROM:TO:STEP");
    const int64_t from = llround(parts[0] * scale), to = llround(parts[1] * scale);
    const int64_t step = llround(parts[2] * scale);
    if (scale == 0)
        return error_input(error, "the range has more than 15 digits; list the values as A,B,C");
    if (text || step == 0 || (to != from && (to > from) != (step > 0)))
        return error_input(error,
                           "a range is FROM:TO:STEP, with a step that leads from FROM to TO");
    /* 0.1:0.1:0.5 is a range in MATLAB's order, but 5:5:1 is a script's way to give one value. */
    if ((to - from) / step == 0 && (to != from || (from != 0 && llabs(step) > llabs(from))))
        return error_input(error, "the step is longer than the range, which would give one value; "
                                  "write FROM:TO:STEP");
    if ((to - from) / step >= SWEEP_MAX_RUNS)
        return too_many_runs(error);
    for (int64_t i = 0; i <= (to - from) / step; i++) {
        char value[TEXT_NUMBER_SIZE];

        if (!design_add_value(design, key, text_from_real(value, (double)(from + i * step) / scale),
                              error))
            return false;
    }
    return true;
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* A value that comes twice is a mistake, and most often a decimal comma. */
static bool check_distinct(const struct varied *varied, struct error *error)
{
    const char **sorted = memory_zeroed(varied->count, sizeof *sorted);
    bool distinct = true;

    for (size_t i = 0; i < varied->count; i++)
        sorted[i] = varied->texts.data + varied->starts[i];
    qsort(sorted, varied->count, sizeof *sorted, compare_texts);
    for (size_t i = 1; i < varied->count && distinct; i++)
        if (strcmp(sorted[i - 1], sorted[i]) == 0)
            distinct = error_input(error,
                                   "the value %s comes twice; commas part the values, and a "
                                   "fraction has a point",
                                   sorted[i]);
    free(sorted);
    return distinct;
}

/* Reads LOW..HIGH. The values are drawn later, by design_draw. */
static bool add_interval(struct design *design, size_t key, char *text, struct error *error)
{
    struct varied *varied = &design->keys[key];
    const struct param *param = varied->setting.param;
    char *dots = strstr(text, "..");

    if (!param || param->type == PARAM_TRUTH || param->type == PARAM_CHOICE)
        return error_input(error, "only a parameter that is a number can be sampled; list the "
                                  "values as A,B,C");
    if (dots[2] == '.' || strpbrk(text, ",:"))
        return error_input(error,
                           "an interval is LOW..HIGH, by itself, and a fraction has a point");
    *dots = '\0';
    if (!text_to_real(text, &varied->low, error) || !text_to_real(dots + 2, &varied->high, error) ||
        !setting_parse(&varied->setting, design->scratch, text, error) ||
        !setting_parse(&varied->setting, design->scratch, dots + 2, error))
        return false;
    varied->sampled = true;
    varied->factor = 0;
    while (!design->keys[varied->factor].sampled)
        varied->factor++;
    return varied->low < varied->high || error_input(error, "LOW must be less than HIGH");
}

static bool add_list(struct design *design, size_t key, char *list, bool numeric,
                     struct error *error)
{
    for (char *item; (item = strsep(&list, ","));)
        if (!(numeric && strchr(item, ':') ? add_range(design, key, item, error)
                                           : design_add_value(design, key, item, error)))
            return false;
    return check_distinct(&design->keys[key], error);
}

bool design_vary(struct design *design, const char *text, struct error *error)
{
    char name[PARAM_KEY_SIZE];
    const char *values = assignment_split(text, name, error);

    if (!values || !design_add_key(design, name, design->key_count, error))
        return error_prefix(error, "--vary %.80s: ", text);

    const size_t key = design->key_count - 1;
    const struct param *param = design->keys[key].setting.param;
    const bool numeric = !(param && param->type == PARAM_TEXT);
    char *copy = memory_copy_text(values);
    const bool done = numeric && strstr(copy, "..") ? add_interval(design, key, copy, error)
                                                    : add_list(design, key, copy, numeric, error);
    free(copy);
    return done || error_prefix(error, "--vary %.80s: ", text);
}

static bool add_seeds(struct design *design, const char *item, struct error *error)
{
    char first[ITEM_SIZE];
    struct seed_range range;

    text_copy_plain(first, sizeof first, item);
    char *dash = *first ? strpbrk(first + 1, "-:") : NULL;
    if (dash)
        *dash = '\0';
    if (!read_seed(first, &range.first, error) ||
        !read_seed(dash ? dash + 1 : first, &range.last, error))
        return false;
    if (range.last < range.first)
        return error_input(error, "the range runs backwards; write the smaller seed first");
    if (range.last - range.first >= SWEEP_MAX_RUNS - design->seed_count)
        return too_many_runs(error);
    for (size_t i = 0; i < design->range_count; i++)
        if (range.first <= design->seeds[i].last && range.last >= design->seeds[i].first)
            return error_input(error, "a seed comes twice, and would give the same run twice");
    design->seeds = memory_resize(design->seeds, design->range_count + 1, sizeof range);
    design->seeds[design->range_count++] = range;
    design->seed_count += range.last - range.first + 1;
    return true;
}

bool design_seeds(struct design *design, const char *text, struct error *error)
{
    char *copy = memory_copy_text(text), *rest = copy;
    bool done = true;

    for (const char *item; done && (item = strsep(&rest, ","));)
        done = add_seeds(design, item, error);
    free(copy);
    return done || error_prefix(error, "--seeds %.80s: ", text);
}

/* The treatment changes fastest, then the seed, and the first factor slowest. */
bool design_complete(struct design *design, size_t treatments, struct error *error)
{
    int64_t combinations = 1;

    for (size_t i = design->key_count; i-- > 0 && combinations <= SWEEP_MAX_RUNS;) {
        struct varied *varied = &design->keys[i];

        if (!varied->setting.param && design->range_count > 0)
            return error_input(error, "the seed is varied already; leave out --seed and --seeds");
        varied->stride = combinations;
        if (varied->factor == i)
            combinations *= (int64_t)varied->count;
    }
    if (combinations > SWEEP_MAX_RUNS)
        return too_many_runs(error);
    if (design->seed_count == 0)
        design->seed_count = 1;
    design->treatment_count = (int64_t)treatments;
    design->block_count = combinations * design->seed_count;
    design->run_count = design->block_count * design->treatment_count;
    return design->run_count <= SWEEP_MAX_RUNS || too_many_runs(error);
}

void design_free(struct design *design)
{
    for (size_t i = 0; i < design->key_count; i++) {
        buffer_free(&design->keys[i].texts);
        free(design->keys[i].starts);
    }
    free(design->scratch);
    free(design->keys);
    free(design->seeds);
}

size_t design_place(const struct design *design, int64_t run, size_t key)
{
    const struct varied *leader = &design->keys[design->keys[key].factor];

    return (size_t)(design_block(design, run) / design->seed_count / leader->stride) %
           leader->count;
}

const char *design_value(const struct design *design, int64_t run, size_t key)
{
    const struct varied *varied = &design->keys[key];

    return varied->texts.data + varied->starts[design_place(design, run, key)];
}

bool design_seed(const struct design *design, int64_t run, uint64_t *seed)
{
    int64_t place = design_block(design, run) % design->seed_count;

    for (size_t i = 0; i < design->key_count; i++) {
        if (!design->keys[i].setting.param) {
            *seed = strtoull(design_value(design, run, i), NULL, 10);
            return true;
        }
    }
    for (size_t i = 0; i < design->range_count; i++) {
        const struct seed_range *range = &design->seeds[i];

        if (place <= range->last - range->first) {
            *seed = (uint64_t)(range->first + place);
            return true;
        }
        place -= range->last - range->first + 1;
    }
    return false;
}
