/* A forager is a blind disc. The larger it is, the slower, and the shorter its wake. */
#include "engine/view/subject.h"
#include "models/forager/forager.h"

enum { ON_BODY = 1, BODY = 0x5f87d7, NUCLEUS = 0xafd7ff, WAKE = 0x585858 };

void forager_portray(const struct world *world, const struct subject *subject,
                     struct portrait *portrait)
{
    const struct forager_params *params = world->params;
    const double size = params->heritable_size ? subject->traits[0] : FORAGER_DEFAULT_SIZE;
    const double share = size / FORAGER_MAX_SIZE;
    const struct spot body = { 0, 15, 3 + 12 * sqrt(share) };

    for (int side = -1; side <= 1; side++) {
        const struct spot start = spot_toward(body, 180 + 32 * side, body.radius + 3, 0.4);

        portrait_stroke(portrait, start, spot_toward(start, 180, (side ? 12 : 18) * (1 - share), 0),
                        (struct paint){ .colour = WAKE });
    }
    portrait_dot(portrait, body, (struct paint){ .colour = BODY, .ascii = 'O', .part = ON_BODY });
    portrait_dot(portrait, spot_toward(body, 30, 0.3 * body.radius, 0.3 * body.radius),
                 (struct paint){ .colour = NUCLEUS, .ascii = '@', .marks = ON_BODY });
    if (params->heritable_size)
        portrait_say(portrait, share < 0.33   ? "small, quick"
                               : share < 0.67 ? "middling"
                                              : "large, slow");
    portrait_say(portrait, "forager that wanders blindly");
}
