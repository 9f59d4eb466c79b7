#include "engine/genetics/fst.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/genetics/site.h"

/* One group's copies of one allele. The shares of an allele are linked from the latest back, and
 * share 0 stands for none. */
struct share {
    uint32_t group, copies, previous;
};

static size_t pair_index(size_t later, size_t earlier)
{
    return later * (later + 1) / 2 + earlier;
}

/* Few groups share any one allele, so this is far quicker than a visit to every pair. */
static void add_site(struct fst_sums *sums, const struct site *site, struct share *shares,
                     uint32_t *latest)
{
    uint32_t share_count = 1;

    memset(latest, 0, site->allele_count * sizeof *latest);
    for (size_t group = 0, i = 0; i < site->organism_count; group++) {
        for (const size_t end = i + sums->sizes[group]; i < end; i++) {
            sums->heterozygotes[group] += site->genotypes[i][0] != site->genotypes[i][1];
            for (size_t copy = 0; copy < 2; copy++) {
                uint32_t *share = &latest[site->genotypes[i][copy]];

                if (*share == 0 || shares[*share].group != group) {
                    shares[share_count] = (struct share){ (uint32_t)group, 0, *share };
                    *share = share_count++;
                }
                shares[*share].copies++;
            }
        }
    }
    for (uint32_t a = 1; a < share_count; a++)
        for (uint32_t b = a; b != 0; b = shares[b].previous)
            sums->products[pair_index(shares[a].group, shares[b].group)] +=
                (int64_t)shares[a].copies * shares[b].copies;
}

void fst_sum(struct fst_sums *sums, const struct world *world, const struct organism *organisms,
             const size_t *sizes, size_t group_count, size_t most_markers)
{
    size_t count = 0;
    struct site site;

    for (size_t group = 0; group < group_count; group++)
        count += sizes[group];
    site_open(&site, world, organisms, count);
    *sums = (struct fst_sums){
        .marker_count = site.marker_count < most_markers ? site.marker_count : most_markers,
        .sizes = sizes,
        .heterozygotes = memory_zeroed(group_count, sizeof *sums->heterozygotes),
        .products = memory_zeroed(pair_index(group_count, 0), sizeof *sums->products),
    };
    struct share *shares = memory_zeroed(2 * count + 1, sizeof *shares);
    uint32_t *latest = memory_zeroed(2 * count, sizeof *latest);

    for (size_t marker = 0; marker < sums->marker_count; marker++) {
        site_read(&site, marker);
        add_site(sums, &site, shares, latest);
    }
    free(latest);
    free(shares);
    site_close(&site);
}

/* The paper's equations 2 to 4 for two groups, in its letters. Each is linear in the terms that
 * depend on the allele, and so those are summed first. */
double fst_between(const struct fst_sums *sums, size_t a, size_t b)
{
    const double n1 = (double)sums->sizes[a], n2 = (double)sums->sizes[b], total = n1 + n2;

    if (n1 == 0 || n2 == 0 || total == 2)
        return NAN;
    const double in_a = (double)sums->products[pair_index(a, a)];
    const double in_b = (double)sums->products[pair_index(b, b)];
    const double across = (double)sums->products[pair_index(b, a)];
    const double n_bar = total / 2, n_c = 2 * n1 * n2 / total;
    const double squared_gaps =
        in_a / (4 * n1 * n1) + in_b / (4 * n2 * n2) - across / (2 * n1 * n2);
    const double s2 = squared_gaps * n1 * n2 / (total * n_bar);
    const double pq = (double)sums->marker_count - (in_a + in_b + 2 * across) / (4 * total * total);
    const double h_bar = 2 * (double)(sums->heterozygotes[a] + sums->heterozygotes[b]) / total;
    const double between_groups = n_bar / n_c * (s2 - (pq - s2 / 2 - h_bar / 4) / (n_bar - 1));
    const double between_organisms =
        n_bar / (n_bar - 1) * (pq - s2 / 2 - (2 * n_bar - 1) / (4 * n_bar) * h_bar);

    if (!(pq > 0))
        return NAN;
    const double fst = between_groups / (between_groups + between_organisms + h_bar / 2);

    /* Rounding would otherwise show a true 0, as among founders, as 1e-19. */
    return fabs(fst) < 1e-12 ? 0 : fst;
}

void fst_free(struct fst_sums *sums)
{
    free(sums->heterozygotes);
    free(sums->products);
}
