#include "io/export/vcf.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "engine/genetics/site.h"
#include "io/export/csv.h"

/* Tools want positions in bases. This is the rule of thumb for humans, which they assume too. */
#define BASES_A_CENTIMORGAN 1e6

enum {
    MOST_ALLELES = 255, /* At one site: PLINK 2 reads no more. */
    LABEL_BASES = 16,   /* They spell a label of 32 bits. */
    POOL_BASES = 4,     /* They spell the number of a pool of alleles. */
};

struct vcf {
    const struct world *world;
    struct site site;
    struct claims by_species; /* The samples. */
    struct claims ranking;    /* The alleles of the site, in the order of REF and ALT. */
    uint32_t *codes;          /* Of each allele of the site: its number in a genotype. */
    uint32_t *copies;         /* Of each allele, in one species. */
    double *peaks;            /* Of each allele: its highest frequency in any species. */
};

static int64_t position_in_bases(double centimorgans)
{
    return 1 + (int64_t)(centimorgans * BASES_A_CENTIMORGAN + 0.5);
}

static void write_header(const struct world *world, const struct organism *organisms, size_t count,
                         struct buffer *text)
{
    const struct markers_def *def = &world->model->markers;

    buffer_printf(text,
                  "##fileformat=VCFv4.2\n##source=biotope " PACKAGE_VERSION "\n"
                  "##model=%s\n##seed=%" PRIu64 "\n##tick=%" PRId64 "\n",
                  world->model->name, world->scenario->seed, world->now.tick);
    for (size_t i = 0; i < def->chromosome_count; i++)
        buffer_printf(text, "##contig=<ID=%zu,length=%" PRId64 ">\n", i + 1,
                      position_in_bases(def->centimorgans) + LABEL_BASES);
    buffer_add_text(
        text, "##INFO=<ID=CM,Number=1,Type=Float,Description=\"Map position in centimorgans\">\n"
              "##INFO=<ID=POOLED,Number=1,Type=Integer,Description=\"The true number of alleles "
              "where they had to be pooled\">\n"
              "##FORMAT=<ID=GT,Number=1,Type=String,Description=\"Genotype with the mother's copy "
              "first\">\n"
              "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO");
    buffer_add_text(text, count > 0 ? "\tFORMAT" : "");
    for (size_t i = 0; i < count; i++)
        buffer_printf(text, "\t%" PRIu64, organism_id(organisms[i]));
    buffer_add_char(text, '\n');
}

static void find_peaks(struct vcf *vcf)
{
    const struct claim *samples = vcf->by_species.list;
    const size_t count = vcf->by_species.count;

    memset(vcf->peaks, 0, vcf->site.allele_count * sizeof *vcf->peaks);
    for (size_t first = 0, end = 0; first < count; first = end) {
        for (; end < count && samples[end].target == samples[first].target; end++)
            for (size_t copy = 0; copy < 2; copy++)
                vcf->copies[vcf->site.genotypes[samples[end].row][copy]]++;
        for (size_t copy = 2 * first; copy < 2 * end; copy++) {
            const uint32_t allele = vcf->site.genotypes[samples[copy / 2].row][copy % 2];
            const double frequency = vcf->copies[allele] / (2 * (double)(end - first));

            if (frequency > vcf->peaks[allele])
                vcf->peaks[allele] = frequency;
            vcf->copies[allele] = 0;
        }
    }
}

/* The commonest allele is REF. Where there are too many, they are dealt in turn among pools,
 * starting with those that are common in some species, so that those stay apart. The rest add the
 * same small likeness within groups and between them, which leaves Fst almost as it was. */
static void rank_alleles(struct vcf *vcf)
{
    const struct site *site = &vcf->site;
    const bool pools = site->allele_count > MOST_ALLELES;

    if (pools)
        find_peaks(vcf);
    vcf->ranking.count = 0;
    for (uint32_t allele = 0; allele < site->allele_count; allele++) {
        const uint32_t weight =
            pools ? (uint32_t)(vcf->peaks[allele] * INT32_MAX) : site->copies[allele];

        claims_add(&vcf->ranking, (struct claim){ .target = UINT32_MAX - weight,
                                                  .draw = site->labels[allele],
                                                  .row = allele });
    }
    claims_sort(&vcf->ranking);
    for (size_t rank = 0; rank < site->allele_count; rank++)
        vcf->codes[vcf->ranking.list[rank].row] = (uint32_t)(rank % MOST_ALLELES);
}

static void write_bases(uint32_t number, size_t length, struct buffer *text)
{
    while (length-- > 0)
        buffer_add_char(text, "ACGT"[number >> (2 * length) & 3]);
}

static void write_alleles(const struct vcf *vcf, struct buffer *text)
{
    const size_t count = vcf->site.allele_count;

    for (uint32_t rank = 0; rank < count && rank < MOST_ALLELES; rank++) {
        buffer_add_char(text, rank < 2 ? '\t' : ',');
        if (count > MOST_ALLELES) {
            buffer_add_char(text, 'N');
            write_bases(rank, POOL_BASES, text);
        } else {
            write_bases(vcf->site.labels[vcf->ranking.list[rank].row], LABEL_BASES, text);
        }
    }
    buffer_add_text(text, count == 1 ? "\t." : "");
}

/* Returns whether any alleles were pooled. */
static bool write_marker(struct vcf *vcf, size_t marker, struct locus locus, struct buffer *text)
{
    site_read(&vcf->site, marker);
    rank_alleles(vcf);
    buffer_printf(text, "%zu\t%" PRId64 "\tmarker%zu", locus.chromosome + 1,
                  position_in_bases(locus.centimorgans), marker + 1);

    const bool pooled = vcf->site.allele_count > MOST_ALLELES;
    write_alleles(vcf, text);
    buffer_add_text(text, "\t.\tPASS\tCM=");
    csv_real(text, locus.centimorgans);
    if (pooled)
        buffer_printf(text, ";POOLED=%zu", vcf->site.allele_count);
    buffer_add_text(text, "\tGT");
    for (size_t i = 0; i < vcf->site.organism_count; i++) {
        for (size_t copy = 0; copy < 2; copy++) {
            buffer_add_char(text, copy == 0 ? '\t' : '|');
            csv_whole(text, vcf->codes[vcf->site.genotypes[i][copy]]);
        }
    }
    buffer_add_char(text, '\n');
    return pooled;
}

static void write_markers(struct vcf *vcf, const struct vcf_output *output)
{
    const struct markers_def *def = &vcf->world->model->markers;
    const size_t count = vcf->site.marker_count;
    size_t pooled = 0;

    for (size_t chromosome = 0; chromosome < def->chromosome_count; chromosome++) {
        for (size_t marker = 0; marker < count; marker++) {
            const struct locus locus = def->locus(marker, count);

            if (locus.chromosome != chromosome)
                continue;
            pooled += write_marker(vcf, marker, locus, output->bytes);
            if (output->drain)
                output->drain(output->drain_context);
        }
    }
    if (pooled > 0)
        buffer_printf(
            output->remark,
            "%zu of the %zu markers have more than the %d alleles that PLINK reads, so "
            "their alleles are pooled into that many; --where or --sample narrows the samples",
            pooled, count, MOST_ALLELES);
}

void vcf_write(const struct world *world, const struct organism *organisms, size_t count,
               const struct vcf_output *output)
{
    write_header(world, organisms, count, output->bytes);
    if (count == 0)
        return;

    struct vcf vcf = { .world = world,
                       .codes = memory_zeroed(2 * count, sizeof *vcf.codes),
                       .copies = memory_zeroed(2 * count, sizeof *vcf.copies),
                       .peaks = memory_zeroed(2 * count, sizeof *vcf.peaks) };

    site_open(&vcf.site, world, organisms, count);
    for (uint32_t i = 0; i < count; i++)
        claims_add(&vcf.by_species,
                   (struct claim){ .target = organism_species(organisms[i]), .draw = i, .row = i });
    claims_sort(&vcf.by_species);
    write_markers(&vcf, output);
    site_close(&vcf.site);
    claims_free(&vcf.by_species);
    claims_free(&vcf.ranking);
    free(vcf.codes);
    free(vcf.copies);
    free(vcf.peaks);
}
