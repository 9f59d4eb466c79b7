/* All that a world holds beyond its scenario: the live parameters and the declared stores. */
#ifndef IO_SAVE_SNAPSHOT_H
#define IO_SAVE_SNAPSHOT_H

#include "engine/world.h"
#include "io/save/packer.h"
#include "io/save/records.h"

void snapshot_pack(struct packer *packer, const struct world *world);
/* A checked world with its caches rebuilt, or NULL. Records of other kinds are passed over. */
struct world *snapshot_read(struct cursor records, const struct scenario *scenario, int threads,
                            struct error *error);

/* A compressed snapshot, to rewind to. */
struct frame {
    int64_t tick;
    void *bytes; /* Free it with free(). */
    size_t size;
};

/* False without memory. */
bool frame_take(struct frame *frame, const struct world *world, struct packer *packer);
struct world *frame_restore(const struct frame *frame, const struct scenario *scenario, int threads,
                            struct error *error);

#endif
