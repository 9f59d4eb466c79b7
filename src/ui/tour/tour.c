#include "ui/tour/tour.h"

#include "base/clock.h"
#include "base/maths.h"
#include "ui/tour/news.h"
#include "ui/tour/scout.h"
#include "ui/tour/shots.h"

/* These are in seconds. */
#define TIME_SLICE 0.015
#define SCOUTING_TIME 2.0
#define APPROACH_TIME 3.0 /* The whole world is shown before a close-up. */
#define LEAD_TIME 3.0     /* A close-up starts so long before its hunt or birth. */
#define HORIZON_TIME 20.0
#define AFTERMATH_TIME 2.5
#define LEAST_TRAVEL_TIME 3.0
#define LONGEST_TRAVEL_TIME 15.0
#define STORY_TIME 6.0
#define MEMBER_TIME 5.0

/* These are multiples of the model's speed for watching. */
#define SLOW_PACE 0.4
#define TRAVEL_PACE 10.0

/* These are in samples of the plots, which each model spaces to suit its own pace. */
enum { RUN_ON_SAMPLES = 100, FIRST_SPECIES_SAMPLES = 400 };
enum { STORIES_BETWEEN_MOMENTS = 2 };

enum stage {
    STAGE_OFF,
    STAGE_SCOUTING,  /* The world waits while the scout finds a hunt or a birth. */
    STAGE_APPROACH,  /* It runs to just before that. */
    STAGE_MOMENT,    /* The camera follows it, slowly. */
    STAGE_AFTERMATH, /* The camera stays on. */
    STAGE_TRAVEL,    /* The world runs fast until there is news. */
    STAGE_STORY,
    STAGE_MEMBER, /* A member of the story's species, close up. */
};

struct tour {
    enum stage stage;
    bool endless;  /* Otherwise it stops after one scene. */
    bool hurrying; /* It will stop only for the world's first new species. */
    double began_at, ends_at;
    int64_t ends_at_tick;
    struct story story;
    struct scout scout;
    int moments, stories; /* All the close-ups so far, and the stories since the last. */

    /* As the user had them. */
    double speed;
    bool paused;
};

static void release_state(void *state)
{
    scout_stop(&((struct tour *)state)->scout);
}

static struct tour *tour_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct tour), NULL, release_state };

    return session_state(session, &type);
}

static double pace(const struct session *session, double multiple)
{
    return multiple * session_world(session)->model->watch_speed;
}

static int64_t lead_ticks(const struct session *session)
{
    return (int64_t)(LEAD_TIME * pace(session, SLOW_PACE));
}

static int64_t tick_after_samples(const struct session *session, int64_t samples)
{
    return session_world(session)->now.tick + samples * session_world(session)->model->sample_every;
}

/* A stage ends after its seconds or at its tick, whichever comes first. */
static void begin_stage(struct session *session, enum stage stage, double speed, double seconds,
                        int64_t last_tick)
{
    struct tour *tour = tour_of(session);

    tour->stage = stage;
    session->playback.touring = true;
    tour->began_at = clock_seconds();
    tour->ends_at = tour->began_at + seconds;
    tour->ends_at_tick = last_tick;
    playback_set_speed(&session->playback, speed);
}

bool tour_stop(struct session *session)
{
    struct tour *tour = tour_of(session);

    if (tour->stage == STAGE_OFF)
        return false;
    tour->stage = STAGE_OFF;
    session->playback.touring = false;
    scout_stop(&tour->scout);
    news_release(session);
    playback_set_speed(&session->playback, tour->speed);
    return true;
}

static void end_single_scene(struct session *session)
{
    session->playback.paused |= tour_of(session)->paused;
    tour_stop(session);
}

static void show_overview(struct session *session)
{
    news_release(session);
    if (tour_of(session)->endless)
        shot_overview(session);
}

static double approach_time(const struct tour *tour)
{
    return tour->endless ? APPROACH_TIME : 0;
}

static void begin_scouting(struct session *session)
{
    struct tour *tour = tour_of(session);
    const struct world *world = session_world(session);
    const int64_t first = world->now.tick + 1 + lead_ticks(session) +
                          (int64_t)(approach_time(tour) * pace(session, 0.5));

    show_overview(session);
    begin_stage(session, STAGE_SCOUTING, pace(session, 1), SCOUTING_TIME, MAX_TICK);
    scout_start(&tour->scout, world, tour->moments % 3 == 2 ? STORY_BIRTH : STORY_HUNT, first,
                first + (int64_t)(HORIZON_TIME * pace(session, 1)));
    tour->moments++;
    tour->stories = 0;
}

static void begin_travel(struct session *session)
{
    const struct tour *tour = tour_of(session);

    show_overview(session);
    if (tour->hurrying)
        begin_stage(session, STAGE_TRAVEL, INFINITY, INFINITY,
                    tick_after_samples(session, FIRST_SPECIES_SAMPLES));
    else if (tour->endless)
        begin_stage(session, STAGE_TRAVEL, pace(session, TRAVEL_PACE), LONGEST_TRAVEL_TIME,
                    MAX_TICK);
    else
        begin_stage(session, STAGE_TRAVEL, INFINITY, LONGEST_TRAVEL_TIME,
                    tick_after_samples(session, RUN_ON_SAMPLES));
}

/* The time that the scout took counts as part of the approach. */
static void begin_approach(struct session *session)
{
    struct tour *tour = tour_of(session);
    const int64_t start = tour->scout.found.tick - lead_ticks(session);
    const double ticks = (double)(start - session_world(session)->now.tick);
    const double seconds = tour->began_at + approach_time(tour) - clock_seconds();

    scout_stop(&tour->scout);
    tour->story = tour->scout.found;
    if (tour->story.kind) {
        begin_stage(session, STAGE_APPROACH, seconds > 0 ? ticks / seconds : INFINITY, INFINITY,
                    start);
    } else if (tour->endless) {
        begin_travel(session);
    } else {
        messages_say(&session->messages, "Nothing of note has happened, or is about to");
        end_single_scene(session);
    }
}

static void begin_moment(struct session *session)
{
    const struct story *story = &tour_of(session)->story;
    const struct story foretold = story_foretold(session_world(session), *story);

    shot_close_up(session, story->organism);
    session->selection.quarry = (struct quarry){ story->organism,     story->prey, story->tick,
                                                 lead_ticks(session), story->x,    story->y };
    news_hold(session, &foretold);
    messages_hide_caption(&session->messages);
    begin_stage(session, STAGE_MOMENT, pace(session, SLOW_PACE), INFINITY, story->tick);
}

static void begin_story(struct session *session)
{
    struct tour *tour = tour_of(session);

    shot_of_story(session, &tour->story);
    news_hold(session, &tour->story);
    messages_hide_caption(&session->messages);
    tour->stories++;
    tour->hurrying = false;
    if (tour->endless)
        begin_stage(session, STAGE_STORY, pace(session, 1), STORY_TIME, MAX_TICK);
    else
        end_single_scene(session);
}

static void begin_next_scene(struct session *session)
{
    if (!tour_of(session)->endless)
        end_single_scene(session);
    else if (tour_of(session)->stories >= STORIES_BETWEEN_MOMENTS)
        begin_scouting(session);
    else
        begin_travel(session);
}

static void end_stage(struct session *session)
{
    struct tour *tour = tour_of(session);

    if (tour->stage == STAGE_SCOUTING) {
        begin_approach(session);
    } else if (tour->stage == STAGE_APPROACH) {
        begin_moment(session);
    } else if (tour->stage == STAGE_MOMENT) {
        news_hold(session, &tour->story);
        begin_stage(session, STAGE_AFTERMATH, pace(session, SLOW_PACE),
                    tour->endless ? AFTERMATH_TIME : 0, MAX_TICK);
    } else if (tour->stage == STAGE_TRAVEL) {
        tour->hurrying = false;
        begin_scouting(session);
    } else if (tour->stage == STAGE_STORY && tour->story.kind == STORY_ORIGIN &&
               shot_close_up(session, session->selection.organism.id)) {
        begin_stage(session, STAGE_MEMBER, pace(session, SLOW_PACE), MEMBER_TIME, MAX_TICK);
    } else {
        begin_next_scene(session);
    }
}

static void look_for_story(struct session *session)
{
    struct tour *tour = tour_of(session);
    const bool rested =
        !tour->endless || tour->hurrying || clock_seconds() >= tour->began_at + LEAST_TRAVEL_TIME;

    if (rested &&
        news_take_worthy(session, tour->hurrying ? STORY_ORIGIN : STORY_NONE, &tour->story))
        begin_story(session);
}

void tour_after_tick(struct session *session)
{
    const struct tour *tour = tour_of(session);

    if (tour->stage == STAGE_TRAVEL)
        look_for_story(session);
    else if (tour->stage == STAGE_STORY)
        shot_keep_alive(session, &tour->story);
    if (tour->stage != STAGE_OFF && session_world(session)->now.tick >= tour->ends_at_tick)
        end_stage(session);
}

bool tour_advance(struct session *session)
{
    struct tour *tour = tour_of(session);

    if (tour->stage == STAGE_OFF || session->playback.paused)
        return false;

    const double start = clock_seconds();
    bool over = start >= tour->ends_at;

    while (tour->stage == STAGE_SCOUTING && !over && clock_seconds() < start + TIME_SLICE)
        over = !scout_step(&tour->scout);
    if (over)
        end_stage(session);
    return tour->stage == STAGE_SCOUTING;
}

double tour_next_due(struct session *session)
{
    const struct tour *tour = tour_of(session);

    if (tour->stage == STAGE_OFF)
        return INFINITY;
    return tour->stage == STAGE_SCOUTING ? 0 : tour->ends_at;
}

const char *tour_activity(struct session *session)
{
    const struct tour *tour = tour_of(session);

    if (tour->stage == STAGE_OFF)
        return NULL;
    if (tour->stage == STAGE_TRAVEL && tour->hurrying)
        return "Fast forward, to the first new species";
    if (tour->stage == STAGE_TRAVEL)
        return "Fast forward, to the next thing to see";
    if (tour->stage == STAGE_SCOUTING || tour->stage == STAGE_APPROACH)
        return "Looking for something to see";
    return tour->stage == STAGE_STORY ? "On tour" : "Close up, in slow motion";
}

static void take_over(struct session *session, bool endless, bool paused)
{
    struct tour *tour = tour_of(session);

    tour_stop(session);
    tour->endless = endless;
    tour->hurrying = false;
    tour->speed = session->playback.speed;
    tour->paused = paused;
    session->playback.paused = false;
}

void tour_start(struct session *session, int hurrying)
{
    take_over(session, true, false);
    tour_of(session)->hurrying = hurrying;
    begin_scouting(session);
}

void tour_run_on(struct session *session, int unused)
{
    (void)unused;
    take_over(session, false, session->playback.paused);
    news_pass_over(session);
    begin_travel(session);
}

/* Goes back to just before a hunt or a birth, or as near to that as its organism was alive. */
static bool rewind_to(struct session *session, const struct story *story)
{
    const int64_t start = story->tick - lead_ticks(session);
    struct organism organism;

    session->selection.organism.id = 0;
    playback_go_to(&session->playback, start > 0 ? start : 0);
    while (session_world(session)->now.tick < story->tick - 1 && !session->progress.cancelled &&
           !organism_find(session_world(session), story->organism, &organism)) {
        const int64_t next = session_world(session)->now.tick + 1;

        playback_go_to(&session->playback, next);
        if (session_world(session)->now.tick != next)
            return false;
    }
    return session_world(session)->now.tick < story->tick && !session->progress.cancelled;
}

void tour_go_to_news(struct session *session, int unused)
{
    const struct story story = *news_shown(session);
    const bool paused = session->playback.paused;

    (void)unused;
    if (!story.kind) {
        messages_say(&session->messages, "There is no news yet; ] runs on until there is");
    } else if (!story_is_moment(&story)) {
        shot_of_story(session, &story);
    } else if (rewind_to(session, &story)) {
        take_over(session, false, paused);
        tour_of(session)->story = story;
        begin_moment(session);
    }
}
