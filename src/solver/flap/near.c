/* Finds a state to play from: the nearest flap that wins. */
#include "solver/flap/flap.h"

#include <math.h>

bool hop_flap_state_near(gpointer self, HopPoint point, HopState *state) {
  HopProver *prover = ((HopFlapSolver *)self)->prover;
  HopCourse *course = &prover->course;
  const HopRules *rules = &course->world->rules;
  HopSpan all = hop_prover_winnable_ticks(prover);
  /* In a lenient table not every win is real. */
  if (all.low > all.high || hop_table_terms(prover->table)->lean == HOP_LEAN_LENIENT)
    return false;
  HopPoint feet = {point.x - rules->player_width / 2, point.y - rules->player_height / 2};
  gint64 middle = CLAMP((feet.x - course->world->start.x) / rules->speed, all.low, all.high);
  HopFlyer best = {-1, .vy = rules->flap};
  double nearest = G_MAXDOUBLE;
  for (gint64 away = 0; away <= all.high - all.low && (double)(away * rules->speed) < nearest;
       away++) {
    for (gint64 tick = middle - away; tick <= middle + away; tick += MAX(2 * away, 1)) {
      HopRow row = tick >= all.low && tick <= all.high
                       ? hop_table_row(prover->table, &best.mode, tick)
                       : (HopRow){};
      for (guint place = 0; place < row.count; place++) {
        HopMilli y = CLAMP(feet.y, row.bands[place].low, row.bands[place].high);
        double distance = hypot((double)(away * rules->speed), (double)(y - feet.y));
        if (distance < nearest) {
          nearest = distance;
          best.tick = tick;
          best.y = y;
        }
      }
    }
  }
  if (best.tick < 0)
    return false;
  g_auto(HopState) found = hop_flyer_to_state(&best, course);
  hop_state_assign(state, &found);
  return true;
}
