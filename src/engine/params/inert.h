/* Parameters that were set, but that can have no effect in their scenario. */
#ifndef ENGINE_PARAMS_INERT_H
#define ENGINE_PARAMS_INERT_H

#include "engine/scenario.h"

typedef void remark_sink(void *context, const char *remark);

/* Makes a remark for each such parameter of tick 0. */
void inert_report_scenario(const struct scenario *scenario, remark_sink *sink, void *context);
/* Makes a remark if a `set` of this key can have no effect while the parameters are these. */
void inert_report_key(const struct model *model, const void *params, const char *key,
                      remark_sink *sink, void *context);

#endif
