#include "ui/tour/story.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/maths.h"
#include "base/text.h"
#include "ui/draw/format.h"

/* A species with this many members counts for half as much as a huge one. */
#define FAIR_SIZE 20.0

static const char *const diet_words[DIET_COUNT] = { "plant", "grazer", "omnivore", "hunter" };

static void write_text(char text[STORY_TEXT_SIZE], const char *format, ...) PRINTF_LIKE(2);

static void write_text(char text[STORY_TEXT_SIZE], const char *format, ...)
{
    char whole[2 * STORY_TEXT_SIZE];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    text_copy(text, STORY_TEXT_SIZE, whole);
}

static const char *name_of(const struct world *world, uint32_t species)
{
    const size_t row = lineage_row(&world->lineage, species);

    return row == NO_ROW ? "a lost species" : world->lineage.name[row];
}

static enum diet diet_of(const struct world *world, uint32_t species)
{
    const size_t row = lineage_row(&world->lineage, species);

    return row == NO_ROW ? DIET_PLANT : world->lineage.diet[row];
}

static bool is_animal(const struct world *world, uint32_t species)
{
    return diet_of(world, species) != DIET_PLANT;
}

static const char *diet_word(const struct world *world, uint32_t species)
{
    return diet_words[diet_of(world, species)];
}

static const char *article(const char *word)
{
    return strchr("aeiou", tolower((unsigned char)word[0])) ? "an" : "a";
}

static size_t count_living(const struct lineage *lineage, enum diet diet)
{
    size_t count = 0;

    for (size_t i = 0; i < lineage->living_count; i++)
        count += lineage->diet[lineage->living[i]] == diet;
    return count;
}

static bool is_first_split(const struct lineage *lineage, size_t row)
{
    for (size_t earlier = 0; earlier < row; earlier++)
        if (lineage->parent[earlier])
            return false;
    return true;
}

static double size_weight(const struct lineage *lineage, size_t row)
{
    const double peak = (double)lineage->peak[row];

    return peak / (peak + FAIR_SIZE) * (lineage->diet[row] == DIET_PLANT ? 0.8 : 1);
}

static void tell_origin(struct story *story, const struct world *world, size_t row)
{
    const struct lineage *lineage = &world->lineage;
    const char *diet = diet_words[lineage->diet[row]];
    const bool first = is_first_split(lineage, row);
    const bool only = count_living(lineage, lineage->diet[row]) == 1;

    story->kind = STORY_ORIGIN;
    story->weight = first || only ? 1 : 0.3 + 0.5 * size_weight(lineage, row);
    write_text(story->text, "%s new species: %s, %s %s, has split from %s",
               first ? "The first" : "A", lineage->name[row], only ? "the only" : article(diet),
               diet, name_of(world, lineage->parent[row]));
    write_text(story->brief, "%s new species: %s, %s %s", first ? "The first" : "A",
               lineage->name[row], only ? "the only" : article(diet), diet);
}

static void tell_extinction(struct story *story, const struct world *world, size_t row)
{
    const struct lineage *lineage = &world->lineage;
    const char *diet = diet_words[lineage->diet[row]];
    const bool last = count_living(lineage, lineage->diet[row]) == 0;

    story->kind = STORY_EXTINCTION;
    story->weight = last ? 0.95 : 0.2 + 0.4 * size_weight(lineage, row);
    write_text(story->brief, "%s, %s %s, has died out", lineage->name[row],
               last ? "the last" : article(diet), diet);
    write_text(story->text, "%s after %" PRId64 " ticks; once it numbered %" PRId64, story->brief,
               story->tick - lineage->origin_tick[row], lineage->peak[row]);
}

struct story story_of_event(const struct world *world, size_t row)
{
    const struct events *events = &world->events;
    const size_t species = lineage_row(&world->lineage, events->species[row]);
    const enum event_kind kind = events->kind[row];
    struct story story = { .kind = STORY_EVENT,
                           .weight = kind == EVENT_MERGER ? 0.3 : 0.7,
                           .tick = events->tick[row],
                           .species = events->species[row] };

    if (kind == EVENT_SPECIATION && species != NO_ROW && world->lineage.parent[species]) {
        tell_origin(&story, world, species);
    } else if (kind == EVENT_EXTINCTION && species != NO_ROW) {
        tell_extinction(&story, world, species);
    } else {
        write_text(story.text, "%s%s", kind == EVENT_INTERVENTION ? "An intervention: " : "",
                   events->detail[row]);
        if (kind == EVENT_CLIMATE)
            story.text[0] = (char)toupper((unsigned char)story.text[0]);
        text_copy(story.brief, sizeof story.brief, story.text);
    }
    return story;
}

struct phrase {
    char text[2 * NAME_SIZE];
};

/* "a spider", for a species with a common name, and else "a hunter (Carnoraptor solitarius)". */
static struct phrase one_of(const struct world *world, uint32_t species, bool brief)
{
    const char *name = name_of(world, species), *diet = diet_word(world, species);
    struct phrase phrase;

    if (islower((unsigned char)name[0]))
        snprintf(phrase.text, sizeof phrase.text, "%s %s", article(name), name);
    else
        snprintf(phrase.text, sizeof phrase.text, "%s %s (%s)", article(diet), diet,
                 brief ? format_species(name, 0).text : name);
    return phrase;
}

static void tell_hunt(struct story *story, const struct world *world, const char *deed)
{
    const bool cannibal = story->species == story->other_species;

    for (int brief = 0; brief < 2; brief++)
        write_text(brief ? story->brief : story->text, "A hunt: %s %s %s",
                   one_of(world, story->species, brief).text, deed,
                   cannibal ? "one of its own kind"
                            : one_of(world, story->other_species, brief).text);
}

static void tell_birth(struct story *story, const struct world *world, const char *deed)
{
    for (int brief = 0; brief < 2; brief++)
        write_text(brief ? story->brief : story->text, "A birth: %s %s",
                   one_of(world, story->species, brief).text, deed);
}

struct story story_of_death(const struct world *world, size_t row)
{
    const struct deaths *deaths = &world->deaths;
    struct story story = { .kind = STORY_HUNT,
                           .weight = 0.12,
                           .tick = deaths->tick[row],
                           .species = deaths->killer_species[row],
                           .other_species = deaths->species[row],
                           .organism = deaths->killer[row],
                           .prey = deaths->id[row],
                           .x = deaths->x[row],
                           .y = deaths->y[row] };

    /* A grazer that kills has defended itself, which is no hunt. */
    if (!story.organism || diet_of(world, story.species) < DIET_OMNIVORE ||
        !is_animal(world, story.other_species))
        return (struct story){ STORY_NONE };
    tell_hunt(&story, world, "has killed");
    return story;
}

static bool has_animals(const struct lineage *lineage)
{
    return count_living(lineage, DIET_PLANT) < lineage->living_count;
}

struct story story_of_birth(const struct world *world, size_t row)
{
    const struct births *births = &world->births;
    struct story story = { .kind = STORY_BIRTH,
                           .weight = 0.1,
                           .tick = births->tick[row],
                           .species = births->species[row],
                           .organism = births->parent1[row],
                           .x = births->x[row],
                           .y = births->y[row] };

    if (!story.organism || (!is_animal(world, story.species) && has_animals(&world->lineage)))
        return (struct story){ STORY_NONE };
    tell_birth(&story, world, is_animal(world, story.species) ? "has had young" : "has set seed");
    return story;
}

struct story story_foretold(const struct world *world, struct story story)
{
    if (story.kind == STORY_HUNT)
        tell_hunt(&story, world, "will catch");
    else
        tell_birth(&story, world, "is about to breed");
    return story;
}

struct story story_of_leader(const struct world *world, size_t row)
{
    const struct lineage *lineage = &world->lineage;
    struct story story = {
        .kind = STORY_LEADER, .weight = 0.5, .tick = world->now.tick, .species = lineage->id[row]
    };

    write_text(story.brief, "%s is now the commonest %s", lineage->name[row],
               lineage->diet[row] == DIET_PLANT ? "plant" : "animal");
    write_text(story.text, "%s, with %" PRId64 " alive", story.brief, lineage->population[row]);
    return story;
}

struct story story_of_numbers(const struct world *world, const char *name, double from, double to,
                              int64_t since)
{
    struct story story = { .kind = STORY_NUMBERS,
                           .weight = to < from ? 0.55 : 0.48,
                           .tick = world->now.tick };

    write_text(story.brief, "A %s: %s %s from %s to %s", to < from ? "crash" : "boom",
               format_name(name).text, to < from ? "down" : "up", format_number(from).text,
               format_number(to).text);
    write_text(story.text, "%s in %" PRId64 " ticks", story.brief, world->now.tick - since);
    return story;
}

struct story story_of_gene(const struct world *world, struct map_layer gene, double from, double to,
                           int64_t since)
{
    const char *population = world->model->populations[gene.population].name;
    const struct short_text name = format_name(traits_column(world, gene.index)->name);
    struct story story = { .kind = STORY_GENE,
                           .weight =
                               world->model->populations[gene.population].in_ground ? 0.3 : 0.46,
                           .tick = world->now.tick,
                           .layer = gene };

    /* The mean also moves when one species gains on another, so this need not be evolution. */
    write_text(story.brief, "A shift: the %s' %s is %s from %.3g to %.3g", population, name.text,
               to > from ? "up" : "down", from, to);
    write_text(story.text,
               "A shift: the %s' mean gene for %s has %s from %.3g to %.3g since tick %" PRId64,
               population, name.text, to > from ? "risen" : "fallen", from, to, since);
    return story;
}
