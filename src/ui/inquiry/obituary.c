#include "ui/inquiry/obituary.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "ui/draw/format.h"
#include "ui/inquiry/search.h"

enum { MOST_CAUSES_TOLD = 3 };

void obituary_describe_cause(const char *cause, bool plural, struct buffer *text)
{
    const size_t length = strlen(cause);
    const char *ending = length > 2 ? cause + length - 2 : "";

    if (strcmp(cause, "starved") == 0 || strcmp(cause, "withered") == 0)
        buffer_add_text(text, cause);
    else if (strcmp(ending, "ed") == 0 || strcmp(ending, "en") == 0)
        buffer_printf(text, "%s %s", plural ? "were" : "was", cause);
    else
        buffer_printf(text, "died of %s",
                      strstr(cause, "_age") ? "old age" : format_name(cause).text);
}

static int64_t count_deaths(const uint32_t deaths[MAX_CAUSES])
{
    int64_t total = 0;

    for (size_t cause = 0; cause < MAX_CAUSES; cause++)
        total += deaths[cause];
    return total;
}

static unsigned chief_cause(const uint32_t deaths[MAX_CAUSES])
{
    unsigned chief = 0;

    for (unsigned cause = 1; cause < MAX_CAUSES; cause++)
        if (deaths[cause] > deaths[chief])
            chief = cause;
    return chief;
}

static void tell_dates(const struct lineage *lineage, size_t row, struct buffer *text)
{
    const int64_t length = lineage->end_tick[row] - lineage->origin_tick[row];
    const char *diet = diet_names[lineage->diet[row]];

    buffer_printf(text, "This %s ", diet);
    if (lineage_merged(lineage, row))
        buffer_printf(text, "did not die out: it merged into %s",
                      species_name(lineage, lineage->merged_into[row]));
    else
        buffer_add_text(text, lineage->merged_into[row] == FATE_UNKNOWN ? "ended" : "died out");
    buffer_printf(text, " at tick %" PRId64 ", %" PRId64 " tick%s after it ",
                  lineage->end_tick[row], length, length == 1 ? "" : "s");
    if (lineage->parent[row])
        buffer_printf(text, "arose from %s.", species_name(lineage, lineage->parent[row]));
    else
        buffer_add_text(text, "was founded.");
    if (lineage->peak[row] == 1)
        buffer_add_text(text, " It never had more than one member.");
    else
        buffer_printf(text, " At its peak it numbered %" PRId64 ".", lineage->peak[row]);
}

static void tell_deaths(const struct world *world, size_t fossil, struct buffer *text)
{
    const struct fossils *fossils = &world->fossils;
    const int64_t total = count_deaths(fossils->deaths[fossil]);
    uint32_t left[MAX_CAUSES];

    if (total == 0)
        return;
    memcpy(left, fossils->deaths[fossil], sizeof left);
    buffer_printf(text, " From tick %" PRId64 " on, %" PRId64 " died: ", fossils->since[fossil],
                  total);
    for (int told = 0; told < MOST_CAUSES_TOLD && count_deaths(left) > 0; told++) {
        const unsigned cause = chief_cause(left);
        const uint32_t count = left[cause];

        left[cause] = 0;
        if (told)
            buffer_add_text(text, count_deaths(left) ? ", " : " and ");
        if (count == total)
            buffer_add_text(text, total == 1 ? "it " : "all ");
        else
            buffer_printf(text, "%" PRIu32 " ", count);
        obituary_describe_cause(record_cause_name(world, cause), count > 1, text);
    }
    if (count_deaths(left))
        buffer_printf(text, " and %" PRId64 " died otherwise", count_deaths(left));
    buffer_add_char(text, '.');
    if (fossils->killer[fossil])
        buffer_printf(text, " Its chief killer was %s, which took %" PRIu32 ".",
                      fossils->killer[fossil] == fossils->species[fossil]
                          ? "its own kind"
                          : species_name(&world->lineage, fossils->killer[fossil]),
                      fossils->killed[fossil]);
}

static void tell_range(const struct world *world, size_t row, size_t fossil, struct buffer *text)
{
    const char *habitat = habitat_name(world->model, world->fossils.habitat[fossil]);
    struct occupancy *occupancy = occupancy_take(world);
    const struct successor successor = fossil_successor(world, occupancy, fossil);

    free(occupancy);
    if (habitat)
        buffer_printf(text, " Its last habitat was %s.", format_name(habitat).text);
    if (successor.species)
        buffer_printf(text, " Its range is now held by %s, with %" PRId64 " there.",
                      species_name(&world->lineage, successor.species), successor.members);
    else
        buffer_printf(text, " No %s lives in its range now.",
                      world->lineage.diet[row] == DIET_PLANT ? "plant" : "animal");
}

void obituary_write(const struct world *world, size_t row, struct buffer *text)
{
    const size_t fossil = fossil_row(&world->lineage, row);

    tell_dates(&world->lineage, row, text);
    if (fossil == NO_ROW) {
        buffer_add_text(text, " The release that saved this world kept no more of it.");
        return;
    }
    tell_deaths(world, fossil, text);
    tell_range(world, row, fossil, text);
}

void obituary_summarise(const struct world *world, size_t row, struct buffer *text)
{
    const size_t fossil = fossil_row(&world->lineage, row);
    const uint32_t *deaths = fossil == NO_ROW ? NULL : world->fossils.deaths[fossil];

    if (lineage_merged(&world->lineage, row))
        buffer_add_text(text, "merged");
    else if (deaths && count_deaths(deaths) > 0)
        buffer_printf(text, "%.0f%% %s",
                      100.0 * deaths[chief_cause(deaths)] / (double)count_deaths(deaths),
                      format_name(record_cause_name(world, chief_cause(deaths))).text);
}

bool obituary_mark_range(const struct world *world, uint32_t species, const struct camera *camera,
                         const struct pen *picture)
{
    const struct extent extent = world_extent(world);
    const size_t row = lineage_row(&world->lineage, species);
    const size_t fossil = row == NO_ROW ? NO_ROW : fossil_row(&world->lineage, row);
    struct pen pen = *picture;

    if (fossil == NO_ROW)
        return false;

    const uint8_t *range = world->fossils.range[fossil];
    double x, y;

    pen.bg = 0x870000;
    for (int line = 0; line < camera->height; line++)
        for (int column = 0; column < camera->width; column++)
            if (camera_locate(camera, column + 0.5, line + 0.5, &x, &y) &&
                range_has(range, range_cell(&extent, x, y)))
                pen_put(&pen, column, line, U'†', FG_ALERT | FG_BOLD);
    /* On a small map, a cell of the range can fall between the middles of two characters. */
    for (size_t cell = 0; cell < RANGE_CELLS; cell++) {
        const size_t across = cell % RANGE_COLUMNS, down = cell / RANGE_COLUMNS;

        if (!range_has(range, cell))
            continue;
        camera_project(camera, ((double)across + 0.5) * extent.width / RANGE_COLUMNS,
                       ((double)down + 0.5) * extent.height / RANGE_ROWS, &x, &y);
        if (x >= 0 && x < camera->width && y >= 0 && y < camera->height)
            pen_put(&pen, (int)x, (int)y, U'†', FG_ALERT | FG_BOLD);
    }
    return true;
}
