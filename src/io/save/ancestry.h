/* Whether replacing a save would lose anything. */
#ifndef IO_SAVE_ANCESTRY_H
#define IO_SAVE_ANCESTRY_H

#include "io/save/save_file.h"

/* Whether a save holds an earlier tick of the running world. That world has this scenario, has
 * reached `furthest`, and has had today's rules since `replays_from`. */
bool save_is_past_of(const struct save *save, const struct scenario *scenario, int64_t furthest,
                     int64_t replays_from);

#endif
