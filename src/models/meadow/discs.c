#include "models/meadow/discs.h"

/* The area of the unit disc to the right of x and below y. */
static double disc_corner(double x, double y)
{
    if (x * x + y * y < 1)
        return (disc_cap(x) + disc_cap(y)) / 2 - MATHS_PI / 4 + x * y;
    if (x < 0)
        return y < 0 ? disc_cap(x) + disc_cap(y) - MATHS_PI : disc_cap(y);
    return y < 0 ? disc_cap(x) : 0;
}

double disc_in_rectangle(double x, double y, double radius, const struct rectangle *rectangle)
{
    double left = rectangle->left - x, right = rectangle->right - x;
    double top = rectangle->top - y, bottom = rectangle->bottom - y;

    if (left <= -radius && right >= radius && top <= -radius && bottom >= radius)
        return MATHS_PI * radius * radius;
    if (left >= radius || right <= -radius || top >= radius || bottom <= -radius || radius == 0)
        return 0;
    left /= radius;
    right /= radius;
    top /= radius;
    bottom /= radius;
    const double part = (disc_corner(left, top) - disc_corner(right, top)) -
                        (disc_corner(left, bottom) - disc_corner(right, bottom));
    return radius * radius * maths_max(part, 0);
}
