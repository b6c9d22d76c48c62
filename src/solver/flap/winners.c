/* Who wins, of players who are not about to flap. */
#include "solver/flap/table-private.h"

/* With gravity so slight that there are more, no barrier is looked for. */
constexpr int MOST_SPEEDS = 4096;

static void glide_in_full(HopTable *table, const HopFlyer *flyer, HopMilli high, bool first_only,
                          HopHeights *won) {
  HopFlock flock = {flyer->tick, flyer->y, high, flyer->vy,
                    .layer = hop_table_layer(table, &flyer->mode)};
  while (!hop_glide(table, flock, flyer->tick, first_only, won) && hop_table_supply(table))
    continue;
}

void hop_table_winners(HopTable *table, const HopFlyer *flyer, HopMilli high, HopHeights *won) {
  glide_in_full(table, flyer, high, false, won);
}

typedef struct {
  HopTable *table;
  HopFlyer flyer;
  HopBand alive;
  HopHeights won;
} Search;

/* Tries each speed that a launch at `vy` has left after a number of ticks within `ages`. */
static bool try_launch(Search *search, HopMilli vy, HopSpan ages) {
  HopCourse *course = search->table->course;
  const HopRules *rules = &course->world->rules;
  for (gint64 age = 0; age <= ages.high && hop_work_spend(course->work, 0); age++) {
    bool is_last = vy == -rules->max_fall;
    if (age >= ages.low || is_last) {
      search->flyer.y = search->alive.low;
      search->flyer.vy = vy;
      glide_in_full(search->table, &search->flyer, search->alive.high, true, &search->won);
    }
    if (search->won.count > 0 || is_last)
      break;
    vy = hop_rules_fall(rules, vy);
  }
  return search->won.count > 0;
}

/* The bodies that can have had an effect that is still felt at `tick`, and the ticks at which. */
static const HopBody *next_behind(HopNear *near, const HopCourse *course, gint64 tick,
                                  HopSpan *ticks) {
  for (const HopBody *body; (body = hop_near_next(near)); course->work->spent++) {
    HopSpan all = hop_course_ticks(course, body->span);
    *ticks = (HopSpan){MAX(all.low, 1), MIN(all.high, tick)};
    if (ticks->low <= ticks->high)
      return body;
  }
  return nullptr;
}

static HopNear look_behind(const HopCourse *course, gint64 tick, HopBookmark *bookmark) {
  HopSpan range = {hop_course_x(course, MAX(tick - course->memory, 0)),
                   hop_course_x(course, tick) + course->world->rules.player_width};
  *bookmark = course->bookmark;
  return hop_near(course->world, range, bookmark);
}

/* A longer shield never does harm, so the longest stands for all. */
static gint64 longest_shield(HopTable *table, gint64 tick) {
  const HopCourse *course = table->course;
  gint64 until = 0;
  HopBookmark bookmark;
  HopNear near = look_behind(course, tick, &bookmark);
  HopSpan ticks;
  for (const HopBody *body; (body = next_behind(&near, course, tick, &ticks));) {
    if (body->kind != HOP_KIND_SHIELD || ticks.high + course->world->shield_ticks <= tick)
      continue;
    until = MAX(until, hop_shield_expiry(course, table->terms.lean, body, tick));
    table->basis.leaned |= hop_shield_timing(course, table->terms.lean, body) != HOP_TIMING_EXACT;
  }
  return until > tick ? until : 0;
}

static bool try_everyone(Search *search, gint64 tick) {
  HopCourse *course = search->table->course;
  const HopRules *rules = &course->world->rules;
  bool has_bumps = rules->ceiling == HOP_CEILING_SOLID;
  if (try_launch(search, rules->flap, (HopSpan){1, MAX(tick, MOST_SPEEDS)}) ||
      try_launch(search, 0, (HopSpan){has_bumps ? 0 : tick, tick}))
    return true;
  HopBookmark bookmark;
  HopNear near = look_behind(course, tick, &bookmark);
  HopSpan ticks;
  for (const HopBody *body; (body = next_behind(&near, course, tick, &ticks));) {
    if (hop_kind_holds(body->kind) &&
        try_launch(search, body->launch, (HopSpan){tick - ticks.high, tick - ticks.low}))
      return true;
  }
  return false;
}

bool hop_table_find_winner(HopTable *table, gint64 tick, const HopBody *wanted, HopFlyer *winner) {
  HopCourse *course = table->course;
  Search search = {table, {tick, course->world->start.y, .mode.wanted = wanted}, course->field};
  if (tick == 0) {
    glide_in_full(table, &search.flyer, search.flyer.y, true, &search.won);
  } else {
    search.flyer.mode.shield_until = longest_shield(table, tick);
    if (search.flyer.mode.shield_until == 0)
      search.alive = hop_scenery_moment(hop_course_scenery(course, tick), tick)->gap;
    if (table->terms.lean == HOP_LEAN_LENIENT && search.alive.high == HOP_SKY)
      hop_heights_add(&search.won, (HopSpan){HOP_SKY + 1, HOP_SKY + 1});
    else if (search.alive.low <= search.alive.high)
      try_everyone(&search, tick);
  }
  bool found = search.won.count > 0;
  if (found && winner != nullptr) {
    *winner = search.flyer;
    winner->y = (search.won.spans[0].low + search.won.spans[0].high) / 2;
  }
  hop_heights_clear(&search.won);
  return found;
}

bool hop_table_covers_everyone(HopTable *table, gint64 tick) {
  HopCourse *course = table->course;
  const HopRules *rules = &course->world->rules;
  if (tick == 0)
    return true;
  if (hop_ticks_to_full_fall(rules, rules->flap) > MOST_SPEEDS ||
      hop_ticks_to_full_fall(rules, 0) > MOST_SPEEDS)
    return false;
  HopNear near = hop_course_near(course, (HopSpan){tick, tick});
  for (const HopBody *body; (body = hop_near_next(&near)); course->work->spent++) {
    HopLanding landing = hop_kinds[body->kind].landing;
    if (landing == HOP_LAND_BOUNCE_ONCE || landing == HOP_LAND_STOMP)
      return false;
  }
  return true;
}
