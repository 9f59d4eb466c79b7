/*
 * The water cycle of one season. Vapour rises from the sea, is carried by the wind, and falls where
 * the air is humid and rising. Land gives part of its rain back to the air.
 */
#include <stdlib.h>

#include "models/planet/land/climate/atmosphere.h"

/* The water in a saturated column of air grows with temperature (Clausius and Clapeyron). */
#define SATURATED_MM_AT_0_C 12.0
#define SATURATION_PER_C 0.065
#define SWING_ALOFT 0.9 /* The share of the ground's seasonal swing that the column feels. */
#define HEIGHT_FELT 0.6 /* The share of the ground's height over which the vapour must climb. */

#define EVAPORATION_DAYS 8.5 /* The time in which the sea moistens the air above it. */
/* Water that finds no ocean basin lies about on the land, so at least this share of any planet is
 * wet. Earth's sea covers more. Without this, a map with no sea would have no rain. */
#define LEAST_WET_SHARE 0.45
/* What soil and leaves could give back to the air, if rain never ran short. */
#define LAND_EVAPORATION_MM_PER_C 0.61 /* A day, for each degree above the next. */
#define LAND_EVAPORATION_FROM_C (-1.1)

/* Eddy diffusivity, in km^2 a day. Storms stir the middle latitudes most. */
#define CALM_MIXING_KM2 20000.0
#define STORM_MIXING_KM2 220000.0
/* Of the vapour, what lies low enough for converging winds to gather. */
#define CONVERGING_SHARE 0.12

/* Rain goes with the cube of humidity. Still, saturated air loses its water in this time. */
#define RAINOUT_DAYS 2.4

/* Rising air rains sooner, and sinking air later. These add to the logarithm of the rate. */
#define TROPICAL_ASCENT 2.5 /* Where the trade winds meet. */
#define TROPICAL_HALF_WIDTH 5.3
#define SUBTROPICAL_DESCENT 1.6 /* Where that air comes down again. */
#define SUBTROPICAL_LATITUDE 24.1
#define SUBTROPICAL_HALF_WIDTH 12.9
#define STORM_ASCENT 1.2 /* Along the fronts of the westerlies. */
#define STORM_LATITUDE 56.0
#define STORM_HALF_WIDTH 12.1
/* In the subtropics, air that moves poleward rises, and air that moves to the equator sinks
 * (Sverdrup's balance). So summer is wet in the east of a continent and dry in the west. */
#define ASCENT_PER_POLEWARD_M_S 1.3
/* The high over each ocean does the same all year: its air rises in the west and sinks in the east.
 */
#define EAST_SEABOARD_ASCENT 0.8
#define SVERDRUP_LATITUDE 32.0
#define SVERDRUP_HALF_WIDTH 8.5
#define ASCENT_PER_UPSLOPE_CM_S 0.38 /* Where the wind is forced up a slope. */
#define ASCENT_PER_CURRENT_C 0.38    /* Cold water makes the air above it stable. */
#define ASCENT_PER_SUMMER_C 0.056 /* Sunlit land sets off showers, and frozen land stills them. */
#define STRONGEST_ASCENT 3.0

static double ascent(const struct atmosphere *air, const struct season *season, size_t cell,
                     int row)
{
    const struct globe *globe = &air->globe;
    const double belt = fabsf(season->belt_latitude[cell]), latitude = globe->latitude[row];
    const double poleward =
        latitude > 0 ? season->monsoon_north[cell] : -season->monsoon_north[cell];
    const double upslope_cm_s =
        100 * (season->wind_east[cell] * globe_slope_east(globe, air->height_km, cell, row) +
               season->wind_north[cell] * globe_slope_north(globe, air->height_km, cell));
    const double belts =
        TROPICAL_ASCENT * globe_belt(belt, 0, TROPICAL_HALF_WIDTH) -
        SUBTROPICAL_DESCENT * globe_belt(belt, SUBTROPICAL_LATITUDE, SUBTROPICAL_HALF_WIDTH) +
        STORM_ASCENT * globe_belt(belt, STORM_LATITUDE, STORM_HALF_WIDTH);
    const double sverdrup =
        (ASCENT_PER_POLEWARD_M_S * poleward + EAST_SEABOARD_ASCENT * air->seaboard[cell]) *
        globe_belt(fabs(latitude), SVERDRUP_LATITUDE, SVERDRUP_HALF_WIDTH);
    const double ground = ASCENT_PER_UPSLOPE_CM_S * upslope_cm_s +
                          ASCENT_PER_CURRENT_C * air->current[cell] +
                          ASCENT_PER_SUMMER_C * season->sun * air->land_swing[cell];

    return maths_clamp(belts + sverdrup + ground, -STRONGEST_ASCENT, STRONGEST_ASCENT);
}

/* The share of a cell's air that the winds carry away from it in a day. */
static double divergence(const struct globe *globe, const struct season *season, size_t cell,
                         int row)
{
    return KM_A_DAY_PER_M_S * (globe_slope_east(globe, season->wind_east, cell, row) +
                               globe_slope_north(globe, season->wind_north, cell));
}

/* The share of the land that is marsh, pool and wet soil, and evaporates as the sea does. */
static double wetland_share(const struct atmosphere *air)
{
    const struct globe *globe = &air->globe;
    double land = 0, all = 0;

    for (int row = 0; row < globe->rows; row++) {
        for (int x = 0; x < globe->columns; x++) {
            land += globe->cell_width_km[row] * air->land_share[globe_cell(globe, x, row)];
            all += globe->cell_width_km[row];
        }
    }
    return land > (1 - LEAST_WET_SHARE) * all ? 1 - (1 - LEAST_WET_SHARE) * all / land : 0;
}

void rain_solve(const struct atmosphere *air, const struct season *season, float *rain,
                float *humidity)
{
    const struct globe *globe = &air->globe;
    float *vapour = globe_new_field(globe), *saturated = globe_new_field(globe);
    float *rainout = globe_new_field(globe);
    const double wetland = wetland_share(air);
    double mixing[GLOBE_MAX_ROWS];
    const struct tracer tracer = { .wind_east = season->wind_east,
                                   .wind_north = season->wind_north,
                                   .mixing = mixing,
                                   .source = globe_new_field(globe),
                                   .loss = globe_new_field(globe),
                                   .rainout = rainout,
                                   .potential_evaporation = globe_new_field(globe) };

    for (int row = 0; row < globe->rows; row++) {
        /* cppcheck-suppress unreadVariable ; The tracer points at it. */
        mixing[row] =
            CALM_MIXING_KM2 + STORM_MIXING_KM2 * globe_belt(fabs(globe->latitude[row]),
                                                            STORM_LATITUDE, STORM_HALF_WIDTH);
        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);
            const double land = air->land_share[cell];
            const double evaporation = (1 - land + land * wetland) / EVAPORATION_DAYS;
            const double celsius = air->temperature[cell] +
                                   SWING_ALOFT * season->sun * air->swing[cell] -
                                   HEIGHT_FELT * LAPSE_C_PER_KM * air->height_km[cell];
            const double full = SATURATED_MM_AT_0_C * maths_exp(SATURATION_PER_C * celsius);

            saturated[cell] = (float)full;
            vapour[cell] = (float)(full / 2);
            rainout[cell] =
                (float)(maths_exp(ascent(air, season, cell, row)) / (RAINOUT_DAYS * full * full));
            tracer.source[cell] = (float)(evaporation * full);
            tracer.loss[cell] =
                (float)(evaporation + CONVERGING_SHARE * divergence(globe, season, cell, row));
            tracer.potential_evaporation[cell] =
                (float)(land * LAND_EVAPORATION_MM_PER_C *
                        maths_max(0, celsius - LAND_EVAPORATION_FROM_C));
        }
    }
    globe_transport(globe, &tracer, vapour);
    for (int row = 0; row < globe->rows; row++) {
        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);

            rain[cell] = rainout[cell] * vapour[cell] * vapour[cell] * vapour[cell];
            humidity[cell] = (float)maths_min(1, vapour[cell] / saturated[cell]);
        }
    }
    free(vapour);
    free(saturated);
    free(rainout);
    free(tracer.source);
    free(tracer.loss);
    free(tracer.potential_evaporation);
}
