/* How a species ended, in plain sentences that are made only from the figures of its fossil. */
#ifndef UI_INQUIRY_OBITUARY_H
#define UI_INQUIRY_OBITUARY_H

#include "ui/draw/canvas.h"
#include "ui/map/camera.h"

/* Appends a cause of death as it follows "it" or "they": "starved", "were killed". */
void obituary_describe_cause(const char *cause, bool plural, struct buffer *text);
/* Appends the obituary of a row of the lineage. It reads every living organism. */
void obituary_write(const struct world *world, size_t row, struct buffer *text);
/* Appends a few words on how it ended, for a list. */
void obituary_summarise(const struct world *world, size_t row, struct buffer *text);
/* Marks an extinct species' last range on a map. Returns false if it has none. */
bool obituary_mark_range(const struct world *world, uint32_t species, const struct camera *camera,
                         const struct pen *picture);

#endif
