#include "engine/chronicle/turnover.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/maths.h"

enum {
    MOST_CENSUSES = 4096,
    WINDOW = 4, /* Censuses in the time over which an extinction or a radiation is judged. */
    MOST_ERAS = 8,
    FEWEST_SPECIES = 4, /* That make a mass extinction or a radiation. */
};

/* Either must change this share of the species. */
#define GREAT_SHARE 0.25
/* A mass extinction stands this many standard deviations above the world's own background. */
#define DEVIATIONS 3.0

/* The species that were not short-lived, counted at even steps from tick 0. */
struct censuses {
    int64_t step;
    size_t count;
    int *alive;
    int *ending; /* Of those alive, the ones that die out within the window. */
};

static size_t first_census_from(const struct censuses *censuses, int64_t tick)
{
    const int64_t census = tick <= 0 ? 0 : (tick + censuses->step - 1) / censuses->step;

    return census < (int64_t)censuses->count ? (size_t)census : censuses->count;
}

/* Adds 1 from one tick up to another, as two differences that are summed later. */
static void count_between(const struct censuses *censuses, int *counts, int64_t from, int64_t to)
{
    counts[first_census_from(censuses, from)]++;
    counts[first_census_from(censuses, to)]--;
}

static struct censuses take_censuses(const struct world *world)
{
    const struct lineage *lineage = &world->lineage;
    const int64_t finest = chronicle_short_life(world) / WINDOW;
    const int64_t coarsest = world->now.tick / MOST_CENSUSES + 1;
    struct censuses censuses = { .step = finest > coarsest ? finest : coarsest };

    censuses.count = (size_t)(world->now.tick / censuses.step) + 1;
    censuses.alive = memory_zeroed(censuses.count + 1, sizeof *censuses.alive);
    censuses.ending = memory_zeroed(censuses.count + 1, sizeof *censuses.ending);
    for (size_t row = 0; row < lineage->rows.count; row++) {
        const int64_t origin = lineage->origin_tick[row], end = chronicle_end_of(world, row);
        const int64_t ending_from = end - WINDOW * censuses.step;

        if (chronicle_is_short_lived(world, row))
            continue;
        count_between(&censuses, censuses.alive, origin, end);
        if (lineage->end_tick[row] != STILL_ALIVE && !lineage_merged(lineage, row))
            count_between(&censuses, censuses.ending, ending_from > origin ? ending_from : origin,
                          end);
    }
    for (size_t i = 1; i < censuses.count; i++) {
        censuses.alive[i] += censuses.alive[i - 1];
        censuses.ending[i] += censuses.ending[i - 1];
    }
    return censuses;
}

static int64_t tick_of(const struct censuses *censuses, size_t census, const struct world *world)
{
    const int64_t tick = (int64_t)census * censuses->step;

    return tick < world->now.tick ? tick : world->now.tick;
}

/* The share of species that end within a window, over the whole history. */
static double background_rate(const struct censuses *censuses)
{
    double alive = 0, ending = 0;

    for (size_t i = 0; i < censuses->count; i++) {
        alive += censuses->alive[i];
        ending += censuses->ending[i];
    }
    return alive > 0 ? ending / alive : 0;
}

static bool is_mass_extinction(const struct censuses *censuses, size_t census, double background)
{
    const double alive = censuses->alive[census], ending = censuses->ending[census];

    return ending >= FEWEST_SPECIES && ending >= GREAT_SHARE * alive &&
           ending > background * alive + DEVIATIONS * sqrt(background * (1 - background) * alive);
}

/* Windows that overlap tell of one extinction, and the worst of them stands for it. */
static void add_mass_extinctions(struct chronicle *chronicle, const struct world *world,
                                 const struct censuses *censuses)
{
    const double background = background_rate(censuses);

    for (size_t i = 0; i < censuses->count; i++) {
        if (!is_mass_extinction(censuses, i, background))
            continue;
        size_t worst = i;
        for (; i < censuses->count && i < worst + WINDOW; i++)
            if (is_mass_extinction(censuses, i, background) &&
                censuses->ending[i] >= censuses->ending[worst])
                worst = i;
        i--;
        const double share = (double)censuses->ending[worst] / censuses->alive[worst];
        chronicle_add(
            chronicle,
            (struct chronicle_entry){ .kind = CHRONICLE_MASS_EXTINCTION,
                                      .tick = tick_of(censuses, worst, world),
                                      .end_tick = tick_of(censuses, worst + WINDOW, world),
                                      .weight = 0.7 + 0.25 * share },
            "A mass extinction ends %d of %d species, where %.1f is usual.",
            censuses->ending[worst], censuses->alive[worst], background * censuses->alive[worst]);
    }
}

static bool is_radiation(const struct censuses *censuses, size_t census)
{
    const int before = censuses->alive[census], gain = censuses->alive[census + WINDOW] - before;

    return gain >= FEWEST_SPECIES && gain >= GREAT_SHARE * before;
}

static void add_radiations(struct chronicle *chronicle, const struct world *world,
                           const struct censuses *censuses)
{
    /* The youngest species have not yet had the time to prove short-lived. */
    const size_t settled =
        first_census_from(censuses, world->now.tick - chronicle_short_life(world));

    for (size_t start = 0; start + WINDOW < settled; start++) {
        if (!is_radiation(censuses, start))
            continue;
        size_t end = start + WINDOW;
        for (size_t i = start + 1; i <= end && i + WINDOW < settled; i++)
            if (is_radiation(censuses, i))
                end = i + WINDOW;
        const int before = censuses->alive[start], after = censuses->alive[end];
        chronicle_add(chronicle,
                      (struct chronicle_entry){ .kind = CHRONICLE_RADIATION,
                                                .tick = tick_of(censuses, start, world),
                                                .end_tick = tick_of(censuses, end, world),
                                                .weight = 0.55 + 0.3 * (after - before) / after },
                      "A radiation takes the lasting species from %d to %d.", before, after);
        start = end;
    }
}

static int by_tick(const void *a, const void *b)
{
    const int64_t *x = a, *y = b;

    return (*x > *y) - (*x < *y);
}

/* Plant species outlast many faunas, so eras go by the animals where there are any. */
static bool marks_eras(const struct world *world, size_t row, bool has_animals)
{
    return (world->lineage.diet[row] != DIET_PLANT) == has_animals &&
           !chronicle_is_short_lived(world, row);
}

/* The tick by which half of the species that are alive at `start` have ended. */
static int64_t find_turnover(const struct world *world, int64_t start, bool has_animals)
{
    const struct lineage *lineage = &world->lineage;
    int64_t *ends = memory_zeroed(lineage->rows.count, sizeof *ends);
    size_t count = 0;

    for (size_t row = 0; row < lineage->rows.count; row++)
        if (lineage->origin_tick[row] <= start && chronicle_end_of(world, row) > start &&
            marks_eras(world, row, has_animals))
            ends[count++] = chronicle_end_of(world, row);
    qsort(ends, count, sizeof *ends, by_tick);
    const int64_t half_gone = count > 0 ? ends[(count - 1) / 2] : world->now.tick;
    free(ends);
    return half_gone;
}

struct era {
    int64_t start, end;
    size_t dominant; /* A row of the lineage, or NO_ROW. */
};

/* The dominant species has the greatest peak for the longest part of the era. */
static struct era find_era(const struct world *world, int64_t start, int64_t shortest,
                           bool has_animals)
{
    const struct lineage *lineage = &world->lineage;
    const int64_t turnover = find_turnover(world, start, has_animals);
    struct era era = { start, turnover > start + shortest ? turnover : start + shortest, NO_ROW };
    double most = 0;

    if (era.end > world->now.tick - shortest / 2)
        era.end = world->now.tick;
    for (size_t row = 0; row < lineage->rows.count; row++) {
        const double from = maths_max((double)start, (double)lineage->origin_tick[row]);
        const double to = maths_min((double)era.end, (double)chronicle_end_of(world, row));
        const double presence = (to - from) * (double)lineage->peak[row];

        if (presence > most && marks_eras(world, row, has_animals)) {
            most = presence;
            era.dominant = row;
        }
    }
    return era;
}

static void add_era(struct chronicle *chronicle, const struct world *world, struct era era)
{
    const struct lineage *lineage = &world->lineage;
    size_t arose = 0, ended = 0;

    for (size_t row = 0; row < lineage->rows.count; row++)
        if (!chronicle_is_short_lived(world, row)) {
            arose += lineage->origin_tick[row] > era.start && lineage->origin_tick[row] <= era.end;
            ended += lineage->end_tick[row] > era.start && lineage->end_tick[row] <= era.end;
        }
    if (era.dominant == NO_ROW || arose + ended == 0)
        return;
    const double share =
        (double)(era.end - era.start) / (double)(world->now.tick - chronicle->since);
    chronicle_add(chronicle,
                  (struct chronicle_entry){ .kind = CHRONICLE_ERA,
                                            .tick = era.start,
                                            .end_tick = era.end,
                                            .species = lineage->id[era.dominant],
                                            .weight = 0.64 + 0.06 * share },
                  "The age of %s (%s): %zu species arise, %zu end.", lineage->name[era.dominant],
                  chronicle_way_of_life(lineage, era.dominant), arose, ended);
}

/* An era lasts until half of the species that began it have ended, and another has the lead. */
static void add_eras(struct chronicle *chronicle, const struct world *world)
{
    const int64_t even_share = (world->now.tick - chronicle->since) / MOST_ERAS + 1;
    const int64_t short_life = chronicle_short_life(world);
    const int64_t shortest = even_share > short_life ? even_share : short_life;
    bool has_animals = false;

    if (world->now.tick - chronicle->since < short_life)
        return;
    for (size_t row = 0; row < world->lineage.rows.count; row++)
        has_animals |= marks_eras(world, row, true);
    struct era era = find_era(world, chronicle->since, shortest, has_animals);
    while (era.end < world->now.tick) {
        const struct era next = find_era(world, era.end, shortest, has_animals);

        if (next.dominant == era.dominant) {
            era.end = next.end;
            continue;
        }
        add_era(chronicle, world, era);
        era = next;
    }
    add_era(chronicle, world, era);
}

void turnover_add_entries(struct chronicle *chronicle, const struct world *world)
{
    const struct censuses censuses = take_censuses(world);

    add_eras(chronicle, world);
    add_mass_extinctions(chronicle, world, &censuses);
    add_radiations(chronicle, world, &censuses);
    free(censuses.alive);
    free(censuses.ending);
}
