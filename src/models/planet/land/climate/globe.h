/*
 * The grid on which the atmosphere is worked out. It always covers a whole planet of Earth's size,
 * in cells of equal latitude and longitude, whatever the size and extent of the map.
 */
#ifndef MODELS_PLANET_LAND_CLIMATE_GLOBE_H
#define MODELS_PLANET_LAND_CLIMATE_GLOBE_H

#include <stddef.h>

#include "base/maths.h"

enum { GLOBE_MAX_ROWS = 64 };

#define KM_PER_DEGREE 111.2
#define KM_A_DAY_PER_M_S 86.4

/*
 * A field is an array of floats, a row after a row from the north. It has a border of one cell on
 * every side, so that each cell has four neighbours.
 */
struct globe {
    int rows, columns, stride;
    double latitude[GLOBE_MAX_ROWS]; /* Of each row, in degrees. */
    double sine[GLOBE_MAX_ROWS];     /* Of that latitude. */
    double cell_width_km[GLOBE_MAX_ROWS];
    double cell_height_km;
};

/*
 * Something that the air carries. Its amount q settles where what wind and eddies bring in,
 * plus `source`, equals loss x q plus what rains out for good. The rain is P = rainout x q^3, and
 * of that P x E / (P + E) evaporates again (a Budyko curve), where E is `potential_evaporation`.
 * All rates are per day.
 */
struct tracer {
    const float *wind_east, *wind_north; /* In m/s. */
    const double *mixing;                /* Eddy diffusivity of each row, in km^2 a day. */
    float *source, *loss, *rainout, *potential_evaporation;
};

void globe_init(struct globe *globe, int rows);
/* A field of zeros. Free it with free(). */
float *globe_new_field(const struct globe *globe);
/* Makes a field's border repeat the cells that lie beyond each edge. */
void globe_fill_border(const struct globe *globe, float *field);
/* Blurs a field with a Gaussian of this standard deviation, and fills its border. */
void globe_smooth(const struct globe *globe, float *field, double km);
/* Brings `amount` from a first guess to its steady state. */
void globe_transport(const struct globe *globe, const struct tracer *tracer, float *amount);

static inline size_t globe_cell(const struct globe *globe, int column, int row)
{
    return (size_t)(row + 1) * (size_t)globe->stride + (size_t)(column + 1);
}

/* The rise of a field for each km to the east, and to the north. Its border must be filled. */
static inline double globe_slope_east(const struct globe *globe, const float *field, size_t cell,
                                      int row)
{
    return (field[cell + 1] - field[cell - 1]) / (2 * globe->cell_width_km[row]);
}

static inline double globe_slope_north(const struct globe *globe, const float *field, size_t cell)
{
    return (field[cell - (size_t)globe->stride] - field[cell + (size_t)globe->stride]) /
           (2 * globe->cell_height_km);
}

/* A bell over a belt of latitude: 1 at its middle, about a half at `half_width`, 0 at twice that.
 */
static inline double globe_belt(double latitude, double middle, double half_width)
{
    return maths_square(maths_max(0, 1 - maths_square((latitude - middle) / (2 * half_width))));
}

#endif
