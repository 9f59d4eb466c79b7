/* The winds of one season: belts that follow the sun, and monsoons between land and sea. */
#include <stdlib.h>

#include "models/planet/land/climate/atmosphere.h"

/* The wind in the lowest few km, where the vapour is. */
#define TRADES_M_S 6.3
#define TRADES_LATITUDE 15.7
#define TRADES_HALF_WIDTH 11.3
#define TRADES_INFLOW_M_S 1.5 /* Toward the belt of tropical rain. */
#define INFLOW_DEGREES 6.0    /* Within this of that belt, the inflow slows and the air rises. */
#define WESTERLIES_M_S 5.0
#define WESTERLIES_LATITUDE 49.1
#define WESTERLIES_HALF_WIDTH 9.7
#define WESTERLIES_DRIFT_M_S 1.2 /* Toward the pole. */
#define POLAR_EASTERLIES_M_S 2.0
#define POLAR_EASTERLIES_LATITUDE 80.0
#define POLAR_EASTERLIES_HALF_WIDTH 7.0

/* How far the belts move toward the summer pole. Land warms sooner than the sea, and draws them on:
 * most of all at a coast with sea toward the equator and high land toward that pole. */
#define SEA_SHIFT_DEGREES 4.5
#define LAND_SHIFT_DEGREES 2.0   /* For each unit of `heating`. */
#define COAST_SHIFT_DEGREES 15.7 /* For a rise in `heating` of 1 in 1,000 km. */
#define STRONGEST_TILT 2.0       /* Stronger seasons move the belts and the monsoons no further. */

/* Warm air is light, so pressure is low over what is warmer than the open sea of its latitude. */
#define HPA_PER_C 0.69
/* A contrast that lasts all year is shallow, and counts for this. */
#define LASTING_CONTRAST_SHARE 0.16
#define HIGHLAND_SUMMER_C_PER_KM 5.7 /* In summer a plateau heats the air far above the plains. */
#define PRESSURE_SCALE_KM 850.0      /* Pressure evens out over shorter distances. */
#define FRICTION_PER_DAY 4.3
#define CORIOLIS_PER_DAY 12.6 /* At a pole: twice the rotation, in radians a day. */
/* What a fall of 1 hPa in a km does to air of 1.2 kg/m^3, in m/s a day. */
#define ACCELERATION_PER_HPA_KM 7200.0

void wind_of_belts(double latitude, double *east, double *north)
{
    const double away = fabs(latitude);
    const double trades = globe_belt(away, TRADES_LATITUDE, TRADES_HALF_WIDTH);
    const double westerlies = globe_belt(away, WESTERLIES_LATITUDE, WESTERLIES_HALF_WIDTH);
    const double polar = globe_belt(away, POLAR_EASTERLIES_LATITUDE, POLAR_EASTERLIES_HALF_WIDTH);

    *east = WESTERLIES_M_S * westerlies - TRADES_M_S * trades - POLAR_EASTERLIES_M_S * polar;
    *north = maths_clamp(latitude / INFLOW_DEGREES, -1, 1) *
             (WESTERLIES_DRIFT_M_S * westerlies - TRADES_INFLOW_M_S * trades);
}

/* In hPa, against the open sea at the same latitude. */
static void find_pressure(const struct atmosphere *air, double sun, float *pressure)
{
    const struct globe *globe = &air->globe;
    const double tilt = maths_min(air->tilt, STRONGEST_TILT);
    const double restraint = air->tilt > tilt ? tilt / air->tilt : 1;

    for (int row = 0; row < globe->rows; row++) {
        const double highland = HIGHLAND_SUMMER_C_PER_KM * tilt * sun * globe->sine[row];

        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);
            const double warmth =
                air->current[cell] + LASTING_CONTRAST_SHARE * air->land_warmth[cell] +
                restraint * sun * air->land_swing[cell] + highland * air->height_km[cell];

            pressure[cell] = (float)(-HPA_PER_C * warmth);
        }
    }
    globe_smooth(globe, pressure, PRESSURE_SCALE_KM);
}

/*
 * The monsoon balances pressure, friction and the Coriolis force (Ekman's balance). It blows
 * straight into a low at the equator, and around it at higher latitudes.
 */
void wind_solve(const struct atmosphere *air, struct season *season)
{
    const struct globe *globe = &air->globe;
    const double sun = season->sun * maths_min(air->tilt, STRONGEST_TILT);
    float *pressure = globe_new_field(globe);

    find_pressure(air, season->sun, pressure);
    for (int row = 0; row < globe->rows; row++) {
        const double coriolis = CORIOLIS_PER_DAY * globe->sine[row];
        const double response =
            ACCELERATION_PER_HPA_KM / (maths_square(FRICTION_PER_DAY) + maths_square(coriolis));
        /* The belts move most in the tropics, and not at all at the poles. */
        const double mobility = 1 - maths_square(globe->sine[row]);

        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);
            const double push_east = -response * globe_slope_east(globe, pressure, cell, row);
            const double push_north = -response * globe_slope_north(globe, pressure, cell);
            const double monsoon_east = FRICTION_PER_DAY * push_east + coriolis * push_north;
            const double monsoon_north = FRICTION_PER_DAY * push_north - coriolis * push_east;
            const double rise = 1000 * globe_slope_north(globe, air->heating, cell);
            const double shift = SEA_SHIFT_DEGREES + LAND_SHIFT_DEGREES * air->heating[cell] +
                                 COAST_SHIFT_DEGREES * maths_max(0, sun > 0 ? rise : -rise);
            const double latitude = globe->latitude[row] - sun * mobility * shift;
            double east, north;

            wind_of_belts(latitude, &east, &north);
            season->belt_latitude[cell] = (float)latitude;
            season->wind_east[cell] = (float)(east + monsoon_east);
            season->wind_north[cell] = (float)(north + monsoon_north);
            season->monsoon_north[cell] = (float)monsoon_north;
        }
    }
    globe_fill_border(globe, season->wind_east);
    globe_fill_border(globe, season->wind_north);
    free(pressure);
}
