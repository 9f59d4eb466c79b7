/* The selected gene's distribution through time, as a band of shades. A split shows as a fork. */
#include <inttypes.h>

#include "base/maths.h"
#include "ui/draw/widgets.h"
#include "ui/inquiry/search.h"
#include "ui/panes/inquiry/changes.h"
#include "ui/panes/panes.h"

enum { IN_SPECIES, IN_POPULATION };
enum { AXIS_WIDTH = 6, FEWEST_BINS = 8, SHADES = 8 };

struct band {
    const uint8_t *bins;
    int points;
    int first_bin, bin_count; /* The part of the gene's range that is drawn. */
};

/* Only the bins that have had members are drawn, with one to spare on each side. */
static struct band frame_band(const struct distributions *distributions, size_t row)
{
    struct band band = { distributions->bins[row], distributions->count[row], 0, 0 };
    int low = DISTRIBUTION_BINS - 1, high = 0;

    for (int i = 0; i < band.points * DISTRIBUTION_BINS; i++) {
        if (band.bins[i]) {
            low = int_min(low, i % DISTRIBUTION_BINS);
            high = int_max(high, i % DISTRIBUTION_BINS);
        }
    }
    band.bin_count = int_clamp(high - low + 3, FEWEST_BINS, DISTRIBUTION_BINS);
    band.first_bin =
        int_clamp((low + high + 1 - band.bin_count) / 2, 0, DISTRIBUTION_BINS - band.bin_count);
    return band;
}

/* Returns the shade of one of `pixels` from the top. Where bins share a pixel, the fullest shows.
 * The curve keeps a small branch in sight beside a large one. */
static int shade_at(const struct band *band, int point, int pixel, int pixels)
{
    const int from = (pixels - 1 - pixel) * band->bin_count / pixels;
    const int to = int_max((pixels - pixel) * band->bin_count / pixels, from + 1);
    int most = 0;

    for (int bin = from; bin < to; bin++)
        most = int_max(most, band->bins[point * DISTRIBUTION_BINS + band->first_bin + bin]);
    return (int)ceil(SHADES * pow(most / 255.0, 0.75));
}

static uint32_t shade_colour(int shade)
{
    static const uint32_t colours[SHADES + 1] = { BG_PLAIN, 0x303030, 0x005f5f, 0x005f87, 0x008787,
                                                  0x00af87, 0x5fd787, 0xafff87, 0xffffaf };

    return colours[shade];
}

static void draw_shades(struct pen pen, const struct band *band)
{
    const int width = pen.area.width, height = pen.area.height;

    for (int x = 0; x < width; x++) {
        const int point = (2 * x + 1) * band->points / (2 * width);

        for (int y = 0; y < height; y++) {
            if (canvas_has_pixels(pen.canvas)) {
                pen.bg = shade_colour(shade_at(band, point, 2 * y + 1, 2 * height));
                pen_put(&pen, x, y, U'▀', shade_colour(shade_at(band, point, 2 * y, 2 * height)));
            } else {
                pen_put(&pen, x, y, (uint32_t) " .:-=+*#@"[shade_at(band, point, y, height)],
                        FG_TEXT);
            }
        }
    }
}

static void draw_band(struct pen *pen, const struct distributions *distributions, size_t row)
{
    const struct band band = frame_band(distributions, row);
    const int height = pen->area.height - 1, width = pen->area.width - AXIS_WIDTH;
    const double bin = (distributions->high[row] - distributions->low[row]) / DISTRIBUTION_BINS;
    const double low = distributions->low[row] + band.first_bin * bin;
    const int64_t first = distributions->first_tick[row];

    if (height < 2 || width < 2)
        return;
    draw_shades(pen_within(pen, (struct rect){ AXIS_WIDTH, 0, width, height }), &band);
    for (int half = 0; half <= 2; half += height < 7 ? 2 : 1) {
        pen_move(pen, 0, (2 - half) * (height - 1) / 2);
        pen_right(pen, AXIS_WIDTH - 1, FG_SOFT,
                  format_number(round(100 * (low + half * band.bin_count * bin / 2)) / 100).text);
    }
    pen_move(pen, AXIS_WIDTH, height);
    pen_printf(pen, FG_SOFT, "tick %" PRId64, first);
    pen_right(pen, pen_room(pen), FG_SOFT,
              format_whole(first + (band.points - 1) * distributions->interval[row]).text);
}

/* For a species whose past is not kept: the present alone, as bars that lie on their sides. */
static void draw_present(struct pen *pen, const struct world *world, size_t population,
                         uint32_t species, size_t gene)
{
    const int bins = int_min(pen->area.height, SURVEY_BINS);
    struct survey survey;
    int most = 1;

    survey_take(&survey, world, population, species, bins);

    const struct distribution *now = &survey.traits[gene];

    for (int bin = 0; bin < bins; bin++)
        most = int_max(most, now->counts[bin]);
    for (int bin = 0; bin < bins; bin++) {
        const double middle = now->low + (bin + 0.5) * (now->high - now->low) / bins;

        pen_move(pen, 0, bins - 1 - bin);
        pen_right(pen, AXIS_WIDTH - 1, FG_SOFT, format_number(round(100 * middle) / 100).text);
        pen->x++;
        pen_repeat(pen, shade_colour(SHADES - 3), U'▇',
                   (now->counts[bin] * (pen_room(pen) - 1) + most - 1) / most);
    }
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const size_t gene = session->selection.gene;
    const uint32_t species = session->selection.species;
    const size_t population = changes_population(session);
    const bool of_species = pane->type->variant == IN_SPECIES;

    if (gene >= traits_count(world)) {
        pane_title(pane, "Through time");
        return;
    }

    const size_t row = of_species && !species ? NO_ROW
                                              : distribution_find(&world->distributions, population,
                                                                  of_species ? species : 0, gene);

    pane_title(pane, "%s", traits_column(world, gene)->name);
    if (of_species && species)
        pane_remark(
            &pane->title, "in %s",
            format_species(species_name(&world->lineage, species), pen_room(&pane->title) - 4)
                .text);
    else
        pane_remark(&pane->title, "in all %s", world->model->populations[population].name);
    if (row != NO_ROW && world->distributions.count[row] > 0) {
        pane_remark(&pane->note,
                    of_species ? "the brighter, the more members" : "a fork is a split");
        draw_band(&pane->pen, &world->distributions, row);
    } else {
        pane_remark(&pane->note, species ? "now only: its past is not kept" : "now");
        draw_present(&pane->pen, world, population, of_species ? species : 0, gene);
    }
}

const struct pane_type species_band_pane = { .name = "band", .variant = IN_SPECIES, .draw = draw };
const struct pane_type population_band_pane = { .name = "band",
                                                .variant = IN_POPULATION,
                                                .draw = draw };
