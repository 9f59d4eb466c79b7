/* A film of a run: a picture of the map at the first tick, the last, and every so often between. */
#ifndef IO_EXPORT_FILM_H
#define IO_EXPORT_FILM_H

#include "io/export/map.h"

enum { FILM_MAX_FRAMES = 2000, FILM_MAX_SIDE = 2048 };

struct film;

/* `last_tick` is -1 if it is not known, and `every` 0 to suit the run. The request must
 * outlive the film. NULL if the film would pass a limit. */
struct film *film_begin(const struct world *world, const struct map_request *request, int64_t every,
                        int64_t last_tick, struct error *error);
/* Call it at every tick. */
bool film_follow(struct film *film, const struct world *world, struct error *error);
/* Writes the GIF. `remark` gets what the user should be told of it. */
bool film_finish(struct film *film, const struct world *world, const char *path,
                 struct buffer *remark, struct error *error);
void film_free(struct film *film);

#endif
