/* The figure of a creature of the zoo is its body, which its sheet has. This is the caption. */
#include <stdio.h>

#include "engine/view/subject.h"
#include "models/zoo/view.h"

/* A smaller share of the body than this is not spoken of. */
#define LEAST_SHARE 0.02

void zoo_portray(const struct world *world, const struct subject *subject,
                 struct portrait *portrait)
{
    const double cells = subject->traits[0], *shares = &subject->traits[1];
    const bool manure = shares[MANURE_CONSUMER] > LEAST_SHARE;
    const bool prey = shares[PREY_CONSUMER] > LEAST_SHARE;
    char size[32];

    (void)world;
    portrait_say(portrait,
                 shares[MANURE_SENSOR] + shares[PREY_SENSOR] > LEAST_SHARE ? "" : "blind");
    portrait_say(portrait, shares[DRAGGER] > LEAST_SHARE ? "crawling" : "motionless");
    portrait_say(portrait, manure && prey ? "omnivore"
                           : manure       ? "manure-eater"
                           : prey         ? "hunter"
                                          : "mouthless body");
    snprintf(size, sizeof size, "of %.0f cell%s", cells, cells < 1.5 ? "" : "s");
    portrait_say(portrait, size);
}
