/*
 * Latin hypercube sampling. Each key's interval is cut into as many equal strata as there are
 * draws, and each stratum is used once, in an order that is shuffled separately for each key.
 */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/text.h"
#include "cli/sweep/design.h"

/* A value is rounded for reading, but by no more than this share of its stratum. */
#define ROUNDING 0.001

static void format_real(const struct varied *varied, double fraction, size_t stratum, size_t draws,
                        char text[TEXT_NUMBER_SIZE])
{
    const double width = (varied->high - varied->low) / (double)draws;
    const double from = varied->low + (double)stratum * width, exact = from + fraction * width;

    for (int digits = 1; digits < 17; digits++) {
        snprintf(text, TEXT_NUMBER_SIZE, "%.*g", digits, exact);
        const double rounded = strtod(text, NULL);

        if (fabs(rounded - exact) <= ROUNDING * width && rounded > from + ROUNDING * width &&
            rounded < from + (1 - ROUNDING) * width)
            return;
    }
    text_from_real(text, exact < varied->high ? exact : varied->high);
}

/* Each whole number from LOW to HIGH, both included, has an equal share. */
static void format_whole(const struct varied *varied, double fraction, size_t stratum, size_t draws,
                         char text[TEXT_NUMBER_SIZE])
{
    const double numbers = varied->high - varied->low + 1;
    const double first = ceil((double)stratum * numbers / (double)draws);
    const double end = ceil((double)(stratum + 1) * numbers / (double)draws);
    const double offset = numbers >= (double)draws
                              ? first + floor(fraction * (end - first))
                              : floor(((double)stratum + fraction) * numbers / (double)draws);

    snprintf(text, TEXT_NUMBER_SIZE, "%.0f",
             varied->low + (offset < numbers ? offset : numbers - 1));
}

static bool sample_key(struct design *design, size_t key, size_t draws, uint64_t seed,
                       struct error *error)
{
    const struct varied *varied = &design->keys[key];
    /* Keyed by name, so that a key's values do not depend on which other keys vary. */
    struct random stream = random_stream(random_bits(0, seed), text_name_hash(varied->setting.key));
    size_t *strata = memory_zeroed(draws, sizeof *strata);
    char text[TEXT_NUMBER_SIZE];
    bool done = true;

    for (size_t i = 0; i < draws; i++) {
        const size_t other = (size_t)(random_next(&stream) % (i + 1));

        strata[i] = strata[other];
        strata[other] = i;
    }
    for (size_t i = 0; done && i < draws; i++) {
        (varied->setting.param->type == PARAM_WHOLE ? format_whole : format_real)(
            varied, random_unit(random_next(&stream)), strata[i], draws, text);
        done = design_add_value(design, key, text, error);
    }
    free(strata);
    return done;
}

bool design_draw(struct design *design, size_t draws, uint64_t seed, struct error *error)
{
    bool sampled = false;

    for (size_t key = 0; key < design->key_count; key++) {
        if (!design->keys[key].sampled)
            continue;
        if (draws == 0)
            return error_input(error,
                               "--vary %s: LOW..HIGH is sampled at random; add --draws N, or write "
                               "FROM:TO:STEP for even steps",
                               design->keys[key].setting.key);
        if (!sample_key(design, key, draws, seed, error))
            return false;
        sampled = true;
    }
    return sampled || draws == 0 ||
           error_input(error, "--draws has nothing to sample; add --vary KEY=LOW..HIGH");
}
