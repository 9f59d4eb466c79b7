#include "engine/view/portrait.h"

#include <stdio.h>
#include <string.h>

#include "base/maths.h"

void portrait_stroke(struct portrait *portrait, struct spot from, struct spot to,
                     struct paint paint)
{
    if (portrait->stroke_count < PORTRAIT_MAX_STROKES)
        portrait->strokes[portrait->stroke_count++] = (struct stroke){ from, to, paint };
}

void portrait_dot(struct portrait *portrait, struct spot spot, struct paint paint)
{
    portrait_stroke(portrait, spot, spot, paint);
}

static struct spot scaled(struct spot spot, double factor)
{
    return (struct spot){ spot.x * factor, spot.y * factor, spot.radius * factor };
}

void portrait_scale(struct portrait *portrait, double factor)
{
    for (size_t i = 0; i < portrait->stroke_count; i++) {
        struct stroke *stroke = &portrait->strokes[i];

        stroke->from = scaled(stroke->from, factor);
        stroke->to = scaled(stroke->to, factor);
        stroke->paint.cut_at *= factor;
    }
}

void portrait_say(struct portrait *portrait, const char *words)
{
    const size_t used = strlen(portrait->caption);

    if (!words[0])
        return;

    const char *article = strchr("aeiou", words[0]) ? "an" : "a";

    snprintf(portrait->caption + used, sizeof portrait->caption - used, "%s %s",
             used ? "" : article, words);
}

struct spot spot_toward(struct spot from, double degrees, double distance, double radius)
{
    double sine, cosine;

    maths_sincos(degrees * MATHS_PI / 180, &sine, &cosine);
    return (struct spot){ from.x + distance * cosine, from.y + distance * sine, radius };
}

struct spot spot_between(struct spot from, struct spot to, double share)
{
    return (struct spot){ from.x + share * (to.x - from.x), from.y + share * (to.y - from.y),
                          from.radius + share * (to.radius - from.radius) };
}
