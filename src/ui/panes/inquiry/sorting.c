#include "ui/panes/inquiry/sorting.h"

#include <string.h>

#include "base/text.h"
#include "ui/panes/inquiry/census.h"
#include "ui/panes/inquiry/changes.h"
#include "ui/panes/panes.h"
#include "ui/panes/species.h"

enum { MENU_WIDTH = 76, MENU_HEIGHT = 30, KEY_WIDTH = 22, MAX_KEYS = TABLE_MAX_COLUMNS + 8 };

struct keys {
    size_t list[MAX_KEYS];
    int count;
};

/* A view without a list of its own sorts the species, as the map lists them. */
static const struct sorter *sorter_of(const struct view *view)
{
    if (text_same_name(view->name, "census"))
        return &census_sorter;
    if (text_same_name(view->name, "fossils"))
        return &fossils_sorter;
    return text_same_name(view->name, "change") ? &changes_sorter : &species_sorter;
}

static bool is_offered(struct session *session, const struct sorter *sorter, size_t key)
{
    const struct table_column *column = sorter->key_at(session, key);

    if (key >= sorter->usual && (column->type == FIELD_TEXT || strcmp(column->name, "tick") == 0))
        return false;
    for (size_t earlier = 0; earlier < key; earlier++)
        if (strcmp(sorter->key_at(session, earlier)->name, column->name) == 0)
            return false;
    return true;
}

static struct keys list_keys(struct session *session, const char *wanted)
{
    const struct sorter *sorter = sorter_of(session->layout.view);
    struct keys keys = { .count = 0 };

    for (size_t key = 0; key < MAX_KEYS && sorter->key_at(session, key); key++)
        if (filter_matches(sorter->key_at(session, key)->name, wanted) &&
            is_offered(session, sorter, key))
            keys.list[keys.count++] = key;
    return keys;
}

void sorting_next(struct session *session, int unused)
{
    const struct sorter *sorter = sorter_of(session->layout.view);
    struct sort_order *order = sorter->order(session);

    (void)unused;
    order->key = order->key + 1 < sorter->usual ? order->key + 1 : 0;
}

void sorting_reverse(struct session *session, int unused)
{
    struct sort_order *order = sorter_of(session->layout.view)->order(session);

    (void)unused;
    order->reversed = !order->reversed;
}

bool sorting_choose(struct session *session, const char *name, bool reversed, struct error *error)
{
    const struct sorter *sorter = sorter_of(session->layout.view);
    const struct keys keys = list_keys(session, "");
    struct suggestion nearest = { .typed = name };

    for (int i = 0; i < keys.count; i++) {
        const char *offered = sorter->key_at(session, keys.list[i])->name;

        if (text_same_name(name, offered)) {
            *sorter->order(session) = (struct sort_order){ keys.list[i], reversed };
            return true;
        }
        suggestion_offer(&nearest, offered);
    }
    return error_input(error, "this list cannot be sorted by '%s'; %s", name,
                       suggestion_phrase(&nearest, "S shows the choices"));
}

void sorting_write_commands(struct session *session, struct buffer *lines)
{
    const struct sorter *sorter = sorter_of(session->layout.last_numbered);
    const struct sort_order order = *sorter->order(session);
    const struct tiling tiling = session->layout.last_numbered->tile(session, session->layout.area);
    const char *filter = layout_pane(&session->layout, tiling.tiles[0].type)->list.filter;

    if (filter[0] && !session->layout.alone)
        buffer_printf(lines, "filter %s\n", filter);
    if (order.key || order.reversed)
        buffer_printf(lines, "sort %s%s\n", sorter->key_at(session, order.key)->name,
                      order.reversed ? " reversed" : "");
}

static void draw(struct session *session, struct pane *pane)
{
    const struct sorter *sorter = sorter_of(session->layout.view);
    const struct keys keys = list_keys(session, pane->list.filter);
    struct pen *pen = &pane->pen;

    pane_title(pane, "Sort by");
    pane_remark(&pane->title, "/ searches");
    list_place(&pane->list, pen, pen->area.height, keys.count, -1);
    for (int line = pane->list.top; list_begin_line(&pane->list, pen, line, true); line++) {
        const struct table_column *column = sorter->key_at(session, keys.list[line]);

        pen_left(pen, KEY_WIDTH,
                 keys.list[line] == sorter->order(session)->key ? FG_WARM | FG_BOLD : FG_TEXT,
                 column->name);
        pen->x++;
        pen_text(pen, FG_SOFT, column->help ? column->help : "");
    }
    if (!keys.count)
        pen_wrap(pen, FG_SOFT, " Nothing matches");
}

static void enter(struct session *session, struct pane *pane)
{
    const struct keys keys = list_keys(session, pane->list.filter);

    if (pane->list.at >= keys.count)
        return;
    *sorter_of(session->layout.view)->order(session) =
        (struct sort_order){ .key = keys.list[pane->list.at] };
    layout_close_popup(&session->layout);
}

static const struct pane_type menu_of_keys = {
    .name = "sorting", .draw = draw, .searchable = true, .enter = enter
};

void sorting_open_menu(struct session *session, int unused)
{
    const struct rect area = session->layout.area;
    const int height = int_min(list_keys(session, "").count + 2, MENU_HEIGHT);

    (void)unused;
    layout_pane(&session->layout, &menu_of_keys)->list = (struct list){ 0 };
    layout_open_popup(&session->layout, (struct tile){ &menu_of_keys,
                                                       { (area.width - MENU_WIDTH) / 2, area.y + 2,
                                                         MENU_WIDTH, height } });
}
