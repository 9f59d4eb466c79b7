/* The list of the genes that are changing fastest. */
#ifndef UI_PANES_INQUIRY_CHANGES_H
#define UI_PANES_INQUIRY_CHANGES_H

#include "ui/session/session.h"
#include "ui/session/sorter.h"

extern const struct sorter changes_sorter;

#endif
