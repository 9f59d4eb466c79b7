/* All that a world holds beyond its scenario: the live parameters and the declared stores. */
#ifndef IO_SAVE_SNAPSHOT_H
#define IO_SAVE_SNAPSHOT_H

#include "engine/world.h"
#include "io/save/compressor.h"
#include "io/save/records.h"

void snapshot_pack(struct compressor *compressor, const struct world *world);
/* A checked world with its caches rebuilt, or NULL. Records of other kinds are passed over. */
struct world *snapshot_read(struct cursor records, const struct scenario *scenario, int threads,
                            struct error *error);

/* A compressed snapshot, to rewind to. */
struct checkpoint {
    int64_t tick;
    void *bytes; /* Free it with free(). */
    size_t size;
    uint64_t last_id; /* The highest id by then. It is 0 in one that was read from a save. */
};

/* False without memory. */
bool checkpoint_take(struct checkpoint *checkpoint, const struct world *world,
                     struct compressor *compressor);
struct world *checkpoint_restore(const struct checkpoint *checkpoint,
                                 const struct scenario *scenario, int threads, struct error *error);

#endif
