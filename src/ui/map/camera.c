#include "ui/map/camera.h"

#include "base/maths.h"

/* The whole world may be stretched this much to fill its pane. */
#define STRETCH 1.4
/* The first step of zooming in must magnify at least this much. */
#define LEAST_STEP 1.3

static void fit_whole(struct camera *camera)
{
    const struct extent extent = camera->extent;
    const double scale = camera->whole_scale / STRETCH;

    camera->width = (int)maths_clamp(extent.width / scale, 1, camera->width);
    camera->height = (int)maths_clamp(extent.height / scale / 2, 1, camera->height);
    camera->across = extent.width / camera->width;
    camera->down = extent.height / camera->height;
    camera->left = camera->top = 0;
}

/* Returns the edge of the view on one axis, rounded to whole cells so that the ground does not
 * shimmer. */
static double place_edge(double *centre, int *cells, double step, double size, bool wraps)
{
    *cells = (int)maths_clamp(ceil(size / step), 1, *cells);

    const double span = *cells * step;

    if (span >= size)
        *centre = span / 2;
    else if (wraps)
        *centre = maths_wrap(*centre, size);
    else
        *centre = maths_clamp(*centre, span / 2, ceil(size / step) * step - span / 2);
    return floor((*centre - span / 2) / step + 0.5) * step;
}

void camera_fit(struct camera *camera, struct extent extent, int width, int height)
{
    camera->extent = extent;
    camera->width = width > 1 ? width : 1;
    camera->height = height > 1 ? height : 1;
    camera->whole_scale =
        maths_max(extent.width / camera->width, extent.height / camera->height / 2);
    camera->whole = camera->scale == 0 || camera->scale >= camera->whole_scale;
    if (camera->whole) {
        fit_whole(camera);
        return;
    }
    camera->across = camera->scale;
    camera->down = 2 * camera->scale;
    camera->left =
        place_edge(&camera->x, &camera->width, camera->across, extent.width, extent.wraps_x);
    camera->top =
        place_edge(&camera->y, &camera->height, camera->down, extent.height, extent.wraps_y);
}

/* Steps are powers of two, in tiles where there are any, so that tiles and cells line up. */
static double step_below(struct extent extent, double limit)
{
    double scale = extent.tile > 0 ? extent.tile : 1;

    while (scale <= limit)
        scale *= 2;
    while (scale > limit)
        scale /= 2;
    return scale;
}

double camera_magnification(const struct camera *camera)
{
    return camera->whole ? 1 : camera->whole_scale / camera->scale;
}

double camera_close_scale(struct extent extent)
{
    if (extent.tile > 0)
        return extent.tile / 4;
    return step_below(extent, maths_max(extent.width, 2 * extent.height) / 300);
}

static double closest_scale(struct extent extent)
{
    return camera_close_scale(extent) / (extent.tile > 0 ? 2 : 4);
}

double camera_round_scale(struct extent extent, double scale)
{
    return step_below(extent,
                      maths_clamp(scale, closest_scale(extent), extent.width + extent.height));
}

bool camera_zoom(struct camera *camera, int direction, double x, double y)
{
    if (camera->width == 0 || (camera->whole && direction < 0))
        return false;

    const double widest = step_below(camera->extent, camera->whole_scale / LEAST_STEP);
    const double closest = maths_min(widest, closest_scale(camera->extent));

    if (direction < 0)
        camera->scale = 2 * camera->scale > widest ? 0 : 2 * camera->scale;
    else if (camera->whole)
        camera->scale = widest;
    else if (camera->scale > closest)
        camera->scale /= 2;
    else
        return false;
    camera->x = x;
    camera->y = y;
    return true;
}

bool camera_keep_in_view(struct camera *camera, double x, double y)
{
    const struct camera before = *camera;
    double column, row;

    if (camera->whole)
        return false;
    camera_project(camera, x, y, &column, &row);
    if (fabs(column / camera->width - 0.5) > 0.38)
        camera->x = x;
    if (fabs(row / camera->height - 0.5) > 0.38)
        camera->y = y;
    camera->left = place_edge(&camera->x, &camera->width, camera->across, camera->extent.width,
                              camera->extent.wraps_x);
    camera->top = place_edge(&camera->y, &camera->height, camera->down, camera->extent.height,
                             camera->extent.wraps_y);
    return camera->left != before.left || camera->top != before.top;
}

static double project_axis(double place, double edge, double step, int cells, double size,
                           bool wraps)
{
    const double half = cells * step / 2;

    if (wraps)
        return (maths_wrap(place - edge - half + size / 2, size) - size / 2 + half) / step;
    return (place - edge) / step;
}

void camera_project(const struct camera *camera, double x, double y, double *column, double *row)
{
    const struct extent *extent = &camera->extent;

    *column = project_axis(x, camera->left, camera->across, camera->width, extent->width,
                           extent->wraps_x && !camera->whole);
    *row = project_axis(y, camera->top, camera->down, camera->height, extent->height,
                        extent->wraps_y && !camera->whole);
}

static bool locate_axis(double *place, double size, bool wraps)
{
    const bool inside = wraps || (*place >= 0 && *place < size);

    *place = wraps ? maths_wrap(*place, size) : maths_clamp(*place, 0, size * (1 - 1e-9));
    return inside;
}

bool camera_locate(const struct camera *camera, double column, double row, double *x, double *y)
{
    *x = camera->left + column * camera->across;
    *y = camera->top + row * camera->down;

    const bool inside = locate_axis(x, camera->extent.width, camera->extent.wraps_x);

    return locate_axis(y, camera->extent.height, camera->extent.wraps_y) && inside;
}
