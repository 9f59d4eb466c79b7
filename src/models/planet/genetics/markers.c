#include "models/planet/genetics/markers.h"

/* Draws are made for rounds of eight markers, and in a round for the mother's copies first, so that
 * the early draws go to the same copies whatever the count. */
enum { DRAWS_IN_ROUND = 2 * CHROMOSOMES };

static size_t draw_count(size_t count)
{
    return DRAWS_IN_ROUND * markers_on_chromosome(count);
}

static void draw_allele(uint32_t *markers, size_t count, size_t draw, struct random *stream)
{
    const size_t marker = draw / DRAWS_IN_ROUND * CHROMOSOMES + draw % CHROMOSOMES;
    const uint32_t allele = (uint32_t)(random_next(stream) >> 32);

    if (marker < count)
        markers[draw / CHROMOSOMES % 2 * count + marker] = allele;
}

struct locus marker_locus(size_t marker, size_t count)
{
    const size_t place = marker / CHROMOSOMES;

    return (struct locus){ .chromosome = marker % CHROMOSOMES,
                           .centimorgans = CHROMOSOME_CENTIMORGANS * (double)place /
                                           (double)markers_on_chromosome(count) };
}

void markers_draw(uint32_t *markers, size_t count, struct random *stream)
{
    struct random rest = random_stream(~stream->counter, 0);

    for (size_t draw = 0; draw < draw_count(count); draw++)
        draw_allele(markers, count, draw, draw < DRAWS_IN_ROUND ? stream : &rest);
}

void markers_mutate(uint32_t *markers, size_t count, double chance, struct random *stream)
{
    struct random neutral = { random_next(stream) };
    const size_t draws = draw_count(count);

    for (size_t first = 0; first < draws; first += 64) {
        for (uint64_t hits = random_mask(&neutral, chance); hits; hits &= hits - 1) {
            const size_t draw = first + (size_t)__builtin_ctzll(hits);

            if (draw >= draws)
                break;
            draw_allele(markers, count, draw, &neutral);
        }
    }
}

double markers_heterozygosity(const uint32_t *markers, size_t count)
{
    int unlike = 0;

    for (size_t marker = 0; marker < count; marker++)
        unlike += markers[marker] != markers[count + marker];
    return unlike / (double)count;
}
