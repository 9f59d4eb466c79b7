#include "ui/session/output_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include "io/file.h"
#include "io/save/lock.h"
#include "io/save/save_file.h"
#include "ui/session/session.h"

bool output_file_is_scenario(const struct session *session, const char *path)
{
    return (file_is_same(path, session->plan->world) || file_is_same(path, session->opened_file)) &&
           save_peek(path, NULL) != SAVE_PRESENT;
}

bool output_file_write(const struct session *session, const char *path, const struct buffer *bytes,
                       bool forced, struct error *error)
{
    const int stream = file_stream_descriptor(path);
    struct stat status;

    if (stream >= 0 && isatty(stream))
        return error_input(error, "%s is this terminal; name a file", path);
    if (save_peek(path, NULL) == SAVE_PRESENT || lock_reserves(path) ||
        output_file_is_scenario(session, path))
        return error_input(error, "%s holds a world; name another file", path);
    if (file_is_locked(path))
        return error_input(error, "a run is writing a table to %s; name another file", path);
    if (!forced && stream < 0 && lstat(path, &status) == 0)
        return error_input(error, "%s exists; put ! after the command's name to replace it", path);
    return file_replace(path, buffer_text(bytes), bytes->size, error);
}
