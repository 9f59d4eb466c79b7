/* How much memory the process can really fill. */
#ifndef BASE_MEMORY_ROOM_H
#define BASE_MEMORY_ROOM_H

#include <stdbool.h>
#include <stdint.h>

/* Whether the process could fill so many more bytes. A system that overcommits grants them in any
 * case, and kills the process later, when it is too late to save. */
bool memory_has_room(uint64_t bytes);

#endif
