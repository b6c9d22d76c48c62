/* Whether a winning run of a flap level can take a bonus that the route misses. */
#include "solver/flap/flap.h"

constexpr int TICKS_AFTER_BONUS = 512;
constexpr int FIRST_DETOUR_TICKS = 48;
constexpr int LONGEST_DETOUR_TICKS = 4096;

/* The route's last flap before `tick`, or nullptr. */
static const HopFlap *flap_before(const HopFlapSolver *flap, gint64 tick) {
  guint count = flap->is_route_current ? hop_route_count_before(flap->route, tick) : 0;
  return count > 0 ? &g_array_index(flap->route, HopFlap, count - 1) : nullptr;
}

/* With or without the wanted bonus. A shield is left out too: it never does harm, and in a long
 * level its rows are gone. */
static bool wins_by_flap(HopProver *prover, HopFlyer flyer) {
  flyer.mode.wanted = nullptr;
  flyer.mode.shield_until = 0;
  return flyer.vy <= prover->course.world->rules.flap &&
         hop_row_find(hop_table_row(prover->table, &flyer.mode, flyer.tick), flyer.y) != nullptr;
}

/* Whether one who hovers at the height of the bonus, as far as flaps that win allow, takes it. This
 * settles most bonuses, for a small part of the cost of their rows. */
static bool hovering_takes(HopProver *prover, const HopBody *bonus, HopFlyer flyer) {
  HopCourse *course = &prover->course;
  const HopRules *rules = &course->world->rules;
  HopLean lean = hop_table_terms(prover->table)->lean;
  HopSpan ticks = hop_course_ticks(course, bonus->span);
  HopMilli aim = hop_body_at(bonus, MAX(ticks.low, 0)).y - rules->player_height / 2;
  flyer.mode.wanted = bonus;
  HopFlyer chance = {.tick = -1}; /* The last to flap and win, on this glide. */
  while (hop_work_spend(course->work, 1)) {
    bool is_alive = hop_flyer_glide(&flyer, course, lean);
    if (is_alive && flyer.tick < course->end) {
      if (!wins_by_flap(prover, flyer))
        continue;
      chance = flyer;
      if (flyer.mode.wanted != nullptr && flyer.y > aim)
        continue;
    }
    if (is_alive && flyer.mode.wanted == nullptr)
      return true;
    if (chance.tick < 0)
      break;
    flyer = chance;
    flyer.vy = rules->flap;
    chance.tick = -1;
  }
  return false;
}

static bool is_easily_taken(HopFlapSolver *flap, const HopBody *bonus, gint64 tick) {
  const HopFlap *last = flap_before(flap, tick);
  while (last != nullptr && !last->is_plain && last->tick > tick - LONGEST_DETOUR_TICKS)
    last = flap_before(flap, last->tick);
  return last != nullptr && last->is_plain &&
         hovering_takes(flap->prover, bonus, hop_flyer_after(last, &flap->prover->course));
}

/* Whether the route can turn off, at its last flap before `tick`, to take the bonus and win. */
static bool can_turn_off(HopFlapSolver *flap, const HopBody *bonus, gint64 tick) {
  const HopFlap *last = flap_before(flap, tick);
  HopMode mode = {.wanted = bonus};
  return last != nullptr && last->is_plain &&
         hop_row_find(hop_table_row(flap->prover->table, &mode, last->tick), last->y) != nullptr;
}

/* Whether nobody who is alive at `tick` can take the bonus and go on. */
static bool is_lost_from(HopProver *prover, const HopBody *bonus, gint64 tick) {
  HopTable *table = prover->table;
  if (!hop_table_covers_everyone(table, tick) || hop_table_find_winner(table, tick, bonus, nullptr))
    return false;
  if (!hop_table_has_leaned(table))
    return !hop_work_is_over(prover->course.work);
  HopCourse *course = &prover->course;
  gint64 end = hop_course_ticks(course, bonus->span).high + TICKS_AFTER_BONUS;
  /* Rough timing is enough to find a win, but would leave this in doubt. */
  HopTimedShields timed = course->timed;
  course->timed.is_exact = true;
  g_autoptr(HopTable) lenient =
      hop_table_new(course, (HopTerms){HOP_LEAN_LENIENT, .ticks = {tick, end}});
  bool is_lost =
      hop_table_fill(lenient).is_complete && !hop_table_find_winner(lenient, tick, bonus, nullptr);
  course->timed = timed;
  return is_lost && !hop_work_is_over(course->work);
}

bool hop_flap_is_out_of_reach(gpointer self, const HopBody *bonus) {
  HopFlapSolver *flap = self;
  HopProver *prover = flap->prover;
  HopSpan ticks = hop_course_ticks(&prover->course, bonus->span);
  if (ticks.high < 1 || ticks.low > prover->course.end)
    return true;
  if (prover->table == nullptr)
    return false;
  hop_table_tidy(prover->table, (HopSpan){ticks.low - LONGEST_DETOUR_TICKS, G_MAXINT64});
  if (is_easily_taken(flap, bonus, ticks.low - FIRST_DETOUR_TICKS))
    return false;
  for (gint64 detour = FIRST_DETOUR_TICKS; detour <= LONGEST_DETOUR_TICKS; detour *= 2) {
    gint64 tick = MAX(ticks.low - detour, 0);
    if (can_turn_off(flap, bonus, tick))
      return false;
    if (is_lost_from(prover, bonus, tick))
      return true;
    if (tick == 0)
      break;
  }
  return false;
}
