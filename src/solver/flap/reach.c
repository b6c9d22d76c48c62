/* Where one launch can take the player: from any tick at which it can be landed on. */
#include "solver/flap/flap.h"

constexpr int MOST_LAUNCHES = 256;
constexpr int MOST_REACH_TICKS = 4096;

/* Adds the arc of one launch to `columns`, of HopHeights for each tick from `first`. */
static void trace_launch(HopCourse *course, HopFlyer flyer, gint64 first, GArray *columns) {
  for (bool flies = true; flies && flyer.tick - first < MOST_REACH_TICKS;) {
    guint column = flyer.tick - first;
    HopMilli before = flyer.y;
    flies = hop_flyer_step(&flyer, course, HOP_LEAN_EXACT).fate != HOP_FATE_DIES;
    /* The ceiling stops a climb, but is no landing. */
    flies = flies && flyer.tick <= course->end && !(flyer.vy > 0 && flyer.y != before + flyer.vy);
    g_array_set_size(columns, MAX(columns->len, column + 1));
    hop_heights_add(&g_array_index(columns, HopHeights, column),
                    (HopSpan){MIN(before, flyer.y), MAX(before, flyer.y)});
  }
}

void hop_flap_reach(gpointer self, guint object, GArray *boxes) {
  HopFlapSolver *flap = self;
  HopCourse *course = &flap->prover->course;
  const HopRules *rules = &course->world->rules;
  const HopObject *launcher = hop_level_object(flap->puzzle->level, object);
  HopSpan ticks = hop_course_ticks(course, hop_box_span(hop_object_sweep(launcher), HOP_AXIS_X));
  ticks = (HopSpan){MAX(ticks.low, 1), MIN(ticks.high, MIN(course->end, HOP_MAX_TICKS))};
  if (!hop_kind_holds(launcher->kind))
    return;

  g_autoptr(GArray) columns = g_array_new(FALSE, TRUE, sizeof(HopHeights));
  g_array_set_clear_func(columns, (GDestroyNotify)hop_heights_clear);
  ticks.high = MIN(ticks.high, ticks.low + MOST_REACH_TICKS);
  gint64 stride = (ticks.high - ticks.low) / MOST_LAUNCHES + 1;
  for (gint64 tick = ticks.low; tick <= ticks.high; tick += stride) {
    HopBox box = hop_box_at_tick(launcher->box, &launcher->move, tick);
    HopFlyer flyer = {tick, hop_box_top(box), hop_object_launch(launcher, rules)};
    if (hop_course_is_level_with(course, tick, box))
      trace_launch(course, flyer, ticks.low, columns);
  }
  for (guint column = 0; column < columns->len; column++) {
    const HopHeights *heights = &g_array_index(columns, HopHeights, column);
    HopMilli x = hop_course_x(course, ticks.low + column) + rules->player_width / 2;
    for (guint place = 0; place < heights->count; place++) {
      HopSpan span = heights->spans[place];
      HopBox box = {x, span.low, rules->speed, MAX(span.high - span.low, 1)};
      g_array_append_val(boxes, box);
    }
  }
}
