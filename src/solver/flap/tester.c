#include "solver/flap/tester.h"

struct HopTester {
  HopProver *prover;
  HopWork *work;
  HopLevel *level;
  HopWorld *world;
};

HopTester *hop_tester_new(HopSpan ticks, HopWork *work) {
  HopTester *tester = g_new0(HopTester, 1);
  tester->prover = hop_prover_new(ticks, HOP_BARRIERS_STOP);
  tester->work = work;
  return tester;
}

static void drop_level(HopTester *tester) {
  g_clear_pointer(&tester->level, hop_level_free);
  g_clear_pointer(&tester->world, hop_world_free);
}

void hop_tester_free(HopTester *tester) {
  hop_prover_free(tester->prover);
  drop_level(tester);
  g_free(tester);
}

HopSpan hop_tester_ticks(const HopTester *tester) {
  return tester->prover->terms.ticks;
}

bool hop_tester_passes(gpointer data, const HopLevel *level) {
  HopTester *tester = data;
  if (!hop_work_spend(tester->work, level->objects->len))
    return false;
  HopChange change = hop_change_between(tester->level, level);
  drop_level(tester);
  tester->level = hop_level_copy(level);
  tester->world = hop_world_new(level);
  return hop_prover_decide(tester->prover, tester->world, &change, tester->work) == HOP_BEATABLE;
}

bool hop_tester_confirms(HopTester *tester, HopSpan ticks) {
  HopTable *table = tester->prover->table;
  HopCourse *course = &tester->prover->course;
  gint64 from = MAX(ticks.low, hop_tester_ticks(tester).low);
  gint64 until = MIN(ticks.high, hop_table_goal(table));
  if (from >= until)
    return true;
  /* Where only one who has used something up wins, begin earlier. */
  HopFlyer flyer;
  if (!hop_table_find_winner(table, from, nullptr, &flyer) &&
      !hop_table_find_winner(table, hop_tester_ticks(tester).low, nullptr, &flyer))
    return false;
  g_autoptr(GArray) route = hop_route_find(table, course, flyer, until, nullptr, HOP_NO_SPAN);
  if (route == nullptr)
    return false;

  g_autoptr(HopReplay) replay = hop_replay_new(nullptr);
  hop_route_to_inputs(route, replay->inputs);
  replay->ticks = until;
  g_auto(HopState) state = hop_flyer_to_state(&flyer, course);
  HopPlayback playback = hop_playback(tester->world, replay, state.tick);
  while (!hop_playback_is_over(&playback, &state))
    hop_playback_step(&playback, &state);
  return state.outcome != HOP_DEAD;
}
