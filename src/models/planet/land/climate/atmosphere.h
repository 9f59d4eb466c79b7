/*
 * The climate of a planet, from its relief alone: temperature first, then the winds and the rain of
 * each season. The constants of the stages have a physical meaning. They were fitted, within
 * physical bounds, to the climate zones of Africa and Eurasia; docs/validation.md has the score.
 */
#ifndef MODELS_PLANET_LAND_CLIMATE_ATMOSPHERE_H
#define MODELS_PLANET_LAND_CLIMATE_ATMOSPHERE_H

#include "models/planet/land/climate/globe.h"

#define LAPSE_C_PER_KM 6.5

/* Each array is a field of the globe. */
struct atmosphere {
    struct globe globe;
    double tilt; /* The strength of the seasons; 1 is Earth's. */
    float *land_share, *height_km;

    float *sea_warmth; /* What currents add to the temperature of the sea, in C. */
    float *seaboard;   /* From 1 on the east side of a continent to -1 on its west side. */
    float *heating;    /* How readily a region warms: 0 for sea, 1 for lowland, more if high. */

    float *temperature; /* The annual mean, as it would be at sea level, in C. */
    float *swing;       /* What the northern midsummer adds to it; negative in the south. */
    float *current;     /* The part of `temperature` that is due to ocean currents. */
    float *land_warmth; /* The part that is due to the land. */
    float *land_swing;  /* The part of `swing` that is due to the land. */

    float *rain;         /* In mm a year. */
    float *rain_in_july; /* The part that falls in the summer half of the northern year. */
    float *humidity;     /* The annual mean, as a share of saturation. */
    float *wind_east, *wind_north;         /* The annual mean, in m/s. */
    float *wet_wind_east, *wet_wind_north; /* The same, weighted by each season's rain. */
};

/* The air in one season. */
struct season {
    double sun;           /* From 1 at the northern midsummer to -1 at the southern. */
    float *belt_latitude; /* Latitude as the belts of wind, which follow the sun, count it. */
    float *wind_east, *wind_north;
    float *monsoon_north; /* The part of `wind_north` that is due to land and sea. */
};

/* Makes a planet that is all sea. The caller then fills in `land_share` and `height_km`. */
void atmosphere_init(struct atmosphere *air, int rows, double tilt);
void atmosphere_solve(struct atmosphere *air);
void atmosphere_free(struct atmosphere *air);

/* The stages of atmosphere_solve. */
void shores_solve(struct atmosphere *air);
void temperature_solve(struct atmosphere *air);
void wind_solve(const struct atmosphere *air, struct season *season);
/* Fills in the season's rain, in mm a day, and its humidity. */
void rain_solve(const struct atmosphere *air, const struct season *season, float *rain,
                float *humidity);

/* The trade winds, westerlies and polar easterlies of a planet without land, in m/s. */
void wind_of_belts(double latitude, double *east, double *north);

#endif
