/* The solver's model of one tick. It mirrors the engine's step, and also says for how many heights
 * the same thing happens, which is what lets a whole range of heights be flown at once. */
#pragma once

#include "solver/flap/course.h"

/* Which way to err where an exact answer is costly. */
typedef enum {
  HOP_LEAN_HARSH,   /* Gives the player no more than the game does: a win is real. */
  HOP_LEAN_LENIENT, /* Gives no less: a loss is real. */
  HOP_LEAN_EXACT,   /* Spares no cost; at its limits it is harsh. */
  HOP_LEAN_COUNT,
} HopLean;

constexpr int HOP_MOST_USED = 6;

/* What the future depends on, besides tick, height and speed. All zero for most of a run. */
typedef struct {
  gint64 shield_until;
  const HopBody *wanted;              /* A bonus that is still to be taken, or the run is lost. */
  const HopBody *used[HOP_MOST_USED]; /* Gone, and not yet passed; by index, then nullptr. */
} HopMode;

static inline bool hop_mode_is_plain(const HopMode *mode) {
  return mode->shield_until == 0 && mode->wanted == nullptr && mode->used[0] == nullptr;
}

/* Of two HopMode. */
gboolean hop_modes_equal(gconstpointer a, gconstpointer b);

/* Notes that the body is gone. False if there is no room for one more. */
bool hop_mode_use(HopMode *mode, const HopBody *body);

/* The first tick at which part of the mode lapses; G_MAXINT64 for the plain mode. */
gint64 hop_mode_lapses_at(const HopMode *mode, const HopCourse *course);

/* Drops what has lapsed by `tick`. False if the wanted bonus has been missed. */
bool hop_mode_age(HopMode *mode, const HopCourse *course, gint64 tick);

/* When a shield counts as taken. Each tick that it may count from takes a layer. */
typedef enum {
  HOP_TIMING_NONE,  /* At the first or the last tick at which it can be, by the lean. */
  HOP_TIMING_ROUGH, /* At the nearest of a few ticks, on the side of the lean. */
  HOP_TIMING_EXACT,
} HopTiming;

HopTiming hop_shield_timing(const HopCourse *course, HopLean lean, const HopBody *shield);

/* For one who takes the shield at `tick`, or as late before it as can be. */
gint64 hop_shield_expiry(const HopCourse *course, HopLean lean, const HopBody *shield, gint64 tick);

typedef struct {
  gint64 tick;
  HopMilli y, vy;
  HopMode mode;
} HopFlyer;

typedef enum {
  HOP_FATE_FLIES,
  HOP_FATE_LANDS, /* Or bumps the ceiling: every height that does comes to the same one. */
  HOP_FATE_DIES,
  HOP_FATE_ESCAPES, /* A lenient model has lost track of the player, who is taken to win. */
} HopFate;

typedef struct {
  HopFate fate;
  HopMilli room; /* A flyer up to this much higher would have fared the same. */
  bool mode_changed;
  bool leaned; /* Whether the lean had a part in it. */
} HopStep;

/* False if no prop affects any of those who come to `heights` at `tick` with speed `vy`. Much
 * quicker than to step them. */
bool hop_props_may_matter(HopCourse *course, HopLean lean, const HopMode *mode, gint64 tick,
                          HopSpan heights, HopMilli vy);

/* Advances one tick, without a flap. */
HopStep hop_flyer_step(HopFlyer *flyer, HopCourse *course, HopLean lean);

/* The same, for one who has no use for the details. False if the flyer is no longer followed. */
static inline bool hop_flyer_glide(HopFlyer *flyer, HopCourse *course, HopLean lean) {
  gint64 tick = flyer->tick + 1;
  const HopMoment *moment = hop_scenery_moment(hop_course_scenery(course, tick), tick);
  HopMilli vy = hop_rules_fall(&course->world->rules, flyer->vy), y = flyer->y + vy;
  if (y < moment->gap.low || y > moment->gap.high || moment->prop_count > 0 ||
      !hop_mode_is_plain(&flyer->mode))
    return hop_flyer_step(flyer, course, lean).fate < HOP_FATE_DIES;
  flyer->tick = tick;
  flyer->y = y;
  flyer->vy = vy;
  return true;
}
