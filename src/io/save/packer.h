/* Compression with zstd, a piece at a time, so that saving needs no second copy of a world. */
#ifndef IO_SAVE_PACKER_H
#define IO_SAVE_PACKER_H

#include "base/buffer.h"

/* Takes compressed bytes. False leaves the reason in errno. */
typedef bool packer_sink(void *context, const void *bytes, size_t size);

struct packer;

/* NULL without memory. */
struct packer *packer_open(packer_sink *sink, void *context);
/* A failure is kept for packer_close to report. */
void packer_add(struct packer *packer, const void *bytes, size_t size);
/* Ends the stream and frees the packer. False leaves the reason in errno. */
bool packer_close(struct packer *packer);

/* Appends what a packer was given. */
bool packer_unpack(const void *packed, size_t size, struct buffer *bytes, struct error *error);

#endif
