#include "ui/draw/portrait.h"

#include <stdlib.h>

#include "base/maths.h"
#include "ui/draw/hex_body.h"
#include "ui/draw/widgets.h"

/* A fine stroke shows once its radius is this share of a pixel. */
#define FINEST 0.36
/* How far an upper edge is lightened, a lower one darkened, and a full texture darkened. */
#define HIGHLIGHT 0.22
#define SHADOW 0.3
#define TEXTURE_DEPTH 0.5

/* Shades tend to a grey, as the palette has few colours near black. */
enum { DARK = 0x303030, SOIL = 0x262626 };
enum { FEWEST_LINES = 6, MOST_LINES = 14 };

/* Pixels are not blended at a stroke's edge: among 256 colours that would only look muddy. */
struct pixel {
    const struct stroke *stroke; /* NULL where there is nothing. */
    const struct stroke *marking;
};

/* A cell is two pixels, one above the other, so that a pixel is about square. */
struct bitmap {
    int width, height;
    struct pixel *pixels;
    double scale, origin_x, origin_y; /* Pixels to a unit, and where the figure's origin lies. */
};

static struct pixel *pixel_at(const struct bitmap *bitmap, int x, int y)
{
    const bool inside = x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height;

    return inside ? &bitmap->pixels[y * bitmap->width + x] : NULL;
}

static bool is_painted(const struct bitmap *bitmap, int x, int y)
{
    const struct pixel *pixel = pixel_at(bitmap, x, y);

    return pixel && pixel->stroke;
}

/* Stands the figure on the ground in the middle, and shrinks it if it would not fit. */
static void frame_figure(struct bitmap *bitmap, const struct portrait *portrait)
{
    const double full =
        maths_min((double)bitmap->width / PORTRAIT_WIDTH, (double)bitmap->height / PORTRAIT_HEIGHT);
    double left = 0, right = 0, top = 0;

    for (size_t i = 0; i < 2 * portrait->stroke_count; i++) {
        const struct stroke *stroke = &portrait->strokes[i / 2];
        const struct spot end = i % 2 ? stroke->to : stroke->from;

        if (stroke->paint.marks)
            continue;
        left = maths_min(left, end.x - end.radius);
        right = maths_max(right, end.x + end.radius);
        top = maths_max(top, end.y + end.radius);
    }
    bitmap->origin_y = bitmap->height - maths_max(floor(portrait->ground_depth * full + 0.5), 1);
    bitmap->scale = maths_min(
        full, maths_min((bitmap->width - 1) / (right - left + 1), bitmap->origin_y / (top + 0.1)));
    bitmap->origin_x = floor((bitmap->width - (left + right) * bitmap->scale) / 2) + 0.5;
}

static struct spot in_pixels(const struct bitmap *bitmap, struct spot spot)
{
    return (struct spot){ bitmap->origin_x + spot.x * bitmap->scale,
                          bitmap->origin_y - spot.y * bitmap->scale, spot.radius * bitmap->scale };
}

static void paint_pixel(struct bitmap *bitmap, int x, int y, const struct stroke *stroke)
{
    const struct paint *paint = &stroke->paint;
    struct pixel *pixel = pixel_at(bitmap, x, y);

    if (!pixel || (paint->cut && bitmap->origin_y - (y + 0.5) < paint->cut_at * bitmap->scale))
        return;
    if (!paint->marks)
        *pixel = (struct pixel){ stroke, NULL };
    else if (pixel->stroke && pixel->stroke->paint.part == paint->marks)
        pixel->marking = stroke;
}

static void paint_stroke(struct bitmap *bitmap, const struct stroke *stroke)
{
    const struct spot from = in_pixels(bitmap, stroke->from), to = in_pixels(bitmap, stroke->to);
    const double across = to.x - from.x, down = to.y - from.y;
    const double reach = maths_max(from.radius, to.radius);
    const int steps = (int)(maths_max(fabs(across), fabs(down)) + 0.99);

    if (stroke->paint.fine && reach < FINEST)
        return;
    for (int y = 0; y < bitmap->height; y++) {
        if (y + 1 < maths_min(from.y, to.y) - reach || y > maths_max(from.y, to.y) + reach)
            continue;
        for (int x = 0; x < bitmap->width; x++) {
            const double along = ((x + 0.5 - from.x) * across + (y + 0.5 - from.y) * down) /
                                 (across * across + down * down + 1e-9);
            const struct spot near = spot_between(from, to, maths_clamp(along, 0, 1));

            if (maths_square(x + 0.5 - near.x) + maths_square(y + 0.5 - near.y) <
                maths_square(near.radius))
                paint_pixel(bitmap, x, y, stroke);
        }
    }
    /* Its middle line keeps a thin stroke unbroken. */
    for (int step = 0; step <= steps; step++) {
        const struct spot on = spot_between(from, to, steps ? (double)step / steps : 0);

        paint_pixel(bitmap, (int)floor(on.x), (int)floor(on.y), stroke);
    }
}

/* Textures are laid out from the figure's origin, so that they do not crawl as it shifts. */
static double texture_at(const struct bitmap *bitmap, const struct paint *paint, int x, int y)
{
    const uint64_t column = (uint64_t)(x + bitmap->width * 2 - (int)bitmap->origin_x);
    const uint64_t row = (uint64_t)(y + bitmap->height - (int)bitmap->origin_y);
    const bool dark[TEXTURE_COUNT] = {
        [TEXTURE_CHEQUERED] = (column + row) % 2,
        [TEXTURE_STREAKED] = random_mix(column << 16 | (row + column % 2) / 2) % 3 == 0,
        [TEXTURE_MOTTLED] = random_mix(column << 16 | row) % 3 == 0,
    };
    double depth = 0;

    for (size_t texture = 0; texture < TEXTURE_COUNT; texture++)
        depth += dark[texture] ? paint->textures[texture] : 0;
    return depth;
}

/* The light comes from above, and models only what is more than a pixel thick. */
static uint32_t pixel_colour(const struct bitmap *bitmap, int x, int y)
{
    const struct pixel *pixel = pixel_at(bitmap, x, y);

    if (!pixel->stroke)
        return BG_PLAIN;

    const struct paint *paint = &pixel->stroke->paint;
    const bool above = is_painted(bitmap, x, y - 1), below = is_painted(bitmap, x, y + 1);
    const uint32_t colour = (pixel->marking ? &pixel->marking->paint : paint)->colour;

    if (paint->part && !above && below)
        return colour_blend(colour, 0xffffff, HIGHLIGHT);
    if (paint->part && above && !below)
        return colour_blend(colour, DARK, SHADOW);
    return colour_blend(colour, DARK, TEXTURE_DEPTH * texture_at(bitmap, paint, x, y));
}

static void put_half_blocks(const struct pen *pen, const struct bitmap *bitmap, int x, int line)
{
    struct screen_cell *cell = pen_cell(pen, x, line);
    const uint32_t upper = pixel_colour(bitmap, x, 2 * line);
    const uint32_t lower = pixel_colour(bitmap, x, 2 * line + 1);

    if (cell)
        *cell = (struct screen_cell){ upper == lower ? ' ' : U'▄', lower, upper };
}

static char slope_character(const struct stroke *stroke)
{
    const double across = stroke->to.x - stroke->from.x, up = stroke->to.y - stroke->from.y;

    if (fabs(up) > 2.5 * fabs(across))
        return '|';
    if (fabs(across) > 2 * fabs(up))
        return '-';
    return across * up > 0 ? '/' : '\\';
}

/* The later stroke of a cell's two pixels gives its character. A body that fills only half of the
 * cell gets a low or a high mark, which smooths its outline. */
static void put_character(const struct pen *pen, const struct bitmap *bitmap, int x, int line)
{
    const struct pixel *upper = pixel_at(bitmap, x, 2 * line), *lower = upper + bitmap->width;
    const bool both = upper->stroke && lower->stroke;
    const struct pixel *pixel =
        !lower->stroke || (both && upper->stroke > lower->stroke) ? upper : lower;

    if (!pixel->stroke)
        return;

    const struct paint *paint = &pixel->stroke->paint;
    char character = (char)(paint->ascii ? paint->ascii : slope_character(pixel->stroke));

    if (paint->part && paint->ascii && !both)
        character = pixel == upper ? '"' : '_';
    else if (paint->ascii && pixel->marking && pixel->marking->paint.ascii)
        character = pixel->marking->paint.ascii;
    pen_put(pen, x, line, (uint32_t)character, legible_colour(paint->colour));
}

void portrait_draw_figure(const struct pen *pen, const struct portrait *portrait)
{
    struct bitmap bitmap = { .width = pen->area.width, .height = 2 * pen->area.height };

    if (bitmap.width < 2 || bitmap.height < 2)
        return;
    bitmap.pixels =
        memory_zeroed((size_t)bitmap.width * (size_t)bitmap.height, sizeof *bitmap.pixels);
    frame_figure(&bitmap, portrait);

    const bool blocks = canvas_has_pixels(pen->canvas);
    const struct stroke ground = { .paint = { .colour = portrait->ground } };
    const struct stroke soil = { .paint = { .colour = SOIL } };
    const int surface = (int)bitmap.origin_y, middle = bitmap.width / 2;

    for (int x = middle - bitmap.height; portrait->ground && x < middle + bitmap.height; x++) {
        for (int y = surface; blocks && y < bitmap.height; y++)
            paint_pixel(&bitmap, x, y, y == surface ? &ground : &soil);
        pen_put(pen, x, (surface - 1) / 2, '_', portrait->ground);
    }
    for (size_t i = 0; i < portrait->stroke_count; i++)
        paint_stroke(&bitmap, &portrait->strokes[i]);
    for (int line = 0; line < pen->area.height; line++)
        for (int x = 0; x < bitmap.width; x++)
            (blocks ? put_half_blocks : put_character)(pen, &bitmap, x, line);
    free(bitmap.pixels);
}

int portrait_lines(struct rect area)
{
    return int_clamp(int_min((area.width + 2) / 4, area.height * 2 / 3), FEWEST_LINES, MOST_LINES);
}

void portrait_draw(struct pen *pen, const struct world *world, const struct subject *subject,
                   const struct sheet *sheet, int lines)
{
    struct portrait *portrait = subject_portray(world, subject);

    if (sheet && sheet->cell_count) {
        hex_body_draw(pen, sheet, lines);
    } else if (portrait->stroke_count) {
        /* A page that has been scrolled begins above its pane, so the figure is drawn apart. */
        struct canvas apart = { .ascii = pen->canvas->ascii, .rich = pen->canvas->rich };

        canvas_reset(&apart, pen->area.width, lines);

        const struct pen whole = pen_on(&apart, (struct rect){ 0, 0, apart.width, lines });

        portrait_draw_figure(&whole, portrait);
        for (int i = 0; i < apart.width * lines; i++) {
            struct screen_cell *cell = pen_cell(pen, i % apart.width, pen->y + i / apart.width);

            if (cell)
                *cell = apart.cells[i];
        }
        canvas_free(&apart);
        pen_move(pen, 0, pen->y + lines);
    }
    if (portrait->caption[0]) {
        pen->x = int_max((pen->area.width - canvas_text_width(portrait->caption)) / 2, 0);
        pen_wrap(pen, FG_WARM, portrait->caption);
    }
    free(portrait);
}
