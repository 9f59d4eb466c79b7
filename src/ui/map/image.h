/* What the map is asked to show, and what a drawn map turned out to contain. */
#ifndef UI_MAP_IMAGE_H
#define UI_MAP_IMAGE_H

#include "engine/view/layer_view.h"

enum { MAX_GROUND_CLASSES = 64 };

struct render_options {
    struct map_layer layer;
    uint32_t highlighted_species; /* The other species are dimmed. It is 0 for none. */
    uint64_t selected;
    bool following; /* No animal is dimmed, since any may be the selected one's prey or hunter. */
};

/* What a drawn map contains. A zeroed image is empty. */
struct map_image {
    int width, height;
    uint64_t *ids; /* The organism that is seen at each cell. */
    int class_cells[MAX_GROUND_CLASSES];
    size_t in_view, drawn; /* These count the organisms that are drawn as one letter. */
    int animals_a_dot;     /* It is 0 unless a crowd is shown as dots. */
    bool close_up;         /* It shows what the model draws only close up. */
    double low, high;      /* The ends of the ramp. */
    enum ramp ramp;
};

/* Tells whether a shape's ASCII form is worth writing on a large disc. */
static inline bool is_letter(char ascii)
{
    return (ascii >= 'A' && ascii <= 'Z') || (ascii >= 'a' && ascii <= 'z');
}

#endif
