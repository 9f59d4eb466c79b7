/* Areas that discs share with each other and with rectangles, to about one part in 10^8. */
#ifndef MEADOW_DISCS_H
#define MEADOW_DISCS_H

#include "base/maths.h"

struct rectangle {
    double left, top, right, bottom;
};

/*
 * The area of the unit disc beyond a line at `offset` from its centre. For a cap of height t it is
 * t^1.5 times a smooth function of t, which a fitted polynomial gives faster than an arc cosine.
 */
static inline double disc_cap(double offset)
{
    const double t = maths_max(1 - fabs(offset), 0), t2 = t * t;
    const double low = (1.8856180865697738 - 0.28284313549680695 * t) -
                       (0.02524525887693225 + 0.004975634734391067 * t) * t2;
    const double high = (0.0003493203868653692 - 0.0002549833688072128 * t) * t2 -
                        (0.0010159230582848721 + 0.0008361446265201014 * t);
    const double cap = t * sqrt(t) * (low + high * (t2 * t2));

    /* This has no branch, because the processor cannot predict the sign. */
    return (offset < 0) * (MATHS_PI - 2 * cap) + cap;
}

/* The area that two discs share. Swapping the radii gives exactly the same result. */
static inline double discs_shared(double distance, double radius, double other)
{
    const double large = maths_max(radius, other), small = maths_min(other, radius);

    if (distance <= large - small)
        return MATHS_PI * small * small;
    if (distance >= large + small)
        return 0;
    const double chord = (distance + (large * large - small * small) / distance) / 2;
    return large * large * disc_cap(chord / large) +
           small * small * disc_cap((distance - chord) / small);
}

double disc_in_rectangle(double x, double y, double radius, const struct rectangle *rectangle);

#endif
