/* The small parts that panes are made of. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "engine/history.h"
#include "engine/sheet.h"
#include "ui/canvas.h"

/* Returned by value, so that it can stand in an argument list. */
struct phrase {
    char text[NAME_SIZE];
};

/* In at most six columns: 0.25, 1840, 21.4k, 3.1M. */
struct phrase phrase_number(double value);
struct phrase phrase_whole(int64_t value);
/* To three decimals where it is small, so that a column of them lines up. */
struct phrase phrase_gene(double value);
/* With spaces for underscores. */
struct phrase phrase_name(const char *name);

/* Whether `text` holds `wanted`, in any letter case and with a space for an underscore. */
bool phrase_matches(const char *text, const char *wanted);

/* A colour made light enough to read on the screen's paper. */
uint32_t ink_legible(uint32_t colour);

void widget_look(struct pen *pen, struct look look);
void widget_bar(struct pen *pen, int width, double share, uint32_t ink);
/* One of eight heights; a share above 0 always shows. */
uint32_t widget_block(double share);
void widget_sparkline(struct pen *pen, int width, const struct series *series, uint32_t ink);
/* Starts a line with the name of what follows. */
void widget_label(struct pen *pen, const char *label);
/* Each of these takes whole lines. */
void widget_heading(struct pen *pen, const char *text);
void widget_field(struct pen *pen, const char *label, const char *format, ...) PRINTF_LIKE(3);
void widget_meter(struct pen *pen, const char *label, double share, uint32_t ink, const char *text);
/* A heading, field or bar of a sheet. */
void widget_item(struct pen *pen, const struct sheet_item *item);

enum { BODY_PITCH = 4 };

/* The column of the middle of a site of a body, relative to that of site 0, 0. */
int widget_site_x(int column, int row);
/* A cell of a body, around the place x, y. A tall one also takes the lines above and below. */
void widget_cell(const struct pen *pen, int x, int y, struct sheet_cell cell, bool tall);
/* A sheet's body, in whole lines, and in no more than `lines` of them if it can. */
void widget_body(struct pen *pen, const struct sheet *sheet, int lines);

#endif
