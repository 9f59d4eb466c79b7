#include "models/planet/land/climate/globe.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Cells shrink to nothing at the poles. None is taken as narrower than this share of its height. */
#define NARROWEST_CELL 0.25

void globe_init(struct globe *globe, int rows)
{
    globe->rows = rows;
    globe->columns = 2 * rows;
    globe->stride = globe->columns + 2;
    globe->cell_height_km = KM_PER_DEGREE * 180 / rows;
    for (int row = 0; row < rows; row++) {
        double cosine;

        globe->latitude[row] = 90.0 * (rows - 1 - 2 * row) / rows;
        maths_sincos(globe->latitude[row] * MATHS_PI / 180, &globe->sine[row], &cosine);
        globe->cell_width_km[row] = globe->cell_height_km * maths_max(cosine, NARROWEST_CELL);
    }
}

static size_t field_length(const struct globe *globe)
{
    return (size_t)(globe->rows + 2) * (size_t)globe->stride;
}

float *globe_new_field(const struct globe *globe)
{
    return memory_zeroed(field_length(globe), sizeof(float));
}

void globe_fill_border(const struct globe *globe, float *field)
{
    const size_t stride = (size_t)globe->stride, rows = (size_t)globe->rows;

    for (float *row = field + stride; row <= field + rows * stride; row += stride) {
        row[0] = row[stride - 2];
        row[stride - 1] = row[1];
    }
    memcpy(field, field + stride, stride * sizeof *field);
    memcpy(field + (rows + 1) * stride, field + rows * stride, stride * sizeof *field);
}

void globe_smooth(const struct globe *globe, float *field, double km)
{
    /* A pass that gives each neighbour a share s adds 2 s cells^2 to the variance. */
    const double variance = maths_square(km / globe->cell_height_km), largest_share = 0.125;
    const int passes = (int)(variance / (2 * largest_share)) + 1, stride = globe->stride;
    const float along = (float)(variance / (2 * passes));
    float *before = globe_new_field(globe);

    for (int pass = 0; pass < passes; pass++) {
        globe_fill_border(globe, field);
        memcpy(before, field, field_length(globe) * sizeof *field);
        for (int row = 0; row < globe->rows; row++) {
            const double narrowing = globe->cell_height_km / globe->cell_width_km[row];
            const float across = (float)maths_min(along * narrowing * narrowing, 0.5 - 1.5 * along);
            const float *old = before + globe_cell(globe, 0, row);
            float *new = field + globe_cell(globe, 0, row);

#pragma omp simd
            for (int x = 0; x < globe->columns; x++)
                new[x] = old[x] + across *(old[x - 1] + old[x + 1] - 2 * old[x]) +
                         along *(old[x - stride] + old[x + stride] - 2 * old[x]);
        }
    }
    globe_fill_border(globe, field);
    free(before);
}

/* The share of a cell's air that comes from each neighbour in a day, and their sum with its loss.
 */
struct exchange {
    float *west, *east, *north, *south, *total;
};

static void find_exchange(const struct globe *globe, const struct tracer *tracer,
                          const struct exchange *from)
{
    for (int row = 0; row < globe->rows; row++) {
        const double width = globe->cell_width_km[row], height = globe->cell_height_km;
        const double mixed_across = tracer->mixing[row] / (width * width);
        const double mixed_along = tracer->mixing[row] / (height * height);

        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);
            const double east = tracer->wind_east[cell] * (KM_A_DAY_PER_M_S / width);
            const double north = tracer->wind_north[cell] * (KM_A_DAY_PER_M_S / height);
            const double arriving = 2 * (mixed_across + mixed_along) + fabs(east) + fabs(north);

            from->west[cell] = (float)(mixed_across + maths_max(east, 0));
            from->east[cell] = (float)(mixed_across + maths_max(-east, 0));
            from->south[cell] = (float)(mixed_along + maths_max(north, 0));
            from->north[cell] = (float)(mixed_along + maths_max(-north, 0));
            /* Converging winds are a negative loss, which must not cancel all the exchange. */
            from->total[cell] = (float)maths_max(arriving + tracer->loss[cell], arriving / 2);
        }
    }
}

/* One step of Newton's method in each cell, with its neighbours as they were. */
static void relax(const struct globe *globe, const struct tracer *tracer,
                  const struct exchange *from, float *old, float *new)
{
    const int stride = globe->stride, end = (globe->rows + 1) * stride - 1;

    globe_fill_border(globe, old);
    for (int first = stride + 1; first < end; first += stride) {
#pragma omp simd
        for (int i = first; i < first + globe->columns; i++) {
            const float brought =
                (from->west[i] * old[i - 1] + from->east[i] * old[i + 1]) +
                (from->north[i] * old[i - stride] + from->south[i] * old[i + stride]);
            const float rain_rate = tracer->rainout[i] * old[i] * old[i];
            const float rain = rain_rate * old[i];
            const float runoff_share = rain / (rain + tracer->potential_evaporation[i] + FLT_MIN);
            const float lost = rain * runoff_share;
            const float slope = 3 * rain_rate * runoff_share * (2 - runoff_share);

            new[i] =
                (brought + tracer->source[i] + slope * old[i] - lost) / (from->total[i] + slope);
        }
    }
}

/*
 * Jacobi's iteration, in which no direction comes first. Each step carries the air at most one
 * cell, so twice as many steps as rows can take it once round the planet.
 */
void globe_transport(const struct globe *globe, const struct tracer *tracer, float *amount)
{
    const size_t length = field_length(globe);
    float *block = memory_zeroed(6 * length, sizeof *block), *other = block + 5 * length;
    const struct exchange from = { block, block + length, block + 2 * length, block + 3 * length,
                                   block + 4 * length };

    find_exchange(globe, tracer, &from);
    for (int pair = 0; pair < globe->rows; pair++) {
        relax(globe, tracer, &from, amount, other);
        relax(globe, tracer, &from, other, amount);
    }
    globe_fill_border(globe, amount);
    free(block);
}
