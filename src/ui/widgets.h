/* The small parts that panes are made of. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "engine/record/series.h"
#include "engine/view/sheet.h"
#include "ui/canvas.h"
#include "ui/phrase.h"

/* A colour made light enough to read on the screen's paper. */
uint32_t ink_legible(uint32_t colour);

void widget_look(struct pen *pen, struct look look);
/* A name in exactly `width` columns. Where it must be cut, the genus gives way first. */
void widget_name(struct pen *pen, int width, uint32_t ink, const char *name);
void widget_bar(struct pen *pen, int width, double share, uint32_t ink);
/* One of eight heights; a share above 0 always shows. */
uint32_t widget_block(double share);
void widget_sparkline(struct pen *pen, int width, const struct series *series, uint32_t ink);
/* Starts a line with the name of what follows. */
void widget_label(struct pen *pen, const char *label);
/* Starts a line with a gene's name, a bar over its range, and a value. */
void widget_trait(struct pen *pen, const struct world *world, size_t trait, double value);
/* Each of these takes whole lines. */
void widget_heading(struct pen *pen, const char *text);
void widget_field(struct pen *pen, const char *label, const char *format, ...) PRINTF_LIKE(3);
/* A heading, field or bar of a sheet. */
void widget_item(struct pen *pen, const struct sheet_item *item);

#endif
