/* The settings `about` and `screen` of a scenario file. */
#ifndef IO_CONFIG_LESSON_FILE_H
#define IO_CONFIG_LESSON_FILE_H

#include "engine/scenario.h"
#include "io/config/document.h"

/* Takes whichever of the two the file has, in place of those of its base. */
bool lesson_read(struct lesson *lesson, struct node *root, struct error *error);
void lesson_write(const struct lesson *lesson, struct buffer *text);

#endif
