/* A film, as an animated GIF. It is spooled to a file with no name, so memory holds one frame. */
#ifndef IO_EXPORT_GIF_H
#define IO_EXPORT_GIF_H

#include <stdint.h>

#include "base/error.h"

struct gif;

/* NULL on failure. The film loops, and shows each frame for a tenth of a second. */
struct gif *gif_begin(int width, int height, struct error *error);
/* Takes a colour, 0xRRGGBB, for each pixel. */
bool gif_add_frame(struct gif *gif, const uint32_t *pixels, struct error *error);
/* Ends the film, and puts it in place of the file at `path`, whole or not at all. */
bool gif_finish(struct gif *gif, const char *path, struct error *error);
void gif_free(struct gif *gif);

#endif
