#include "ui/draw/list.h"

void list_move(struct list *list, int lines)
{
    list->at = int_clamp(list->at + lines, 0, list->count - 1);
    list->moved = true;
}

void list_scroll(struct list *list, int lines)
{
    list->top = int_clamp(list->top + lines, 0, list->count - list->rows);
}

bool list_point(struct list *list, int y)
{
    const int row = y - list->first_y;

    if (row < 0 || row >= list->rows || list->top + row >= list->count)
        return false;
    list->at = list->top + row;
    list->moved = true;
    return true;
}

void list_place(struct list *list, const struct pen *pen, int rows, int count, int kept)
{
    const int margin = rows > 4;

    if (!list->moved && kept >= 0)
        list->at = kept;
    list->moved = false;
    list->count = count;
    list->first_y = pen->y;
    list->rows = int_max(rows, 0);
    list->at = int_clamp(list->at, 0, count - 1);
    list->top = int_clamp(list->top, list->at + 1 + margin - int_max(rows, 1), list->at - margin);
    list_scroll(list, 0);
}

bool list_begin_line(const struct list *list, struct pen *pen, int line, bool focused)
{
    if (line >= list->count || line - list->top >= list->rows)
        return false;
    pen_move(pen, 0, list->first_y + line - list->top);
    pen_fill_line(pen, line != list->at ? BG_PLAIN : (focused ? BG_SELECTED : BG_RESTING));
    pen_glyph(pen, focused ? FG_ACCENT : FG_SOFT, line == list->at ? U'▸' : ' ');
    return true;
}

int list_take(int *room, int wanted)
{
    if (wanted > *room || wanted < 0)
        return 0;
    *room -= wanted;
    return wanted;
}
