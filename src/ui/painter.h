/* Paints the map: the ground, what lives on it, and the chosen one's doings. */
#ifndef UI_PAINTER_H
#define UI_PAINTER_H

#include "ui/camera.h"
#include "ui/canvas.h"
#include "ui/layers.h"

enum { PAINTING_CLASSES = 64 };

struct painting_order {
    struct layer_choice layer;
    uint32_t lit_species; /* The others are dimmed. 0 for none. */
    uint64_t chosen;
};

/* What a picture turned out to hold. Zeroed is empty. */
struct painting {
    int width, height;
    uint64_t *ids; /* Who is seen at each spot. */
    int class_spots[PAINTING_CLASSES];
    size_t in_view, drawn; /* Of the organisms too small for more than a letter. */
    double low, high;      /* The ends of the ramp. */
    enum ramp ramp;
};

/* The pen's area is the camera's size. */
void painter_paint(struct painting *painting, const struct pen *pen, const struct world *world,
                   const struct camera *camera, struct painting_order order);
void painter_free(struct painting *painting);

/* Whether a shape's ASCII form is worth writing on a large disc. */
static inline bool painter_is_letter(char ascii)
{
    return (ascii >= 'A' && ascii <= 'Z') || (ascii >= 'a' && ascii <= 'z');
}

/* A swatch of a class of ground, or of a ramp at a place from 0 to 1, as the map shows it. */
struct spot painter_class_spot(const struct canvas *canvas, struct look look);
struct spot painter_ramp_spot(const struct canvas *canvas, enum ramp ramp, double position);

#endif
