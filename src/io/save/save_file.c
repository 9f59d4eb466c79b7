#include "io/save/save_file.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/text.h"
#include "io/file.h"
#include "io/save/settings.h"

/* Room for the scenario, with any map that it carries, and the records of the run. */
enum { SUMMARY_BYTES = 4 << 20 };

/* No text in UTF-8 starts with the first byte. */
static const uint8_t magic[8] = { 0x89, 'b', 'i', 'o', 't', 'o', 'p', 'e' };

bool save_recognise(const void *bytes, size_t size)
{
    size_t wrong = 0;

    for (size_t i = 0; i < size && i < sizeof magic; i++)
        wrong += ((const uint8_t *)bytes)[i] != magic[i];
    /* A file with one wrong byte is a damaged save if a format number follows, which text lacks. */
    return size > 0 && (wrong == 0 || (wrong == 1 && size >= SAVE_HEADER_SIZE &&
                                       memchr(bytes, '\0', SAVE_HEADER_SIZE)));
}

static uint64_t read_header(struct cursor *file, struct save_identity *identity)
{
    cursor_bytes(file, sizeof magic);
    const uint64_t format = cursor_number(file);
    identity->size = cursor_number(file);
    identity->checksum = cursor_number(file);
    return format;
}

enum save_presence save_peek(const char *path, struct save_identity *identity)
{
    uint8_t header[SAVE_HEADER_SIZE];
    struct stat status;

    if (stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0))
        return SAVE_ABSENT;
    const int descriptor = S_ISREG(status.st_mode) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (descriptor < 0)
        return SAVE_OTHER;
    const ssize_t size = read(descriptor, header, sizeof header);
    close(descriptor);
    if (size < 0 || !save_recognise(header, (size_t)size))
        return SAVE_OTHER;
    struct cursor file = cursor_over(header, (size_t)size);
    if (identity)
        read_header(&file, identity);
    return SAVE_PRESENT;
}

static int64_t read_furthest(struct cursor run)
{
    struct cursor fields;

    return record_find(&run, "reached", &fields) ? (int64_t)cursor_up_to(&fields, MAX_TICK) : 0;
}

/* Under new rules the old future cannot be reached again. */
int64_t save_furthest(const struct save *save)
{
    const int64_t furthest = read_furthest(cursor_over(save->run.data, save->run.size));
    const int64_t tick = save->world->now.tick;

    return furthest > tick && save->rules_version == save->world->model->rules_version ? furthest
                                                                                       : tick;
}

void save_set_furthest(struct save *save, int64_t tick)
{
    struct buffer fields = { 0 };

    field_add_number(&fields, (uint64_t)tick);
    record_add(&save->run, "reached", &fields);
    buffer_free(&fields);
}

static bool summarise(struct cursor records, struct save_summary *summary)
{
    struct cursor scenario, run;

    if (!record_find(&records, "scenario", &scenario) || !record_find(&records, "run", &run))
        return false;
    cursor_text(&scenario);
    text_copy_printable(summary->scenario, sizeof summary->scenario, cursor_text(&scenario));
    summary->seed = cursor_number(&scenario);
    summary->furthest = read_furthest(run);
    return !scenario.broken;
}

bool save_summarise(const char *path, struct save_summary *summary)
{
    struct buffer file = { 0 }, records = { 0 };

    if (file_read_start(path, SUMMARY_BYTES, &file) && file.size > SAVE_HEADER_SIZE)
        decompress_start(file.data + SAVE_HEADER_SIZE, file.size - SAVE_HEADER_SIZE, SUMMARY_BYTES,
                         &records);
    const bool read = summarise(cursor_over(records.data, records.size), summary);
    buffer_free(&file);
    buffer_free(&records);
    return read;
}

struct output {
    struct save *save;
    struct compressor *compressor;
    int descriptor;
};

static bool write_packed(void *context, const void *bytes, size_t size)
{
    const struct output *output = context;
    struct save_identity *identity = &output->save->identity;

    identity->size += size;
    identity->checksum = crc32_z(identity->checksum, bytes, size);
    return file_write_all(output->descriptor, bytes, size);
}

static void pack_checkpoint(struct compressor *compressor, const char *record,
                            const struct checkpoint *checkpoint)
{
    struct buffer head = { 0 };

    record_add_head(&head, record, sizeof(uint64_t) + checkpoint->size);
    field_add_number(&head, (uint64_t)checkpoint->tick);
    compressor_add(compressor, head.data, head.size);
    compressor_add(compressor, checkpoint->bytes, checkpoint->size);
    buffer_free(&head);
}

static void pack_records(struct compressor *compressor, const struct save *save)
{
    struct buffer bytes = { 0 }, fields = { 0 };

    field_add_text(&fields, PACKAGE_VERSION);
    field_add_number(&fields, save->world->model->rules_version);
    field_add_number(&fields, (uint64_t)save->replays_from);
    record_add(&bytes, "version", &fields);
    settings_add_scenario(&bytes, save->world->scenario);
    record_add_head(&bytes, "run", save->run.size);
    compressor_add(compressor, bytes.data, bytes.size);
    compressor_add(compressor, save->run.data, save->run.size);
    snapshot_pack(compressor, save->world);
    for (size_t i = 0; i < save->checkpoint_count; i++)
        pack_checkpoint(compressor, "frame", &save->checkpoints[i]);
    if (save->furthest.bytes)
        pack_checkpoint(compressor, "furthest", &save->furthest);
    buffer_free(&bytes);
    buffer_free(&fields);
}

static bool write_header(int descriptor, struct save_identity identity)
{
    struct buffer header = { 0 };

    buffer_add(&header, magic, sizeof magic);
    field_add_number(&header, SAVE_FORMAT);
    field_add_number(&header, identity.size);
    field_add_number(&header, identity.checksum);
    const bool written =
        lseek(descriptor, 0, SEEK_SET) == 0 && file_write_all(descriptor, header.data, header.size);
    buffer_free(&header);
    return written;
}

static bool fill_file(int descriptor, void *context)
{
    struct output *output = context;
    struct save *save = output->save;

    output->descriptor = descriptor;
    save->identity = (struct save_identity){ 0 };
    if (!write_header(descriptor, save->identity))
        return false;
    compressor_begin(output->compressor, write_packed, output);
    pack_records(output->compressor, save);
    return compressor_end(output->compressor) && write_header(descriptor, save->identity);
}

bool save_write(const char *path, struct save *save, struct compressor *compressor,
                struct error *error)
{
    struct output output = { .save = save, .compressor = compressor };
    struct buffer part = { 0 };

    buffer_printf(&part, "%s" SAVE_PART_SUFFIX, path);
    const bool written = file_replace_with(path, part.data, fill_file, &output, error);
    buffer_free(&part);
    return written;
}

/* If memory runs out the checkpoint is left empty, which only makes rewinding slower. */
static bool read_checkpoint(struct cursor fields, int64_t earliest, int64_t latest,
                            struct checkpoint *checkpoint, struct error *error)
{
    const int64_t tick = (int64_t)cursor_up_to(&fields, (uint64_t)latest);

    if (fields.broken || fields.left == 0 || tick < earliest)
        return error_damaged(error, "checkpoints");
    checkpoint->bytes = malloc(fields.left);
    if (checkpoint->bytes) {
        memcpy(checkpoint->bytes, fields.at, fields.left);
        checkpoint->tick = tick;
        checkpoint->size = fields.left;
    }
    return true;
}

static bool read_checkpoints(struct cursor records, struct save *save, struct error *error)
{
    int64_t earliest = save->replays_from;

    for (struct cursor fields;
         save->checkpoint_count < SAVE_CHECKPOINTS && record_find(&records, "frame", &fields);) {
        struct checkpoint *checkpoint = &save->checkpoints[save->checkpoint_count];

        if (!read_checkpoint(fields, earliest, save->world->now.tick, checkpoint, error))
            return false;
        if (!checkpoint->bytes)
            break;
        save->checkpoint_count++;
        earliest = checkpoint->tick + 1;
    }
    return true;
}

/* New rules would never lead to the furthest tick again, so the world opens there. */
static bool open_under_new_rules(struct save *save, int threads, struct error *error)
{
    if (save->furthest.bytes) {
        struct world *furthest =
            checkpoint_restore(&save->furthest, save->world->scenario, threads, error);

        if (!furthest)
            return false;
        world_free(save->world);
        save->world = furthest;
        free(save->furthest.bytes);
        save->furthest = (struct checkpoint){ 0 };
    }
    struct world *world = save->world;

    save->replays_from = world->now.tick;
    if (!world->model->upgrade)
        return true;
    if (!world->model->upgrade(world, save->rules_version))
        return error_failure(error, "there is not enough memory for the world");
    return world->model->rebuild(world, error);
}

bool save_read_records(const struct model *const *models, struct cursor records, int threads,
                       struct save *save, struct error *error)
{
    struct cursor rest = records, fields;

    if (!record_find(&rest, "version", &fields))
        return error_damaged(error, "version");
    struct scenario *scenario = settings_read_scenario(records, models, error);
    if (!scenario)
        return false;
    save->world = snapshot_read(records, scenario, threads, error);
    scenario_free(scenario);
    if (!save->world)
        return false;
    cursor_text(&fields);
    save->rules_version = cursor_number(&fields);
    save->replays_from = (int64_t)cursor_up_to(&fields, (uint64_t)save->world->now.tick);
    if (fields.broken)
        return error_damaged(error, "version");
    if (record_find(&rest, "run", &fields))
        buffer_add(&save->run, fields.at, fields.left);
    rest = records;
    if (record_find(&rest, "furthest", &fields) &&
        !read_checkpoint(fields, save->world->now.tick + 1, MAX_TICK, &save->furthest, error))
        return false;
    return save->rules_version == save->world->model->rules_version
               ? read_checkpoints(records, save, error)
               : open_under_new_rules(save, threads, error);
}

static bool check_file(struct cursor *file, struct save_identity *identity, struct error *error)
{
    const uint8_t *start = file->at;

    if (!save_recognise(start, file->left))
        return error_input(error, "this is not a saved world; --save writes one");
    const uint64_t format = read_header(file, identity);
    if (file->broken)
        return error_input(error, "the save is cut short within its header");
    if (memcmp(start, magic, sizeof magic) != 0 || format == 0)
        return error_damaged(error, "header");
    if (format > SAVE_FORMAT)
        return error_input(error,
                           "the save has format %" PRIu64 ", and this biotope reads up to %d; "
                           "open it with a newer one",
                           format, SAVE_FORMAT);
    if (file->left < identity->size)
        return error_input(error, "the save is cut short: %" PRIu64 " bytes are missing",
                           identity->size - file->left);
    if (file->left > identity->size)
        return error_input(error, "the save is damaged: it is longer than its header says");
    if (crc32_z(0, file->at, file->left) != identity->checksum)
        return error_input(error, "the save is damaged: its checksum does not match");
    return true;
}

bool save_read(const struct model *const *models, const struct buffer *file, int threads,
               struct save *save, struct error *error)
{
    struct cursor packed = cursor_over(file->data, file->size);
    struct buffer records = { 0 };
    const bool read =
        check_file(&packed, &save->identity, error) &&
        decompress(packed.at, packed.left, &records, error) &&
        save_read_records(models, cursor_over(records.data, records.size), threads, save, error);

    buffer_free(&records);
    return read;
}

bool save_load(const struct model *const *models, const char *path, int threads, struct save *save,
               struct error *error)
{
    struct buffer file = { 0 };
    /* The header alone shows that a file is not a save, so the rest is not read. */
    bool read = (save_peek(path, NULL) == SAVE_OTHER && access(path, R_OK) == 0) ||
                file_read(path, PTRDIFF_MAX, &file, error);

    if (read && !save_read(models, &file, threads, save, error))
        read = error_prefix(error, "%s: ", path);
    buffer_free(&file);
    return read;
}

void save_free(struct save *save)
{
    world_free(save->world);
    for (size_t i = 0; i < save->checkpoint_count; i++)
        free(save->checkpoints[i].bytes);
    free(save->furthest.bytes);
    buffer_free(&save->run);
    *save = (struct save){ 0 };
}
