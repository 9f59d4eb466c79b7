#include "ui/panes/inquiry/web.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "engine/record/trophic_levels.h"
#include "ui/draw/widgets.h"
#include "ui/inquiry/meals.h"
#include "ui/inquiry/search.h"
#include "ui/panes/panes.h"

enum { LEVEL_WIDTH = 6, COUNT_WIDTH = 7, FOOD_WIDTH = 20 };

static void release_state(void *state)
{
    free(((struct web *)state)->nodes);
}

/* Levels are compared to a tenth, so that near neighbours do not keep changing places. */
static int highest_first(const void *first, const void *second)
{
    const struct node *a = first, *b = second;
    const long level_a = isnan(a->level) ? 0 : lround(10 * a->level);
    const long level_b = isnan(b->level) ? 0 : lround(10 * b->level);

    if (level_a != level_b)
        return level_a > level_b ? -1 : 1;
    return a->count != b->count ? (a->count > b->count ? -1 : 1)
                                : (a->species < b->species ? -1 : 1);
}

struct web *web_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct web), NULL, release_state };
    const struct lineage *lineage = &session_world(session)->lineage;
    struct web *web = session_state(session, &type);

    if (!throttle_is_due(&web->throttle, &session->playback, 0))
        return web;

    double *levels = trophic_levels(session_world(session));

    web->count = (int)lineage->living_count;
    web->nodes = memory_resize(web->nodes, lineage->living_count + 1, sizeof *web->nodes);
    for (int i = 0; i < web->count; i++)
        web->nodes[i] = (struct node){ .species = lineage->id[lineage->living[i]],
                                       .level = levels[i],
                                       .count = lineage->population[lineage->living[i]] };
    qsort(web->nodes, (size_t)web->count, sizeof *web->nodes, highest_first);
    free(levels);
    throttle_done(&web->throttle, READING_SECONDS);
    return web;
}

/* Writes a species' largest foods with their shares, for as long as they fit. */
static void draw_diet(struct pen *pen, const struct world *world, uint32_t species)
{
    const int width = pen_room(pen) / int_max(pen_room(pen) / FOOD_WIDTH, 1);
    size_t count;
    struct meal *meals = meals_of(world, species, MEALS_EATEN, &count);

    count = meals_pool_kinds(meals, count);
    for (size_t i = 0; i < count && width >= 8 && pen_room(pen) >= width && meals[i].share >= 0.005;
         i++) {
        const struct look look = meal_look(world, &meals[i]);

        pen_printf(pen, FG_TEXT, " %3.0f%% ", 100 * meals[i].share);
        widget_name(pen, width - 6, legible_colour(look.colour), look.name);
    }
    free(meals);
}

static void draw_list(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct web *web = web_of(session);
    const int name_width = int_clamp(pane->pen.area.width / 4 - 1, 12, 28);
    int *lines = memory_zeroed((size_t)web->count + 1, sizeof *lines), count = 0, kept = -1;
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;

    for (int i = 0; i < web->count; i++) {
        const size_t row = lineage_row(&world->lineage, web->nodes[i].species);

        if (row == NO_ROW || !species_matches(&world->lineage, row, list->filter))
            continue;
        kept = web->nodes[i].species == session->selection.species ? count : kept;
        lines[count++] = i;
    }
    pane_title(pane, "Food web");
    pane_remark(&pane->title, "by trophic level, since tick %" PRId64,
                food_web_recent_since(world));
    if (pane->focused && pane->area.width + 2 == session->layout.area.width)
        pane_remark(&pane->note, "Shift-Tab or W draws it");
    pen_left(pen, LEVEL_WIDTH + 3, FG_SOFT, " level");
    pen_left(pen, name_width, FG_SOFT, "species");
    pen_right(pen, COUNT_WIDTH, FG_SOFT, "count");
    pen_text(pen, FG_SOFT, "  its food, by energy");
    pen_newline(pen);
    list_place(list, pen, pen->area.height - pen->y, count, kept);
    if (count && (pane->focused || kept >= 0 || !session->selection.species))
        session->selection.species = web->nodes[lines[list->at]].species;
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++) {
        const struct node *node = &web->nodes[lines[line]];

        if (isnan(node->level))
            pen_left(pen, LEVEL_WIDTH, FG_SOFT, "  -");
        else
            pen_printf(pen, FG_ACCENT, "%4.1f  ", node->level);
        widget_look(pen, meal_look(world, &(struct meal){ .other = node->species }));
        widget_name(pen, name_width, FG_TEXT, species_name(&world->lineage, node->species));
        pen_right(pen, COUNT_WIDTH, FG_SOFT, format_number((double)node->count).text);
        draw_diet(pen, world, node->species);
    }
    if (!count)
        pen_wrap(pen, FG_SOFT, list->filter[0] ? " No species matches" : " Nothing is alive");
    free(lines);
}

void web_enter_links(struct session *session, struct pane *pane)
{
    (void)pane;
    session->layout.focus = layout_pane(&session->layout, &links_pane);
}

const struct pane_type web_pane = {
    .name = "web", .draw = draw_list, .searchable = true, .enter = web_enter_links
};

struct link {
    struct meal meal;
    enum meal_side side;
};

/* The largest foods come first and then the largest eaters, so that the first lines of a pane show
 * both. The lesser of each follow. The caller frees the array. */
static struct link *list_links(const struct world *world, uint32_t species, int lines,
                               size_t counts[MEAL_SIDES])
{
    struct meal *meals[MEAL_SIDES];

    for (enum meal_side side = 0; side < MEAL_SIDES; side++) {
        meals[side] = meals_of(world, species, side, &counts[side]);
        counts[side] *= species != 0;
    }

    const size_t foods = counts[MEALS_EATEN], eaters = counts[MEALS_GIVEN];
    const size_t first_foods =
        (size_t)int_min((int)foods, int_max((lines + 1) / 2, lines - (int)eaters));
    struct link *links = memory_zeroed(foods + eaters + 1, sizeof *links);
    const size_t first_eaters = (size_t)int_clamp(lines - (int)first_foods, 0, (int)eaters);

    for (size_t i = 0; i < foods; i++)
        links[i < first_foods ? i : i + first_eaters] =
            (struct link){ meals[MEALS_EATEN][i], MEALS_EATEN };
    for (size_t i = 0; i < eaters; i++)
        links[i < first_eaters ? first_foods + i : foods + i] =
            (struct link){ meals[MEALS_GIVEN][i], MEALS_GIVEN };
    free(meals[MEALS_EATEN]);
    free(meals[MEALS_GIVEN]);
    return links;
}

static void draw_links(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const uint32_t species = session->selection.species;
    size_t counts[MEAL_SIDES];
    struct link *links = list_links(world, species, pane->area.height, counts);
    const int count = (int)(counts[MEALS_EATEN] + counts[MEALS_GIVEN]);
    struct web *web = web_of(session);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;

    pane_title(pane, "%s", species ? species_name(&world->lineage, species) : "Links");
    pane_remark(&pane->title, "links to %zu food%s and %zu eater%s", counts[MEALS_EATEN],
                counts[MEALS_EATEN] == 1 ? "" : "s", counts[MEALS_GIVEN],
                counts[MEALS_GIVEN] == 1 ? "" : "s");
    pane_remark(&pane->note, pane->focused ? "Enter walks along the link" : "Enter comes here");
    list_place(list, pen, pen->area.height, count, species == web->linked ? -1 : 0);
    web->linked = species;
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++) {
        const bool eats = links[line].side == MEALS_EATEN;

        pen_left(pen, 9, eats ? FG_EATEN : FG_GIVEN, eats ? "eats" : "eaten by");
        meal_draw(pen, world, &links[line].meal, eats ? FG_EATEN : FG_GIVEN);
    }
    if (!count)
        pen_wrap(pen, FG_SOFT, " It has lately neither eaten nor been eaten");
    free(links);
}

static void walk(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    size_t counts[MEAL_SIDES];
    struct link *links = list_links(world, session->selection.species, pane->area.height, counts);

    if ((size_t)pane->list.at < counts[MEALS_EATEN] + counts[MEALS_GIVEN]) {
        const struct meal *meal = &links[pane->list.at].meal;

        if (lineage_row(&world->lineage, meal->other) != NO_ROW)
            session->selection.species = meal->other;
        else
            messages_say(&session->messages, "The web ends at %s", meal_look(world, meal).name);
    }
    free(links);
}

const struct pane_type links_pane = { .name = "links", .draw = draw_links, .enter = walk };
