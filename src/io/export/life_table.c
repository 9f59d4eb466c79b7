#include "io/export/life_table.h"

#include "engine/table/fields.h"

/* clang-format off */
static const struct field life_fields[] = {
    WHOLE_FIELD("tick", "ticks", "When it happened"),
    WHOLE_FIELD("id", "", "The organism whose life this is"),
    NAME_FIELD("event", "born, moved, killed, wounded, escaped, mated, child or died", NAMES(life_event_names)),
    WHOLE_FIELD("other", "", "The id of its mother, prey, attacker, mate, child or killer"),
    WHOLE_FIELD("other_species", "", "The id of that one's species; empty for a mother"),
    REAL_FIELD("x", "length", "The place, from the left edge"),
    REAL_FIELD("y", "length", "The place, from the top edge"),
    NAME_FIELD("habitat", "The biome there, in a model that has biomes", { .offer = offer_habitats }),
    NAME_FIELD("cause", "What it died of", { .offer = offer_causes }),
};
/* clang-format on */

static void emit_life(const struct world *world, struct row *row)
{
    const struct life *life = life_observed_in(world);

    for (size_t i = 0; life && i < life->event_count; i++) {
        const struct life_event *event = &life->events[i];

        row_whole(row, event->tick);
        row_id(row, event->id);
        row_text(row, life_event_names[event->kind]);
        row_id(row, event->other);
        row_id(row, event->other_species);
        row_real(row, event->x);
        row_real(row, event->y);
        row_text(row, event->habitat);
        row_text(row, event->cause);
        row_end(row);
    }
}

const struct table_def life_table = { .name = "life",
                                      .help = "All that happened to one organism (--id), by replay",
                                      .kind = TABLE_FIXED,
                                      .fields = FIELDS(life_fields),
                                      .emit = emit_life };
