/* Compression with zstd, a piece at a time, so that saving needs no second copy of a world. */
#ifndef IO_SAVE_PACKER_H
#define IO_SAVE_PACKER_H

#include "base/buffer.h"

/* Takes compressed bytes. False leaves the reason in errno. */
typedef bool packer_sink(void *context, const void *bytes, size_t size);

/* Zeroed is idle. Use one again and again: taking and freeing its megabytes between frames that
 * stay would fragment the heap. */
struct packer {
    struct ZSTD_CCtx_s *zstd;
    packer_sink *sink;
    void *context;
    int failure; /* An errno, kept for packer_end. */
};

void packer_begin(struct packer *packer, packer_sink *sink, void *context);
void packer_add(struct packer *packer, const void *bytes, size_t size);
/* False leaves the reason in errno. */
bool packer_end(struct packer *packer);
void packer_free(struct packer *packer);

/* Appends what a packer was given. */
bool packer_unpack(const void *packed, size_t size, struct buffer *bytes, struct error *error);

#endif
