/* The food web as a diagram: each species at the height of its trophic level, above its foods. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/maths.h"
#include "ui/draw/widgets.h"
#include "ui/inquiry/meals.h"
#include "ui/panes/inquiry/web.h"
#include "ui/panes/panes.h"

/* A link is drawn if it is an eater's largest, or gives this share of its food. One of the selected
 * species needs a tenth as much. */
#define LEAST_SHARE 0.2

enum { MOST_VERTICES = 90, AXIS_WIDTH = 3 };

struct vertex {
    struct node node;
    struct meal *meals;
    size_t meal_count;
    double pull; /* Its order within its level. */
    int x, y;
};

struct diagram {
    struct vertex vertices[MOST_VERTICES + 1]; /* From the highest level down. */
    int count;
    int64_t fewest; /* The members that a species needs for a place. */
    double top;     /* The level of the first line. */
};

/* In a crowded web, the bar for a place is raised until few enough clear it. */
static void choose_vertices(struct diagram *diagram, const struct web *web, uint32_t selected)
{
    for (;; diagram->fewest += 1 + diagram->fewest / 2) {
        diagram->count = 0;
        for (int i = 0; i < web->count && diagram->count <= MOST_VERTICES; i++)
            if (!isnan(web->nodes[i].level) &&
                (web->nodes[i].count >= diagram->fewest || web->nodes[i].species == selected))
                diagram->vertices[diagram->count++] =
                    (struct vertex){ .node = web->nodes[i], .x = -1 };
        if (diagram->count <= MOST_VERTICES)
            return;
    }
}

static const struct vertex *vertex_of(const struct diagram *diagram, uint32_t species)
{
    for (int i = 0; i < diagram->count; i++)
        if (diagram->vertices[i].node.species == species)
            return &diagram->vertices[i];
    return NULL;
}

static int line_of(const struct diagram *diagram, double level, int height)
{
    return (int)lround((height - 1) *
                       maths_clamp((diagram->top - level) / (diagram->top - 1), 0, 1));
}

/* An eater is drawn towards the mean place of its foods, so that few links cross. */
static double pull_of(const struct diagram *diagram, const struct vertex *eater)
{
    double sum = 0, weight = 0;

    for (size_t i = 0; i < eater->meal_count; i++) {
        const struct vertex *food = vertex_of(diagram, eater->meals[i].other);

        if (food && food->x >= 0) {
            sum += food->x * maths_square(eater->meals[i].share);
            weight += maths_square(eater->meals[i].share);
        }
    }
    return weight > 0 ? round(sum / weight) : 0;
}

/* Spreads each whole level across the diagram, from the lowest up. */
static void place_vertices(struct diagram *diagram, struct rect area)
{
    struct vertex *vertices = diagram->vertices;

    diagram->top = maths_max(ceil(4 * vertices[0].node.level) / 4, 2);
    for (int end = diagram->count, first; end > 0; end = first) {
        const long level = lround(vertices[end - 1].node.level);

        for (first = end; first > 0 && lround(vertices[first - 1].node.level) <= level; first--)
            vertices[first - 1].pull = pull_of(diagram, &vertices[first - 1]);
        for (int i = first; i < end; i++) {
            int before = 0;

            for (int other = first; other < end; other++)
                before += vertices[other].pull < vertices[i].pull ||
                          (vertices[other].pull <= vertices[i].pull &&
                           vertices[other].node.species < vertices[i].node.species);
            vertices[i].x =
                AXIS_WIDTH + (2 * before + 1) * (area.width - AXIS_WIDTH - 1) / (2 * (end - first));
            vertices[i].y = line_of(diagram, vertices[i].node.level, area.height);
        }
    }
}

/* Draws either the links of the selected species, or all the others. */
static void draw_links(const struct pen *pen, const struct diagram *diagram, uint32_t selected,
                       bool lit)
{
    static const uint32_t colours[][2] = { { FG_TRACK, FG_FAINT },
                                           { 0x008700, FG_EATEN },
                                           { 0xaf5f00, FG_GIVEN } };

    for (const struct vertex *eater = diagram->vertices; eater < diagram->vertices + diagram->count;
         eater++) {
        for (size_t i = eater->meal_count; i-- > 0;) {
            const struct meal *meal = &eater->meals[i];
            const int role = eater->node.species == selected ? 1 : 2 * (meal->other == selected);
            const struct vertex *food =
                lit == (role > 0) && (i == 0 || meal->share >= LEAST_SHARE / (lit ? 10 : 1))
                    ? vertex_of(diagram, meal->other)
                    : NULL;

            if (food)
                pen_dotted_line(pen, 2 * eater->x + 1, 4 * eater->y + 2, 2 * food->x + 1,
                                4 * food->y + 2, colours[role][meal->share >= (lit ? 0.1 : 0.5)]);
        }
    }
}

static void draw_vertices(struct pen *pen, const struct world *world, const struct diagram *diagram,
                          uint32_t selected)
{
    const struct vertex *chosen = vertex_of(diagram, selected);

    for (int level = 1; level <= diagram->top && level < 10; level++) {
        pen_move(pen, 0, line_of(diagram, level, pen->area.height));
        pen_printf(pen, FG_ACCENT, "%d", level);
    }
    for (const struct vertex *vertex = diagram->vertices;
         vertex < diagram->vertices + diagram->count; vertex++) {
        const struct look look = meal_look(world, &(struct meal){ .other = vertex->node.species });

        pen_put(pen, vertex->x, vertex->y, canvas_glyph(pen->canvas, look),
                legible_colour(look.colour) | FG_BOLD);
    }
    if (chosen) {
        pen_put(pen, chosen->x - 1, chosen->y, '[', FG_BRIGHT);
        pen_put(pen, chosen->x + 1, chosen->y, ']', FG_BRIGHT);
    }
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const uint32_t selected = session->selection.species;
    struct diagram diagram = { .count = 0 };

    choose_vertices(&diagram, web_of(session), selected);
    pane_title(pane, "Who eats whom");
    if (diagram.fewest)
        pane_remark(&pane->title, "species of %" PRId64 " or more", diagram.fewest);
    pane_remark(&pane->note, pane->pen.canvas->rich
                                 ? "green: its food; orange: its eaters; brighter: more of a diet"
                                 : "the links of the selected species");
    if (!diagram.count)
        return;
    for (struct vertex *vertex = diagram.vertices; vertex < diagram.vertices + diagram.count;
         vertex++) {
        vertex->meals = meals_of(world, vertex->node.species, MEALS_EATEN, &vertex->meal_count);
        vertex->meal_count = meals_pool_kinds(vertex->meals, vertex->meal_count);
    }
    place_vertices(&diagram, pane->pen.area);
    if (pane->pen.canvas->rich)
        draw_links(&pane->pen, &diagram, selected, false);
    draw_links(&pane->pen, &diagram, selected, true);
    draw_vertices(&pane->pen, world, &diagram, selected);
    for (int i = 0; i < diagram.count; i++)
        free(diagram.vertices[i].meals);
}

/* The arrows move through the list, which the diagram may be covering. */
static void move(struct session *session, struct pane *pane, int across, int down)
{
    const struct web *web = web_of(session);
    int at = 0;

    (void)pane;
    while (at < web->count && web->nodes[at].species != session->selection.species)
        at++;
    at = int_clamp(at + down + int_clamp(across, -1, 1), 0, web->count - 1);
    if (web->count)
        session->selection.species = web->nodes[at].species;
}

const struct pane_type web_diagram_pane = {
    .name = "diagram", .draw = draw, .move = move, .enter = web_enter_links
};
