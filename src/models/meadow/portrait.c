/* All that lives in the meadow is a sphere. It is shown at breeding size, beside its newborn. */
#include "base/maths.h"
#include "engine/view/subject.h"
#include "models/meadow/view.h"

enum { ON_BODY = 1, SOIL = 0x5f5f00, STALK = 0x875f3c, DARK = 0x121212 };

static void draw_sphere(struct portrait *portrait, const struct subject *subject, double x,
                        double radius)
{
    const bool plant = subject->diet == DIET_PLANT;
    const double gape = subject->diet == DIET_HERBIVORE ? 0.12 : 0.42;
    const struct spot body = { x, radius + 3 * plant, radius };

    if (plant)
        portrait_stroke(portrait, (struct spot){ x, 0.5, 0.1 * radius },
                        (struct spot){ x, body.y, 0.1 * radius },
                        (struct paint){ .colour = STALK });
    portrait_dot(portrait, body,
                 (struct paint){ .colour = subject->colour,
                                 .ascii = plant ? '&' : 'O',
                                 .textures = { [TEXTURE_MOTTLED] = plant ? 0.7 : 0 },
                                 .part = ON_BODY });
    if (plant)
        return;
    portrait_stroke(portrait, spot_toward(body, 320, 0.25 * radius, 0),
                    spot_toward(body, 345, 1.1 * radius, gape * radius),
                    (struct paint){ .colour = DARK, .ascii = ' ', .marks = ON_BODY });
    portrait_dot(portrait, spot_toward(body, 60, 0.52 * radius, 0.13 * radius),
                 (struct paint){ .colour = DARK, .ascii = '*' });
}

void meadow_portray(const struct world *world, const struct subject *subject,
                    struct portrait *portrait)
{
    static const char *const nouns[DIET_COUNT] = { "plant", "grazer", "omnivore", "hunter" };
    const double adult = maths_max(subject->traits[MEADOW_BREEDING_RADIUS], 1e-9);
    double low, largest;

    meadow_trait_range(world, MEADOW_BREEDING_RADIUS, &low, &largest);

    const double share = maths_min(adult / largest, 1), radius = 5 + 9 * share;
    const double child = radius * maths_min(subject->traits[MEADOW_CHILD_RADIUS] / adult, 1);

    portrait->ground = SOIL;
    draw_sphere(portrait, subject, 0, radius);
    draw_sphere(portrait, subject, -radius - child - 4, child);
    portrait_say(portrait, share < 0.35 ? "small" : share > 0.75 ? "large" : "");
    portrait_say(portrait, nouns[subject->diet]);
    portrait_say(portrait, subject->diet == DIET_PLANT ? "and its seed" : "and its newborn");
}
