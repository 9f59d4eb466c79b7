/* Temperature at sea level: latitude, ocean currents, and the seasons of land and sea. */
#include <stdlib.h>

#include "models/planet/land/climate/atmosphere.h"

/* The annual mean over open sea falls from the equator with the sine of latitude. */
#define EQUATOR_C 27.4
#define POLE_C (-10.0)
/* The share of that fall which goes with sine^4, and not sine^2. */
#define TROPICAL_FLATNESS 0.3

/* Air takes on the temperature of the ground below it. */
#define LAND_DAYS 7.4           /* The time that this takes over land. */
#define SEA_DAYS 3.4            /* And over the sea, which gives up its heat more readily. */
#define HEAT_MIXING_KM2 30000.0 /* Eddy diffusivity, in km^2 a day. */

/* Land stores little heat, so its seasons are stronger. These are for a pole of Earth. */
#define SEA_SWING_C 9.0
#define LAND_SWING_C 25.7
/* Land evaporates less than the sea where the sun is high, and lies under snow where it is low. */
#define LAND_WARMING_C 2.6   /* At the equator. */
#define LAND_COOLING_C 6.2   /* At a pole. */
#define PLATEAU_C_PER_KM 1.3 /* Broad highland heats its own air, unlike a lone peak. */
/* Between these latitudes the sea freezes over, and then acts as land does. */
#define OPEN_SEA_LATITUDE 66.0
#define PACK_ICE_LATITUDE 85.0
#define PACK_ICE_AS_LAND 0.8

/*
 * Lets the prevailing winds carry two things: `continentality`, which tends to 1 over land and to 0
 * over the sea, and the warmth of the currents.
 */
static void carry_surface_air(struct atmosphere *air, float *continentality)
{
    const struct globe *globe = &air->globe;
    float *east = globe_new_field(globe), *north = globe_new_field(globe);
    float *from_land = globe_new_field(globe), *from_sea = globe_new_field(globe);
    float *none = globe_new_field(globe);
    double mixing[GLOBE_MAX_ROWS];
    struct tracer tracer = { east, north, mixing, from_land, globe_new_field(globe), none, none };

    for (int row = 0; row < globe->rows; row++) {
        const double frozen = maths_clamp((fabs(globe->latitude[row]) - OPEN_SEA_LATITUDE) /
                                              (PACK_ICE_LATITUDE - OPEN_SEA_LATITUDE),
                                          0, 1);
        double belt_east, belt_north;

        /* cppcheck-suppress unreadVariable ; The tracer points at it. */
        mixing[row] = HEAT_MIXING_KM2;
        wind_of_belts(globe->latitude[row], &belt_east, &belt_north);
        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);
            const double land = air->land_share[cell];
            const double land_rate = land / LAND_DAYS;
            const double sea_rate = (1 - land) / SEA_DAYS;

            east[cell] = (float)belt_east;
            north[cell] = (float)belt_north;
            from_land[cell] = (float)(land_rate + sea_rate * frozen * PACK_ICE_AS_LAND);
            from_sea[cell] = (float)(sea_rate * air->sea_warmth[cell]);
            tracer.loss[cell] = (float)(land_rate + sea_rate);
            continentality[cell] = (float)land;
        }
    }
    globe_transport(globe, &tracer, continentality);
    tracer.source = from_sea;
    globe_transport(globe, &tracer, air->current);
    free(east);
    free(north);
    free(from_land);
    free(from_sea);
    free(tracer.loss);
    free(none);
}

void temperature_solve(struct atmosphere *air)
{
    const struct globe *globe = &air->globe;
    float *continentality = globe_new_field(globe);

    carry_surface_air(air, continentality);
    for (int row = 0; row < globe->rows; row++) {
        const double sine = globe->sine[row], polar = sine * sine;
        const double open_sea = EQUATOR_C + (POLE_C - EQUATOR_C) * polar *
                                                (1 - TROPICAL_FLATNESS + TROPICAL_FLATNESS * polar);
        const double seasons = air->tilt * sine;
        const double inland = LAND_WARMING_C * (1 - polar) - LAND_COOLING_C * polar;

        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);
            const double land = air->land_share[cell];

            air->land_warmth[cell] =
                (float)(inland * continentality[cell] + PLATEAU_C_PER_KM * air->height_km[cell]);
            air->land_swing[cell] =
                (float)(seasons * (LAND_SWING_C - SEA_SWING_C) * continentality[cell]);
            /* Just above the sea, the air has the water's temperature wherever it has come from. */
            air->temperature[cell] =
                (float)(open_sea + land * (air->current[cell] + air->land_warmth[cell]) +
                        (1 - land) * air->sea_warmth[cell]);
            air->swing[cell] = (float)(seasons * SEA_SWING_C) + air->land_swing[cell];
        }
    }
    free(continentality);
}
