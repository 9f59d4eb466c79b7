#include "engine/view/sheet.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/maths.h"
#include "base/text.h"

/* NULL on a full sheet. */
static struct sheet_item *add_item(struct sheet *sheet, enum sheet_part part)
{
    if (sheet->item_count == SHEET_MAX_ITEMS)
        return NULL;
    struct sheet_item *item = &sheet->items[sheet->item_count++];
    *item = (struct sheet_item){ .section = sheet->section, .part = part };
    return item;
}

__attribute__((format(printf, 5, 0))) static void add_text(struct sheet *sheet,
                                                           enum sheet_part part, const char *label,
                                                           double share, const char *format,
                                                           va_list arguments)
{
    struct sheet_item *item = add_item(sheet, part);
    char text[2 * sizeof item->text];

    if (!item)
        return;
    vsnprintf(text, sizeof text, format, arguments);
    text_copy_printable(item->text, sizeof item->text, text);
    text_copy_printable(item->label, sizeof item->label, label);
    item->share = share;
}

void sheet_heading(struct sheet *sheet, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_text(sheet, PART_HEADING, "", 0, format, arguments);
    va_end(arguments);
}

void sheet_field(struct sheet *sheet, const char *label, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_text(sheet, PART_FIELD, label, 0, format, arguments);
    va_end(arguments);
}

void sheet_bar(struct sheet *sheet, const char *label, double share, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    add_text(sheet, PART_BAR, label, maths_clamp(share, 0, 1), format, arguments);
    va_end(arguments);
}

void sheet_gene(struct sheet *sheet, struct sheet_gene gene)
{
    struct sheet_item *item = add_item(sheet, PART_GENE);

    if (item)
        item->gene = gene;
}

void sheet_cell(struct sheet *sheet, struct sheet_cell cell)
{
    if (sheet->cell_count == 0)
        add_item(sheet, PART_CELLS);
    if (sheet->cell_count < SHEET_MAX_CELLS)
        sheet->cells[sheet->cell_count++] = cell;
}
