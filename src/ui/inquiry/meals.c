#include "ui/inquiry/meals.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "ui/draw/list.h"
#include "ui/draw/widgets.h"

enum { NAME_WIDTH = 26, KIND_WIDTH = 11, SHARE_WIDTH = 5, ENERGY_WIDTH = 14 };

static int largest_first(const void *first, const void *second)
{
    const struct meal *a = first, *b = second;

    if (a->energy > b->energy || a->energy < b->energy)
        return a->energy > b->energy ? -1 : 1;
    return a->other != b->other ? (a->other < b->other ? -1 : 1) : (int)a->kind - (int)b->kind;
}

struct meal *meals_of(const struct world *world, uint32_t species, enum meal_side side,
                      size_t *count)
{
    const struct food_web *web = &world->food_web;
    const uint32_t *own = side == MEALS_EATEN ? web->eater : web->eaten;
    const uint32_t *other = side == MEALS_EATEN ? web->eaten : web->eater;
    const double ticks = maths_max((double)(world->now.tick - food_web_recent_since(world)), 1);
    double total = 0;

    *count = 0;
    for (size_t link = 0; link < web->rows.count; link++)
        *count += own[link] == species;

    struct meal *meals = memory_zeroed(*count + 1, sizeof *meals);

    *count = 0;
    for (size_t link = 0; link < web->rows.count; link++) {
        if (own[link] != species || food_web_recent(web, link) <= 0)
            continue;

        const double energy = (double)food_web_recent(web, link) / world->model->quanta / ticks;

        meals[(*count)++] = (struct meal){ other[link], (enum feeding)web->kind[link], energy, 0 };
        total += energy;
    }
    for (size_t i = 0; i < *count; i++)
        meals[i].share = meals[i].energy / total;
    qsort(meals, *count, sizeof *meals, largest_first);
    return meals;
}

size_t meals_pool_kinds(struct meal *meals, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++) {
        size_t same = 0;

        while (same < kept && (meals[same].other != meals[i].other || !meals[i].other))
            same++;
        if (same == kept) {
            meals[kept++] = meals[i];
        } else {
            meals[same].energy += meals[i].energy;
            meals[same].share += meals[i].share;
        }
    }
    qsort(meals, kept, sizeof *meals, largest_first);
    return kept;
}

struct look meal_look(const struct world *world, const struct meal *meal)
{
    const struct lineage *lineage = &world->lineage;
    const size_t row = lineage_row(lineage, meal->other);

    if (row == NO_ROW)
        return (struct look){ meal->kind == FEEDING_NONLIVING    ? "lifeless food"
                              : meal->kind == FEEDING_SCAVENGING ? "carrion"
                                                                 : "forgotten species",
                              U'·', '.', FG_SOFT };
    if (lineage->end_tick[row] != STILL_ALIVE)
        return (struct look){ lineage->name[row], U'†', '+', FG_SOFT };

    struct look look = lineage_look(lineage, row);

    look.name = lineage->name[row];
    return look;
}

void meal_draw(struct pen *pen, const struct world *world, const struct meal *meal, uint32_t fg)
{
    const struct look look = meal_look(world, meal);
    int room = pen_room(pen) - 2 - SHARE_WIDTH;
    int name = list_take(&room, int_min(NAME_WIDTH / 2, room));
    const int kind = list_take(&room, KIND_WIDTH);
    char text[2 * NAME_SIZE];

    name += list_take(&room, int_min(NAME_WIDTH / 2, room));

    const int energy = list_take(&room, ENERGY_WIDTH);

    widget_look(pen, look);
    widget_name(pen, name, FG_TEXT, look.name);
    pen_right(pen, kind, FG_SOFT, meal->kind == FEEDING_NONLIVING ? "" : feeding_names[meal->kind]);
    snprintf(text, sizeof text, "%.0f%%", 100 * meal->share);
    pen_right(pen, SHARE_WIDTH, FG_TEXT, meal->share < 0.005 ? "<1%" : text);
    if (room > 4) {
        pen->x++;
        widget_bar(pen, int_min(room - 2, 20), meal->share, fg);
    }
    snprintf(text, sizeof text, "%s a tick", format_number(meal->energy).text);
    pen_right(pen, energy, FG_SOFT, text);
}
