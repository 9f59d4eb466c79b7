/* Compression with zstd, a piece at a time, so that saving needs no second copy of a world. */
#ifndef IO_SAVE_COMPRESSOR_H
#define IO_SAVE_COMPRESSOR_H

#include "base/buffer.h"

/* Takes compressed bytes. False leaves the reason in errno. */
typedef bool compressor_sink(void *context, const void *bytes, size_t size);

/* Zeroed is idle. Use one again and again: taking and freeing its megabytes between checkpoints
 * that stay would fragment the heap. */
struct compressor {
    struct ZSTD_CCtx_s *zstd;
    compressor_sink *sink;
    void *context;
    int failure; /* An errno, kept for compressor_end. */
};

void compressor_begin(struct compressor *compressor, compressor_sink *sink, void *context);
void compressor_add(struct compressor *compressor, const void *bytes, size_t size);
/* False leaves the reason in errno. */
bool compressor_end(struct compressor *compressor);
void compressor_free(struct compressor *compressor);

/* Appends what a compressor was given. */
bool decompress(const void *packed, size_t size, struct buffer *bytes, struct error *error);
/* Appends as much of it as the first bytes give, up to `most`. */
void decompress_start(const void *packed, size_t size, size_t most, struct buffer *bytes);

#endif
