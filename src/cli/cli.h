#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "engine/model.h"

/* The whole program, over a list of models that ends with NULL. Returns the exit status. */
int cli_main(const struct model *const *models, int argc, char **argv);

#endif
