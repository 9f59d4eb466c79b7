/* What happens to individuals, told to whoever observes a world. Nothing here is kept. */
#ifndef ENGINE_RECORD_LIFE_EVENTS_H
#define ENGINE_RECORD_LIFE_EVENTS_H

#include "engine/organism.h"

/* The comments say who `other` is. Within one tick, a life is told in this order. */
enum life_event_kind {
    LIFE_BORN,    /* Its mother or only parent; 0 for a founder. */
    LIFE_MOVED,   /* Nobody. It has entered another habitat. */
    LIFE_KILLED,  /* Its prey. */
    LIFE_WOUNDED, /* The one that hurt it. */
    LIFE_ESCAPED, /* The hunter that struck in vain, or tired of the chase. */
    LIFE_MATED,   /* Its mate. */
    LIFE_CHILD,   /* The child. The place is the child's, and the parent may be dead. */
    LIFE_DIED,    /* Its killer, or 0. */
    LIFE_EVENT_KINDS,
};

extern const char *const life_event_names[LIFE_EVENT_KINDS];

struct life_event {
    enum life_event_kind kind;
    int64_t tick;
    uint64_t id, other;
    uint32_t other_species; /* 0 if it is not known. */
    double x, y;
    const char *habitat; /* NULL in a model that has none. */
    const char *cause;   /* Of LIFE_DIED; else NULL. */
};

/*
 * `see` is called on one thread in the middle of a tick, and the events of a tick come in no fixed
 * order. It may read the row of `organism`, which is the subject or, for LIFE_CHILD, the child. The
 * rest of the world is half made.
 */
struct observer {
    void (*see)(void *context, const struct world *world, struct organism organism,
                const struct life_event *event);
    void *context;
    /* 0 for everybody. Only an observer that follows one id is told of LIFE_MOVED. */
    uint64_t follows;

    /* The rest is the engine's. */
    struct observer *next;
    const char *habitat;
    struct organism last_seen;
};

/* Adds an observer to the list that `first` starts, such as world->observers, or takes it off. */
void observers_add(struct observer **first, struct observer *observer);
void observers_remove(struct observer **first, struct observer *observer);

/* For a model, on one thread: what one member of a population has done with another, or suffered
 * from it. Births, kills and deaths are told through organism.h. */
void life_event_between(struct world *world, enum life_event_kind kind,
                        const struct population *all, size_t subject, size_t other);

/* An event of this tick, at an organism's place, with no other. */
struct life_event life_event_of(const struct world *world, enum life_event_kind kind,
                                struct organism organism);
/* The organism that an observer follows. It is quick while that stays in its row. */
bool observer_find(struct observer *observer, const struct world *world, struct organism *organism);

/* The rest is for the engine. */
void life_events_tell(const struct world *world, struct organism organism,
                      const struct life_event *event);
/* Between ticks: tells of those that are followed and have changed their habitat. */
void life_events_tell_moves(const struct world *world);

#endif
