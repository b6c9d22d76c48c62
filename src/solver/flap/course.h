/* A flap level seen tick by tick. The player's x follows from the tick, so all that matters of an
 * object is which heights it affects at which ticks. Heights are those of the player's feet. */
#pragma once

#include "engine/world.h"
#include "solver/spans.h"
#include "solver/work.h"

constexpr int HOP_PAGE_TICKS = 256;
/* The greatest height that a band holds: two million pixels. */
constexpr int HOP_SKY = 2000000000;

/* A closed range of heights; empty if `low` is above `high`. Half the size of a HopSpan, as there
 * is one for every tick of a level. */
typedef struct {
  gint32 low, high;
} HopBand;

/* Something other than a pipe that the player can land on, die of or be shielded by. */
typedef struct {
  const HopBody *body;
  HopMilli bottom, top, top_before;
} HopProp;

/* Outside of these the prop has no effect. They may reach below the ground, as a landing lifts. */
static inline HopSpan hop_prop_heights(const HopProp *prop, const HopRules *rules) {
  return (HopSpan){MIN(prop->bottom - rules->player_height, prop->top_before - rules->max_fall),
                   prop->top};
}

typedef struct {
  HopBand gap;  /* Within the field and the opening of every pipe. */
  HopBand busy; /* Outside of this, no prop has any effect. */
  guint first_prop;
  guint prop_count : 31;
  guint hazard_begins : 1;
} HopMoment;

typedef struct {
  gint64 page;
  HopMoment moments[HOP_PAGE_TICKS];
  GArray *props;
} HopScenery;

constexpr int HOP_SCENERY_CACHE = 16;
constexpr int HOP_MOST_TIMED_SHIELDS = 4;

/* The shields of which every table heeds when they are taken, whatever its lean. */
typedef struct {
  HopSpan spans[HOP_MOST_TIMED_SHIELDS];
  guint count;
  bool is_exact; /* To the tick, and not just to one of a few. */
} HopTimedShields;

typedef struct {
  const HopWorld *world;
  HopWork *work;
  gint64 end;        /* The tick at which a living player wins. */
  HopBand field;     /* Between the ground and the ceiling. */
  gint64 apex_ticks; /* For how long a flap lifts. */
  gint64 memory;     /* The most ticks for which a launch or a shield is felt. */
  bool may_leave_sky;
  HopTimedShields timed; /* None in a course that has just been set. */
  gsize table_bytes;     /* Held by all the tables of this course. */
  HopBookmark bookmark;
  HopScenery *cache[HOP_SCENERY_CACHE];
} HopCourse;

/* `course` is zeroed, or was set before. */
void hop_course_set(HopCourse *course, const HopWorld *world, HopWork *work);
void hop_course_clear(HopCourse *course);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HopCourse, hop_course_clear)

static inline HopMilli hop_course_x(const HopCourse *course, gint64 tick) {
  return course->world->start.x + tick * course->world->rules.speed;
}

/* The ticks at which the player touches `range` in x. They may lie outside the run. */
HopSpan hop_course_ticks(const HopCourse *course, HopSpan range);

/* The bodies that the player may touch in x during `ticks`. */
HopNear hop_course_near(HopCourse *course, HopSpan ticks);

/* Whether the player touches `box` in x at `tick`. */
bool hop_course_is_level_with(const HopCourse *course, gint64 tick, HopBox box);

/* The ticks after which a player launched at `vy` falls at full speed. */
gint64 hop_ticks_to_full_fall(const HopRules *rules, HopMilli vy);

const HopScenery *hop_course_build_scenery(HopCourse *course, gint64 page);

/* Lasts until the next call. A crowd too great to hold uses up the budget. */
static inline const HopScenery *hop_course_scenery(HopCourse *course, gint64 tick) {
  gint64 page = (gint64)((guint64)tick / HOP_PAGE_TICKS);
  const HopScenery *scenery = course->cache[(guint64)page % HOP_SCENERY_CACHE];
  return scenery != nullptr && scenery->page == page ? scenery
                                                     : hop_course_build_scenery(course, page);
}

static inline const HopMoment *hop_scenery_moment(const HopScenery *scenery, gint64 tick) {
  return &scenery->moments[(guint64)tick % HOP_PAGE_TICKS];
}

/* At any tick from `first` to `last`, which are of one page. */
static inline bool hop_scenery_has_props(const HopScenery *scenery, gint64 first, gint64 last) {
  const HopMoment *end = hop_scenery_moment(scenery, last);
  return end->first_prop + end->prop_count > hop_scenery_moment(scenery, first)->first_prop;
}
