#include "io/save/compressor.h"

#include <errno.h>
#include <stdint.h>
#include <unistd.h>
#include <zstd.h>

#include "io/save/records.h"

/* zstd's quickest level, but with a window long enough to match the genomes of relatives, which
 * makes a planet a quarter smaller in about the same time. */
enum { LEVEL = 1, WINDOW_BITS = 21, HASH_BITS = 17, SHORTEST_MATCH = 6 };
enum { PIECE_SIZE = 1 << 17 };

void compressor_begin(struct compressor *compressor, compressor_sink *sink, void *context)
{
    ZSTD_CCtx *zstd = compressor->zstd ? compressor->zstd : ZSTD_createCCtx();

    *compressor = (struct compressor){ zstd, sink, context, zstd ? 0 : ENOMEM };
    if (!zstd)
        return;
    ZSTD_CCtx_reset(zstd, ZSTD_reset_session_only);
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_compressionLevel, LEVEL);
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_windowLog, WINDOW_BITS);
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_hashLog, HASH_BITS);
    ZSTD_CCtx_setParameter(zstd, ZSTD_c_minMatch, SHORTEST_MATCH);
}

static void pack(struct compressor *compressor, ZSTD_inBuffer in, ZSTD_EndDirective directive)
{
    while (compressor->failure == 0) {
        uint8_t piece[PIECE_SIZE];
        ZSTD_outBuffer out = { piece, sizeof piece, 0 };
        const size_t waiting = ZSTD_compressStream2(compressor->zstd, &out, &in, directive);

        if (ZSTD_isError(waiting))
            compressor->failure = ENOMEM;
        else if (out.pos > 0 && !compressor->sink(compressor->context, piece, out.pos))
            compressor->failure = errno;
        else if (directive == ZSTD_e_end ? waiting == 0 : in.pos == in.size)
            return;
    }
}

void compressor_add(struct compressor *compressor, const void *bytes, size_t size)
{
    if (size > 0)
        pack(compressor, (ZSTD_inBuffer){ bytes, size, 0 }, ZSTD_e_continue);
}

bool compressor_end(struct compressor *compressor)
{
    pack(compressor, (ZSTD_inBuffer){ "", 0, 0 }, ZSTD_e_end);
    errno = compressor->failure;
    return compressor->failure == 0;
}

void compressor_free(struct compressor *compressor)
{
    ZSTD_freeCCtx(compressor->zstd);
    compressor->zstd = NULL;
}

/* A small file can unpack to any size, and a system that overcommits memory would not refuse it, so
 * the size is limited here. */
static size_t most_unpacked(void)
{
    const long pages = sysconf(_SC_PHYS_PAGES), page = sysconf(_SC_PAGESIZE);

    return pages > 0 && page > 0 ? (size_t)pages / 2 * (size_t)page : SIZE_MAX;
}

static bool unpack(ZSTD_DCtx *zstd, ZSTD_inBuffer in, struct buffer *bytes, struct error *error)
{
    const size_t most = most_unpacked();

    for (;;) {
        if (!zstd || bytes->size > most || !buffer_reserve(bytes, in.size + PIECE_SIZE))
            return error_failure(error, "there is not enough memory to unpack the world");
        ZSTD_outBuffer out = { bytes->data, bytes->capacity - 1, bytes->size };
        const size_t wanted = ZSTD_decompressStream(zstd, &out, &in);

        bytes->size = out.pos;
        bytes->data[out.pos] = '\0';
        if (wanted == 0 && in.pos == in.size)
            return true;
        if (ZSTD_isError(wanted) || wanted == 0 || out.pos < out.size)
            return error_damaged(error, "compression");
    }
}

bool decompress(const void *packed, size_t size, struct buffer *bytes, struct error *error)
{
    ZSTD_DCtx *zstd = ZSTD_createDCtx();
    const bool done = unpack(zstd, (ZSTD_inBuffer){ packed, size, 0 }, bytes, error);

    ZSTD_freeDCtx(zstd);
    return done;
}

void decompress_start(const void *packed, size_t size, size_t most, struct buffer *bytes)
{
    ZSTD_DCtx *zstd = ZSTD_createDCtx();

    if (zstd && buffer_reserve(bytes, most)) {
        ZSTD_outBuffer out = { bytes->data, bytes->size + most, bytes->size };

        if (!ZSTD_isError(ZSTD_decompressStream(zstd, &out, &(ZSTD_inBuffer){ packed, size, 0 })))
            bytes->size = out.pos;
        bytes->data[bytes->size] = '\0';
    }
    ZSTD_freeDCtx(zstd);
}
