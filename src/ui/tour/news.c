#include "ui/tour/news.h"

#include "base/clock.h"
#include "base/maths.h"
#include "ui/tour/lookout.h"

/* These are in seconds of running. */
#define READING_TIME 4.0
#define LONGEST_SHOWING 20.0 /* For a story of weight 1. */
#define FADING_TIME 30.0
#define FATIGUE_TIME 30.0
#define LONGEST_GAP 1.0
/* This is in samples of the plots. */
#define FADING_SAMPLES 60.0
/* A story that has faded below this is no longer told. */
#define STALE 0.15
/* A story that weighs this much more than the headline does not wait for it to be read. */
#define BREAKING 0.35
/* What each recent story of its kind costs a story. */
#define FATIGUE_COST 0.15

enum { STORIES_KEPT = 32, SAMPLES_A_REVIEW = 4, ROWS_SEARCHED = 512 };

struct item {
    struct story story;
    double heard_at;
    bool shown, visited;
};

struct news {
    struct item items[STORIES_KEPT];
    struct story headline;
    bool held;
    double shown_at;
    double fatigue[STORY_KINDS];

    double clock, read_at; /* The seconds of running, and when they were last added to. */
    int64_t tick, events;  /* How far the world has been followed. */
    int64_t reviewed_at, shown_tick;
    double fading_ticks;
    struct lookout lookout;
};

static void init_state(void *state, const struct world *world)
{
    struct news *news = state;

    news->tick = news->shown_tick = world->now.tick;
    news->events = world->tally.events;
    news->read_at = clock_seconds();
    news->fading_ticks = FADING_SAMPLES * (double)world->model->sample_every;
}

static void release_state(void *state)
{
    lookout_forget(&((struct news *)state)->lookout);
}

static struct news *news_of(struct session *session)
{
    static const struct state_type type = { sizeof(struct news), init_state, release_state };

    return session_state(session, &type);
}

/* A story fades with age, in seconds or in ticks, and counts for less after others of its kind. */
static double score(const struct news *news, const struct item *item)
{
    const double age = maths_max((news->clock - item->heard_at) / FADING_TIME,
                                 (double)(news->tick - item->story.tick) / news->fading_ticks);

    return item->story.weight / (1 + age * age) /
           (1 + FATIGUE_COST * news->fatigue[item->story.kind]);
}

static void add_story(void *context, const struct story *story)
{
    struct news *news = context;
    const struct item item = { *story, news->clock, false, false };
    struct item *least = &news->items[0];

    for (size_t i = 1; i < STORIES_KEPT; i++)
        if (score(news, &news->items[i]) < score(news, least))
            least = &news->items[i];
    if (score(news, least) <= score(news, &item))
        *least = item;
}

static void forget_future(struct news *news, const struct world *world)
{
    for (size_t i = 0; i < STORIES_KEPT; i++)
        if (news->items[i].story.tick > world->now.tick)
            news->items[i] = (struct item){ .shown = true };
    if (!news->held && news->headline.tick > world->now.tick)
        news->headline = (struct story){ STORY_NONE };
    news->events = world->tally.events;
    lookout_forget(&news->lookout);
}

void news_gather(struct session *session)
{
    struct news *news = news_of(session);
    const struct world *world = session_world(session);
    const struct events *events = &world->events;

    if (world->now.tick < news->tick || world->tally.events < news->events)
        forget_future(news, world);
    for (size_t row = events->rows.count; row-- > 0 && events->serial[row] >= news->events;) {
        const struct story story = story_of_event(world, row);

        add_story(news, &story);
    }
    news->tick = world->now.tick;
    news->events = world->tally.events;
    if (!news->lookout.list ||
        news->tick >= news->reviewed_at + SAMPLES_A_REVIEW * world->model->sample_every) {
        lookout_review(&news->lookout, world, add_story, news);
        news->reviewed_at = news->tick;
    }
}

static void run_clock(struct news *news, bool paused)
{
    const double now = clock_seconds();
    const double passed = paused ? 0 : maths_min(now - news->read_at, LONGEST_GAP);

    news->read_at = now;
    news->clock += passed;
    for (size_t kind = 0; kind < STORY_KINDS; kind++)
        news->fatigue[kind] *= 1 - passed / FATIGUE_TIME;
}

static void show(struct news *news, const struct story *story)
{
    news->headline = *story;
    news->shown_at = news->clock;
    news->fatigue[story->kind]++;
}

/* Returns the latest hunt or birth, whichever has been told less, if it is new. */
static struct story latest_moment(const struct news *news, const struct world *world)
{
    const size_t deaths = world->deaths.rows.count, births = world->births.rows.count;
    struct story hunt = { STORY_NONE }, birth = { STORY_NONE };

    for (size_t back = 1; !hunt.kind && back <= deaths && back <= ROWS_SEARCHED; back++)
        hunt = story_of_death(world, deaths - back);
    for (size_t back = 1; !birth.kind && back <= births && back <= ROWS_SEARCHED; back++)
        birth = story_of_birth(world, births - back);
    if (news->headline.kind && hunt.tick <= news->headline.tick)
        hunt.kind = STORY_NONE;
    if (news->headline.kind && birth.tick <= news->headline.tick)
        birth.kind = STORY_NONE;
    return hunt.kind && (!birth.kind || news->fatigue[STORY_HUNT] <= news->fatigue[STORY_BIRTH])
               ? hunt
               : birth;
}

static void choose_headline(struct news *news, const struct world *world, bool paused)
{
    const double showing = news->clock - news->shown_at;
    const bool moved = news->shown_tick != world->now.tick;
    const bool read = !news->headline.kind || showing >= READING_TIME || (paused && moved);
    struct item *best = NULL;

    for (struct item *item = news->items; item < news->items + STORIES_KEPT; item++)
        if (item->story.kind && !item->shown && (!best || score(news, item) > score(news, best)))
            best = item;
    if (best && (read ? moved && score(news, best) >= STALE
                      : score(news, best) >= news->headline.weight + BREAKING)) {
        best->shown = true;
        show(news, &best->story);
    } else if (read && moved && showing >= LONGEST_SHOWING * news->headline.weight) {
        const struct story moment = latest_moment(news, world);

        if (moment.kind)
            show(news, &moment);
    }
}

const struct story *news_headline(struct session *session)
{
    struct news *news = news_of(session);
    const struct world *world = session_world(session);

    news_gather(session);
    run_clock(news, session->playback.paused);
    if (!news->held && (!session->playback.paused || news->shown_tick != world->now.tick))
        choose_headline(news, world, session->playback.paused);
    news->shown_tick = world->now.tick;
    return &news->headline;
}

const struct story *news_shown(struct session *session)
{
    return &news_of(session)->headline;
}

bool news_take_worthy(struct session *session, enum story_kind kind, struct story *story)
{
    struct news *news = news_of(session);
    struct item *best = NULL;

    for (struct item *item = news->items; item < news->items + STORIES_KEPT; item++)
        if (!item->visited &&
            (kind ? item->story.kind == kind : score(news, item) >= 0.9 * STORY_WORTH_SEEING) &&
            item->story.weight >= STORY_WORTH_SEEING &&
            (!best || score(news, item) > score(news, best)))
            best = item;
    if (!best)
        return false;
    best->visited = best->shown = true;
    *story = best->story;
    return true;
}

void news_pass_over(struct session *session)
{
    for (size_t i = 0; i < STORIES_KEPT; i++)
        news_of(session)->items[i].visited = true;
}

void news_hold(struct session *session, const struct story *story)
{
    show(news_of(session), story);
    news_of(session)->shown_tick = session_world(session)->now.tick;
    news_of(session)->held = true;
}

void news_release(struct session *session)
{
    struct news *news = news_of(session);

    /* What was only foretold has not happened yet. */
    if (news->held && news->headline.tick > session_world(session)->now.tick)
        news->headline = (struct story){ STORY_NONE };
    if (news->held)
        news->shown_tick = session_world(session)->now.tick;
    news->held = false;
}
