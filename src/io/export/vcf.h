/* The neutral markers of some organisms, in the Variant Call Format, version 4.2. */
#ifndef IO_EXPORT_VCF_H
#define IO_EXPORT_VCF_H

#include "io/export/table_writer.h"

struct vcf_output {
    struct buffer *bytes;
    table_drain *drain; /* Optional: called after each marker's line. */
    void *drain_context;
    struct buffer *remark; /* Gets a sentence if any alleles had to be pooled. */
};

/* The model must have markers. The organisms become the samples, in their order. */
void vcf_write(const struct world *world, const struct organism *organisms, size_t count,
               const struct vcf_output *output);

#endif
