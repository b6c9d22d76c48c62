#include "edit/desk.h"

#include "edit/adviser.h"
#include "edit/commands.h"
#include "edit/settings.h"

static const HopJudgement *await_verdict(HopAdviser *adviser) {
  WAIT_UNTIL(hop_adviser_judgement(adviser)->known);
  return hop_adviser_judgement(adviser);
}

static void assert_wins(const HopLevel *level, const HopReplay *replay) {
  g_autoptr(HopWorld) world = hop_world_new(level);
  g_auto(HopState) end = hop_replay_run(world, replay);
  g_assert_cmpint(end.outcome, ==, HOP_WON);
}

/* Whatever is known at any moment is about the level as it stands. */
static void check_against_level(HopAdviser *adviser, gpointer level) {
  if (hop_adviser_judgement(adviser)->replay != nullptr)
    assert_wins(level, hop_adviser_judgement(adviser)->replay);
}

static void test_never_stale(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  g_autoptr(HopAdviser) adviser = hop_adviser_new(desk.document);
  hop_adviser_start(adviser);
  g_signal_connect(adviser, "judged", G_CALLBACK(check_against_level), (gpointer)desk.level);
  desk_add(&desk, HOP_KIND_PIPE, 400, 40);
  for (int edit = 0; edit < 200; edit++) {
    hop_edit_set_field(desk.document, HOP_OBJECT_Y, HOP_PX(edit % 2 ? 40 : 300));
    g_assert_false(hop_adviser_judgement(adviser)->known);
    if (edit % 7 == 0)
      g_assert_cmpint(await_verdict(adviser)->verdict, ==, HOP_BEATABLE);
    else
      g_main_context_iteration(nullptr, FALSE);
  }
  hop_edit_set_field(desk.document, HOP_OBJECT_HEIGHT, HOP_PX(10));
  g_assert_cmpint(await_verdict(adviser)->verdict, ==, HOP_IMPOSSIBLE);
  desk_undo(&desk);
  WAIT_UNTIL(hop_adviser_judgement(adviser)->rating != nullptr);
  g_assert_cmpuint(hop_adviser_judgement(adviser)->findings->len, ==, 0);

  hop_edit_set_text(desk.document, HOP_TEXT_TITLE, "No bearing on play");
  g_assert_nonnull(hop_adviser_judgement(adviser)->rating);
}

static void test_a_fix_is_one_step(void) {
  g_auto(Desk) desk = desk_new(&hop_jump);
  g_autoptr(HopAdviser) adviser = hop_adviser_new(desk.document);
  hop_adviser_start(adviser);
  desk_add(&desk, HOP_KIND_PLATFORM, 100, 100);
  desk_add(&desk, HOP_KIND_PLATFORM, 100, 290);
  const HopJudgement *judgement = await_verdict(adviser);
  g_assert_cmpint(judgement->verdict, ==, HOP_IMPOSSIBLE);
  hop_adviser_repair(adviser, &g_array_index(judgement->findings, HopFinding, 0));
  WAIT_UNTIL(hop_document_step_count(desk.document) == 3);
  g_assert_cmpint(await_verdict(adviser)->verdict, ==, HOP_BEATABLE);
  desk_undo(&desk);
  g_assert_cmpint(await_verdict(adviser)->verdict, ==, HOP_IMPOSSIBLE);
}

static void test_a_warning_can_be_allowed(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  g_autoptr(HopAdviser) adviser = hop_adviser_new(desk.document);
  hop_adviser_start(adviser);
  desk_add(&desk, HOP_KIND_HOLE, 300, 900);
  const GArray *findings = await_verdict(adviser)->findings;
  g_assert_cmpuint(findings->len, ==, 1);
  hop_edit_allow(desk.document, &g_array_index(findings, HopFinding, 0));
  g_assert_cmpuint(await_verdict(adviser)->findings->len, ==, 0);
}

static void test_a_sketch_covers_its_range(void) {
  g_auto(Desk) desk = desk_new(&hop_flap);
  g_autoptr(HopAdviser) adviser = hop_adviser_new(desk.document);
  hop_adviser_start(adviser);
  desk_add(&desk, HOP_KIND_SPRING, 5000, 20);
  desk_add(&desk, HOP_KIND_PIPE, 9000, 150);
  HopSpan range = {HOP_PX(4000), HOP_PX(5000)};
  hop_adviser_order(adviser, (HopSketchOrder){range, HOP_PX(2), true, true, 0, 100});
  const HopSketch *sketch = hop_adviser_sketch(adviser);
  WAIT_UNTIL(hop_adviser_sketch_is_current(adviser) && sketch->route != nullptr);
  HopMilli first = g_array_index(sketch->route, HopPoint, 0).x;
  HopMilli last = g_array_index(sketch->route, HopPoint, sketch->route->len - 1).x;
  g_assert_true(first > HOP_PX(3000) && first <= range.low);
  g_assert_true(last < HOP_PX(6000) && last >= range.high);
  g_assert_cmpuint(sketch->corridor->len, >, 0);
  g_assert_cmpuint(sketch->reach->len, >, 0);
  g_assert_cmpint(sketch->ghost.x, ==, HOP_PX(280));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, nullptr);
  g_test_add_func("/adviser/never-stale", test_never_stale);
  g_test_add_func("/adviser/fix", test_a_fix_is_one_step);
  g_test_add_func("/adviser/allow", test_a_warning_can_be_allowed);
  g_test_add_func("/adviser/sketch", test_a_sketch_covers_its_range);
  return g_test_run();
}
