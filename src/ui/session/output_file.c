#include "ui/session/output_file.h"

#include <sys/stat.h>

#include "io/file.h"

bool output_file_write(const char *path, const struct buffer *bytes, bool forced,
                       struct error *error)
{
    struct stat status;

    if (!forced && lstat(path, &status) == 0)
        return error_input(error, "%s exists; put ! after the command's name to replace it", path);
    return file_replace(path, buffer_text(bytes), bytes->size, error);
}
