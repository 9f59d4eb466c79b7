#include "io/export/gif.h"

#include <errno.h>
#include <gif_lib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "io/file.h"

/* The last of a frame's 256 indexes leaves a pixel as it was, which makes a film far smaller. */
enum { COLOURS = 255, UNCHANGED = COLOURS };
enum { CENTISECONDS = 10, MEMO_BITS = 16 };

/* Colours keep their indexes from frame to frame, so that what stands still does not flicker. */
struct palette {
    GifColorType colours[COLOURS + 1];
    int count;
    int tolerance; /* A colour within this squared distance of an entry is drawn with that entry. */
    uint32_t memo[1 << MEMO_BITS]; /* Colours that were looked up, each under its index plus 1. */
};

struct gif {
    GifFileType *encoder;
    FILE *spool;
    int width, height;
    GifPixelType *indexes;
    uint32_t *shown; /* The colours that the last frame was given, or NULL before the first. */
    struct palette palette;
};

static int write_to_spool(GifFileType *encoder, const GifByteType *bytes, int size)
{
    return (int)fwrite(bytes, 1, (size_t)size, encoder->UserData);
}

static bool cannot_spool(struct error *error)
{
    return error_failure(error, "cannot keep the film in a temporary file: %s", strerror(errno));
}

/* The extension that Netscape defined; a count of 0 means for ever. */
static bool ask_to_loop(GifFileType *encoder)
{
    static const char name[] = "NETSCAPE2.0", count[] = { 1, 0, 0 };

    return EGifPutExtensionLeader(encoder, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
           EGifPutExtensionBlock(encoder, sizeof name - 1, name) == GIF_OK &&
           EGifPutExtensionBlock(encoder, sizeof count, count) == GIF_OK &&
           EGifPutExtensionTrailer(encoder) == GIF_OK;
}

struct gif *gif_begin(int width, int height, struct error *error)
{
    struct gif *gif = memory_zeroed(1, sizeof *gif);
    int reason;

    gif->width = width;
    gif->height = height;
    gif->indexes = memory_zeroed((size_t)width * (size_t)height, sizeof *gif->indexes);
    gif->spool = tmpfile();
    gif->encoder = gif->spool ? EGifOpen(gif->spool, write_to_spool, &reason) : NULL;
    if (gif->encoder) {
        EGifSetGifVersion(gif->encoder, true);
        if (EGifPutScreenDesc(gif->encoder, width, height, 8, 0, NULL) == GIF_OK &&
            ask_to_loop(gif->encoder))
            return gif;
    }
    (void)cannot_spool(error);
    gif_free(gif);
    return NULL;
}

/* The entry for a colour, which is added if none is near. -1 if there is no room for it. */
static int palette_index(struct palette *palette, uint32_t colour)
{
    const GifColorType wanted = { (GifByteType)(colour >> 16), (GifByteType)(colour >> 8),
                                  (GifByteType)colour };
    uint32_t *memo = &palette->memo[colour * 2654435761U >> (32 - MEMO_BITS)];
    int index = 0;

    if (*memo && (*memo & 0xffffff) == colour)
        return (int)(*memo >> 24) - 1;
    for (; index < palette->count; index++) {
        const GifColorType entry = palette->colours[index];
        const int red = entry.Red - wanted.Red, green = entry.Green - wanted.Green,
                  blue = entry.Blue - wanted.Blue;

        if (red * red + green * green + blue * blue <= palette->tolerance)
            break;
    }
    if (index == COLOURS)
        return -1;
    if (index == palette->count)
        palette->colours[palette->count++] = wanted;
    *memo = (uint32_t)(index + 1) << 24 | colour;
    return index;
}

static bool index_pixels(struct gif *gif, const uint32_t *pixels, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const int index = gif->shown && gif->shown[i] == pixels[i]
                              ? UNCHANGED
                              : palette_index(&gif->palette, pixels[i]);

        if (index < 0)
            return false;
        gif->indexes[i] = (GifPixelType)index;
    }
    return true;
}

/* When the palette overflows it is begun anew: at first as it was, and then ever coarser. */
static void index_frame(struct gif *gif, const uint32_t *pixels)
{
    const size_t count = (size_t)gif->width * (size_t)gif->height;

    for (int tries = 0; !index_pixels(gif, pixels, count); tries++) {
        const int tolerance = gif->palette.tolerance;

        memset(&gif->palette, 0, sizeof gif->palette);
        gif->palette.tolerance = tries == 0 ? tolerance : tolerance + tolerance / 2 + 8;
    }
    if (!gif->shown)
        gif->shown = memory_zeroed(count, sizeof *gif->shown);
    memcpy(gif->shown, pixels, count * sizeof *pixels);
}

bool gif_add_frame(struct gif *gif, const uint32_t *pixels, struct error *error)
{
    const GraphicsControlBlock control = { .DisposalMode = DISPOSE_DO_NOT,
                                           .DelayTime = CENTISECONDS,
                                           .TransparentColor = gif->shown ? UNCHANGED : -1 };
    const ColorMapObject colours = { .ColorCount = COLOURS + 1,
                                     .BitsPerPixel = 8,
                                     .Colors = gif->palette.colours };
    GifByteType extension[4];

    index_frame(gif, pixels);
    EGifGCBToExtension(&control, extension);
    return (EGifPutExtension(gif->encoder, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) ==
                GIF_OK &&
            EGifPutImageDesc(gif->encoder, 0, 0, gif->width, gif->height, false, &colours) ==
                GIF_OK &&
            EGifPutLine(gif->encoder, gif->indexes, gif->width * gif->height) == GIF_OK) ||
           cannot_spool(error);
}

static bool close_encoder(struct gif *gif)
{
    GifFileType *encoder = gif->encoder;
    int reason;

    gif->encoder = NULL;
    return !encoder || EGifCloseFile(encoder, &reason) == GIF_OK;
}

static bool copy_spool(int descriptor, void *spool)
{
    char bytes[BUFSIZ];

    for (size_t size; (size = fread(bytes, 1, sizeof bytes, spool)) > 0;)
        if (!file_write_all(descriptor, bytes, size))
            return false;
    return !ferror(spool);
}

bool gif_finish(struct gif *gif, const char *path, struct error *error)
{
    /* giflib does not check each of its writes. */
    if (!close_encoder(gif) || ferror(gif->spool) || fseek(gif->spool, 0, SEEK_SET) != 0)
        return cannot_spool(error);
    return file_replace_with(path, NULL, copy_spool, gif->spool, error);
}

void gif_free(struct gif *gif)
{
    if (!gif)
        return;
    close_encoder(gif);
    if (gif->spool)
        fclose(gif->spool);
    free(gif->indexes);
    free(gif->shown);
    free(gif);
}
