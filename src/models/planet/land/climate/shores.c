/* What the lie of land and sea does for a whole region: ocean currents, seaboards and heating. */
#include "models/planet/land/climate/atmosphere.h"

/*
 * The winds turn two gyres in each ocean. The subtropical one brings cold water along west coasts
 * and warm water along east coasts, and the subpolar one does the opposite.
 */
#define SUBTROPICAL_GYRE_LATITUDE 23.0
#define SUBTROPICAL_GYRE_HALF_WIDTH 12.0
#define COLD_CURRENT_C 7.0 /* Such as the Benguela Current. */
#define WARM_CURRENT_C 1.9 /* Such as the Kuroshio. */
#define SUBPOLAR_GYRE_LATITUDE 60.0
#define SUBPOLAR_GYRE_HALF_WIDTH 12.0
#define WARM_DRIFT_C 9.9 /* Such as the Norwegian Current. */
#define COLD_DRIFT_C 5.5 /* Such as the Oyashio. */
#define CURRENT_WIDTH_KM 1900.0

#define SEABOARD_KM 3200.0 /* How far an ocean's high pressure is felt along a parallel. */
#define SEABOARD_BLUR_KM 500.0
#define HEATING_PER_KM 1.4 /* What height adds to `heating`. */
#define REGION_KM 1100.0   /* The distance over which it is averaged. */

/* What a cell has on one side of it, along its row. */
struct outlook {
    double shore; /* How near land is, from 1 at its shore to 0 far off. */
    double sea;   /* The share of sea, with the nearest counting most. */
};

/* Looks east if `step` is 1, and west if it is -1. */
static void look_along(const struct atmosphere *air, int row, int step, struct outlook *outlooks)
{
    const struct globe *globe = &air->globe;
    const double shore_fading = maths_exp(-globe->cell_width_km[row] / CURRENT_WIDTH_KM);
    const double sea_fading = maths_exp(-globe->cell_width_km[row] / SEABOARD_KM);
    struct outlook seen = { 0 };

    /* The first lap only finds the values with which the second starts. */
    for (int i = 0; i < 2 * globe->columns; i++) {
        const int x = step < 0 ? i % globe->columns : globe->columns - 1 - i % globe->columns;
        const double land = air->land_share[globe_cell(globe, x, row)];

        seen.shore = land + (1 - land) * seen.shore * shore_fading;
        seen.sea = (1 - land) * (1 - sea_fading) + seen.sea * sea_fading;
        outlooks[x] = seen;
    }
}

static void survey_row(struct atmosphere *air, int row)
{
    const double latitude = fabs(air->globe.latitude[row]);
    const double subtropical =
        globe_belt(latitude, SUBTROPICAL_GYRE_LATITUDE, SUBTROPICAL_GYRE_HALF_WIDTH);
    const double subpolar = globe_belt(latitude, SUBPOLAR_GYRE_LATITUDE, SUBPOLAR_GYRE_HALF_WIDTH);
    const double off_west_coast = WARM_DRIFT_C * subpolar - COLD_CURRENT_C * subtropical;
    const double off_east_coast = WARM_CURRENT_C * subtropical - COLD_DRIFT_C * subpolar;
    struct outlook east[2 * GLOBE_MAX_ROWS] = { 0 }, west[2 * GLOBE_MAX_ROWS] = { 0 };

    look_along(air, row, 1, east);
    look_along(air, row, -1, west);
    for (int x = 0; x < air->globe.columns; x++) {
        const size_t cell = globe_cell(&air->globe, x, row);
        /* In a narrow sea the two shores cancel, and no gyre turns. */
        const double side = east[x].shore - west[x].shore;

        air->sea_warmth[cell] = (float)(side > 0 ? side * off_west_coast : -side * off_east_coast);
        air->seaboard[cell] = (float)(east[x].sea - west[x].sea);
        air->heating[cell] = (float)(air->land_share[cell] + HEATING_PER_KM * air->height_km[cell]);
    }
}

void shores_solve(struct atmosphere *air)
{
    for (int row = 0; row < air->globe.rows; row++)
        survey_row(air, row);
    globe_smooth(&air->globe, air->seaboard, SEABOARD_BLUR_KM);
    globe_smooth(&air->globe, air->heating, REGION_KM);
}
