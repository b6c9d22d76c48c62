#include "run.h"

constexpr int PATIENCE_TICKS = 100000;

Run run_new(const HopGame *game, int start_x, int start_y) {
  HopLevel *level = hop_level_new(game);
  level->start = (HopPoint){HOP_PX(start_x), HOP_PX(start_y)};
  level->finish = HOP_MAX_COORDINATE;
  return (Run){level};
}

void run_clear(Run *run) {
  hop_level_free(run->level);
  g_clear_pointer(&run->world, hop_world_free);
  hop_state_clear(&run->state);
}

HopObject *run_add(Run *run, HopKind kind, int x, int y) {
  return hop_level_add(run->level, kind, HOP_PX(x), HOP_PX(y));
}

HopObject *run_add_sized(Run *run, HopKind kind, int x, int y, int width, int height) {
  HopObject *object = run_add(run, kind, x, y);
  object->box.width = HOP_PX(width);
  object->box.height = HOP_PX(height);
  return object;
}

static void begin(Run *run) {
  if (run->world == nullptr) {
    run->world = hop_world_new(run->level);
    run->state = hop_state_begin(run->world);
  }
}

HopEvents run_press(Run *run, HopInput input) {
  begin(run);
  return hop_apply(run->world, &run->state, input);
}

HopEvents run_ticks(Run *run, int ticks) {
  begin(run);
  HopEvents events = 0;
  while (ticks-- > 0)
    events |= hop_step(run->world, &run->state);
  return events;
}

HopEvents run_until(Run *run, HopEvents events) {
  for (;;) {
    HopEvents happened = run_ticks(run, 1);
    if (happened & events)
      return happened;
    g_assert_cmpint(run->state.outcome, ==, HOP_PLAYING);
    g_assert_cmpint(run->state.tick, <, PATIENCE_TICKS);
  }
}

gint64 run_score(const Run *run) {
  return hop_score(run->world, &run->state);
}
