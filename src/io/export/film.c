#include "io/export/film.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/maths.h"
#include "io/export/gif.h"

/* Without --every, a film has about this many frames. */
enum { USUAL_FRAMES = 100 };

struct film {
    struct map_raster raster;
    struct gif *gif;
    struct map_layer layer;
    double low, high; /* One ramp serves every frame, so that a colour keeps its meaning. */
    int64_t every, frames, filmed_tick;
};

static int64_t count_frames(int64_t first, int64_t last, int64_t every)
{
    return 1 + (last > first ? (last - 1) / every - first / every + 1 : 0);
}

static bool check_limits(const struct film *film, int64_t first, int64_t last, struct error *error)
{
    if (film->raster.width > FILM_MAX_SIDE || film->raster.height > FILM_MAX_SIDE)
        return error_input(error,
                           "a film is at most %d pixels on a side, and this one would be %" PRId64
                           " by %" PRId64 "; lower --width",
                           FILM_MAX_SIDE, film->raster.width, film->raster.height);
    if (last >= 0 && last <= first)
        return error_input(error, "a film needs ticks to show; give --ticks N, or a later --until");
    if (last >= 0 && count_frames(first, last, film->every) > FILM_MAX_FRAMES)
        return error_input(error,
                           "a film has at most %d frames, and this one would have %" PRId64
                           "; give --every %" PRId64 " or more",
                           FILM_MAX_FRAMES, count_frames(first, last, film->every),
                           (last - first) / (FILM_MAX_FRAMES - 2) + 1);
    return true;
}

/* What is to come is not known, so a gene has its whole range, and richness has room to grow. */
static void choose_ramp(struct film *film, const struct world *world)
{
    struct layer_view view = layer_view_open(world, film->layer);

    film->low = view.low;
    film->high = film->layer.kind == LAYER_RICHNESS ? maths_max(view.high, 15) : view.high;
    if (film->layer.kind == LAYER_GENE)
        traits_range(world, film->layer.index, &film->low, &film->high);
    layer_view_close(&view);
}

struct film *film_begin(const struct world *world, const struct map_request *request, int64_t every,
                        int64_t last_tick, struct error *error)
{
    struct film *film = memory_zeroed(1, sizeof *film);
    const int64_t first = world->now.tick;

    if (every == 0 && last_tick < 0)
        every = world->model->sample_every;
    film->every = every > 0 ? every : (last_tick - first - 1) / USUAL_FRAMES + 1;
    film->filmed_tick = -1;
    film->raster = map_raster_for(world, request);
    if (map_find_layer(world, request->layer, &film->layer, error) &&
        check_limits(film, first, last_tick, error))
        film->gif = gif_begin((int)film->raster.width, (int)film->raster.height, error);
    if (!film->gif) {
        film_free(film);
        return NULL;
    }
    choose_ramp(film, world);
    return film;
}

static struct layer_view open_view(const struct film *film, const struct world *world)
{
    struct layer_view view = layer_view_open(world, film->layer);

    view.low = film->low;
    view.high = film->high;
    return view;
}

static bool add_frame(struct film *film, const struct world *world, struct error *error)
{
    if (world->now.tick == film->filmed_tick || film->frames == FILM_MAX_FRAMES)
        return true;

    struct layer_view view = open_view(film, world);
    const bool done = map_raster_draw(&film->raster, &view, error) &&
                      gif_add_frame(film->gif, film->raster.cells, error);

    layer_view_close(&view);
    film->frames++;
    film->filmed_tick = world->now.tick;
    return done;
}

bool film_follow(struct film *film, const struct world *world, struct error *error)
{
    return (film->frames > 0 && world->now.tick % film->every != 0) ||
           add_frame(film, world, error);
}

bool film_finish(struct film *film, const struct world *world, const char *path,
                 struct buffer *remark, struct error *error)
{
    if (!add_frame(film, world, error) || !gif_finish(film->gif, path, error))
        return false;

    struct layer_view view = open_view(film, world);

    map_describe_ramp(&film->raster, &view, remark);
    layer_view_close(&view);
    if (film->filmed_tick < world->now.tick)
        buffer_printf(remark,
                      "%sthe film stops at tick %" PRId64
                      ", as it has at most %d frames; raise --every",
                      remark->size ? "; " : "", film->filmed_tick, FILM_MAX_FRAMES);
    return true;
}

void film_free(struct film *film)
{
    if (!film)
        return;
    gif_free(film->gif);
    free(film->raster.cells);
    free(film);
}
