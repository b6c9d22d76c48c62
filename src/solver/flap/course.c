#include "solver/flap/course.h"

constexpr int NO_PAGE = -1;
constexpr int MOST_PROPS_PER_PAGE = 131072;

static gint64 divide_down(gint64 value, gint64 divisor) {
  return (value - hop_mod(value, divisor)) / divisor;
}

static gint64 divide_up(gint64 value, gint64 divisor) {
  return -divide_down(-value, divisor);
}

static HopBand band_of(HopMilli low, HopMilli high) {
  return (HopBand){CLAMP(low, 0, HOP_SKY + 1), CLAMP(high, -1, HOP_SKY)};
}

gint64 hop_ticks_to_full_fall(const HopRules *rules, HopMilli vy) {
  gint64 rising = divide_up(vy, rules->rise_gravity);
  HopMilli left = vy - rising * rules->rise_gravity + rules->max_fall;
  return rising + divide_up(MAX(left, 0), rules->gravity);
}

/* Works out what depends on the strongest launch and the highest object. */
static void survey(HopCourse *course) {
  const HopWorld *world = course->world;
  HopMilli strongest = world->rules.flap, highest = world->start.y;
  HopNear near = hop_near(world, (HopSpan){G_MININT64, G_MAXINT64}, &course->bookmark);
  bool has_shield = false;
  for (const HopBody *body; (body = hop_near_next(&near));) {
    has_shield |= body->kind == HOP_KIND_SHIELD;
    if (hop_kind_holds(body->kind)) {
      strongest = MAX(strongest, body->launch);
      highest = MAX(highest, hop_box_top(body->box) + MAX(body->move.dy, 0));
    }
  }
  course->memory = hop_ticks_to_full_fall(&world->rules, strongest);
  if (has_shield)
    course->memory = MAX(course->memory, world->shield_ticks);
  course->may_leave_sky =
      world->rules.ceiling == HOP_CEILING_OPEN && highest + strongest * course->end > HOP_SKY;
}

void hop_course_set(HopCourse *course, const HopWorld *world, HopWork *work) {
  const HopRules *rules = &world->rules;
  HopMilli under_ceiling = rules->height - rules->player_height;
  HopMilli roofs[] = {[HOP_CEILING_SOLID] = under_ceiling,
                      [HOP_CEILING_DEADLY] = under_ceiling - 1,
                      [HOP_CEILING_OPEN] = HOP_SKY};
  course->world = world;
  course->work = work;
  course->timed = (HopTimedShields){};
  course->end = MAX(divide_up(world->finish - world->start.x, rules->speed), 1);
  course->field = band_of(1, roofs[rules->ceiling]);
  course->apex_ticks = divide_up(rules->flap, rules->rise_gravity);
  if (course->end <= HOP_MAX_TICKS)
    survey(course);
  for (int slot = 0; slot < HOP_SCENERY_CACHE; slot++) {
    if (course->cache[slot] != nullptr)
      course->cache[slot]->page = NO_PAGE;
  }
}

void hop_course_clear(HopCourse *course) {
  for (int slot = 0; slot < HOP_SCENERY_CACHE; slot++) {
    if (course->cache[slot] != nullptr)
      g_array_unref(course->cache[slot]->props);
    g_clear_pointer(&course->cache[slot], g_free);
  }
}

HopSpan hop_course_ticks(const HopCourse *course, HopSpan range) {
  const HopWorld *world = course->world;
  const HopMilli far = 4 * HOP_MAX_COORDINATE;
  HopMilli low = CLAMP(range.low, -far, far) - world->rules.player_width - world->start.x;
  HopMilli high = CLAMP(range.high, -far, far) - world->start.x;
  return (HopSpan){divide_up(low, world->rules.speed), divide_down(high, world->rules.speed)};
}

HopNear hop_course_near(HopCourse *course, HopSpan ticks) {
  HopSpan range = {hop_course_x(course, ticks.low),
                   hop_course_x(course, ticks.high) + course->world->rules.player_width};
  return hop_near(course->world, range, &course->bookmark);
}

bool hop_course_is_level_with(const HopCourse *course, gint64 tick, HopBox box) {
  HopMilli x = hop_course_x(course, tick);
  return hop_spans_touch((HopSpan){x, x + course->world->rules.player_width},
                         hop_box_span(box, HOP_AXIS_X));
}

static bool is_prop(HopKind kind) {
  return hop_kind_holds(kind) || hop_kinds[kind].touch == HOP_TOUCH_KILL ||
         hop_kinds[kind].touch == HOP_TOUCH_SHIELD;
}

static void add_pipe(const HopRules *rules, HopMoment *moment, HopBox box) {
  HopBand opening = band_of(box.y + 1, hop_box_top(box) - rules->player_height - 1);
  moment->gap = (HopBand){MAX(moment->gap.low, opening.low), MIN(moment->gap.high, opening.high)};
}

static void add_prop(const HopRules *rules, HopScenery *scenery, gint64 tick, const HopBody *body,
                     HopBox box) {
  HopMoment *moment = &scenery->moments[tick % HOP_PAGE_TICKS];
  HopProp prop = {body, box.y, hop_box_top(box), hop_box_top(hop_body_at(body, tick - 1))};
  g_array_index(scenery->props, HopProp, moment->first_prop + moment->prop_count++) = prop;
  HopSpan busy = hop_prop_heights(&prop, rules);
  moment->busy.low = MIN(moment->busy.low, CLAMP(busy.low, -HOP_SKY, HOP_SKY));
  moment->busy.high = MAX(moment->busy.high, CLAMP(busy.high, 0, HOP_SKY));
}

/* The part of `page` during which the body may touch the player. */
static HopSpan ticks_within(const HopCourse *course, const HopBody *body, HopSpan page) {
  return hop_spans_common(hop_course_ticks(course, body->span), page);
}

/* Empties the scenery and makes room for each moment's props. False if that is too much. */
static bool lay_out(HopCourse *course, HopScenery *scenery, HopSpan page) {
  gint arrivals[HOP_PAGE_TICKS + 1] = {};
  gint64 cost = 0;
  HopNear near = hop_course_near(course, page);
  for (const HopBody *body; (body = hop_near_next(&near)); cost++) {
    HopSpan ticks = ticks_within(course, body, page);
    if (ticks.low > ticks.high)
      continue;
    cost += ticks.high - ticks.low;
    arrivals[ticks.low - page.low] += is_prop(body->kind);
    arrivals[ticks.high - page.low + 1] -= is_prop(body->kind);
  }
  gint64 total = 0, present = 0;
  for (int place = 0; place < HOP_PAGE_TICKS; place++) {
    scenery->moments[place] = (HopMoment){course->field, {G_MAXINT32, G_MININT32}, total};
    present += arrivals[place];
    total += present;
  }
  if (!hop_work_spend(course->work, cost / 4) || total > MOST_PROPS_PER_PAGE) {
    hop_work_give_up(course->work);
    return false;
  }
  g_array_set_size(scenery->props, total);
  return true;
}

const HopScenery *hop_course_build_scenery(HopCourse *course, gint64 page) {
  HopScenery **slot = &course->cache[page % HOP_SCENERY_CACHE];
  if (*slot == nullptr) {
    *slot = g_new(HopScenery, 1);
    (*slot)->props = g_array_new(FALSE, FALSE, sizeof(HopProp));
  }
  HopScenery *scenery = *slot;
  HopSpan span = {page * HOP_PAGE_TICKS, (page + 1) * HOP_PAGE_TICKS - 1};
  scenery->page = NO_PAGE;
  if (!lay_out(course, scenery, span))
    return scenery;

  const HopRules *rules = &course->world->rules;
  HopNear near = hop_course_near(course, span);
  for (const HopBody *body; (body = hop_near_next(&near));) {
    bool is_pipe = hop_kinds[body->kind].touch == HOP_TOUCH_OPENING;
    if (!is_pipe && !is_prop(body->kind))
      continue;
    HopSpan ticks = ticks_within(course, body, span);
    gint64 first = hop_course_ticks(course, body->span).low;
    if (hop_kind_is_hazard(body->kind) && first == ticks.low && first <= ticks.high)
      scenery->moments[first - span.low].hazard_begins = true;
    for (gint64 tick = ticks.low; tick <= ticks.high; tick++) {
      HopBox box = hop_body_at(body, tick);
      if (body->move.dx != 0 && !hop_course_is_level_with(course, tick, box))
        continue;
      if (is_pipe)
        add_pipe(rules, &scenery->moments[tick - span.low], box);
      else
        add_prop(rules, scenery, tick, body, box);
    }
  }
  scenery->page = page;
  return scenery;
}
