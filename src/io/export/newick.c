#include "io/export/newick.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"

/* A species, linked by rows. The founders are the children of one more, the root. */
struct branch {
    size_t parent, first_child, last_child, elder, younger;
    int64_t start, end;
};

static int64_t clamp_tick(int64_t tick, int64_t low, int64_t high)
{
    return tick < low ? low : tick > high ? high : tick;
}

static struct branch *link_branches(const struct lineage *lineage, int64_t now)
{
    const size_t root = lineage->rows.count;
    struct branch *branches = memory_zeroed(root + 1, sizeof *branches);

    branches[root] = (struct branch){ NO_ROW, NO_ROW, NO_ROW, NO_ROW, NO_ROW, 0, 0 };
    for (size_t row = 0; row < root; row++) {
        const size_t found = lineage_row(lineage, lineage->parent[row]);
        const size_t parent_row = found < row ? found : root;
        struct branch *parent = &branches[parent_row];
        const size_t elder = parent->last_child;
        /* A child of a forgotten species may be younger than the end of its new parent. */
        const int64_t start =
            clamp_tick(lineage->origin_tick[row],
                       elder == NO_ROW ? parent->start : branches[elder].start, parent->end);
        const int64_t end = lineage->end_tick[row] == STILL_ALIVE ? now : lineage->end_tick[row];

        branches[row] = (struct branch){
            parent_row, NO_ROW, NO_ROW, elder, NO_ROW, start, clamp_tick(end, start, now)
        };
        if (elder == NO_ROW)
            parent->first_child = row;
        else
            branches[elder].younger = row;
        parent->last_child = row;
    }
    return branches;
}

static void write_label(const char *name, struct buffer *text)
{
    char printable[NAME_SIZE];

    text_copy_printable(printable, sizeof printable, name);
    buffer_add_char(text, '\'');
    for (const char *c = printable; *c; c++) {
        if (*c == '\'')
            buffer_add_char(text, '\'');
        buffer_add_char(text, *c);
    }
    buffer_add_char(text, '\'');
}

/* Writes a species' own tip, and closes the fork of each child, the youngest first. */
static void close_species(const struct branch *branches, size_t row, const char *name,
                          struct buffer *text)
{
    int64_t end = branches[row].end;

    write_label(name, text);
    for (size_t child = branches[row].last_child; child != NO_ROW; child = branches[child].elder) {
        buffer_printf(text, ":%" PRId64 ")", end - branches[child].start);
        end = branches[child].start;
    }
    buffer_printf(text, ":%" PRId64, end - branches[row].start);
}

void newick_write(const struct lineage *lineage, int64_t now, struct buffer *text)
{
    const size_t root = lineage->rows.count;
    struct branch *branches = link_branches(lineage, now);

    /* The tree may be thousands deep, so this walks by the links and does not recurse. */
    buffer_add_char(text, '(');
    for (size_t row = root, next = branches[root].first_child; row != root || next != NO_ROW;) {
        if (next != NO_ROW) {
            buffer_add_text(text, row == root ? "" : "(");
            row = next;
            next = branches[row].first_child;
        } else {
            close_species(branches, row, lineage->name[row], text);
            next = branches[row].younger;
            row = branches[row].parent;
            buffer_add_text(text, row == root && next == NO_ROW ? "" : ",");
        }
    }
    buffer_add_text(text, ");\n");
    free(branches);
}
