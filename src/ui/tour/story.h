/* One piece of news: what happened, in plain words, and how much it matters. */
#ifndef UI_TOUR_STORY_H
#define UI_TOUR_STORY_H

#include "engine/view/layers.h"
#include "engine/world.h"

enum story_kind {
    STORY_NONE,
    STORY_HUNT,
    STORY_BIRTH,
    STORY_ORIGIN,
    STORY_EXTINCTION,
    STORY_LEADER, /* Another species has become the commonest. */
    STORY_NUMBERS,
    STORY_GENE,
    STORY_EVENT, /* Any other entry of the log. */
    STORY_KINDS,
};

enum { STORY_TEXT_SIZE = 320 };

/* A story of at least this weight is worth stopping for. */
#define STORY_WORTH_SEEING 0.45

struct story {
    enum story_kind kind;
    double weight; /* From 0 to 1. */
    int64_t tick;
    uint32_t species, other_species; /* Of the hunter and its prey, for a hunt. */
    uint64_t organism;               /* The hunter, or the parent. */
    uint64_t prey;
    double x, y;            /* Of a hunt or a birth. */
    struct map_layer layer; /* Of a gene. */
    char text[STORY_TEXT_SIZE];
    char brief[STORY_TEXT_SIZE]; /* For where the text does not fit. */
};

/* Each of these takes a row of its store. A death that is no hunter's kill, and a birth that
 * is none of an animal with a parent, give STORY_NONE. */
struct story story_of_event(const struct world *world, size_t row);
struct story story_of_death(const struct world *world, size_t row);
struct story story_of_birth(const struct world *world, size_t row);
/* What to say while a hunt or a birth is still to come. */
struct story story_foretold(const struct world *world, struct story story);
struct story story_of_leader(const struct world *world, size_t row);
/* A plotted number, or the mean of a gene, has gone from one value to another since a tick. */
struct story story_of_numbers(const struct world *world, const char *name, double from, double to,
                              int64_t since);
struct story story_of_gene(const struct world *world, struct map_layer gene, double from, double to,
                           int64_t since);

static inline bool story_is_moment(const struct story *story)
{
    return story->kind == STORY_HUNT || story->kind == STORY_BIRTH;
}

#endif
