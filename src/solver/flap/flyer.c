#include "solver/flap/flyer.h"

#include <string.h>

constexpr int ROUGH_STEPS = 2;

gboolean hop_modes_equal(gconstpointer a, gconstpointer b) {
  return memcmp(a, b, sizeof(HopMode)) == 0;
}

bool hop_mode_use(HopMode *mode, const HopBody *body) {
  const HopBody **used = mode->used;
  int place = HOP_MOST_USED - 1;
  if (used[place] != nullptr)
    return false;
  for (; place > 0 && (used[place - 1] == nullptr || used[place - 1]->index > body->index); place--)
    used[place] = used[place - 1];
  used[place] = body;
  return true;
}

static gint64 passed_at(const HopCourse *course, const HopBody *body) {
  return hop_course_ticks(course, body->span).high + 1;
}

gint64 hop_mode_lapses_at(const HopMode *mode, const HopCourse *course) {
  gint64 tick = mode->shield_until != 0 ? mode->shield_until : G_MAXINT64;
  if (mode->wanted != nullptr)
    tick = MIN(tick, passed_at(course, mode->wanted));
  for (int place = 0; place < HOP_MOST_USED && mode->used[place] != nullptr; place++)
    tick = MIN(tick, passed_at(course, mode->used[place]));
  return tick;
}

bool hop_mode_age(HopMode *mode, const HopCourse *course, gint64 tick) {
  HopMilli x = hop_course_x(course, tick);
  if (mode->shield_until <= tick)
    mode->shield_until = 0;
  for (int place = 0, kept = 0; place < HOP_MOST_USED && mode->used[place] != nullptr; place++) {
    const HopBody *body = g_steal_pointer(&mode->used[place]);
    if (body->span.high >= x)
      mode->used[kept++] = body;
  }
  return mode->wanted == nullptr || mode->wanted->span.high >= x;
}

HopTiming hop_shield_timing(const HopCourse *course, HopLean lean, const HopBody *shield) {
  const HopTimedShields *timed = &course->timed;
  if (lean == HOP_LEAN_EXACT)
    return HOP_TIMING_EXACT;
  for (guint place = 0; place < timed->count; place++) {
    if (timed->spans[place].low == shield->span.low &&
        timed->spans[place].high == shield->span.high)
      return timed->is_exact ? HOP_TIMING_EXACT : HOP_TIMING_ROUGH;
  }
  return HOP_TIMING_NONE;
}

gint64 hop_shield_expiry(const HopCourse *course, HopLean lean, const HopBody *shield,
                         gint64 tick) {
  HopSpan ticks = hop_course_ticks(course, shield->span);
  gint64 first = MAX(ticks.low, 1), lasts = course->world->shield_ticks;
  HopTiming timing = hop_shield_timing(course, lean, shield);
  if (timing == HOP_TIMING_NONE)
    return (lean == HOP_LEAN_HARSH ? first : ticks.high) + lasts;
  gint64 step = timing == HOP_TIMING_ROUGH ? MAX(ticks.high - first, 0) / ROUGH_STEPS + 1 : 1;
  gint64 early = MAX(ticks.high - tick, 0) + (lean == HOP_LEAN_HARSH ? step - 1 : 0);
  return MAX(ticks.high - early / step * step, first) + lasts;
}

typedef struct {
  HopFlyer *flyer;
  const HopCourse *course;
  HopLean lean;
  const HopProp *props;
  guint prop_count;
  HopStep step;
  bool lost_track;
} Tick;

/* Every test of the height goes through here, which notes how much higher its answer would hold. */
static bool is_within(Tick *tick, HopMilli low, HopMilli high) {
  HopMilli y = tick->flyer->y;
  if (y > high || low > high)
    return false;
  if (tick->step.fate != HOP_FATE_LANDS)
    tick->step.room = MIN(tick->step.room, (y < low ? low - 1 : high) - y);
  return y >= low;
}

static bool is_above(Tick *tick, HopMilli height) {
  return is_within(tick, height + 1, G_MAXINT64 / 2);
}

static bool touches(Tick *tick, HopMilli bottom, HopMilli top) {
  return is_within(tick, bottom - tick->course->world->rules.player_height, top);
}

static bool is_used(const HopMode *mode, const HopBody *body) {
  for (int place = 0; place < HOP_MOST_USED && mode->used[place] != nullptr; place++) {
    if (mode->used[place] == body)
      return true;
  }
  return false;
}

/* Where the feet are, after a tick at `vy`, of those who land on the prop. */
static HopSpan landing_heights(const HopProp *prop, HopMilli vy) {
  return hop_kind_holds(prop->body->kind) ? (HopSpan){prop->top_before + vy, prop->top}
                                          : HOP_NO_SPAN;
}

/* Whether a touch of the prop changes anything. */
static bool touch_matters(const HopCourse *course, HopLean lean, const HopMode *mode, gint64 tick,
                          const HopBody *body) {
  switch (hop_kinds[body->kind].touch) {
  case HOP_TOUCH_KILL:
    return mode->shield_until == 0;
  case HOP_TOUCH_SHIELD:
    if (mode->shield_until != 0 && hop_shield_timing(course, lean, body) == HOP_TIMING_NONE)
      return hop_shield_expiry(course, lean, body, tick) > mode->shield_until;
    return !is_used(mode, body);
  case HOP_TOUCH_FIGHT:
    return !is_used(mode, body);
  default:
    return false;
  }
}

bool hop_props_may_matter(HopCourse *course, HopLean lean, const HopMode *mode, gint64 tick,
                          HopSpan heights, HopMilli vy) {
  const HopScenery *scenery = hop_course_scenery(course, tick);
  const HopMoment *moment = hop_scenery_moment(scenery, tick);
  const HopProp *props = &g_array_index(scenery->props, HopProp, moment->first_prop);
  course->work->spent += moment->prop_count / 4;
  for (const HopProp *prop = props; prop < props + moment->prop_count; prop++) {
    HopSpan landing = landing_heights(prop, vy);
    HopSpan touching = {prop->bottom - course->world->rules.player_height, prop->top};
    if (landing.low <= landing.high && hop_spans_touch(landing, heights) &&
        !is_used(mode, prop->body))
      return true;
    if (hop_spans_touch(touching, heights) && touch_matters(course, lean, mode, tick, prop->body))
      return true;
  }
  return false;
}

static bool is_touched(Tick *tick, const HopProp *prop) {
  const HopFlyer *flyer = tick->flyer;
  return touch_matters(tick->course, tick->lean, &flyer->mode, flyer->tick, prop->body) &&
         touches(tick, prop->bottom, prop->top);
}

static void use(Tick *tick, const HopBody *body) {
  tick->lost_track |= !hop_mode_use(&tick->flyer->mode, body);
  tick->step.mode_changed = true;
}

static bool outranks(const HopProp *a, const HopProp *b) {
  if (a->top != b->top)
    return a->top > b->top;
  if (a->body->launch != b->body->launch)
    return a->body->launch > b->body->launch;
  return a->body->index < b->body->index;
}

static void put_at(Tick *tick, HopMilli y, HopMilli vy) {
  tick->step.fate = HOP_FATE_LANDS;
  tick->flyer->y = y;
  tick->flyer->vy = vy;
}

static void land(Tick *tick) {
  const HopProp *best = nullptr;
  for (guint place = 0; place < tick->prop_count; place++) {
    const HopProp *prop = &tick->props[place];
    HopSpan landing = landing_heights(prop, tick->flyer->vy);
    if (is_used(&tick->flyer->mode, prop->body) || !is_within(tick, landing.low, landing.high))
      continue;
    if (hop_kinds[prop->body->kind].landing == HOP_LAND_STOMP)
      use(tick, prop->body);
    if (best == nullptr || outranks(prop, best))
      best = prop;
  }
  if (best == nullptr)
    return;
  if (hop_kinds[best->body->kind].landing == HOP_LAND_BOUNCE_ONCE)
    use(tick, best->body);
  put_at(tick, best->top, best->body->launch);
}

static void take_bonuses(Tick *tick) {
  HopFlyer *flyer = tick->flyer;
  HopMode *mode = &flyer->mode;
  if (mode->wanted != nullptr) {
    HopBox box = hop_body_at(mode->wanted, flyer->tick);
    if (hop_course_is_level_with(tick->course, flyer->tick, box) &&
        touches(tick, box.y, hop_box_top(box))) {
      mode->wanted = nullptr;
      tick->step.mode_changed = true;
    }
  }
  for (guint place = 0; place < tick->prop_count; place++) {
    const HopProp *prop = &tick->props[place];
    if (hop_kinds[prop->body->kind].touch != HOP_TOUCH_SHIELD || !is_touched(tick, prop))
      continue;
    gint64 expiry = hop_shield_expiry(tick->course, tick->lean, prop->body, flyer->tick);
    if (expiry > MAX(mode->shield_until, flyer->tick)) {
      mode->shield_until = expiry;
      tick->step.mode_changed = true;
    }
    HopTiming timing = hop_shield_timing(tick->course, tick->lean, prop->body);
    if (timing != HOP_TIMING_NONE)
      use(tick, prop->body);
    tick->step.leaned |= timing != HOP_TIMING_EXACT;
  }
}

static bool survives_props(Tick *tick, bool is_shielded) {
  for (guint place = 0; place < tick->prop_count; place++) {
    const HopProp *prop = &tick->props[place];
    if (!hop_kind_is_hazard(prop->body->kind) || !is_touched(tick, prop))
      continue;
    if (!is_shielded)
      return false;
    use(tick, prop->body);
  }
  return true;
}

static HopFate judge(Tick *tick, const HopMoment *moment) {
  bool is_shielded = tick->flyer->mode.shield_until != 0;
  HopBand safe = is_shielded ? tick->course->field : moment->gap;
  bool is_lenient = tick->lean == HOP_LEAN_LENIENT;
  if (!is_within(tick, safe.low, safe.high)) {
    bool is_out_of_sky = is_lenient && safe.high == HOP_SKY && is_above(tick, HOP_SKY);
    return is_out_of_sky ? HOP_FATE_ESCAPES : HOP_FATE_DIES;
  }
  /* A monster that could not be noted as dead would seem to kill the one who stands on it. */
  if (!tick->lost_track && !survives_props(tick, is_shielded))
    return HOP_FATE_DIES;
  if (!tick->lost_track)
    return tick->step.fate;
  tick->step.leaned = true;
  return is_lenient ? HOP_FATE_ESCAPES : HOP_FATE_DIES;
}

HopStep hop_flyer_step(HopFlyer *flyer, HopCourse *course, HopLean lean) {
  const HopRules *rules = &course->world->rules;
  flyer->vy = hop_rules_fall(rules, flyer->vy);
  flyer->y += flyer->vy;
  flyer->tick++;
  const HopScenery *scenery = hop_course_scenery(course, flyer->tick);
  const HopMoment *moment = hop_scenery_moment(scenery, flyer->tick);
  Tick tick = {flyer, course, lean, .step = {HOP_FATE_FLIES, G_MAXINT64 / 2}};
  if (moment->prop_count > 0) {
    tick.props = &g_array_index(scenery->props, HopProp, moment->first_prop);
    tick.prop_count = moment->prop_count;
    course->work->spent += moment->prop_count / 2;
  }
  if (!hop_mode_is_plain(&flyer->mode) && !hop_mode_age(&flyer->mode, course, flyer->tick))
    return (HopStep){HOP_FATE_DIES, tick.step.room};

  land(&tick);
  if (rules->ceiling == HOP_CEILING_SOLID && is_above(&tick, course->field.high))
    put_at(&tick, course->field.high, 0);
  take_bonuses(&tick);
  tick.step.fate = judge(&tick, moment);
  return tick.step;
}
