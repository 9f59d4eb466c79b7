/* The species through time: each is a line from its origin to its end, hung from its parent. */
#include <stdlib.h>

#include "ui/draw/chart.h"
#include "ui/panes/panes.h"
#include "ui/panes/species.h"

enum { LONGEST_NAME = 28, COUNT_WIDTH = 7 };

/* One for each row of the lineage. */
struct branch {
    bool shown;
    size_t parent;
    int line, size; /* Its line, and how many it takes with its descendants. */
    int next_line;  /* Where the lines of its next child end. */
};

struct tree {
    const struct lineage *lineage;
    struct branch *branches;
    size_t *rows; /* By line. */
    int count, width;
    int64_t now;
};

/*
 * Later children lie nearer to their parent, so that no line crosses another. A parent's row
 * comes before those of its children, so one pass each way is enough.
 */
static void arrange(struct tree *tree, bool extinct, const char *wanted)
{
    const struct lineage *lineage = tree->lineage;

    for (size_t row = lineage->rows.count; row-- > 0;) {
        struct branch *branch = &tree->branches[row];
        const size_t parent = lineage_row(lineage, lineage->parent[row]);

        branch->parent = parent < row ? parent : NO_ROW;
        branch->shown |= (extinct || lineage->end_tick[row] == STILL_ALIVE) &&
                         species_matches(lineage, row, wanted);
        branch->size += branch->shown;
        if (branch->shown && branch->parent != NO_ROW) {
            tree->branches[parent].shown = true;
            tree->branches[parent].size += branch->size;
        }
    }
    /* Animals come before plants. */
    for (int plants = 0; plants < 2; plants++) {
        for (size_t row = 0; row < lineage->rows.count; row++) {
            struct branch *branch = &tree->branches[row];

            if (branch->parent == NO_ROW && (lineage->diet[row] == DIET_PLANT) == plants) {
                branch->line = tree->count;
                tree->count += branch->size;
            }
        }
    }
    for (size_t row = 0; row < lineage->rows.count; row++) {
        struct branch *branch = &tree->branches[row];

        if (!branch->shown)
            continue;
        if (branch->parent != NO_ROW)
            branch->line = tree->branches[branch->parent].next_line -= branch->size;
        branch->next_line = branch->line + branch->size;
        tree->rows[branch->line] = row;
    }
}

static int column_of(const struct tree *tree, int64_t tick)
{
    const double share = tree->now > 0 ? (double)tick / (double)tree->now : 0;

    return int_clamp((int)(share * (tree->width - 2)), 0, tree->width - 2);
}

static uint32_t branch_colour(const struct tree *tree, size_t row)
{
    return tree->lineage->end_tick[row] == STILL_ALIVE ? lineage_look(tree->lineage, row).colour
                                                       : 0x767676;
}

static void draw_life(const struct tree *tree, struct pen *pen, size_t row)
{
    const struct lineage *lineage = tree->lineage;
    const bool alive = lineage->end_tick[row] == STILL_ALIVE;
    const int first = column_of(tree, lineage->origin_tick[row]);
    const int last =
        alive ? tree->width : int_max(column_of(tree, lineage->end_tick[row]), first + 1);
    const uint32_t fg = branch_colour(tree, row);

    pen->x = 1 + first;
    pen_glyph(pen, fg, tree->branches[row].parent == NO_ROW ? U'●' : U'╰');
    pen_repeat(pen, fg, U'─', last - first - 1);
    if (!alive)
        pen_glyph(pen, fg, U'†');
    pen->x = tree->width + 2;
    widget_look(pen, alive ? lineage_look(lineage, row) : (struct look){ 0 });
    widget_name(pen, pen_room(pen) - COUNT_WIDTH, alive ? FG_TEXT : FG_SOFT, lineage->name[row]);
    pen_right(pen, COUNT_WIDTH - 1, FG_SOFT,
              alive ? format_number((double)lineage->population[row]).text : "");
}

static void draw_descent(const struct tree *tree, const struct pen *pen, const struct list *list,
                         size_t row)
{
    const struct branch *branch = &tree->branches[row];
    const int x = 1 + column_of(tree, tree->lineage->origin_tick[row]);
    const int from = tree->branches[branch->parent].line;

    for (int line = int_max(from, list->top); line < branch->line && line < list->top + list->rows;
         line++) {
        struct screen_cell *cell = pen_cell(pen, x, list->first_y + line - list->top);

        if (!cell)
            continue;
        if (cell->glyph == ' ')
            *cell = (struct screen_cell){ U'│', branch_colour(tree, row), cell->bg };
        else if (cell->glyph == U'╰')
            cell->glyph = U'├';
        else if (cell->glyph == U'─' || cell->glyph == U'†')
            cell->glyph = U'┬';
    }
}

static void draw_axis(const struct tree *tree, struct pen *pen)
{
    const int64_t step = chart_tick_step(tree->now, tree->width);

    for (int64_t tick = 0; tick <= tree->now; tick += step) {
        pen->x = 1 + column_of(tree, tick);
        pen_glyph(pen, FG_FAINT, U'▏');
        pen_text(pen, FG_SOFT, format_number((double)tick).text);
    }
    pen_newline(pen);
}

static void draw(struct session *session, struct pane *pane)
{
    const struct world *world = session_world(session);
    const size_t species = world->lineage.rows.count;
    const size_t selected = lineage_row(&world->lineage, session->selection.species);
    struct pen *pen = &pane->pen;
    struct list *list = &pane->list;
    const int names = int_min(pen->area.width * 3 / 5, LONGEST_NAME + COUNT_WIDTH + 4);
    struct tree tree = { .lineage = &world->lineage,
                         .branches = memory_zeroed(species + 1, sizeof *tree.branches),
                         .rows = memory_zeroed(species + 1, sizeof *tree.rows),
                         .width = int_max(pen->area.width - names, 2),
                         .now = world->now.tick };

    arrange(&tree, species_shows_extinct(session), list->filter);
    pane_title(pane, "Tree");
    pane_remark(&pane->title, species_shows_extinct(session)
                                  ? "all species, by tick"
                                  : "the living and their ancestors, by tick");
    draw_axis(&tree, pen);
    list_place(list, pen, pen->area.height - 1, tree.count,
               selected != NO_ROW && tree.branches[selected].shown ? tree.branches[selected].line
                                                                   : -1);
    if (tree.count)
        session->selection.species = world->lineage.id[tree.rows[list->at]];
    else
        pen_wrap(pen, FG_SOFT, " No species to show; x adds the extinct");
    for (int line = list->top; list_begin_line(list, pen, line, pane->focused); line++)
        draw_life(&tree, pen, tree.rows[line]);
    for (int line = list->top; line < tree.count; line++)
        if (tree.branches[tree.rows[line]].parent != NO_ROW)
            draw_descent(&tree, pen, list, tree.rows[line]);
    free(tree.branches);
    free(tree.rows);
}

const struct pane_type tree_pane = {
    .name = "tree", .draw = draw, .searchable = true, .enter = species_inspect
};
