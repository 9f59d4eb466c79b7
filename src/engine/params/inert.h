/* Remarks on parameters and genes that were set, but that can have no effect in their scenario. */
#ifndef ENGINE_PARAMS_INERT_H
#define ENGINE_PARAMS_INERT_H

#include "engine/scenario.h"

typedef void remark_sink(void *context, const char *remark);

/* Remarks on each such parameter of tick 0, and each such gene of a genome to be released, that is
 * not at its default. A parameter that a later intervention gives an effect is left alone. */
void inert_report_scenario(const struct scenario *scenario, remark_sink *sink, void *context);
/* Remarks if a `set` of this key, which has left the parameters as `params`, can have no effect.
 * `next` is the index of the intervention that follows it. */
void inert_report_set(const struct scenario *scenario, const void *params, size_t next,
                      const char *key, remark_sink *sink, void *context);
/* Remarks if an `edit` of this gene, which has left a genome as `genome`, can have no effect. */
void inert_report_edit(const struct model *model, const void *params, const void *genome,
                       const char *key, remark_sink *sink, void *context);

#endif
