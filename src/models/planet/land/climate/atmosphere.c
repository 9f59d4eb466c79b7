#include "models/planet/land/climate/atmosphere.h"

#include <stdlib.h>

#include "base/memory.h"

#define DAYS_IN_YEAR 365.25

/* The sun's place in four equal parts of the year: the sines of 67.5 and 22.5 degrees. */
static const double sun_in_season[] = { 0.924, 0.383, -0.383, -0.924 };

enum { FIELD_COUNT = 17 };

struct field_list {
    float **fields[FIELD_COUNT];
};

static struct field_list list_fields(struct atmosphere *air)
{
    return (struct field_list){ { &air->land_share, &air->height_km, &air->temperature, &air->swing,
                                  &air->current, &air->land_warmth, &air->land_swing, &air->heating,
                                  &air->seaboard, &air->sea_warmth, &air->rain, &air->rain_in_july,
                                  &air->humidity, &air->wind_east, &air->wind_north,
                                  &air->wet_wind_east, &air->wet_wind_north } };
}

void atmosphere_init(struct atmosphere *air, int rows, double tilt)
{
    const struct field_list list = list_fields(air);

    globe_init(&air->globe, rows);
    air->tilt = tilt;
    for (size_t i = 0; i < FIELD_COUNT; i++)
        *list.fields[i] = globe_new_field(&air->globe);
}

void atmosphere_free(struct atmosphere *air)
{
    const struct field_list list = list_fields(air);

    for (size_t i = 0; i < FIELD_COUNT; i++)
        free(*list.fields[i]);
}

static void add_to_year(struct atmosphere *air, const struct season *season, const float *rain,
                        const float *humidity)
{
    const struct globe *globe = &air->globe;
    const size_t seasons = COUNT_OF(sun_in_season);
    const float share = 1.0F / (float)seasons;

    for (int row = 0; row < globe->rows; row++) {
        for (int x = 0; x < globe->columns; x++) {
            const size_t cell = globe_cell(globe, x, row);
            const float fallen = rain[cell] * share * (float)DAYS_IN_YEAR;

            air->rain[cell] += fallen;
            air->rain_in_july[cell] += season->sun > 0 ? fallen : 0;
            air->humidity[cell] += share * humidity[cell];
            air->wind_east[cell] += share * season->wind_east[cell];
            air->wind_north[cell] += share * season->wind_north[cell];
            if (air->rain[cell] > 0) {
                const float weight = fallen / air->rain[cell];

                air->wet_wind_east[cell] +=
                    weight * (season->wind_east[cell] - air->wet_wind_east[cell]);
                air->wet_wind_north[cell] +=
                    weight * (season->wind_north[cell] - air->wet_wind_north[cell]);
            }
        }
    }
}

void atmosphere_solve(struct atmosphere *air)
{
    const struct globe *globe = &air->globe;
    const struct field_list list = list_fields(air);
    float *rain = globe_new_field(globe), *humidity = globe_new_field(globe);
    struct season season = { .belt_latitude = globe_new_field(globe),
                             .wind_east = globe_new_field(globe),
                             .wind_north = globe_new_field(globe),
                             .monsoon_north = globe_new_field(globe) };

    globe_fill_border(globe, air->land_share);
    globe_fill_border(globe, air->height_km);
    shores_solve(air);
    temperature_solve(air);
    for (size_t i = 0; i < COUNT_OF(sun_in_season); i++) {
        season.sun = sun_in_season[i];
        wind_solve(air, &season);
        rain_solve(air, &season, rain, humidity);
        add_to_year(air, &season, rain, humidity);
    }
    for (size_t i = 0; i < FIELD_COUNT; i++)
        globe_fill_border(globe, *list.fields[i]);
    free(rain);
    free(humidity);
    free(season.belt_latitude);
    free(season.wind_east);
    free(season.wind_north);
    free(season.monsoon_north);
}
