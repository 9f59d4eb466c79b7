/*
 * Scent. A tile holds one trail and one alarm. Each is a 64-bit mark whose highest bits are the
 * tick at which it will have faded, so fading takes no work. Of two marks a tile keeps the greater,
 * so the order in which they are laid does not matter.
 */
#ifndef MODELS_PLANET_STATE_SCENT_H
#define MODELS_PLANET_STATE_SCENT_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SCENT_LONGEST = 128, /* The most ticks that a mark can last. */
    SCENT_LEVELS = 16,   /* Of masking, of meat, and of each of a signature's three notes. */
    SCENT_TICK_SHIFT = 23,
    SCENT_MAKER = (1 << 20) - 1, /* The bits that describe the animal that left a mark. */
};

struct scent {
    unsigned direction; /* In which its maker went. */
    unsigned masking, meat, signature;
};

static inline uint64_t scent_pack(int64_t faded_tick, struct scent scent)
{
    return (uint64_t)faded_tick << SCENT_TICK_SHIFT | scent.direction << 20 | scent.masking << 16 |
           scent.meat << 12 | scent.signature;
}

static inline struct scent scent_unpack(uint64_t mark)
{
    return (struct scent){ .direction = (mark >> 20) & 7,
                           .masking = (mark >> 16) & 15,
                           .meat = (mark >> 12) & 15,
                           .signature = mark & 0xfff };
}

static inline bool scent_is_there(uint64_t mark, int64_t tick)
{
    return (mark >> SCENT_TICK_SHIFT) - (uint64_t)tick - 1 < SCENT_LONGEST;
}

/* The strength of a mark, from 0 when it has faded to 1. */
static inline double scent_strength(uint64_t mark, int64_t tick)
{
    const int64_t left = (int64_t)(mark >> SCENT_TICK_SHIFT) - tick;

    return (double)(left * scent_is_there(mark, tick)) * (1.0 / SCENT_LONGEST);
}

static inline void scent_lay(uint64_t *mark, uint64_t laid)
{
    *mark = laid > *mark ? laid : *mark;
}

#endif
