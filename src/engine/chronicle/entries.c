#include "engine/chronicle/entries.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

/* A life of this many samples is the shortest that a plot shows as more than a blip. */
enum { SHORT_LIFE_SAMPLES = 40 };

const char *const chronicle_kind_names[CHRONICLE_KINDS] = {
    "summary", "era", "mass extinction", "radiation", "first", "last", "record", "intervention",
};

void chronicle_add(struct chronicle *chronicle, struct chronicle_entry entry, const char *format,
                   ...)
{
    char text[2 * CHRONICLE_TEXT_SIZE];
    va_list arguments;

    if (entry.end_tick < entry.tick)
        entry.end_tick = entry.tick;
    if (entry.end_tick < chronicle->since)
        return;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy(entry.text, sizeof entry.text, text);
    chronicle->entries = memory_resize(chronicle->entries, chronicle->count + 1, sizeof entry);
    chronicle->entries[chronicle->count++] = entry;
}

int64_t chronicle_short_life(const struct world *world)
{
    return SHORT_LIFE_SAMPLES * world->model->sample_every;
}

bool chronicle_is_short_lived(const struct world *world, size_t row)
{
    const struct lineage *lineage = &world->lineage;

    return lineage->end_tick[row] != STILL_ALIVE && lineage->parent[row] != 0 &&
           lineage->end_tick[row] - lineage->origin_tick[row] < chronicle_short_life(world);
}

int64_t chronicle_end_of(const struct world *world, size_t row)
{
    const int64_t end = world->lineage.end_tick[row];

    return end == STILL_ALIVE ? world->now.tick + 1 : end;
}

const char *chronicle_way_of_life(const struct lineage *lineage, size_t row)
{
    return lineage->label[row][0] ? lineage->label[row] : diet_names[lineage->diet[row]];
}
