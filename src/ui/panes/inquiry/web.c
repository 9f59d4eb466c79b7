/* The whole food web: as a list by trophic level, as a diagram, and as one species' links. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/maths.h"
#include "engine/record/trophic_levels.h"
#include "ui/draw/widgets.h"
#include "ui/inquiry/meals.h"
#include "ui/inquiry/search.h"
#include "ui/panes/panes.h"
#include "ui/session/throttle.h"

/* The diagram leaves out the links that give less than this share of an eater's food, unless they
 * are those of the selected species. */
#define LEAST_SHARE_DRAWN 0.1

enum {
    LEVEL_WIDTH = 6,
    COUNT_WIDTH = 7,
    MOST_NODES_DRAWN = 80,
    FG_EATEN = FG_GOOD,
    FG_GIVEN = FG_ALERT
};

struct node {
    uint32_t species;
    double level; /* It is NaN for an animal that has not eaten lately. */
    int64_t count;
    int x, y; /* In the diagram. */
};

struct web {
    struct throttle throttle;
    struct node *nodes; /* From the highest level down. */
    int count;
    uint32_t linked; /* The species whose links were last listed. */
};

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

static struct web *web_of(struct session *session)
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

static struct look look_of(const struct world *world, uint32_t species)
{
    return meal_look(world, &(struct meal){ .other = species });
}

/* Writes a species' foods, each as its letter and its share, for as long as they fit. */
static void draw_diet(struct pen *pen, const struct world *world, uint32_t species)
{
    size_t count;
    struct meal *meals = meals_of(world, species, MEALS_EATEN, &count);

    for (size_t i = 0; i < count; i++)
        for (size_t earlier = 0; earlier < i && meals[i].share > 0; earlier++)
            if (meals[earlier].other == meals[i].other) {
                meals[earlier].share += meals[i].share;
                meals[i].share = 0;
            }
    for (size_t i = 0; i < count && pen_room(pen) >= 8; i++) {
        if (meals[i].share < 0.005)
            continue;
        pen->x += 2;
        widget_look(pen, meal_look(world, &meals[i]));
        pen_printf(pen, meals[i].share >= 0.25 ? FG_TEXT : FG_SOFT, "%2.0f%%",
                   100 * meals[i].share);
    }
    free(meals);
}

static void draw_list(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct web *web = web_of(session);
    const int name_width = int_clamp(pane->pen.area.width / 3 - 2, 12, 28);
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
        widget_look(pen, look_of(world, node->species));
        widget_name(pen, name_width, FG_TEXT, species_name(&world->lineage, node->species));
        pen_right(pen, COUNT_WIDTH, FG_SOFT, format_number((double)node->count).text);
        draw_diet(pen, world, node->species);
    }
    if (!count)
        pen_wrap(pen, FG_SOFT, list->filter[0] ? " No species matches" : " Nothing is alive");
    free(lines);
}

static void enter_links(struct session *session, struct pane *pane)
{
    (void)pane;
    session->layout.focus = layout_pane(&session->layout, &links_pane);
}

const struct pane_type web_pane = {
    .name = "web", .draw = draw_list, .searchable = true, .enter = enter_links
};

/* One species' links: first what it eats, and then who eats it. */
struct links {
    struct meal *meals[MEAL_SIDES];
    size_t counts[MEAL_SIDES];
};

static struct links links_of(const struct world *world, uint32_t species)
{
    struct links links;

    for (enum meal_side side = 0; side < MEAL_SIDES; side++) {
        links.meals[side] = meals_of(world, species, side, &links.counts[side]);
        links.counts[side] *= species != 0;
    }
    return links;
}

static const struct meal *link_at(const struct links *links, int line)
{
    const size_t eaten = links->counts[MEALS_EATEN];

    return (size_t)line < eaten ? &links->meals[MEALS_EATEN][line]
                                : &links->meals[MEALS_GIVEN][(size_t)line - eaten];
}

static void draw_links(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const uint32_t species = session->selection.species;
    const struct links links = links_of(world, species);
    const int count = (int)(links.counts[MEALS_EATEN] + links.counts[MEALS_GIVEN]);
    struct web *web = web_of(session);
    struct pen *pen = &pane->pen;

    pane_title(pane, "%s", species ? species_name(&world->lineage, species) : "Links");
    pane_remark(&pane->title, "eats %zu, is eaten by %zu", links.counts[MEALS_EATEN],
                links.counts[MEALS_GIVEN]);
    pane_remark(&pane->note, pane->focused ? "Enter walks along the link" : "Enter comes here");
    list_place(&pane->list, pen, pen->area.height, count, species == web->linked ? -1 : 0);
    web->linked = species;
    for (int line = pane->list.top; list_begin_line(&pane->list, pen, line, pane->focused);
         line++) {
        const bool eats = (size_t)line < links.counts[MEALS_EATEN];

        pen_left(pen, 9, eats ? FG_EATEN : FG_GIVEN, eats ? "eats" : "eaten by");
        meal_draw(pen, world, link_at(&links, line), eats ? FG_EATEN : FG_GIVEN);
    }
    if (!count)
        pen_wrap(pen, FG_SOFT, " It has lately neither eaten nor been eaten");
    free(links.meals[MEALS_EATEN]);
    free(links.meals[MEALS_GIVEN]);
}

static void walk(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct links links = links_of(world, session->selection.species);

    if ((size_t)pane->list.at < links.counts[MEALS_EATEN] + links.counts[MEALS_GIVEN]) {
        const struct meal *meal = link_at(&links, pane->list.at);

        if (lineage_row(&world->lineage, meal->other) != NO_ROW)
            session->selection.species = meal->other;
        else
            messages_say(&session->messages, "The web ends at %s", meal_look(world, meal).name);
    }
    free(links.meals[MEALS_EATEN]);
    free(links.meals[MEALS_GIVEN]);
}

const struct pane_type links_pane = { .name = "links", .draw = draw_links, .enter = walk };

/* Spreads each whole level across the diagram, in order of id, so that nodes keep their places. */
static void place_nodes(struct node *nodes, int count, struct rect area)
{
    const double top = maths_max(ceil(2 * nodes[0].level - 0.2) / 2, 2);

    for (int i = 0; i < count; i++) {
        int before = 0, beside = 0;

        for (int other = 0; other < count; other++) {
            const bool same_level = lround(nodes[other].level) == lround(nodes[i].level);

            beside += same_level;
            before += same_level && nodes[other].species < nodes[i].species;
        }
        nodes[i].x = 3 + (2 * before + 1) * (area.width - 4) / (2 * beside);
        nodes[i].y =
            (int)lround((area.height - 1) * maths_max(top - nodes[i].level, 0) / (top - 1));
    }
}

static void draw_edges(const struct pen *pen, const struct world *world, const struct node *nodes,
                       int count, uint32_t selected, bool lit)
{
    for (const struct node *eater = nodes; eater < nodes + count; eater++) {
        size_t meal_count;
        struct meal *meals = meals_of(world, eater->species, MEALS_EATEN, &meal_count);

        for (size_t i = meal_count; i-- > 0;) {
            const double share = meals[i].share;
            const uint32_t colour =
                !lit ? (share < 0.4 ? FG_TRACK : FG_FAINT)
                     : colour_blend(BG_PLAIN, eater->species == selected ? FG_EATEN : FG_GIVEN,
                                    share < LEAST_SHARE_DRAWN ? 0.4 : (share < 0.4 ? 0.7 : 1));

            if (lit != (eater->species == selected || meals[i].other == selected) ||
                share < LEAST_SHARE_DRAWN / (lit ? 10 : 1))
                continue;
            for (const struct node *food = nodes; food < nodes + count; food++)
                if (food->species == meals[i].other)
                    pen_dotted_line(pen, 2 * eater->x + 1, 4 * eater->y + 2, 2 * food->x + 1,
                                    4 * food->y + 2, colour);
        }
        free(meals);
    }
}

static void draw_node(struct pen *pen, const struct world *world, const struct node *node,
                      bool selected)
{
    const struct look look = look_of(world, node->species);

    pen_move(pen, node->x - 1, node->y);
    pen->bg = selected ? BG_SELECTED : BG_PLAIN;
    pen_glyph(pen, FG_BRIGHT, selected ? '[' : ' ');
    pen_glyph(pen, legible_colour(look.colour) | FG_BOLD, canvas_glyph(pen->canvas, look));
    pen_glyph(pen, FG_BRIGHT, selected ? ']' : ' ');
    pen->bg = BG_PLAIN;
}

static void draw_diagram(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const struct web *web = web_of(session);
    const uint32_t selected = session->selection.species;
    struct node nodes[MOST_NODES_DRAWN + 1];
    int64_t fewest = 0;
    int count = 0;

    /* In a crowded web, the bar for a place is raised until few enough clear it. */
    for (int i = 0; i < web->count; i++) {
        if (isnan(web->nodes[i].level) ||
            (web->nodes[i].count < fewest && web->nodes[i].species != selected))
            continue;
        nodes[count++] = web->nodes[i];
        if (count > MOST_NODES_DRAWN) {
            fewest += 1 + fewest / 2;
            count = 0;
            i = -1;
        }
    }
    pane_title(pane, "Who eats whom");
    if (fewest)
        pane_remark(&pane->title, "species of %" PRId64 " or more", fewest);
    pane_remark(&pane->note, "green: its food; orange: its eaters; brighter: more of a diet");
    if (!count)
        return;
    place_nodes(nodes, count, pane->pen.area);
    if (pane->pen.canvas->rich)
        draw_edges(&pane->pen, world, nodes, count, selected, false);
    draw_edges(&pane->pen, world, nodes, count, selected, true);
    for (int i = 0; i < count; i++) {
        if (fabs(nodes[i].level - round(nodes[i].level)) < 0.02) {
            pen_move(&pane->pen, 0, nodes[i].y);
            pen_printf(&pane->pen, FG_ACCENT, "%.0f", nodes[i].level);
        }
        draw_node(&pane->pen, world, &nodes[i], nodes[i].species == selected);
    }
}

/* The arrows move through the list, which the diagram may be covering. */
static void move_in_diagram(struct session *session, struct pane *pane, int across, int down)
{
    const struct web *web = web_of(session);

    (void)pane;
    for (int i = 0; i < web->count; i++) {
        if (web->nodes[i].species == session->selection.species) {
            session->selection.species =
                web->nodes[int_clamp(i + down + int_clamp(across, -1, 1), 0, web->count - 1)]
                    .species;
            return;
        }
    }
}

const struct pane_type web_diagram_pane = {
    .name = "diagram", .draw = draw_diagram, .move = move_in_diagram, .enter = enter_links
};
